import pytest

from game.engine.limits import check_board
from game.modes.setup import Setup
from game.modes.territory import FIRST_FREEZE_S, Territory
from tests.modes.table import Table


def test_a_flag_claims_a_mine_for_good():
    table = Table("territory")
    assert set("".join(table.view()["rows"])) == {"#"}
    claim = table.move(2, "flag", 0)
    assert (claim["values"], claim["scores"]) == ("F", {"p1": 0, "p2": 1})
    tries = [(seat, kind) for seat in (1, 2) for kind in ("flag", "unflag", "open")]
    assert {table.move(seat, kind, 0) for seat, kind in tries} == {"noop"}
    assert table.view()["marked_by"] == {0: "p2"}


@pytest.mark.parametrize(("kind", "cell", "shows"), [("flag", 1, "2"), ("open", 0, "X")])
def test_a_mistake_opens_the_cell_and_freezes_its_player(kind, cell, shows):
    table = Table("territory")
    diff = table.move(1, kind, cell)
    assert (diff["values"], diff["frozen_ms"]) == (shows, 1000 * FIRST_FREEZE_S)
    assert (table.move(1, "flag", 2), table.move(2, "flag", 2)["values"]) == ("frozen", "F")


def test_it_ends_with_the_last_mine_and_not_with_the_last_safe_cell():
    table = Table("territory")
    assert {table.move(1, "open", cell)["status"] for cell in (20, 4, 1, 24)} == {"playing"}
    for seat, mine in [(1, 0), (2, 2), (2, 19)]:
        table.move(seat, "flag", mine)
    last = table.move(1, "open", 23)
    assert (last["status"], last["winners"], "frozen_ms" in last) == ("won", ["p2"], False)
    assert table.placings() == {1: (2, 1), 2: (1, 2)}


def test_it_ends_on_time_and_nobody_wins_without_a_mine():
    table = Table("territory", time_limit=10)
    (last,) = table.wait(10_000)
    assert (last["status"], last["winners"], last["elapsed_ms"]) == ("won", [], 10_000)


@pytest.mark.parametrize("public", [False, True])
def test_only_a_public_room_takes_newcomers_at_once(public):
    table = Table("territory", public=public)
    table.seats.append(3)
    table.wait()
    assert (table.move(3, "flag", 0) != "not_racing") == public


def test_the_board_grows_with_the_crowd_and_begins_with_openings_that_are_nobody_s():
    areas = []
    for players in (2, 10, 50):
        settings = Territory.stock_board(players)
        check_board(settings.width, settings.height, settings.mines)
        areas.append(settings.grid.area)
        view = Table("territory", players, Setup(settings)).view()
        assert "0" in "".join(view["rows"]) and view["cleared_by"] == {}
    assert areas[0] == 256 and areas[2] > 4 * areas[1] > 8 * areas[0]
