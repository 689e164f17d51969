import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission, User
from django.test import Client

from game.models import OwnPreset, Preset, Round
from game.models.own_presets import MAX_OWN_PRESETS

pytestmark = pytest.mark.django_db

JSON = "application/json"
PHONE = {"screen": "390x844", "touch": True}
LUNCH = {"name": "Lunch", "width": 20, "height": 20, "mines": 60, "lives": 2, "no_guess": True}


def save(client, route="/api/presets", **changes):
    return client.post(route, LUNCH | changes, JSON)


def publish(client, **changes):
    return save(client, "/api/public-presets", **changes)


def own(client, query=""):
    return client.get(f"/api/config{query}").json()["own_presets"]


def signed_in(*permissions, is_staff=True):
    user = User.objects.create_user("teacher", is_staff=is_staff)
    user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    client = Client()
    client.force_login(user)
    return client


@pytest.fixture
def staff():
    return signed_in("add_preset", "change_preset")


def test_a_guest_saves_renames_and_deletes_a_preset(client):
    response = save(client)
    entry = response.json()
    assert (response.status_code, entry) == (201, LUNCH | {"id": entry["id"], "fits": True})
    assert own(client) == [entry]
    route = f"/api/presets/{entry['id']}"
    assert client.patch(route, {"name": " LUNCH "}, JSON).json() == entry | {"name": "LUNCH"}
    assert own(client) == [entry | {"name": "LUNCH"}]
    response = client.delete(route)
    assert (response.status_code, response.json(), own(client)) == (200, {}, [])


def test_another_guest_can_neither_see_nor_change_a_preset(client):
    entry, stranger = save(client).json(), Client()
    assert own(stranger) == []
    for route in (f"/api/presets/{entry['id']}", f"/api/presets/{10**30}"):
        assert stranger.patch(route, {"name": "Mine"}, JSON).status_code == 404
        assert stranger.delete(route).json()["error"] == "unknown_preset"
    assert save(stranger).status_code == 201
    assert own(client) == [entry]


def test_a_preset_that_is_too_large_for_this_device_is_listed_as_such(client):
    save(client)
    assert own(client, "?screen=390x844&touch=1")[0]["fits"] is False


@pytest.mark.parametrize(
    ("changes", "field", "message"),
    [
        ({"width": 5, "height": 5, "mines": 12}, "mines", "A 5x5 board holds at most 11 mines."),
        ({"mines": 0}, "mines", "A board needs at least 1 mine."),
        ({"height": 4}, "height", "A side is 5 to 100 cells long."),
        ({"lives": 10}, "lives", "A game has 1 to 9 lives."),
        (PHONE, "width", "A board on a phone is at most 16x30."),
        ({"name": " "}, "name", "Type a name first."),
        ({"name": "a\0b"}, "name", "A name is one line of text."),
        ({"name": "x" * 25}, "name", "A name has at most 24 characters."),
    ],
)
@pytest.mark.parametrize("route", ["/api/presets", "/api/public-presets"])
def test_a_bad_preset_is_refused_with_its_field_and_reason(staff, route, changes, field, message):
    response = save(staff, route, **changes)
    assert response.status_code == 400
    assert (response.json()["field"], response.json()["message"]) == (field, message)
    assert (OwnPreset.objects.count(), Preset.objects.count()) == (0, 3)


@pytest.mark.parametrize("value", ["9", 9.5, True, None])
def test_a_value_of_the_wrong_type_is_named(client, value):
    response = save(client, width=value)
    assert response.status_code == 400
    assert "width" in response.json()["message"]


def test_a_name_is_used_once_whatever_its_case(client):
    save(client, name="Été")
    other = save(client).json()
    refusals = [
        save(client, name="E\u0301TE\u0301"),
        client.patch(f"/api/presets/{other['id']}", {"name": "été"}, JSON),
    ]
    assert [it.json()["error"] for it in refusals] == ["name_taken"] * 2
    assert [it["name"] for it in own(client)] == ["Été", "Lunch"]


def test_a_name_stays_text(client):
    save(client, name="<b>&amp;</b>")
    assert own(client)[0]["name"] == "<b>&amp;</b>"


def test_a_guest_at_the_cap_is_told_so_and_can_still_rename(client):
    ids = [save(client, name=f"No. {number}").json()["id"] for number in range(MAX_OWN_PRESETS)]
    assert save(client).json()["message"] == "You can keep 20 presets. Delete one first."
    assert client.patch(f"/api/presets/{ids[0]}", {"name": "First"}, JSON).status_code == 200


@pytest.mark.parametrize(
    "visitor",
    [
        Client,
        lambda: signed_in("add_preset", "change_preset", is_staff=False),
        lambda: signed_in("add_preset"),
        lambda: signed_in("change_preset"),
    ],
    ids=["a guest", "not staff", "may only add", "may only change"],
)
def test_only_staff_who_may_add_and_change_presets_save_for_everyone(visitor):
    client = visitor()
    assert client.get("/api/config").json()["staff"] is False
    response = publish(client)
    assert (response.status_code, response.json()["error"]) == (403, "not_staff")
    assert Preset.objects.count() == 3


def test_a_new_name_makes_a_preset_that_everyone_gets_last(staff, client):
    assert staff.get("/api/config").json()["staff"] is True
    response = publish(staff)
    assert (response.status_code, response.json()) == (201, {"slug": "lunch", "name": "Lunch"})
    last = client.get("/api/config").json()["presets"][-1]
    assert last == LUNCH | {"slug": "lunch", "default": False}
    assert LogEntry.objects.get().object_repr == "Lunch"


def test_names_without_latin_letters_get_slugs_of_their_own(staff):
    slugs = [publish(staff, name=name).json()["slug"] for name in ("簡単", "難しい", "Easy!")]
    assert slugs == ["preset", "preset-2", "easy-2"]


def test_a_known_name_changes_the_base_board_from_a_device_without_a_variant(staff):
    before = Preset.objects.get(slug="medium").settings
    assert publish(staff, name="mEDIUM").json() == {"slug": "medium", "name": "Medium"}
    changed = {"width": 20, "height": 20, "mines": 60, "lives": 2, "no_guess": True}
    assert Preset.objects.get(slug="medium").settings == before | changed


def test_a_known_name_changes_only_the_variant_from_a_device_that_has_one(staff):
    expected = Preset.objects.get(slug="medium").settings | {"no_guess": True}
    expected["variants"]["mobile"] = board = {"width": 11, "height": 15, "mines": 30}
    assert publish(staff, name="Medium", lives=1, **board, **PHONE).status_code == 200
    assert Preset.objects.get(slug="medium").settings == expected


def test_saving_a_hidden_preset_for_everyone_shows_it(staff):
    Preset.objects.filter(slug="hard").update(hidden=True)
    publish(staff, name="Hard")
    assert not Preset.objects.get(slug="hard").hidden


@pytest.mark.parametrize(("hidden", "warning"), [(True, "A hidden preset"), (False, "A preset")])
def test_a_sender_who_wants_to_be_asked_replaces_no_preset(staff, hidden, warning):
    Preset.objects.filter(slug="hard").update(hidden=hidden)
    before = list(Preset.objects.values())
    response = publish(staff, name="hard", replace=False)
    assert (response.status_code, response.json()["error"]) == (409, "preset_exists")
    assert response.json()["message"].startswith(warning)
    assert list(Preset.objects.values()) == before
    assert publish(staff, replace=False).status_code == 201


def test_saving_for_everyone_cannot_take_the_default_from_laptops(staff):
    response = publish(staff, name="Easy", width=80, height=50)
    assert (response.status_code, response.json()["error"]) == (400, "default_too_large")
    assert Preset.objects.get(slug="easy").parsed.width == 9


def test_the_routes_need_the_csrf_token():
    assert save(Client(enforce_csrf_checks=True)).json()["error"] == "csrf"


def test_a_preset_allows_guesses_unless_it_says_otherwise(client):
    body = {name: value for name, value in LUNCH.items() if name != "no_guess"}
    assert client.post("/api/presets", body, JSON).json()["no_guess"] is False
    assert {it["no_guess"] for it in client.get("/api/config").json()["presets"]} == {False}


@pytest.mark.parametrize(("wish", "no_guess"), [({}, True), ({"no_guess": False}, False)])
def test_a_room_takes_no_guess_from_its_preset_unless_the_player_chooses(staff, wish, no_guess):
    publish(staff)
    staff.post("/api/rooms", {"preset": "lunch", **wish}, JSON)
    assert Round.objects.get().settings["no_guess"] is no_guess
