from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.live.rooms import invite, present, seats


@pytest.mark.parametrize("name", ["<b>Zoë</b>", "=1+1", "مرحبا بالعالم", "👩‍🚀", "x" * 24])
def test_a_name_reaches_the_others_as_typed(host, join, name):
    friend = join(host)
    assert friend.ask("rename", name=f" {name} ")["type"] == "done"
    host.read_until(lambda: name in [seat["name"] for seat in seats(host).values()])
    assert seats(host)[friend.you]["name"] == name


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "a\nb", "a\0", "x" * 25])
def test_a_name_that_cannot_be_shown_is_refused(host, name):
    assert host.ask("rename", name=name)["code"] == "bad_name"


def test_a_chosen_name_follows_its_guest_into_the_next_room(host):
    host.ask("rename", name="Ann")
    later = host.guest.enter(host.guest.create_room()["play"])
    assert seats(later)[later.you]["name"] == "Ann"


def test_forty_pupils_behind_one_address_join_at_once_by_code(host, new_guest):
    code = invite(host)["play"]["code"]

    def pupil(_):
        guest = new_guest(host.guest.server)
        path = guest.http.post("/api/join", json={"code": code}).raise_for_status().json()["path"]
        return guest.enter(path.removeprefix("/play/")).you

    with ThreadPoolExecutor(40) as pool:
        pupils = set(pool.map(pupil, range(40)))
    host.read_until(lambda: len(present(host)) == 41)
    assert present(host) == pupils | {host.you}


def test_a_room_seats_fifty_across_processes_each_with_their_own_name_and_colour(
    host_on, new_guest, cluster
):
    host = host_on(cluster.one, preset="medium")
    guests = [new_guest(server) for server in (cluster.one, cluster.two) * 26]
    with ThreadPoolExecutor(10) as pool:
        sockets = list(pool.map(lambda guest: guest.dial(host.links["play"]), guests))
    players, refused = [], []
    for socket in sockets:
        try:
            socket.next_event()
            players.append(socket)
        except ConnectionClosed:
            refused.append(socket)
    assert [socket.close_code() for socket in refused] == [4503] * 3
    for cell, player in enumerate(players):
        player.send("flag", cell=cell)
    for player in [host, *players]:
        player.read_until(lambda player=player: player.seq == 49 and len(seats(player)) == 50)
        assert player.cells.count("F") == 49
    assert len({seat["name"] for seat in seats(host).values()}) == 50
    assert {seat["colour"] for seat in seats(host).values()} == set(range(50))
    assert refused[0].guest.enter(host.links["watch"]).seq == 49
    assert players[0].guest.enter(host.links["play"]).you == players[0].you


def test_in_a_full_room_a_seat_that_has_long_been_empty_goes_to_a_newcomer(host, join, server):
    gone = join(host)
    gone.close()
    host.read_until(lambda: len(seats(host)) == 2 and present(host) == {host.you})
    server.evaluate(
        "from datetime import timedelta; from django.db.models import F\n"
        f"seat = Seat.objects.filter(pk={gone.you[1:]})\n"
        "seat.update(seen_at=F('seen_at') - timedelta(minutes=10))\n"
        "room = seat.get().room\n"
        "Seat.objects.bulk_create(Seat(room=room, name=n, role='player') for n in range(48))\n"
        "Room.objects.filter(pk=room.pk).update(revision=F('revision') + 1)"
    )
    newcomer = join(host)
    assert len(seats(newcomer)) == 50 and gone.you not in seats(newcomer)
    assert gone.guest.dial(host.links["play"]).close_code() == 4503
