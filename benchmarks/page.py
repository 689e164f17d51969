"""The page's weight, frame rate, idleness and memory, in Chromium against a real server.

Run it with `python -m benchmarks.page`. It prints the table in docs/performance.md.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from game.engine.grid import Grid
from tests.browser.chromium import DESKTOP, LAN_NAME, launch
from tests.browser.line import Line
from tests.browser.player import Player
from tests.support.processes import Daphne

RUNS = 9
HARD, LARGEST = Grid(30, 16), Grid(80, 50)
PROBES = Path(__file__).with_name("page_probes.js")


def new_player(browser: Browser, server: Daphne, **options: Any) -> Player:
    device: dict[str, Any] = DESKTOP | options
    page = browser.new_context(**device).new_page()
    page.add_init_script(path=PROBES)
    return Player(page, server)


def weight(browser: Browser, server: Daphne, site: str) -> str:
    """Bytes on the wire, headers included, for a first visit until the network is quiet."""
    player = new_player(browser, server)
    session = player.page.context.new_cdp_session(player.page)
    sizes: list[int] = []
    hosts: set[str] = set()
    session.on("Network.loadingFinished", lambda it: sizes.append(it["encodedDataLength"]))
    player.page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
    session.send("Network.enable")
    player.visit("/", site).page.wait_for_load_state("networkidle")
    player.page.context.close()
    return f"{sum(sizes) / 1000:.1f} kB in {len(sizes)} requests to {len(hosts)} host"


def round_trips(browser: Browser, server: Daphne) -> str:
    """How much longer a first visit takes to be playable on a slow line, in its round trips."""

    def seconds(round_trip_ms: int) -> float:
        line, player = Line(server, round_trip_ms), new_player(browser, server)
        began = time.monotonic()
        player.visit("/", line.url.replace("127.0.0.1", LAN_NAME))
        took = time.monotonic() - began
        player.page.context.close()
        line.close()
        return took

    return f"{statistics.median(seconds(1000) - seconds(0) for _ in range(3)):.1f}"


def cascade(browser: Browser, server: Daphne, grid: Grid, slowdown: int, window: int) -> str:
    width, height = grid.width, grid.height
    # One cell behind a fence of mines stays closed, so the cascade is not also a win.
    rows = [".*".ljust(width, "."), "**".ljust(width, "."), *["." * width] * (height - 2)]
    player = new_player(browser, server, viewport={"width": window, "height": window * 9 // 16})
    page = player.host(board="\n".join(rows)).page
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    shares, delays = [], []
    for _ in range(RUNS):
        point = player.centre(width * (height // 2) + width // 2)
        page.mouse.move(*point)
        page.evaluate("probes.untilStill()")
        empty = page.evaluate("probes.frameRate()")
        page.evaluate("probes.armCascade()")
        page.mouse.click(*point)
        result = page.evaluate("probes.cascade")
        shares.append(result["rate"] / empty)
        delays.append(result["firstFrameMs"] * empty / 1000)
        player.press("F2")
        player.reaches("ready")
    page.context.close()
    return (
        f"{statistics.median(shares):.0%} of the empty loop's frame rate (worst {min(shares):.0%});"
        f" first frame within {statistics.median(delays):.1f} frames (worst {max(delays):.1f})"
    )


def idleness(browser: Browser, server: Daphne) -> str:
    player = new_player(browser, server).host(preset="hard")
    player.click(255)
    player.reaches("playing")
    player.page.evaluate("probes.untilStill()")
    draws = player.page.evaluate("probes.drawsIn(3000)")
    player.page.context.close()
    return f"{draws} draws in 3 s"


def memory(browser: Browser, server: Daphne) -> str:
    player = new_player(browser, server).host()
    session = player.page.context.new_cdp_session(player.page)

    def after_games(count: int) -> tuple[int, int]:
        for game in range(count):
            player.click(*((20, 4, 1, 24) if game % 2 else (20, 0)))
            player.reaches("won" if game % 2 else "lost")
            player.press("F2")
            player.reaches("ready")
        player.page.evaluate("probes.untilStill()")
        session.send("HeapProfiler.collectGarbage")
        heap = session.send("Runtime.getHeapUsage")["usedSize"]
        return heap, session.send("Memory.getDOMCounters")["nodes"]

    # The first games fill the compiler's caches.
    (heap, nodes), (later_heap, later_nodes) = after_games(200), after_games(200)
    player.page.context.close()
    return f"heap {later_heap / heap:.2f} times, DOM nodes {later_nodes / nodes:.2f} times"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        hosts = f"127.0.0.1,{LAN_NAME}"
        server = Daphne(Path(folder) / "data", ALLOWED_HOSTS=hosts, MINESWEEPER_RATE_LIMITS="off")
        server.start()
        try:
            browser = launch(playwright)
            lan = f"http://{LAN_NAME}:{server.port}"
            measures: dict[str, Callable[[], str]] = {
                "First visit, with Brotli": lambda: weight(browser, server, server.url),
                "First visit, with gzip (plain HTTP)": lambda: weight(browser, server, lan),
                "Round trips until it is playable": lambda: round_trips(browser, server),
                "Opening 30x16 at 1366x768, CPU slowed 4 times": lambda: cascade(
                    browser, server, HARD, 4, 1366
                ),
                "The same at 1920x1080": lambda: cascade(browser, server, HARD, 4, 1920),
                "Opening 80x50 at 1920x1080": lambda: cascade(browser, server, LARGEST, 1, 1920),
                "A game at rest": lambda: idleness(browser, server),
                "After 200 more games": lambda: memory(browser, server),
            }
            print("| Measure | Result |\n| --- | --- |")
            for name, measure in measures.items():
                print(f"| {name} | {measure()} |", flush=True)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
