import json
import re

from tests.live.rooms import invite, token_of
from tests.support.boards import K


def test_no_frame_before_the_end_depends_on_a_closed_cell(host_on, join):
    def frames_of_a_game_on(rows):
        host = host_on(board="\n".join(rows), lives=2)
        watcher = join(host, "watch")
        host.open(28, 0, 35)
        for kind, cell in [("flag", 5), ("flag", 13), ("unflag", 5), ("chord", 7), ("chord", 19)]:
            host.ask(kind, cell=cell)
        late = host.guest.enter(host.links["play"])
        watcher.read_until(lambda: watcher.seq == host.seq)
        assert host.status == "playing"
        return [_without_names_and_times(socket) for socket in (host, watcher, late)]

    # The same numbers show around the opening, though the last two columns differ.
    first = [row + tail for row, tail in zip(K, ["*.", "..", "..", ".*", ".."], strict=True)]
    second = [row + tail for row, tail in zip(K, ["..", ".*", "*.", "..", ".."], strict=True)]
    assert frames_of_a_game_on(first) == frames_of_a_game_on(second)


def _without_names_and_times(socket):
    varying = ("room", "party", "elapsed_ms")
    events = [
        {key: value for key, value in event.items() if key not in varying}
        for event in socket.events
        if event["type"] != "party"
    ]
    return re.sub(r'"p\d+"', '"p"', json.dumps(events))


def test_no_frame_or_route_gives_a_spectator_the_play_token(host, join):
    watcher = join(host, "watch")
    join(host).ask("rename", name="Bob")
    host.ask("replace_link", link="play")
    host.open(0)
    host.ask("new_game")
    watcher.read_until(lambda: watcher.game == 2)
    http, room, watch = watcher.guest.http, host.links["room"], host.links["watch"]
    paths = ["/", f"/watch/{watch}", f"/play/{watch}", f"/room/{room}", f"/api/links/{watch}"]
    pages = [http.get(path) for path in paths]
    by_code = http.post("/api/join", json={"code": invite(host)["watch"]["code"]})
    assert {response.status_code for response in [*pages, by_code]} == {200}
    learnt = "".join(
        [*watcher.frames, str(invite(watcher)), *(it.text for it in [*pages, by_code])]
    )
    assert host.links["play"] not in learnt
    assert token_of(invite(host)["play"]) not in learnt
    assert watcher.guest.dial(room).close_code() == 4404
