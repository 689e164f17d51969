import pytest

from game.engine.bbbv import bbbv
from game.modes.setup import Setup, draw_layout
from game.protocol.settings import Settings
from game.refusal import Refusal
from tests.modes.table import Table
from tests.support.boards import K_WIN


def test_a_mine_freezes_only_its_player_and_the_team_still_wins():
    table = Table("coop", penalty=3)
    diff = table.move(1, "open", 0)
    assert (diff["values"], diff["status"], diff["frozen_ms"]) == ("X", "playing", 3000)
    table.wait(2999)
    assert {table.move(1, kind, 4) for kind in ("open", "flag", "unflag", "chord")} == {"frozen"}
    assert table.view(2)["frozen"] == {"p1": 1}
    assert "frozen_ms" not in table.move(2, "open", K_WIN[0])
    table.wait(1)
    assert [table.move(1, "open", cell)["status"] for cell in K_WIN[1:]][-1] == "won"


def test_each_further_mine_freezes_its_player_for_longer_and_none_costs_a_life():
    table = Table("race", penalty=2)
    lengths = []
    for mine in (0, 2, 19, 23):
        lengths.append(table.move(1, "open", mine)["frozen_ms"])
        table.wait(lengths[-1])
    assert lengths[0] == 2000 and lengths == sorted(set(lengths))
    assert table.move(2, "open", 0)["frozen_ms"] == 2000
    (standing,) = (it for it in table.mode.standings(table.context).players if it.player == "p1")
    assert (standing.status, standing.lives, standing.mistakes) == ("playing", 1, 4)


def test_without_a_penalty_a_mine_ends_the_game():
    diff = Table("coop").move(1, "open", 0)
    assert (diff["status"], "frozen_ms" in diff) == ("lost", False)


@pytest.mark.parametrize("penalty", [-1, 31])
def test_a_penalty_out_of_range_is_refused(penalty):
    with pytest.raises(Refusal, match="0 to 30 seconds"):
        Table("coop", penalty=penalty)


def test_a_room_keeps_its_penalty_but_a_daily_board_has_none():
    before = Settings(5, 5, 4, penalty=7)
    assert Table("race", before=before).view()["penalty"] == 7
    daily = Setup(Settings(5, 5, 4, daily="2026-03-11"))
    assert Table("coop", setup=daily, before=before).view()["penalty"] == 0


def test_no_contest_is_dealt_a_layout_that_its_opening_clears():
    # Some of these would be.
    settings = Settings(5, 5, 4)
    assert all(bbbv(draw_layout(settings, 12, None, for_contest=True)) > 1 for _ in range(300))


def test_when_time_runs_out_cells_that_were_opened_blindly_lose_to_fewer_sound_ones():
    table = Table("race", players=3, penalty=1)
    table.move(1, "open", 4)
    table.move(1, "open", 0)
    table.move(2, "open", 1)
    assert table.placings() == {1: (2, 2), 2: (1, 3), 3: (3, 0)}
