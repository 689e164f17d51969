import pytest

from game.presets.devices import Browser
from game.refusal import Refusal

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
BLINK = "AppleWebKit/537.36 (KHTML, like Gecko)"
CHROME = f"{BLINK} Chrome/126.0.0.0"
IPHONE = (
    f"Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) {WEBKIT} "
    "Version/17.5 Mobile/15E148 Safari/604.1"
)
IPAD = (
    f"Mozilla/5.0 (iPad; CPU OS 17_5 like Mac OS X) {WEBKIT} "
    "CriOS/126.0.6478.54 Mobile/15E148 Safari/604.1"
)
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/17.5 Safari/605.1.15"
ANDROID_PHONE = f"Mozilla/5.0 (Linux; Android 10; K) {CHROME} Mobile Safari/537.36"
ANDROID_TABLET = f"Mozilla/5.0 (Linux; Android 10; K) {CHROME} Safari/537.36"
SAMSUNG = (
    f"Mozilla/5.0 (Linux; Android 14; SAMSUNG SM-S918B) {BLINK} "
    "SamsungBrowser/25.0 Chrome/121.0.0.0 Mobile Safari/537.36"
)
FIRE = (
    f"Mozilla/5.0 (Linux; Android 9; KFMAWI) {BLINK} "
    "Silk/124.2.1 like Chrome/124.0.6367.118 Safari/537.36"
)
FIREFOX_PHONE = "Mozilla/5.0 (Android 14; Mobile; rv:127.0) Gecko/127.0 Firefox/127.0"
FIREFOX_TABLET = "Mozilla/5.0 (Android 14; Tablet; rv:127.0) Gecko/127.0 Firefox/127.0"
FIREFOX = "Mozilla/5.0 (X11; Ubuntu; Linux x86_64; rv:127.0) Gecko/20100101 Firefox/127.0"
OPERA_MINI = "Opera/9.80 (Android; Opera Mini/36.2.2254/119.132; U; id) Presto/2.12.423"
EDGE = f"Mozilla/5.0 (Windows NT 10.0; Win64; x64) {CHROME} Safari/537.36 Edg/126.0.0.0"
TABLET_PC = "Mozilla/5.0 (Windows NT 10.0; WOW64; Trident/7.0; Tablet PC 2.0; rv:11.0) like Gecko"
CHROMEBOOK = f"Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) {CHROME} Safari/537.36"
LINUX = f"Mozilla/5.0 (X11; Linux x86_64) {CHROME} Safari/537.36"

DEVICES = {
    "an iPhone": (IPHONE, "390x844", True, "mobile"),
    "an iPhone that gives no screen": (IPHONE, None, False, "mobile"),
    "an iPhone that asks for the desktop site": (MAC, "390x844", True, "mobile"),
    "an Android phone on its side": (ANDROID_PHONE, "915x412", True, "mobile"),
    "an unfolded phone": (SAMSUNG, "690x829", True, "mobile"),
    "an Android phone that asks for the desktop site": (LINUX, "412x915", True, "mobile"),
    "Firefox on a phone": (FIREFOX_PHONE, None, False, "mobile"),
    "Opera Mini": (OPERA_MINI, None, False, "mobile"),
    "a tablet under 600": (ANDROID_TABLET, "599x960", True, "mobile"),
    "a tablet of 600": (ANDROID_TABLET, "600x960", True, "tablet"),
    "an iPad that says Mobile": (IPAD, None, False, "tablet"),
    "an iPad that claims to be a Mac": (MAC, "820x1180", True, "tablet"),
    "Firefox on a tablet": (FIREFOX_TABLET, None, False, "tablet"),
    "a Fire tablet": (FIRE, "800x1280", True, "tablet"),
    "a MacBook": (MAC, "1440x900", False, "laptop"),
    "a touch laptop": (EDGE, "1536x864", True, "laptop"),
    "a laptop that says Tablet PC": (TABLET_PC, "1366x768", False, "laptop"),
    "a touch Chromebook": (CHROMEBOOK, "1366x768", True, "laptop"),
    "a small screen without touch": (FIREFOX, "1024x576", False, "laptop"),
    "a screen just under 1920": (FIREFOX, "1919x1080", False, "laptop"),
    "an iMac": (MAC, "2240x1260", False, "desktop"),
    "a touch monitor": (EDGE, "1920x1080", True, "desktop"),
    "an upright monitor": (LINUX, "1080x1920", False, "desktop"),
    "a program": ("curl/8.5.0", None, False, "desktop"),
}
PHONE = {"User-Agent": IPHONE}
LARGE = {"width": 80, "height": 50, "mines": 800}


@pytest.mark.parametrize(("agent", "screen", "touch", "expected"), DEVICES.values(), ids=DEVICES)
def test_a_browser_is_put_in_its_class(agent, screen, touch, expected):
    assert Browser.from_headers({"user-agent": agent}).device(screen, touch) == expected


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("hints", "expected"),
    [
        ({"Sec-CH-UA-Mobile": "?1", "Sec-CH-UA-Platform": '"Android"'}, "mobile"),
        ({"Sec-CH-UA-Form-Factors": '"Mobile"'}, "mobile"),
        ({"Sec-CH-UA-Mobile": "?0", "Sec-CH-UA-Platform": '"Android"'}, "tablet"),
        ({"Sec-CH-UA-Form-Factors": '"EInk", "Tablet"'}, "tablet"),
        ({"Sec-CH-UA-Mobile": "?0", "Sec-CH-UA-Form-Factors": '"Desktop"'}, "laptop"),
    ],
)
def test_client_hints_tell_what_the_user_agent_hides(client, hints, expected):
    response = client.get("/api/config?screen=800x1280", headers={"User-Agent": LINUX} | hints)
    assert response.json()["device"] == expected


@pytest.mark.parametrize("screen", ["390", "390x", "-390x844", "390x844x2", "wide"])
def test_a_screen_that_is_not_a_size_is_refused(screen):
    with pytest.raises(Refusal, match="such as 390x844"):
        Browser.from_headers({}).device(screen, False)


@pytest.mark.parametrize(
    ("headers", "display", "short", "long"),
    [
        (PHONE, {}, 16, 30),
        ({"User-Agent": MAC}, {"screen": "820x1180", "touch": True}, 30, 30),
        ({"User-Agent": EDGE}, {"screen": "1536x864", "touch": True}, 30, 50),
        ({"User-Agent": EDGE}, {"screen": "2560x1440"}, 50, 80),
    ],
    ids=["mobile", "tablet", "laptop", "desktop"],
)
def test_limits_hold_either_way_up_by_http_and_by_socket(new_guest, headers, display, short, long):
    guest = new_guest(headers=headers)
    socket = guest.enter(guest.create_room()["play"])
    for width, height in ((short, long), (long, short)):
        board = {"width": width, "height": height, "mines": 10, **display}
        assert guest.http.post("/api/rooms", json=board).status_code == 201
        assert socket.ask("new_game", **board)["width"] == width
        for over in ({"width": width + 1}, {"height": height + 1}):
            refused = guest.http.post("/api/rooms", json=board | over)
            assert (refused.status_code, refused.json()["error"]) == (400, "board_too_large")
            assert socket.ask("new_game", **board | over)["code"] == "board_too_large"


def test_a_supplied_board_is_bound_by_the_limits_too(new_guest):
    board = "\n".join(["*" + "." * 16] * 17)
    refused = new_guest(headers=PHONE).http.post("/api/rooms", json={"board": board})
    assert refused.json()["message"] == "A board on a phone is at most 16x30."


def test_a_phone_starts_the_variant_that_it_was_offered(new_guest):
    phone = new_guest(headers=PHONE)
    offered = phone.http.get("/api/config").json()["presets"][-1]
    started = phone.enter(phone.create_room(preset="hard")["play"]).snapshot
    for board in (offered, started):
        assert (board["width"], board["height"], board["mines"]) == (13, 17, 46)


def test_a_phone_may_join_play_and_repeat_the_large_board_of_a_desktop(new_guest):
    desktop = new_guest()
    token = desktop.create_room(**LARGE)["play"]
    host, phone = desktop.enter(token), new_guest(headers=PHONE).enter(token)
    assert phone.open(3999)["type"] == "diff"
    host.ask("set_role", player=phone.you, role="host")
    assert phone.ask("new_game", **LARGE)["code"] == "board_too_large"
    assert phone.ask("new_game")["width"] == 80
