from game.live.cursor_pace import SLOWEST_MS, USUAL_MS, next_pause
from tests.live.rooms import heard
from tests.support.altered import altered


def test_the_pause_grows_only_while_cursors_load_the_process_and_shrinks_again():
    assert next_pause(USUAL_MS, load=0.7, cursors_a_second=5000) == 200
    assert next_pause(SLOWEST_MS, load=1, cursors_a_second=5000) == SLOWEST_MS
    assert next_pause(USUAL_MS, load=1, cursors_a_second=50) == USUAL_MS
    assert next_pause(800, load=0.45, cursors_a_second=1000) == 800
    assert next_pause(800, load=0.1, cursors_a_second=1000) == 400


def test_players_and_newcomers_are_told_a_slower_pace(start_server, host_on, join):
    loaded = "from game.live import cursor_pace as it; it.LOADED_ABOVE = it.RELAXED_BELOW = -1"
    host = host_on(start_server(program=altered(f"{loaded}; it.FEW_CURSORS = 0")))
    host.send("cursor", cell=1)
    assert host.next_of("pace")["cursor_ms"] > USUAL_MS
    assert join(host).next_of("pace")["cursor_ms"] > USUAL_MS


def test_a_cursor_can_be_kept_from_its_sender(host, join):
    friend = join(host)
    host.send("cursor", cell=1, echo=False)
    assert friend.next_of("cursor")["cell"] == 1
    heard(host)
    assert "cursor" not in [it["type"] for it in host.events]
