from concurrent.futures import ThreadPoolExecutor

from tests.support.altered import altered

# Neither process can store its board before both have drawn one.
_DRAW_TOGETHER = """
import pathlib, time
from game.rounds import daily
wait_for = daily.wait_for
def together(future):
    layout = wait_for(future)
    pathlib.Path(f"drawn-{os.getpid()}").write_text("".join(layout.rows()))
    while len(list(pathlib.Path().glob("drawn-*"))) < 2:
        time.sleep(0.01)
    return layout
daily.wait_for = together
"""


def test_two_processes_that_draw_the_board_at_once_agree(start_server, new_guest, tmp_path):
    guests = [new_guest(start_server(program=altered(_DRAW_TOGETHER))) for _ in range(2)]
    with ThreadPoolExecutor() as threads:
        answers = list(threads.map(lambda guest: guest.http.post("/daily"), guests))
    drawn = {file.read_text() for file in tmp_path.glob("drawn-*")}
    assert len(drawn) == 2
    played = []
    for guest, answer in zip(guests, answers, strict=True):
        socket = guest.enter(answer.headers["Location"].removeprefix("/room/"))
        cells = iter(range(160))
        while "solution" not in (diff := socket.open(next(cells))):
            pass
        played.append("".join(it if it == "*" else "." for it in "".join(diff["solution"])))
    assert played[0] == played[1] and played[0] in drawn
