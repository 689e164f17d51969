import pytest

from game.protocol.settings import Settings
from tests.modes.table import Table
from tests.support.boards import K_SOLUTION


def test_a_mine_scores_and_keeps_the_turn_and_a_safe_cell_passes_it():
    table = Table("duel")
    start = table.view()
    assert (start["status"], start["turn"], set("".join(start["rows"]))) == ("playing", "p1", {"#"})
    assert table.move(2, "open", 0) == "not_your_turn"
    claim = table.move(1, "open", 0)
    assert (claim["values"], claim["turn"], claim["scores"]) == ("F", "p1", {"p1": 1, "p2": 0})
    assert table.move(1, "open", 0) == "noop"
    cascade = table.move(1, "open", 20)
    assert (len(cascade["cells"]), cascade["turn"]) == (15, "p2")
    assert (table.view()["marked_by"], table.view()["last_move"]) == ({0: "p1"}, 20)


def test_it_ends_as_soon_as_the_leader_cannot_be_caught():
    table = Table("duel")
    # With 2 of 4, a tie is still possible.
    assert [table.move(1, "open", mine)["status"] for mine in (0, 2)] == ["playing"] * 2
    last = table.move(1, "open", 19)
    assert (last["status"], last["winners"], last["solution"]) == ("won", ["p1"], K_SOLUTION)
    assert table.view()["winners"] == ["p1"]
    assert table.move(2, "open", 23) == "noop"


def test_equal_scores_share_the_win_and_open_safe_cells_end_nothing():
    table = Table("duel")
    for turn, cell in enumerate([20, 4, 1, 24]):
        assert table.move(1 + turn % 2, "open", cell)["status"] == "playing"
    table = Table("duel")
    for seat, cell in [(1, 0), (1, 2), (1, 1), (2, 19), (2, 23)]:
        last = table.move(seat, "open", cell)
    assert (last["winners"], table.placings()) == (["p1", "p2"], {1: (1, 1), 2: (1, 1)})


def test_a_missed_turn_passes_and_two_in_a_row_forfeit():
    table = Table("duel", turn_limit=10)
    table.move(1, "open", 0)
    assert table.wait(9999) == []
    (missed,) = table.wait(1)
    assert (missed["by"], missed["cells"], missed["turn"], missed["seq"]) == ("p1", [], "p2", 2)
    table.move(2, "open", 1)
    # A move in between wipes the slate.
    table.move(1, "open", 24)
    table.move(2, "open", 5)
    assert "winners" not in table.wait(10_000)[0]
    table.move(2, "open", 6)
    assert table.wait(10_000)[0]["winners"] == ["p2"]
    assert table.placings() == {1: (2, 0), 2: (1, 2)}


def test_whoever_leaves_forfeits_and_the_others_play_on():
    table = Table("duel", players=3)
    table.move(1, "open", 0)
    table.seats.remove(1)
    (diff,) = table.wait()
    assert (diff["turn"], diff["status"]) == ("p2", "playing")
    assert [table.move(seat, "open", cell)["turn"] for seat, cell in [(2, 1), (3, 5)]] == [
        "p3",
        "p2",
    ]
    table.seats.remove(3)
    assert table.wait()[0]["winners"] == ["p2"]


@pytest.mark.parametrize(
    ("players", "rounds"),
    [(2, [[1, 2], [2, 1], [1, 2]]), (6, [[1, 2, 3, 4], [5, 6, 1, 2], [3, 4, 5, 6]])],
)
def test_who_begins_changes_and_a_crowd_takes_turns_at_the_four_seats(players, rounds):
    before = Settings(5, 5, 4)
    for expected in rounds:
        table = Table("duel", players, before=before)
        assert table.mode.players == expected
        before = table.mode.setup.settings


def test_no_person_waits_while_a_computer_player_has_a_seat():
    table = Table("duel", 6, before=Settings(5, 5, 4, starts=1), bots=(4, 5, 6))
    assert sorted(table.mode.players) == [1, 2, 3, 4]


def test_a_countdown_that_ends_with_one_player_goes_back_to_the_lobby():
    view = Table("duel", players=1).view(1)
    assert (view["contest"]["phase"], view["status"], view["turn"]) == ("lobby", "ready", None)
