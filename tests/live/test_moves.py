import pytest

from tests.live.rooms import stored
from tests.support.boards import K_SOLUTION, K_TEXT, K_WIN
from tests.support.waiting import wait_until


def test_a_socket_gets_a_snapshot_first(host):
    expected = {"game": 1, "seq": 0, "room": host.links["room"], "role": "host", "status": "ready"}
    board = {"width": 5, "height": 5, "mines": 4, "lives": 1, "rows": ["#####"] * 5}
    assert host.events[0].items() >= (expected | board | {"elapsed_ms": 0}).items()


def test_a_diff_holds_only_the_cells_that_changed_and_whose_move_it_was(host):
    assert host.open(4) == {
        "type": "diff",
        "game": 1,
        "seq": 1,
        "id": "a1",
        "by": host.you,
        "cells": [4, 3, 8, 9, 13, 14],
        "values": "011011",
        "status": "playing",
        "elapsed_ms": 0,
    }


def test_a_move_that_changes_nothing_gets_a_noop_and_no_seq(host):
    host.ask("flag", cell=0)
    assert host.open(0) == {"type": "noop", "id": "a2"}
    assert host.ask("unflag", cell=0)["seq"] == 2


def test_a_game_is_won_over_a_socket_and_a_watcher_sees_it(host, join):
    watcher = join(host, "watch")
    assert host.open(*K_WIN)["solution"] == K_SOLUTION
    watcher.read_until(lambda: watcher.status == "won")
    assert watcher.cells == host.cells


def test_after_the_end_moves_change_nothing_and_the_time_stays(host):
    last = host.open(*K_WIN)
    assert host.open(0)["type"] == host.ask("flag", cell=0)["type"] == "noop"
    after = stored(host).snapshot
    assert (after["status"], after["solution"]) == ("won", K_SOLUTION)
    assert after["elapsed_ms"] == last["elapsed_ms"]


def test_a_loss_gives_the_mine_that_was_hit_the_wrong_flag_and_the_solution(host):
    host.open(5)
    host.ask("flag", cell=1)
    last = host.ask("chord", cell=5)
    assert (last["status"], last["solution"], host.cells[:2]) == ("lost", K_SOLUTION, ["X", "F"])


def test_the_clock_starts_at_the_first_open_and_not_at_a_flag(host):
    assert [host.ask("flag", cell=cell)["status"] for cell in (0, 2, 19, 23)] == ["ready"] * 4
    assert stored(host).snapshot["elapsed_ms"] == host.open(20)["elapsed_ms"] == 0
    wait_until(lambda: stored(host).snapshot["elapsed_ms"] > 0)


@pytest.mark.parametrize(("start", "around"), [(0, {1, 5, 6}), (24, {18, 19, 23})])
def test_flags_stay_through_the_first_open_which_is_safe(host_on, start, around):
    host = host_on(width=5, height=5, mines=11)
    for cell in (4, 12, 20):
        host.ask("flag", cell=cell)
    host.open(start)
    assert [host.cells[cell] for cell in (4, 12, 20, start)] == ["F", "F", "F", "0"]
    assert all(host.cells[cell].isdigit() for cell in around)


def test_the_largest_board_opens_in_one_diff_while_another_room_plays(host, host_on):
    large = host_on(width=80, height=50, mines=2)
    request = large.send("open", cell=2040)
    assert host.open(20)["seq"] == 1
    # Two mines can wall off a few cells in a corner.
    assert len(large.answer(request)["cells"]) >= 3990


def test_with_three_lives_an_opened_mine_counts_as_a_flag_and_play_goes_on(host_on):
    host = host_on(board=K_TEXT, lives=3)
    hit = host.open(5, 0)
    assert (hit["values"], hit["status"], "solution" in hit) == ("X", "playing", False)
    assert {1, 6, 10, 11} <= set(host.ask("chord", cell=5)["cells"])
    assert host.open(2, 19)["status"] == "lost"


def test_fast_moves_keep_their_order(host):
    sent = [host.send(kind, cell=0) for kind in ("flag", "unflag") * 50]
    assert [host.answer(request)["values"] for request in sent] == ["F", "#"] * 50
