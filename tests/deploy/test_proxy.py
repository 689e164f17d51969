"""The game behind a real Caddy and a real nginx with our files, on the loopback address."""

import json
import ssl
import sys

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from game.formats.replays import REPLAY_BYTES
from tests.deploy.stack import ROOT
from tests.site.pages import files_of_the_page
from tests.support.boards import K_TEXT
from tests.support.needs import need
from tests.support.processes import Process, clean_environment, free_port
from tests.support.proxies import Nginx
from tests.support.waiting import wait_until

# Its own authority signs the certificate, and it opens no other port and calls nobody.
KEPT_LOCAL = """
{
    default_bind 127.0.0.1
    local_certs
    ocsp_stapling off
    auto_https disable_redirects
"""
# Linux gives all of 127/8 to the loopback, so a caller can differ from the proxy.
ANN, MADE_UP = "127.0.0.7", "192.0.2.99"
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason=f"only Linux can call from {ANN}")


class Caddy(Process):
    def __init__(self, folder, port, server):
        need("caddy")
        file = folder / "Caddyfile"
        file.write_text((ROOT / "Caddyfile").read_text().replace("\n{\n", KEPT_LOCAL, 1))
        self.server, self.url = server, server.environment["PUBLIC_URL"]
        self.authority = folder / "caddy/pki/authorities/local/root.crt"
        environment = clean_environment(
            PUBLIC_URL=self.url,
            MINESWEEPER_UPSTREAM=f"127.0.0.1:{server.port}",
            **dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), folder),
        )
        super().__init__(
            ["caddy", "run", "--config", file], port, folder / "caddy.log", environment
        )


class Browser:
    def __init__(self, proxy):
        self.site = proxy.server.environment["PUBLIC_URL"]
        self.trust = ssl.create_default_context(cafile=proxy.authority)
        # The socket's client reads in one thread while it writes in another. With TLS 1.3 the
        # server's session tickets arrive just then, and now and then the request is lost.
        self.trust.maximum_version = ssl.TLSVersion.TLSv1_2
        self.http = httpx.Client(
            base_url=self.site,
            transport=httpx.HTTPTransport(verify=self.trust, local_address=ANN),
            headers={"X-Forwarded-For": MADE_UP},
            trust_env=False,
            timeout=15,
        )
        wait_until(self._connects)
        self.http.headers["X-CSRFToken"] = self.http.cookies["csrftoken"]

    def socket(self, token, origin):
        cookie = {"Cookie": f"guest={self.http.cookies['guest']}"}
        address = f"{self.site.replace('https', 'wss')}/ws/{token}"
        return connect(
            address, ssl=self.trust, origin=origin, additional_headers=cookie, proxy=None
        )

    def _connects(self):
        """The certificate comes a moment after the port opens."""
        try:
            return self.http.get("/api/config").raise_for_status()
        except httpx.ConnectError:
            return False


@pytest.fixture
def caddy(start_server, tmp_path):
    port = free_port()
    server = start_server(PUBLIC_URL=f"https://localhost:{port}", MINESWEEPER_PROXIES="127.0.0.1")
    caddy = Caddy(tmp_path, port, server).start()
    yield caddy
    caddy.kill()


def test_pages_posts_and_sockets_work_and_no_log_holds_a_token(caddy):
    browser = Browser(caddy)
    assert files_of_the_page(browser)
    assert "max-age" in browser.http.get("/").headers["Strict-Transport-Security"]
    assert all(cookie.secure for cookie in browser.http.cookies.jar)

    origin = {"Origin": caddy.url}
    room = browser.http.post("/api/rooms", json={"board": K_TEXT}, headers=origin).json()
    # As a program would ask: with neither an origin nor a referrer.
    links = browser.http.post(f"/api/rooms/{room['room']}/invite").json()
    assert links["play"]["url"] == f"{caddy.url}/play/{room['play']}"
    with browser.socket(room["play"], caddy.url) as socket:
        assert json.loads(socket.recv(15))[0]["role"] == "host"
        socket.send(json.dumps({"type": "open", "id": "a", "game": 1, "cell": 20}))
        wait_until(lambda: any(it["type"] == "diff" for it in json.loads(socket.recv(15))))
    assert browser.http.post("/api/rooms", content=b" " * 300_000).status_code == 413

    caddy.server.kill()
    page = links["play"]["url"]
    assert browser.http.get(page, headers={"Referer": page}).status_code == 502
    wait_until(lambda: "502" in caddy.log.partition("http.log.error")[2])
    assert room["play"] not in caddy.log + caddy.server.log


def test_the_nginx_sample_carries_pages_sockets_and_board_files_and_logs_no_token(
    start_server, tmp_path, request
):
    port = free_port()
    server = start_server(PUBLIC_URL=f"https://localhost:{port}", MINESWEEPER_PROXIES="127.0.0.1")
    nginx = Nginx(tmp_path, [server], port).start()
    request.addfinalizer(nginx.kill)
    nginx.server = server
    browser = Browser(nginx)
    assert files_of_the_page(browser)
    assert httpx.get(nginx.url, trust_env=False).headers["Location"] == f"{browser.site}/"
    room = browser.http.post("/api/rooms", json={"board": K_TEXT}).json()
    with browser.socket(room["play"], browser.site) as socket:
        assert json.loads(socket.recv(15))[0]["role"] == "host"
    largest = browser.http.post("/api/boards", content=b"\0" * REPLAY_BYTES)
    assert largest.headers["Content-Type"] == "application/json"
    assert server.evaluate("print(Creation.objects.get().address)") == ANN

    server.kill()
    page = f"{browser.site}/play/{room['play']}"
    assert browser.http.get(page, headers={"Referer": page}).status_code == 502
    wait_until(lambda: "502" in nginx.access_log.read_text())
    assert room["play"] not in nginx.log + nginx.access_log.read_text() + server.log
    assert "WARNING" not in server.log


@pytest.mark.parametrize("header", ["Upgrade $http_upgrade", "Connection $connection_upgrade"])
def test_a_proxy_that_drops_a_header_of_the_upgrade_is_named_in_the_log_once(
    header, start_server, new_guest, tmp_path, request
):
    server = start_server(MINESWEEPER_PROXIES="127.0.0.1")
    nginx = Nginx(tmp_path, [server], changes={f"proxy_set_header {header};": ""}).start()
    request.addfinalizer(nginx.kill)
    guest = new_guest(nginx)
    token = guest.create_room()["play"]
    for _ in range(2):
        with pytest.raises(InvalidStatus):
            guest.dial(token)
    assert server.log.count("without its Upgrade or Connection header") == 1


def test_a_refused_origin_is_logged_with_the_setting_and_limits_see_the_real_caller(caddy):
    browser, foreign = Browser(caddy), "https://other.example"
    token = browser.http.post("/api/rooms", json={}).json()["play"]
    assert browser.http.post("/api/rooms", json={}, headers={"Origin": foreign}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"), browser.socket(token, foreign):
        pass
    advice = f"{foreign!r}. If players use that address, set PUBLIC_URL"
    assert caddy.server.log.count(advice) == 2

    browser.http.post("/api/join", json={"code": "00000000"})
    login = {"username": "teacher", "password": "guess"}
    assert browser.http.post("/admin/login/", data=login, headers={"Origin": caddy.url}).is_success
    counted = (
        "print(Creation.objects.get().address, WrongCode.objects.get().address,"
        "AccessAttempt.objects.get().ip_address)"
    )
    assert caddy.server.evaluate(counted).split() == [ANN] * 3
