"""Rooms full of players, who each play their part of one 30x16 game with 99 mines."""

import asyncio
import contextlib
import itertools
import random
import secrets
import time
from collections.abc import AsyncIterator, Callable, Iterable, Iterator

import httpx

from benchmarks.server.stack import Stack
from benchmarks.server.wire import Wire
from game.engine.board import CLOSED, Board
from game.engine.grid import Grid
from game.engine.layout import random_layout
from game.engine.moves import open_cell
from game.formats.board_file import export

Move = tuple[str, int]

PATIENCE_S = 60
_GRID = Grid(30, 16)
LAYOUT = random_layout(_GRID, 99, 0, random.Random(1))


def _game() -> list[Move]:
    """Every flag and all opens but the first and the last. Each is a diff, in any order."""
    board = Board(_GRID, 99, layout=LAYOUT)
    opens = []
    for cell in sorted(range(_GRID.area), key=lambda cell: LAYOUT.solution[cell] != "0"):
        if board.symbols[cell] == CLOSED and cell not in LAYOUT.mines:
            board.apply(open_cell(board, cell))
            opens.append(("open", cell))
    moves = opens[1:-1] + [("flag", cell) for cell in sorted(LAYOUT.mines)]
    random.Random(1).shuffle(moves)
    return moves


GAME = _game()


def part_of(seat: int, seats: int) -> Iterator[Move]:
    """Whoever runs out of moves lifts a flag and sets it again."""
    moves = GAME[seat::seats]
    flag = next((cell for kind, cell in moves if kind == "flag"), min(LAYOUT.mines))
    return itertools.chain(moves, itertools.cycle([("unflag", flag), ("flag", flag)]))


async def until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"The server has not caught up in {PATIENCE_S} s.")
        await asyncio.sleep(0.005)


class Crowd:
    def __init__(self, stack: Stack, is_echo: bool) -> None:
        self.stack, self.is_echo = stack, is_echo
        self.rooms: list[list[Wire]] = []
        self.watchers: list[Wire] = []
        self.parts: dict[Wire, Iterator[Move]] = {}

    @property
    def players(self) -> list[Wire]:
        return [player for room in self.rooms for player in room]

    async def new_games(self) -> None:
        """Start each room's game afresh, and make its first open."""
        if not self.is_echo:
            for kind, fields in (("new_game", {}), ("open", {"cell": 0})):
                for room in self.rooms:
                    room[0].ask(kind, **fields)
                await self.caught_up()
        for room in self.rooms:
            for seat, player in enumerate(room):
                self.parts[player] = part_of(seat, len(room))
                player.latencies.clear()

    def move(self, player: Wire) -> None:
        kind, cell = next(self.parts[player])
        player.ask(kind, cell=cell)

    async def caught_up(self) -> None:
        """Returns once every request is answered, and everyone has heard all of it."""
        players = self.players
        await until(lambda: not any(player.pending for player in players))
        await self.in_step()
        if duds := sum(player.duds for player in players):
            raise RuntimeError(f"{duds} requests were refused or changed nothing.")

    async def in_step(self) -> None:
        for room in [self.rooms[0] + self.watchers, *self.rooms[1:]]:
            await _in_step(room)

    async def enter(self, token: str, guests: list[str]) -> list[Wire]:
        wires = [await Wire.connect(self.stack.port, token, guest) for guest in guests]
        await until(lambda: all(wire.open if self.is_echo else wire.game for wire in wires))
        return wires


@contextlib.asynccontextmanager
async def crowd_of(
    stack: Stack,
    rooms: int,
    seats: int = 2,
    watchers: int = 0,
    is_echo: bool = False,
    kind: type[Crowd] = Crowd,
) -> AsyncIterator[Crowd]:
    """The watchers are in the first room."""
    crowd = kind(stack, is_echo)

    async def fill_rooms(numbers: Iterable[int]) -> None:
        for number in numbers:
            guests = _guests(seats)
            links = {"play": ""} if is_echo else await _create_room(http, guests[0])
            # As the page does, for a proxy that keeps a room's sockets together.
            query = "" if is_echo else f"?room={links['room']}"
            crowd.rooms.append(await crowd.enter(links["play"] + query, guests))
            if watchers and not number:
                crowd.watchers = await crowd.enter(links["watch"] + query, _guests(watchers))

    try:
        async with httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{stack.port}", trust_env=False, timeout=PATIENCE_S
        ) as http:
            await fill_rooms([0])
            rest = iter(range(1, rooms))
            await asyncio.gather(fill_rooms(rest), fill_rooms(rest))
        yield crowd
    finally:
        for wire in crowd.players + crowd.watchers:
            wire.transport.close()
        await asyncio.sleep(0)


async def _create_room(http: httpx.AsyncClient, guest: str) -> dict[str, str]:
    csrf = secrets.token_hex(16)
    headers = {"Cookie": f"guest={guest}; csrftoken={csrf}", "X-CSRFToken": csrf}
    # A Tatham ID also names the first open, which a race makes for its racers.
    board = {"board": export(LAYOUT, 0, "tatham").content.decode()}
    response = await http.post("/api/rooms", json=board, headers=headers)
    return dict(response.raise_for_status().json())


async def _in_step(wires: list[Wire]) -> None:
    await until(lambda: len({(wire.game, wire.seq) for wire in wires}) == 1)


def _guests(count: int) -> list[str]:
    return [secrets.token_urlsafe(32) for _ in range(count)]
