import ms_toollib
import pytest

from tests.live.rooms import heard
from tests.support.altered import altered

EXPERT = {"width": 30, "height": 16, "mines": 99, "no_guess": True}
# The solver's process sleeps for as long as this file exists, and then finds no board.
STUCK_SOLVER = """
import functools, game.modes.setup as setup
from tests.live.stuck_solver import wait_then_fail
setup.no_guess_layout = functools.partial(wait_then_fail, {flag!r})
"""


def lose(socket):
    """Gives the solution."""
    while socket.status != "lost":
        answer = socket.open(socket.cells.index("#"))
    return answer["solution"]


@pytest.mark.parametrize("start", [0, 255, 479])
def test_a_no_guess_board_can_be_cleared_by_logic_from_its_first_click(host_on, start):
    host = host_on(**EXPERT)
    assert host.snapshot["no_guess"]
    assert host.open(start)["values"][0] == "0"
    board = [[-1 if symbol == "*" else int(symbol) for symbol in row] for row in lose(host)]
    assert ms_toollib.is_solvable(board, start // 30, start % 30)


def test_moves_sent_while_the_board_is_made_keep_their_order(host_on):
    host = host_on(**EXPERT)
    ids = [host.send("open", cell=255), host.send("flag", cell=255), host.send("open", cell=256)]
    assert [host.answer(it)["type"] for it in ids] == ["diff", "noop", "noop"]


def test_two_first_clicks_on_two_processes_get_one_board(cluster, host_on, join):
    host = host_on(cluster.one, **EXPERT)
    guest = join(host, server=cluster.two)
    ids = {socket: socket.send("open", cell=cell) for socket, cell in ((host, 0), (guest, 479))}
    for socket, request in ids.items():
        socket.answer(request)
    newest = max(host.seq, guest.seq)
    for socket in ids:
        socket.read_until(lambda socket=socket: socket.seq == newest)
    assert host.cells == guest.cells


def test_the_switch_outlasts_a_restart_and_can_be_switched_off(host_on):
    host = host_on(**EXPERT)
    assert host.ask("new_game")["no_guess"]
    assert not host.ask("new_game", no_guess=False)["no_guess"]


def test_others_play_while_the_solver_works_and_its_failure_is_told(
    prepared, tmp_path, host_on, join, pytestconfig
):
    (flag := tmp_path / "stuck").touch()
    program = altered(STUCK_SOLVER.format(flag=str(flag)))
    server = prepared.copy(tmp_path).daphne(program=program, PYTHONPATH=pytestconfig.rootpath)
    try:
        waiting = host_on(server.start(), **EXPERT)
        first, second = waiting.send("open", cell=255), waiting.send("flag", cell=0)
        heard(waiting)
        assert join(waiting).status == "ready"
        assert host_on(server).open(20)["type"] == "diff"
        flag.unlink()
        assert waiting.answer(first)["code"] == "no_guess_not_found"
        assert waiting.answer(second)["status"] == "ready"
    finally:
        server.kill()
