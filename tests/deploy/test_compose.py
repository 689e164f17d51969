import re
import subprocess
import sys
from ipaddress import ip_address, ip_network

import pytest

from tests.deploy.scraping import scrape
from tests.deploy.stack import ROOT, Stack, compose_config
from tests.installing.image import copy_context
from tests.site.pages import files_of_the_page
from tests.support.boards import K_WIN
from tests.support.waiting import wait_until

pytestmark = pytest.mark.needs("docker-compose")

DOCKERFILE = (ROOT / "Dockerfile").read_text()


@pytest.fixture(scope="module")
def config():
    return compose_config("--profile", "https")


@pytest.fixture
def stack(tmp_path):
    stack = Stack(tmp_path)
    try:
        stack.up()
        yield stack
    finally:
        stack.down()


@pytest.mark.needs("postgres", "pg_dump", "redis-server")
@pytest.mark.skipif(sys.platform != "linux", reason="Workers need Linux.")
def test_the_services_play_outlast_their_database_and_restore_a_backup(stack, new_guest):
    host, friend = new_guest(stack), new_guest(stack)
    room = host.create_room()
    sockets = [guest.enter(room["play"]) for guest in (host, friend)]
    sockets[0].open(20)
    assert sockets[1].next_of("diff")["seq"] == 1 and files_of_the_page(host)
    assert host.http.post(f"/api/rooms/{room['room']}/invite").json()["site"] == stack.url
    assert stack.log("web").count("Started worker") == 2
    backup = stack.run("web", "minesweeper", "manage", "backup", "-").stdout

    stack.stop("postgres")
    response = host.http.get("/api/config")
    assert (response.status_code, response.json()["error"]) == (503, "unavailable")
    assert scrape(stack.ports["9100"])["refusals_total unavailable"] >= 1
    assert not stack.is_healthy("web")
    stack.start("postgres")
    stack.wait_for("web", "service_healthy")
    wait_until(lambda: host.http.get("/api/config").is_success)

    assert stack.stop("web") == 0
    restore = ["minesweeper", "manage", "restore", "-", "--replace"]
    assert stack.run("migrate", *restore, given=backup).stdout.startswith(b"Restored.")
    stack.start("web")
    stack.wait_for("web", "service_healthy")
    assert friend.enter(room["room"]).open(*K_WIN[1:])["status"] == "won"


def test_each_lasting_service_has_a_health_check_and_restarts(config):
    for name, service in config["services"].items():
        assert ("healthcheck" in service and "restart" in service) == (name != "migrate")


def test_only_the_game_and_caddy_are_published_and_the_game_only_to_this_machine(config):
    ports = {name: str(it["ports"]) for name, it in config["services"].items() if "ports" in it}
    assert set(ports) == {"web", "caddy"}
    assert "127.0.0.1" in ports["web"] and "9100" not in ports["web"]
    assert config["services"]["postgres"]["network_mode"] == "none"


def test_no_service_has_a_secret_from_the_repository(config):
    for service in config["services"].values():
        for name, value in service.get("environment", {}).items():
            assert not (value and re.search("SECRET|PASSWORD", name))
            assert not re.search(r"://[^/]*:[^/]*@", value)


def test_the_one_trusted_proxy_is_caddy_at_an_address_that_no_other_can_get(config):
    services = config["services"]
    caddy = services["caddy"]["networks"]["default"]["ipv4_address"]
    [network] = config["networks"]["default"]["ipam"]["config"]
    assert services["web"]["environment"]["MINESWEEPER_PROXIES"].strip(",") == caddy
    assert ip_address(caddy) in ip_network(network["subnet"])
    assert ip_address(caddy) not in ip_network(network["ip_range"])


def test_caddy_takes_ipv6_itself_but_reaches_the_game_only_from_its_trusted_address(config):
    caddy, web = (
        set(config["services"][it].get("networks", ["default"])) for it in ("caddy", "web")
    )
    with_ipv6 = {name for name, it in config["networks"].items() if it.get("enable_ipv6")}
    assert caddy & with_ipv6 and caddy & web == {"default"} and not web & with_ipv6


def test_the_image_is_not_root_and_can_back_up_the_databases_version(config):
    assert int(re.findall(r"^USER (.*)", DOCKERFILE, re.MULTILINE)[-1]) > 0
    version = config["services"]["postgres"]["image"].removeprefix("postgres:")
    assert f"postgresql-client-{version} " in DOCKERFILE


def test_what_the_image_is_given_is_enough_to_build_the_package(tmp_path):
    copy_context(tmp_path)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation"]
    result = subprocess.run(build, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert (tmp_path / "constraints.txt").exists()
