from tests.support.boards import K_SOLUTION, K_WIN

EXPIRE = """
import sys
sys.path.append({root!r})
from game.rounds.expiry import expire_a_slice
from tests.support.waiting import wait_until
then = "2020-01-01T00:00Z"
wait_until(lambda: not Presence.objects.filter(room={room}).exists())
Room.objects.filter(pk={room}).update(active_at=then)
Seat.objects.filter(room={room}).update(seen_at=then)
while expire_a_slice():
    pass
"""


def test_a_shared_replay_and_its_challenge_outlive_their_room(
    server, host, new_guest, pytestconfig
):
    route = f"/api/replays/{host.open(*K_WIN)['replay']}"
    host.ask("new_game")
    host.close()
    visitor = new_guest(server)
    routes = [route + part for part in ("", "/result", "/review", "/export/grid")]
    before = [visitor.http.get(it).raise_for_status().text for it in routes]

    server.evaluate(EXPIRE.format(root=str(pytestconfig.rootpath), room=host.links["room"][1:]))

    assert visitor.http.get(f"/api/links/{host.links['play']}").json()["error"] == "room_expired"
    assert [visitor.http.get(it).text for it in routes] == before
    challenge = visitor.http.get(route).json()["challenge"]
    again = visitor.enter(visitor.create_room(again=challenge)["play"])
    assert again.open(*K_WIN)["solution"] == K_SOLUTION
