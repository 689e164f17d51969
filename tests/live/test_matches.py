"""Duels, territory and freezing over real sockets, and the match that they add up to."""

import csv
import io

from tests.live.contests import DUEL, K_MINES, TERRITORY, reach, start
from tests.support.boards import K_TEXT, K_WIN


def test_a_duel_goes_on_over_two_processes_and_a_kill(start_server, redis, host_on, join):
    one, two = (start_server(REDIS_URL=redis.url) for _ in range(2))
    host = host_on(one, **DUEL)
    guest, watcher = join(host, server=two), join(host, "watch", server=two)
    start(host, guest, watcher)
    assert guest.open(0)["code"] == "not_your_turn"
    assert host.ask("flag", cell=0)["code"] == "bad_request"
    assert host.open(0, 1)["turn"] == guest.you
    one.kill()
    back = host.guest.enter(host.links["room"], two)
    assert (back.snapshot["turn"], back.snapshot["marked_by"]) == (guest.you, {"0": host.you})
    assert "solution" not in str(watcher.events) + str(back.events)
    last = guest.open(2, 19, 23)
    assert (last["winners"], last["scores"]) == ([guest.you], {host.you: 1, guest.you: 3})
    assert reach(watcher, "over")["contest"]["tally"] == {guest.you: 2, host.you: 1}

    replay = guest.guest.http.get(f"/api/replays/{last['replay']}").json()
    assert [move["values"] for move in replay["moves"]] == list("F2FFF")
    assert (replay["winners"], len(replay["players"])) == ([guest.you], 2)
    assert guest.guest.http.get(f"/api/replays/{last['replay']}/review").status_code == 400
    assert "Place 1 of 2" in guest.guest.http.get("/games").text
    start(back, guest)
    assert back.snapshot["turn"] == guest.you


def test_leaving_a_duel_forfeits_it_and_even_a_game_without_a_move_has_a_replay(host_on, join):
    host = host_on(**DUEL)
    guest = join(host)
    start(host, guest)
    host.send("leave")
    last = guest.until(lambda it: "winners" in it)
    assert (last["type"], last["winners"]) == ("diff", [guest.you])
    assert guest.guest.http.get(f"/api/replays/{last['replay']}").json()["moves"] == []
    back = guest.guest.enter(host.links["room"])
    assert [it["player"] for it in back.party["former"]] == [host.you]


def test_each_mode_has_its_stock_board_and_territory_s_follows_the_crowd(host_on, join):
    def size(snapshot):
        return snapshot["width"], snapshot["height"], snapshot["mines"]

    host = host_on(mode="duel")
    assert size(host.snapshot) == (16, 16, 51)
    assert size(host.ask("new_game", preset="easy", lobby=True)) == (9, 9, 10)
    assert size(host.ask("new_game", lobby=True)) == (9, 9, 10)
    assert size(host.ask("new_game", mode="territory", lobby=True)) == (16, 16, 46)
    for _ in range(7):
        join(host)
    start(host)
    assert size(host.snapshot) == (28, 18, 91) and host.snapshot["no_guess"]
    assert "0" in host.cells
    assert size(host.ask("new_game", mode="coop")) == (9, 9, 10)


def test_points_carry_across_modes_until_the_match_ends(host_on, join):
    host = host_on(**TERRITORY)
    ann, bob = join(host), join(host)
    ann.ask("rename", name="=1+1;@A1")
    bob.ask("rename", name='Bob, "B" Ω')
    host.ask("sit_out", out=True)
    start(host, ann, bob)
    assert host.ask("flag", cell=0)["code"] == "not_racing"
    for socket, mine in zip([bob, ann, ann, ann], K_MINES, strict=True):
        socket.ask("flag", cell=mine)
    start(host, ann, bob, mode="race")
    bob.open(4, 1, 24)
    assert ann.ask("end_match")["code"] == "not_host"
    host.send("end_race")
    assert reach(host, "over")["contest"]["tally"] == {ann.you: 2, bob.you: 3}
    host.ask("end_match")
    ann.read_until(lambda: ann.party["match_over"])
    lobby = host.ask("new_game", lobby=True)
    assert (lobby["contest"]["tally"], lobby["party"]["match_over"]) == ({}, False)

    path = f"/api/rooms/{host.links['room']}/results.csv"
    assert ann.guest.http.get(path).status_code == 403
    rows = csv.DictReader(io.StringIO(host.guest.http.get(path).content.decode("utf-8-sig")))
    assert [tuple(it[name] for name in ("Mode", "Player", "Place", "Total")) for it in rows] == [
        ("territory", "'=1+1;'@A1", "1", "2"),
        ("territory", 'Bob, "B" Ω', "2", "1"),
        ("race", "'=1+1;'@A1", "", "2"),
        ("race", 'Bob, "B" Ω', "1", "3"),
    ]


def test_a_game_that_freezes_has_a_best_time_of_its_own_and_no_rank(host_on, join):
    host = host_on(preset="easy", penalty=1)
    assert host.ask("new_game", preset="easy")["penalty"] == 1
    host.open(40)
    layout = host.guest.server.evaluate(
        f"print(*Round.objects.get(room={host.links['room'][1:]}, number=2).layout, sep='')"
    )
    for cell in (it for it, symbol in enumerate(layout) if symbol == "."):
        if host.cells[cell] == "#":
            host.open(cell)
    token = next(it["replay"] for it in host.events if it.get("replay"))
    result = host.guest.http.get(f"/api/replays/{token}/result").json()
    assert (result["personal_best"], result["ranked"]) == (True, False)
    assert "freeze" in result["unranked"]
    assert "/games/9x9-10-freeze1" in host.guest.http.get("/games").text


def test_a_freeze_holds_over_a_reconnection(host_on, join):
    host = host_on(board=K_TEXT, penalty=30)
    friend = join(host)
    assert host.open(0)["frozen_ms"] == 30_000
    back = host.guest.enter(host.links["room"])
    assert 0 < back.snapshot["frozen"][host.you] <= 30_000
    assert back.open(20)["code"] == "frozen"
    assert friend.open(*K_WIN)["status"] == "won"


def test_everyone_may_react_until_the_host_says_no(cluster, host_on, join):
    host = host_on(cluster.one, mode="race")
    watcher = join(host, "watch", server=cluster.two)
    host.read_until(lambda: host.party["watching"])
    watcher.send("react", reaction="cheer")
    assert host.next_of("reaction") == {"type": "reaction", "by": None, "reaction": "cheer"}
    host.send("react", reaction="ouch")
    assert watcher.until(lambda it: it.get("reaction") == "ouch")["by"] == host.you
    assert host.ask("react", reaction="<b>hi</b>")["code"] == "bad_request"
    host.ask("set_room", reactions=False)
    watcher.read_until(lambda: not watcher.party["reactions"])
    assert watcher.ask("react", reaction="like")["code"] == "no_reactions"
