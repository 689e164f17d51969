"""Computer players and programs in real rooms."""

import json
import time

import pytest

from tests.crossings.playing import clear, stored_layout
from tests.live.contests import DUEL, reach, start


def add_bot(host, level=5):
    assert host.ask("add_bot", level=level)["type"] == "done"
    host.read_until(lambda: host.party["players"][-1]["bot"])
    return host.party["players"][-1]["player"]


def entries_of(server, bot):
    script = f"print(json.dumps(list(Entry.objects.filter(seat={bot[1:]}).values_list('outcome'))))"
    return [it for (it,) in json.loads(server.evaluate(f"import json; {script}"))]


def test_only_the_host_seats_and_removes_one_and_it_never_becomes_the_host(host_on, join):
    host = host_on(**DUEL)
    guest = join(host)
    assert guest.ask("add_bot", level=1)["code"] == "not_host"
    assert {host.ask("add_bot", level=it)["code"] for it in (0, 6, "3")} == {"bad_request"}
    first = add_bot(host, 2)
    assert [it["bot"] for it in host.party["players"]] == [None, None, 2]
    assert host.ask("set_role", player=first, role="host")["code"] == "host_needed"
    host.ask("set_role", player=first, role="removed")
    host.read_until(lambda: len(host.party["players"]) == 2)
    assert host.party["removed"] == []
    answers = [host.ask("add_bot", level=1) for _ in range(11)]
    assert [it.get("code") for it in answers] == [None] * 10 + ["too_many_bots"]
    guest.ask("leave")
    host.ask("leave")
    assert join(host).snapshot["role"] == "host"


@pytest.mark.sqlite_only
@pytest.mark.parametrize("mode", ["race", "territory"])
def test_it_plays_a_contest_to_its_end(mode, host_on):
    host = host_on(width=6, height=6, mines=4, mode=mode)
    bot = add_bot(host)
    host.ask("sit_out", out=True)
    start(host)
    assert reach(host, "over")["contest"]["tally"] == {bot: 1}
    assert host.next_of("standings")["players"][0]["status"] == "won"


def test_it_moves_once_over_two_processes_stops_with_the_people_and_survives_a_restart(
    start_server, redis, host_on, join
):
    one, two = (start_server(REDIS_URL=redis.url) for _ in range(2))
    host = host_on(one, preset="hard", mode="territory")
    guest, bot = join(host, server=two), add_bot(host)
    start(host, guest)
    assert guest.next_of("cursor")["by"] == bot
    guest.until(lambda it: it.get("id") == "2.3")
    ids = [it["id"] for it in guest.events if it["type"] == "diff"]
    assert ids == [f"2.{count}" for count in range(4)]
    one.kill()
    guest.close()
    # A move may be on its way. Nothing but waiting shows that no other follows.
    time.sleep(1)
    made = entries_of(two, bot)
    time.sleep(3)
    assert entries_of(two, bot) == made and set(made) == {"applied"}
    two.kill()
    back = guest.guest.enter(host.links["room"], two.start())
    diff = back.until(lambda it: it["type"] == "diff")
    assert (diff["by"], diff["id"]) == (bot, f"2.{len(made)}")


@pytest.mark.sqlite_only
def test_it_takes_its_turn_in_a_duel(host_on):
    host = host_on(**DUEL)
    bot = add_bot(host)
    start(host)
    assert host.open(20)["turn"] == bot
    assert host.next_of("diff")["by"] == bot


@pytest.mark.parametrize("helper", ["bot", "program"])
def test_a_game_that_a_computer_had_a_seat_in_is_not_ranked(helper, host_on, server):
    host = host_on(preset="medium")
    host.open(100)
    if helper == "bot":
        host.ask("set_role", player=add_bot(host, 1), role="removed")
    else:
        assert host.ask("declare_program")["type"] == "done"
        host.read_until(lambda: host.party["players"][0]["program"])
    last = clear(host, stored_layout(host, server))
    result = host.guest.http.get(f"/api/replays/{last['replay']}/result").json()
    assert (result["ranked"], result["personal_best"]) == (False, False)
    assert "computer" in result["unranked"]
