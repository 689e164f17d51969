def refusal(response):
    """The status and the code of an error, which must have the shape that all errors have."""
    body = response.json()
    assert set(body) == {"error", "message"}
    assert body["message"].endswith(".")
    return response.status_code, body["error"]
