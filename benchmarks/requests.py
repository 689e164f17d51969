"""What one client's expensive requests do to other rooms' moves.

Run it with `python -m benchmarks.requests`, or add `--postgres`. Linux only. Each request is
repeated six at a time, with the limits on rates lifted and the server's memory capped.
"""

import asyncio
import http.client
import itertools
import json
import multiprocessing
import resource
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.server.crowd import Crowd, crowd_of
from benchmarks.server.loads import paced
from benchmarks.server.stack import Stack, game_server
from tests.formats.replay_files import evf

AT_ONCE, SECONDS = 6, 3
ROOMS, MOVES_A_SECOND = 25, 150
MEMORY_CAP = 1024**3

_CSRF = "c" * 32


@dataclass(frozen=True)
class Request:
    """Its paths and its bodies are each used in turn. One with a body is a POST."""

    paths: list[str]
    bodies: list[bytes] = field(default_factory=list)


def expensive_requests(replays: list[str]) -> dict[str, Request]:
    def as_json(**fields: object) -> bytes:
        return json.dumps(fields, ensure_ascii=False).encode()

    games = [f"/api/replays/{token}" for token in replays]
    lines, accents = ".\n" * 80_000, "a" + "\u0301" * 50_000 + "\u0316" * 50_000
    logins = [f"csrfmiddlewaretoken={_CSRF}&username=u{n}&password=x" for n in range(999)]
    return {
        "The download of 20,000 games": Request(["/profile/download"]),
        "Replays of 50,000 moves": Request(games),
        "Reviews of their moves": Request(
            [f"{games[0]}/review?move={-n % 50_000}" for n in range(999)]
        ),
        "Reviews of them as a whole": Request([f"{game}/review" for game in games]),
        "A board file of 100,000 lines": Request(["/api/boards"], [b".\n" * 100_000]),
        "A binary replay of 2 MB": Request(["/api/boards"], [evf(moves=250_000)]),
        "A new room from 80,000 lines": Request(["/api/rooms"], [as_json(board=lines)]),
        "A preset's name of 100,000 accents": Request(
            ["/api/presets"], [as_json(name=accents, width=9, height=9, mines=9)]
        ),
        "A new name in 1,000 rooms": Request(
            ["/api/profile"], [as_json(name=f"Ann {n}") for n in range(99)]
        ),
        "Logins under new names": Request(["/admin/login/"], [it.encode() for it in logins]),
        "My games, with 20,000": Request(["/games"]),
        "A leaderboard of 4,000": Request(["/leaderboards"]),
    }


def repeat(port: int, guest: str, request: Request) -> Counter[str]:
    """Counts the statuses, and hangs up on what is still coming at the end."""
    deadline, numbers = time.monotonic() + SECONDS, itertools.count()
    headers = {
        "Cookie": f"guest={guest}; csrftoken={_CSRF}",
        "X-CSRFToken": _CSRF,
        "Content-Type": "application/x-www-form-urlencoded",
        "Accept-Encoding": "gzip",
    }

    def client(_: int) -> list[str]:
        statuses, connection = [], http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        while time.monotonic() < deadline:
            n = next(numbers)
            path = request.paths[n % len(request.paths)]
            body = request.bodies[n % len(request.bodies)] if request.bodies else None
            connection.request("POST" if body else "GET", path, body, headers)
            response = connection.getresponse()
            while time.monotonic() < deadline and response.read1(65536):
                pass
            response.close()
            statuses.append(str(response.status))
        connection.close()
        return statuses

    with ThreadPoolExecutor(AT_ONCE) as threads:
        return Counter(itertools.chain.from_iterable(threads.map(client, range(AT_ONCE))))


async def p99_ms(crowd: Crowd) -> float:
    await crowd.new_games()
    await paced(MOVES_A_SECOND, SECONDS)(crowd)
    await crowd.caught_up()
    latencies = [it for player in crowd.players for it in player.latencies]
    return 1000 * statistics.quantiles(latencies, n=100)[-1]


def peak_megabytes(pid: int) -> int:
    """Since the last call."""
    status = Path(f"/proc/{pid}/status").read_text()
    Path(f"/proc/{pid}/clear_refs").write_text("5")
    return int(status.partition("VmHWM:")[2].split()[0]) // 1024


async def measure(stack: Stack, guest: str, replays: list[str]) -> None:
    pid, loop = stack.server.process.pid, asyncio.get_running_loop()
    resource.prlimit(pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    # In a process of their own, or their work would count as the moves' latency.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as clients:
        await loop.run_in_executor(clients, int)
        async with crowd_of(stack, ROOMS) as crowd:
            at_rest = await p99_ms(crowd)
            print("| Request | Others' p99 | Times that at rest | Peak memory | Answers |")
            print("| --- | --- | --- | --- | --- |")
            print(f"| None | {at_rest:.0f} ms | 1.0 | {peak_megabytes(pid)} MB | |")
            for name, request in expensive_requests(replays).items():
                answers = loop.run_in_executor(clients, repeat, stack.port, guest, request)
                p99 = await p99_ms(crowd)
                counts = ", ".join(f"{n} of {it}" for it, n in sorted((await answers).items()))
                figures = f"{p99:.0f} ms | {p99 / at_rest:.1f} | {peak_megabytes(pid)} MB"
                print(f"| {name} | {figures} | {counts} |", flush=True)


def main() -> None:
    with game_server("postgres" if "--postgres" in sys.argv else "sqlite") as stack:
        filled = stack.server.evaluate("from benchmarks.requests_data import fill; fill()")
        asyncio.run(measure(stack, **json.loads(filled)))


if __name__ == "__main__":
    main()
