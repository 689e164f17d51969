"""Play now. Each test has a server of its own, as strangers meet everyone on theirs."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.live.contests import reach


def match(guest, mode):
    response = guest.http.post("/api/match", json={"mode": mode})
    assert response.status_code == 200, response.text
    return response.json()["room"]


def test_a_lone_visitor_gets_computer_players_round_after_round(start_server, new_guest):
    guest = new_guest(start_server())
    guest.create_room()
    guest.http.post("/api/profile", json={"name": "Rude Word"})
    room = match(guest, "race")
    assert match(guest, "race") == room
    socket = guest.enter(room)
    assert reach(socket, "running")["contest"]["racing"]
    assert match(guest, "race") == room
    players = socket.party["players"]
    assert [(it["role"], it["bot"]) for it in players] == [("player", None), *[("player", 2)] * 3]
    assert socket.ask("rename", name="Ruder Word")["type"] == "done"
    assert {socket.ask(kind, level=1)["code"] for kind in ("new_game", "add_bot")} == {"not_host"}
    assert guest.http.post(f"/api/rooms/{room}/invite").json()["error"] == "public_room"
    assert guest.http.get("/api/match").json()["playing"] == {"race": 1, "duel": 0, "territory": 0}

    # Whoever comes in mid-race would wait too long there.
    assert match(new_guest(guest.server), "race") != room
    layout = guest.server.evaluate(
        f"print(*Round.objects.get(room={room[1:]}, number=2).layout, sep='')"
    )
    for cell, symbol in enumerate(layout):
        if symbol == "." and socket.cells[cell] == "#":
            socket.open(cell)
    reach(socket, "over")
    reach(socket, "countdown", 3)
    assert [it["bot"] for it in socket.party["players"]] == [None, 3, 3, 3]
    assert "Word" not in "".join(socket.frames)


def test_a_crowd_on_two_processes_fills_as_few_rooms_as_it_can(start_server, redis, new_guest):
    servers = [start_server(REDIS_URL=redis.url) for _ in range(2)]
    guests = [new_guest(servers[number % 2]) for number in range(10)]
    with ThreadPoolExecutor(10) as pool:
        rooms = list(pool.map(match, guests, ["duel"] * 10))
    assert sorted(Counter(rooms).values()) == [2, 4, 4]
    (pair,) = (room for room, count in Counter(rooms).items() if count == 2)
    sockets = [guest.enter(room) for guest, room in zip(guests, rooms, strict=True) if room == pair]
    for socket in sockets:
        assert set(reach(socket, "running")["scores"]) == {it.you for it in sockets}
        assert socket.game == 2


def test_territory_takes_a_newcomer_at_once_until_the_admin_switches_it_off(
    start_server, new_guest
):
    server = start_server()
    first, second, third = (new_guest(server) for _ in range(3))
    room = match(first, "territory")
    reach(first.enter(room), "running")
    assert match(second, "territory") == room
    socket = second.enter(room)
    socket.until(lambda it: socket.you in it.get("scores", {}))
    assert socket.ask("flag", cell=socket.cells.index("#"))["type"] in ("diff", "noop")

    assert third.http.post("/api/match", json={"mode": "coop"}).status_code == 400
    room = match(third, "duel")
    server.evaluate("PublicOptions.objects.update(enabled=False)")
    assert third.http.post("/api/match", json={"mode": "duel"}).json()["error"] == "play_now_off"
    assert 'id="door-now"' not in third.http.get("/").text
    waiting = third.enter(room)
    waiting.read_until(lambda: waiting.party["players"][0]["sits_out"])
    assert waiting.game == 1
