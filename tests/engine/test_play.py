from game.engine.board import Board
from game.engine.grid import Grid
from game.engine.play import Play
from tests.engine.plays import make, play_on
from tests.support.boards import K


def test_flags_do_not_start_the_clock():
    assert play_on(K, "flag 0", "flag 2", "flag 19", "flag 23").elapsed_ms(5000) == 0


def test_the_clock_runs_from_the_first_open_and_past_999_seconds():
    play = play_on(K, "flag 0")
    make(play, "open 20", at=7000)
    make(play, "open 4", at=9000)
    assert play.elapsed_ms(1_207_000) == 1_200_000


def test_the_clock_never_shows_less_than_nothing():
    play = play_on(K)
    make(play, "open 20", at=7000)
    assert play.elapsed_ms(6000) == 0


def test_after_the_end_moves_change_nothing_and_the_time_stays():
    play = play_on(K, "open 20", "open 4", "open 1")
    make(play, "open 24", at=3000)
    assert make(play, "flag 0", at=4000) == make(play, "open 0", at=5000) == {}
    assert (play.elapsed_ms(9000), play.seq) == (3000, 4)


def test_only_an_open_of_a_closed_cell_asks_for_the_layout():
    play = Play(Board(Grid(5, 5), 4))
    make(play, "flag 0")
    assert play.needs_layout("open", 1)
    assert not play.needs_layout("open", 0)
    assert not play.needs_layout("flag", 1)
    assert not play.needs_layout("chord", 1)


def test_each_player_is_credited_with_their_cells_flags_and_mines():
    play = play_on(K, "open 20", "flag 2", "flag 1")
    for move in ("open 4", "unflag 1", "open 0"):
        make(play, move, by="bob")
    assert play.cleared_by == {"ann": 15, "bob": 4}
    assert play.marked_by == {2: "ann", 0: "bob"}


def test_only_another_players_later_flag_next_to_a_cell_makes_its_chord_stale():
    play = play_on(K, "open 5")
    make(play, "flag 1", by="bob")
    assert play.marks_changed_around(5, since=1, besides="ann")
    assert not play.marks_changed_around(5, since=2, besides="ann")
    assert not play.marks_changed_around(5, since=1, besides="bob")
    assert not play.marks_changed_around(20, since=1, besides="ann")


def test_a_players_own_later_flag_does_not_hide_a_teammates_change():
    play = play_on(K, "open 5")
    make(play, "flag 1", by="bob")
    make(play, "unflag 1", by="ann")
    assert play.marks_changed_around(5, since=1, besides="ann")
