import pytest
from django.conf import settings

from tests.records import scripts
from tests.support.boards import K_WIN

on_postgres = pytest.mark.skipif(
    not hasattr(settings, "TEST_POSTGRES"), reason="On SQLite, transactions take turns."
)


@on_postgres
def test_two_writers_that_finish_the_same_guests_games_count_them_all(server):
    assert scripts.run(server, scripts.finish_in_opposite_orders) == [2, 2]


@on_postgres
def test_a_game_ends_while_its_player_is_being_deleted(server):
    assert scripts.run(server, scripts.finish_while_being_deleted) == ["Bob"]


def test_a_game_goes_on_under_a_new_host_when_the_host_deletes_their_profile(host, join):
    friend = join(host)
    host.open(K_WIN[0])
    assert host.guest.http.post("/profile/delete").status_code == 302
    assert host.close_code() >= 4000
    friend.read_until(lambda: [it["role"] for it in friend.party["players"]] == ["host"])
    assert friend.open(*K_WIN[1:])["status"] == "won"
    (game,) = friend.guest.http.get("/profile/download").json()["games"]
    assert (game["won"], game["players"], game["kind"]) == (True, 2, "supplied")
