"""Clicks by kind: as they are counted, replayed, and read by another program from a RAWVF."""

import random

from game.formats.board_file import read_board
from tests.formats.other_reader import read_elsewhere
from tests.live.test_replays import fetch
from tests.support.boards import K_WIN, K

COUNTS = ("left_clicks", "right_clicks", "chord_clicks", "wasted_clicks", "clicks")


def counts_of(socket, token):
    result = fetch(socket, token, "/result").json()
    return [result[name] for name in COUNTS]


def test_clicks_are_counted_by_kind_and_a_flag_that_was_taken_off_is_still_a_flag(host):
    host.open(20, 20)
    for kind, cell in (("flag", 0), ("chord", 5), ("chord", 12), ("unflag", 0), ("flag", 20)):
        host.ask(kind, cell=cell)
    token = host.open(4, 24)["replay"]
    replay = fetch(host, token).json()
    assert (counts_of(host, token), replay["no_flags"]) == ([4, 3, 2, 3, 9], False)
    wasted = [(it["kind"], it["cell"], it["after"]) for it in replay["wasted"]]
    assert wasted == [("open", 20, 1), ("chord", 12, 3), ("flag", 20, 4)]
    assert [it["bbbv_done"] for it in replay["moves"]] == [1, 1, 2, 2, 3, 4]


def test_a_win_without_flags_says_so_and_a_loss_says_where_it_was_heading(host_on):
    winner, loser = host_on(), host_on()
    won = fetch(winner, winner.open(*K_WIN)["replay"], "/result").json()
    assert (won["no_flags"], won["estimated_ms"]) == (True, None)
    lost = fetch(loser, loser.open(20, 0)["replay"], "/result").json()
    assert (lost["no_flags"], lost["estimated_ms"]) == (False, 4 * lost["elapsed_ms"] or None)


def test_moves_made_before_a_cascade_was_seen_count_as_they_would_have_after_it(host):
    host.open(20)
    # A press on an open cell that begins a chord, and then one that sets a flag and does so.
    host.ask("flag", cell=6)
    host.ask("chord", cell=6, began_chord=True)
    host.ask("flag", cell=0)
    assert host.ask("open", cell=5, or_chord=True, began_chord=True)["cells"] == [1]
    host.ask("open", cell=4, or_chord=True, began_chord=True)
    token = host.open(24)["replay"]
    assert counts_of(host, token) == [3, 1, 2, 1, 6]
    assert [it["kind"] for it in fetch(host, token).json()["wasted"]] == ["chord"]


def test_another_program_gets_the_same_result_and_clicks_from_a_rawvf(host_on):
    texts, results = [], []
    for seed in range(8):
        source = random.Random(seed)
        mines = source.sample(range(1, 35), 5)
        cells = "".join("*" if cell in mines else "." for cell in range(35))
        host = host_on(board="\n".join(cells[at : at + 7] for at in range(0, 35, 7)))
        answer = host.open(0)
        while "replay" not in answer:
            kind = source.choice(["open", "open", "flag", "unflag", "chord"])
            cell = source.randrange(35)
            # The classic game has no chord on an empty cell.
            skipped = (kind, host.cells[cell]) == ("chord", "0")
            if seed % 2 and kind != "unflag":
                skipped |= (kind, cell in mines) in (("open", True), ("flag", False))
            answer = answer if skipped else host.ask(kind, cell=cell)
        texts.append(fetch(host, answer["replay"], "/export/rawvf").text)
        results.append(fetch(host, answer["replay"], "/result").json())
    assert {it["status"] for it in results} == {"won", "lost"}
    for read, result in zip(read_elsewhere(texts), results, strict=True):
        assert read == {name: result[name] for name in read}


def test_a_rawvf_holds_the_path_and_reads_back_as_its_board(host):
    token = host.open(*K_WIN)["replay"]
    host.guest.http.post(f"/api/replays/{token}/path", json={"points": [0, 3, 70]})
    file = fetch(host, token, "/export/rawvf")
    assert file.headers["Content-Disposition"].endswith('5x5.rawvf"')
    assert "Events:\n0.000 mv 1 5 (3 70)\n0.000 lc 1 5 (3 70)\n0.000 lr 1 5 (3 70)\n" in file.text
    assert read_board(file.content).layout.rows() == K


def test_a_game_that_went_on_after_a_mine_has_no_rawvf(host_on):
    host = host_on(board="\n".join(K), lives=2)
    token = host.open(0, *K_WIN)["replay"]
    refused = host.guest.http.get(f"/api/replays/{token}/export/rawvf")
    assert (refused.status_code, refused.json()["error"]) == (409, "no_rawvf")
    assert not fetch(host, token).json()["rawvf"]
