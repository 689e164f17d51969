import random

import pytest

from game.formats.board_file import read_board
from tests.support.boards import K_TEXT, K_WIN, K


def fetch(socket, token, part=""):
    response = socket.guest.http.get(f"/api/replays/{token}{part}")
    assert response.status_code == 200, response.text
    return response


def finish(host, *cells):
    assert host.snapshot["replay"] is None
    return host.open(*cells)["replay"]


@pytest.mark.parametrize("seed", range(3))
def test_a_replay_ends_in_the_final_board_of_a_random_game(host_on, join, seed):
    source = random.Random(seed)
    host = host_on(width=9, height=8, mines=10, lives=3 + seed * 3)
    players = [host, join(host), join(host)]
    answer = {}
    while "solution" not in answer:
        kind = source.choice(["open", "open", "flag", "unflag", "unflag", "chord"])
        answer = source.choice(players).ask(kind, cell=source.randrange(72))
        if answer.get("values") == "F" and source.random() < 0.7:
            host.ask("unflag", cell=answer["cells"][0])
    host.read_until(lambda: host.status in ("won", "lost"))
    replay = fetch(host, answer["replay"]).json()
    fields = ("by", "cells", "values", "status", "elapsed_ms")
    diffs = [event for event in host.events if event["type"] == "diff"]
    assert [[move[name] for name in fields] for move in replay["moves"]] == [
        [diff[name] for name in fields] for diff in diffs
    ]
    assert replay["moves"][-1]["solution"] == answer["solution"]


def test_a_replay_leads_nowhere_into_the_room(host, new_guest):
    token = finish(host, *K_WIN)
    stranger = new_guest()
    texts = [stranger.http.get(path).text for path in (f"/api/replays/{token}", f"/replay/{token}")]
    assert not any(host.links[kind] in text for kind in ("play", "watch") for text in texts)
    assert stranger.dial(token).close_code() == 4404


def test_the_figures_count_wasted_clicks_also_over_a_reload_of_the_room(start_server, host_on):
    server = start_server()
    host = host_on(server)
    host.open(20, 20)
    host.ask("flag", cell=20)
    host.ask("chord", cell=6)
    server.kill()
    back = host.guest.enter(host.links["play"], server.start())
    token = back.open(4, 0)["replay"]
    back.open(1)
    result = fetch(back, token, "/result").json()
    assert [result[name] for name in ("bbbv", "bbbv_done", "clicks", "cleared")] == [4, 2, 6, 19]


def test_only_a_win_on_an_unknown_board_can_be_a_personal_best(host_on):
    host = host_on(width=5, height=5, mines=1, lives=9)
    while host.status != "won":
        answer = host.open(host.cells.index("#"))
    assert fetch(host, answer["replay"], "/result").json()["played"]
    supplied = host_on()
    assert not fetch(supplied, finish(supplied, *K_WIN), "/result").json()["personal_best"]


@pytest.mark.parametrize(
    ("board", "cells", "verdict"),
    [
        (K_TEXT, [20, 4, 2], "provable_mine"),
        ("*..\n...", [2, 0], "forced_guess"),
        ("..*...*.", [0, 3, 6], "safe_cell_existed"),
    ],
)
def test_a_loss_is_reviewed_with_the_odds_before_its_last_move(host_on, board, cells, verdict):
    host = host_on(board=board)
    review = fetch(host, finish(host, *cells), "/review").json()
    assert (review["verdict"], review["cell"], review["exact"]) == (verdict, cells[-1], True)
    assert sum(filter(None, review["chances"])) == pytest.approx(host.snapshot["mines"])


def test_a_win_counts_its_guesses_and_any_move_can_be_reviewed(host_on):
    host = host_on(board="*..\n...")
    token = finish(host, 2, 3)
    assert [it["cell"] for it in fetch(host, token, "/review").json()["guesses"]] == [2, 3]
    assert fetch(host, token, "/review?move=1").json()["risk"] == 0.5
    for move in ("2", "-1", "x", "9" * 30):
        refused = host.guest.http.get(f"/api/replays/{token}/review?move={move}")
        assert (refused.status_code, refused.json()["error"]) == (400, "bad_move")


@pytest.mark.parametrize("kind", ["mbf", "tatham", "grid"])
def test_an_exported_board_reads_back(host, kind):
    file = read_board(fetch(host, finish(host, 20, 0), f"/export/{kind}").content)
    assert (file.layout.rows(), file.start) == (K, 20 if kind == "tatham" else None)


def test_a_challenge_gives_each_visitor_the_same_layout_and_opening(host, new_guest):
    replay = finish(host, 4, 0)
    challenge = fetch(host, replay, "/result").json()["challenge"]
    friend = new_guest()
    assert friend.http.get(f"/api/replays/{challenge}").status_code == 404
    socket = friend.enter(friend.create_room(again=challenge)["play"])
    assert socket.snapshot["supplied"]
    assert socket.ask("flag", cell=3)["type"] == "noop"
    assert socket.open(0)["cells"] == [4, 3, 8, 9, 13, 14]
    assert socket.open(20, 1, 24)["status"] == "won"
    assert host.ask("new_game", again=challenge)["start"] == 4
    assert host.ask("new_game", again="\x00")["code"] == "unknown_challenge"
