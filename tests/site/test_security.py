import httpx
import pytest

from tests.support.processes import Daphne

SITE = "https://mines.example"


def test_djangos_deployment_checks_pass_with_https_and_none_is_silenced(tmp_path):
    site = Daphne(tmp_path / "data", PUBLIC_URL=SITE)
    report = site.manage("check", "--deploy", "--fail-level", "DEBUG")
    assert report.strip() == "System check identified no issues (0 silenced)."


def test_with_https_plain_requests_are_sent_there_but_a_health_probe_is_answered(start_server):
    server = start_server(PUBLIC_URL=SITE, ALLOWED_HOSTS="other.example")
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        forged = http.get("/join?a=1", headers={"X-Forwarded-Proto": "https"})
        assert (forged.status_code, forged.headers["Location"]) == (301, f"{SITE}/join?a=1")
        assert http.get("/healthz").text == "ok\n"
        page = http.get("/", headers={"Host": "mines.example"})
    assert page.headers["Strict-Transport-Security"].startswith(f"max-age={30 * 24 * 3600};")


def test_a_stream_s_page_allows_added_styles_and_nothing_more(new_guest):
    paths = ("/watch/x", "/watch/x?clean=1")
    usual, clean = (new_guest().http.get(it).headers["Content-Security-Policy"] for it in paths)
    changed = set(clean.split("; ")) - set(usual.split("; "))
    assert [set(it.split()) for it in changed] == [{"style-src", "'self'", "'unsafe-inline'"}]


@pytest.mark.parametrize("path", ["/", "/watch/x", "/admin/login/", "/nothing", "/api/config"])
def test_every_page_has_the_strict_policy_and_keeps_its_path_out_of_referrers(new_guest, path):
    headers = new_guest().http.get(path).headers
    policy = dict(it.split(" ", 1) for it in headers["Content-Security-Policy"].split("; "))
    assert policy.pop("img-src") == "'self' data:"
    assert set(policy.values()) == {"'self'", "'none'"}
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert headers["Referrer-Policy"] == "strict-origin"
