import pytest
from django.test import Client

pytestmark = pytest.mark.django_db


def page(response):
    assert "<h1>" in response.text and "stylesheet" in response.text
    return response.status_code


@pytest.mark.parametrize("path", ["/daily", "/profile", "/profile/move", "/"])
def test_a_form_without_cookies_gets_a_page(path):
    response = Client(enforce_csrf_checks=True).post(path)
    assert page(response) == 403 and "Allow cookies" in response.text


@pytest.mark.parametrize("path", ["/profile/list", "/profile/delete", "/admin/logout/"])
def test_opening_a_form_s_address_gets_a_page(admin_client, path):
    response = admin_client.get(path)
    assert page(response) == 405 and "POST" in response["Allow"]


def test_a_form_that_is_too_large_gets_a_page(client):
    assert page(client.post("/profile", {"name": "a" * 300_000})) == 413


def test_a_forbidden_filter_gets_a_page(admin_client):
    assert page(admin_client.get("/admin/game/room/?links__token=a")) == 400


def test_an_unknown_host_gets_a_page_that_names_the_setting_and_json_from_the_api():
    client = Client(headers={"Host": "other.example"})
    assert page(client.get("/")) == 400 and "ALLOWED_HOSTS" in client.get("/").text
    assert client.get("/api/config").json()["error"] == "bad_request"


@pytest.mark.parametrize(
    "path",
    ["/games", "/games/9x9-10", "/leaderboards", "/daily", "/daily/archive", "/profile/move"],
)
def test_a_slash_after_a_page_s_address_is_forgiven(client, path):
    response = client.get(f"{path}/?key=a%20b")
    assert (response.status_code, response.url) == (308, f"{path}?key=a%20b")


@pytest.mark.parametrize("path", ["/nothing/", "/games/nothing", "/%2Fother.example/"])
def test_any_other_address_is_not_found(client, path):
    assert page(client.get(path)) == 404


def test_the_api_forgives_no_slash(client):
    assert client.get("/api/config/").json()["error"] == "not_found"
