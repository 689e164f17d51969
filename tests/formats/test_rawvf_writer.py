from datetime import UTC, datetime

from game.engine.layout import Layout
from game.formats.pointer_path import Point
from game.formats.rawvf_writer import Click, PlayedGame, write_rawvf
from tests.formats.other_reader import read_elsewhere
from tests.support.boards import K_WIN, K

WIN = [Click(0, "open", cell) for cell in K_WIN]


def written(clicks, rows=K, player="Ada", path=()):
    began = datetime(2026, 3, 11, tzinfo=UTC)
    return "".join(write_rawvf(PlayedGame(Layout.from_rows(rows), player, began, 0, clicks, path)))


def test_clicks_that_mean_something_else_in_the_classic_game_keep_their_outcome():
    refused = [WIN[0], Click(0, "flag", 0), Click(0, "chord", 5, acted=False), *WIN[1:]]
    on_zero = [Click(0, "flag", 5), WIN[0], Click(0, "unflag", 5), Click(0, "chord", 10), *WIN[1:]]
    first, second = read_elsewhere([written(refused), written(on_zero)])
    assert (first["status"], first["left_clicks"], first["chord_clicks"]) == ("won", 4, 1)
    assert second["status"] == "won"


def test_a_name_stays_on_its_line_and_a_path_on_the_board():
    text = written(WIN, player="Ada\u2028Board:\n", path=[Point(0, -9, 90)])
    assert "Player: Ada Board:\n" in text
    assert "0.000 mv 1 5 (0 79)\n" in text
