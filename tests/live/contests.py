"""Starting a contest of any mode over sockets, and following it."""

from tests.support.boards import K_TEXT

DUEL, TERRITORY = ({"board": K_TEXT, "mode": mode} for mode in ("duel", "territory"))
K_MINES = [0, 2, 19, 23]


def start(host, *others, **settings):
    assert host.ask("new_game", **settings)["contest"]["phase"] == "countdown"
    for socket in (host, *others):
        reach(socket, "running", host.game)


def reach(socket, phase, game=None):
    def reached():
        is_there = socket.snapshot.get("contest", {}).get("phase") == phase
        return is_there and socket.game == (game or socket.game)

    socket.read_until(reached, seconds=30)
    return socket.snapshot
