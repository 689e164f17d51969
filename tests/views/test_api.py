import pytest

from game.models import Room
from tests.views.answers import refusal

FORM = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data; boundary=x"

BAD_BODIES = {
    "nothing": (b"", "bad_json"),
    "cut short": (b'{"preset": ', "bad_json"),
    "not UTF-8": (b'{"preset": "\xff"}', "bad_json"),
    "NaN": (b'{"width": NaN}', "bad_json"),
    "a raw NUL": (b'{"preset": "\0"}\0', "bad_json"),
    "a lone surrogate": (b'{"preset": "\\ud800"}', "bad_json"),
    "a lone low surrogate": (b'{"board": "\\udc00*"}', "bad_json"),
    # Left open, as the depth at which Python gives up differs between its versions.
    "deep nesting": (b'{"x": ' + b"[" * 200_000, "bad_json"),
    "a list": (b"[]", "bad_request"),
    "null": (b"null", "bad_request"),
    "text for a number": (b'{"width": "9", "height": 9, "mines": 1}', "bad_request"),
    "true for a number": (b'{"lives": true}', "bad_request"),
    "a fraction": (b'{"lives": 1.5}', "bad_request"),
    "rows for a text": (b'{"board": ["*."]}', "bad_request"),
    "a huge float": (b'{"lives": 1e999}', "bad_request"),
    "an endless number": (b'{"lives": ' + b"9" * 100_000 + b"}", "bad_request"),
    "a huge width": (b'{"width": 1%s, "height": 9, "mines": 1}' % (b"0" * 99), "board_too_large"),
    "huge mines": (b'{"width": 9, "height": 9, "mines": 1%s}' % (b"0" * 99), "too_many_mines"),
    "negative sides": (b'{"width": -9, "height": -9, "mines": 1}', "board_too_small"),
    "NUL in a preset": (b'{"preset": "\\u0000"}', "unknown_preset"),
    "NUL in a board": (b'{"board": "*\\u0000"}', "bad_board"),
}


@pytest.mark.parametrize(("body", "code"), BAD_BODIES.values(), ids=BAD_BODIES)
def test_a_bad_body_gets_a_named_error(visitor, body, code):
    assert refusal(visitor.send("/api/rooms", body)) == (400, code)


@pytest.mark.parametrize("content_type", ["application/json", FORM, MULTIPART])
def test_a_body_that_is_too_large_is_named(visitor, content_type):
    assert refusal(visitor.send("/api/rooms", b" " * 300_000, content_type)) == (413, "too_large")


@pytest.mark.parametrize("content_type", [FORM, MULTIPART, "multipart/form-data", "text/plain"])
def test_a_body_is_read_as_json_whatever_it_claims_to_be(visitor, content_type):
    assert visitor.send("/api/rooms", b'{"preset": "easy"}', content_type).status_code == 201
    assert refusal(visitor.send("/api/rooms", b"a&" * 2000, content_type)) == (400, "bad_json")


def test_a_byte_order_mark_is_ignored(visitor):
    assert visitor.send("/api/rooms", b"\xef\xbb\xbf{}").status_code == 201


@pytest.mark.parametrize("path", ["/api/rooms", "/api/join", "/api/rooms/r1/invite"])
def test_a_post_without_the_csrf_token_is_refused(visitor, path):
    assert refusal(visitor.post(path, {}, "application/json")) == (403, "csrf")
    assert refusal(visitor.send(path, **{"X-CSRFToken": "a" * 32})) == (403, "csrf")
    assert not Room.objects.exists()


def test_a_post_from_another_origin_is_refused_and_logged_with_the_setting(visitor, caplog):
    assert refusal(visitor.send("/api/rooms", Origin="https://other.example")) == (403, "csrf")
    assert "other.example" in caplog.text and "PUBLIC_URL" in caplog.text


def test_a_wrong_method_names_the_right_one(visitor):
    response = visitor.get("/api/rooms")
    assert (refusal(response), response["Allow"]) == ((405, "bad_method"), "POST")


def test_an_unknown_route_is_named(visitor):
    assert refusal(visitor.post("/api/nothing")) == (404, "not_found")


@pytest.mark.parametrize("name", ["%00", "%ff", "r" + "9" * 18, "r" + "9" * 400, "r-1"])
def test_an_odd_name_in_a_path_finds_nothing(visitor, name):
    assert refusal(visitor.get(f"/api/links/{name}"))[0] == 404
    assert refusal(visitor.send(f"/api/rooms/{name}/invite")) == (403, "no_seat")
