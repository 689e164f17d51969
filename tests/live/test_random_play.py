import random

import pytest

from game.engine.grid import Grid
from game.engine.layout import random_layout
from tests.engine.oracle import Oracle

WIDTH, HEIGHT, LIVES = 16, 12, 9


class Player:
    """Sends without waiting, and resends what is unanswered on each new socket, as a page does."""

    def __init__(self, socket):
        self.socket, self.sent, self.answered = socket, {}, set()

    def send(self, kind, **fields):
        request = fields | {"game": self.socket.game}
        self.sent[self.socket.send(kind, **request)] = (kind, request)

    def reconnect(self, server, overlap):
        old = self.socket
        if not overlap:
            old.close()
        self.socket = old.guest.enter(old.snapshot["room"], server)
        for request_id, (kind, request) in self.sent.items():
            if request_id not in self.answered:
                self.socket.send(kind, id=request_id, **request)
        old.close()

    def await_answers(self):
        while self.sent.keys() - self.answered:
            event = self.socket.next_event()
            if "id" in event and event.get("by") in (None, self.socket.you):
                self.answered.add(event["id"])


def act(player, chance, servers, mines):
    roll, cell = chance.random(), chance.randrange(WIDTH * HEIGHT)
    if roll < 0.06:
        player.reconnect(chance.choice(servers), overlap=chance.random() < 0.5)
    elif roll < 0.25:
        player.await_answers()
    elif roll < 0.27:
        player.send("new_game")
    elif roll < 0.45:
        player.send("chord", cell=cell, seen=player.socket.seq)
    elif cell in mines:
        player.send(chance.choice(["flag", "flag", "open"]), cell=cell)
    else:
        player.send(chance.choice(["open", "open", "flag", "unflag"]), cell=cell)


@pytest.mark.parametrize("seed", range(3))
def test_random_play_with_reconnects_and_resends_leaves_everyone_with_the_servers_board(
    host_on, join, cluster, seed
):
    chance, servers = random.Random(seed), [cluster.one, cluster.two]
    layout = random_layout(Grid(WIDTH, HEIGHT), 45, 0, chance)
    host = host_on(cluster.one, board="\n".join(layout.rows()), lives=LIVES)
    players = [Player(host), *(Player(join(host, server=server)) for server in servers * 2)]
    watcher = join(host, "watch", cluster.two)

    for _ in range(600):
        act(chance.choice(players), chance, servers, layout.mines)
    for player in players:
        player.await_answers()

    final = join(host, "watch")
    for socket in [watcher, *(player.socket for player in players)]:
        socket.read_until(lambda it=socket: (it.game, it.seq) == (final.game, final.seq))
        assert (socket.cells, socket.status) == (final.cells, final.status)
    assert replayed(watcher.events, players, layout.rows()).shown() == "".join(final.cells)


def replayed(events, players, rows):
    """The moves that acted, made again on the oracle. Each must act once, in its sender's order."""
    sent = {player.socket.you: player.sent for player in players}
    waiting = {player: iter(requests) for player, requests in sent.items()}
    acted = [event for event in events if "by" in event]
    assert len(acted) > 100
    oracle = Oracle(rows, LIVES)
    for event in acted:
        assert event["id"] in waiting[event["by"]]
        kind, request = sent[event["by"]][event["id"]]
        if kind == "new_game":
            oracle = Oracle(rows, LIVES)
        else:
            oracle.move(kind, request["cell"])
            symbols = [oracle.symbol(oracle.places[cell]) for cell in event["cells"]]
            assert (request["game"], "".join(symbols)) == (event["game"], event["values"])
    return oracle
