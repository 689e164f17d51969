"""examples/client.py, run as its user would run it, in real rooms."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.live.contests import reach, start
from tests.support.processes import clean_environment, free_port

CLIENT = Path(__file__).parents[2] / "examples" / "client.py"
# Once cell 0 has opened the top, single numbers prove both mines, and the safe cells behind them.
BOARD = "\n".join([".....", ".....", ".....", "...*.", "...*."])


@pytest.fixture
def run(tmp_path):
    started = []

    def run(*arguments):
        # Away from the project, so that it can import nothing of it.
        started.append(
            subprocess.Popen(
                [sys.executable, CLIENT, *arguments],
                cwd=tmp_path,
                env=clean_environment(no_proxy="*"),
                stderr=subprocess.PIPE,
                text=True,
                # A test run in the background would hand down an ignored Ctrl+C.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        )
        return started[-1]

    yield run
    for client in started:
        client.kill()
        client.communicate()


@pytest.fixture
def invite(run, server):
    """Gives the process, and its player once that is labelled a program."""

    def invite(host):
        client = run(f"{server.url}/play/{host.links['play']}")
        host.read_until(lambda: host.party["players"][-1]["program"])
        return client, host.party["players"][-1]["player"]

    return invite


def stop(client):
    """Gives its exit code, and the errors that it printed."""
    client.send_signal(signal.SIGINT)
    errors = client.communicate(timeout=15)[1]
    return client.returncode, errors


def test_it_plays_together_as_a_program_and_gives_up_its_seat_on_ctrl_c(host_on, invite):
    host = host_on(board=BOARD)
    host.open(0)
    client, player = invite(host)
    last = host.until(lambda it: it.get("status") == "won")
    assert last["by"] == player
    assert stop(client) == (0, "")
    host.read_until(lambda: len(host.party["players"]) == 1)


def test_it_waits_for_a_race_to_start_and_finishes_it(host_on, invite):
    host = host_on(board=BOARD, mode="race")
    client, player = invite(host)
    start(host)
    standings = host.until(lambda it: it["type"] == "standings" and it["players"][0]["elapsed_ms"])
    assert (standings["players"][0]["player"], standings["players"][0]["status"]) == (player, "won")
    assert stop(client) == (0, "")


def test_it_claims_proved_mines_in_territory(host_on, invite):
    host = host_on(board=BOARD, mode="territory")
    client, player = invite(host)
    start(host)
    host.open(0)
    assert reach(host, "over")["winners"] == [player]
    assert stop(client) == (0, "")


def test_it_waits_for_its_turn_in_a_duel(host_on, invite):
    host = host_on(board=BOARD, mode="duel")
    client, player = invite(host)
    start(host)
    assert host.open(0)["turn"] == player
    assert reach(host, "over")["winners"] == [player]
    assert stop(client) == (0, "")


def test_it_sits_out_a_freeze(host_on, invite):
    # The only cells without a flag are two mines.
    host = host_on(board=BOARD, penalty=1)
    for cell in set(range(25)) - {18, 23}:
        host.ask("flag", cell=cell)
    client, _ = invite(host)
    assert [host.next_of("diff")["values"] for _ in range(2)] == ["X", "X"]
    assert stop(client) == (0, "")


def test_a_bad_link_gets_one_line_that_names_the_cause(run, server):
    links = {
        "nonsense": "Usage: ",
        f"{server.url}/play/{'a' * 22}": "That link leads to no room.",
        f"http://127.0.0.1:{free_port()}/play/{'a' * 22}": "Cannot connect: ",
    }
    for link, sentence in links.items():
        client = run(link)
        [line] = client.communicate(timeout=15)[1].splitlines()
        assert line.startswith(sentence) and client.returncode == 1
