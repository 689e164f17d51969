"""Questions that the tests ask of a room, through a socket."""


def seats(socket):
    return {seat["player"]: seat for seat in socket.party["players"]}


def present(socket):
    return {player for player, seat in seats(socket).items() if seat["present"]}


def stored(host, server=None):
    """The room as a new socket finds it."""
    socket = host.guest.enter(host.links["room"], server)
    socket.close()
    return socket


def heard(socket):
    """Returns once the server has read all that this socket has sent."""
    socket.send("hello")
    socket.next_of("hello")


def invite(socket):
    return socket.guest.http.post(f"/api/rooms/{socket.snapshot['room']}/invite").json()


def token_of(link):
    return link["url"].rpartition("/")[2]
