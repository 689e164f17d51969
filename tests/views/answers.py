def refusal(response):
    """The status and the code of an error, which must have the shape that all errors have."""
    body = response.json()
    assert set(body) == {"error", "message"}
    assert body["message"].endswith(".")
    assert ("Retry-After" in response.headers) == (response.status_code in (429, 503))
    return response.status_code, body["error"]
