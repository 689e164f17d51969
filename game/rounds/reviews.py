"""The solver's verdict on a finished game, or on one of its moves."""

import threading
from concurrent.futures import Future
from dataclasses import asdict
from itertools import islice
from typing import Any

from game.engine.board import HIT, Status
from game.models import Game
from game.refusal import Refusal
from game.rounds.replays import Replay
from game.rounds.solver_pool import is_light, solve, wait_for
from game.solver.guesses import Guesses, count_guesses
from game.solver.review import Judgement, judge_move

# Everyone in a room asks for the same review in the same second.
_REMEMBERED = 64
_reviews: dict[tuple[str | None, int | None], Future[Any]] = {}
_lock = threading.Lock()


def review(game: Game, move: int | None, guest_id: str) -> dict[str, Any]:
    """`move` counts from 0. Without it: the guesses of a win, or the last move of a loss."""
    key = (game.replay, move)
    with _lock:
        future = _reviews.get(key)
        if future is None or (future.done() and future.exception()):
            future = _reviews[key] = _start(game, move, guest_id)
            if len(_reviews) > _REMEMBERED:
                del _reviews[next(iter(_reviews))]
    found: Guesses | Judgement = wait_for(future)
    if isinstance(found, Guesses):
        guesses = [guess._asdict() for guess in found.survived]
        return {"sentence": found.sentence, "guesses": guesses, "exact": found.complete}
    verdict = asdict(found)
    odds = verdict.pop("odds")
    return {**verdict, "chances": odds["chances"], "exact": odds["exact"]}


def _start(game: Game, index: int | None, guest_id: str) -> Future[Any]:
    replay = Replay.of(game)
    settings = replay.setup.settings
    options: dict[str, Any] = {
        "safe_start": settings.safe_start,
        "guest_id": guest_id,
        "light": is_light(settings.grid, settings.mines),
    }
    if index is None and game.status == Status.WON:
        moves = [(move.kind, move.cell) for move in replay.moves]
        return solve(count_guesses, replay.setup.layout, moves, **options)
    if index is None:
        index = len(replay.moves) - 1
    if not 0 <= index < len(replay.moves):
        raise Refusal("bad_move", f"This game's moves are 0 to {len(replay.moves) - 1}.")
    before = replay.setup.new_board()
    steps = replay.steps()
    for _, change, _ in islice(steps, index):
        before.apply(change)
    move, change, _ = next(steps)
    hits = [cell for cell, symbol in change.items() if symbol == HIT]
    rows = settings.grid.rows(before.symbols)
    return solve(judge_move, rows, settings.mines, move.kind, move.cell, hits, **options)
