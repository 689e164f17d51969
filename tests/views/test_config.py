from game.models import Guest
from tests.views.answers import refusal


def test_the_config_gives_the_limits_and_the_three_classic_presets(visitor):
    config = visitor.get("/api/config").json()
    assert config["device"] == "desktop"
    assert config["limits"].items() >= {"min_side": 5, "max_width": 80, "max_height": 50}.items()
    assert [(it["slug"], it["width"], it["height"], it["mines"]) for it in config["presets"]] == [
        ("easy", 9, 9, 10),
        ("medium", 16, 16, 40),
        ("hard", 30, 16, 99),
    ]


def test_a_small_touch_screen_is_a_phone(visitor):
    assert visitor.get("/api/config?screen=390x844&touch=1").json()["device"] == "mobile"


def test_a_screen_that_is_no_size_is_named(visitor):
    assert refusal(visitor.get("/api/config?screen=%00x1")) == (400, "bad_screen")


def test_a_guest_keeps_one_cookie_that_scripts_cannot_read(visitor):
    first = visitor.cookies["guest"].value
    cookie = visitor.get("/api/config").cookies["guest"]
    assert (cookie.value, cookie["httponly"], cookie["samesite"]) == (first, True, "Lax")


def test_a_cookie_that_is_too_weak_to_be_a_secret_is_replaced(visitor):
    visitor.cookies["guest"] = "ann"
    assert len(visitor.get("/api/config").cookies["guest"].value) == 43


def test_looking_stores_no_guest_and_playing_stores_no_secret(visitor):
    assert not Guest.objects.exists()
    visitor.create_room()
    assert Guest.objects.get().pk not in visitor.cookies["guest"].value
