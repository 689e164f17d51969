"""The solver's verdict on a finished game, or on one of its moves."""

import threading
from concurrent.futures import Future
from dataclasses import asdict
from functools import partial
from typing import Any

from game.engine.board import CLOSED, HIT, Status
from game.engine.layout import Layout
from game.models import Game
from game.refusal import Refusal
from game.rounds.replays import Replay
from game.rounds.solver_pool import solve, wait_for
from game.solver.guesses import Guesses, count_guesses
from game.solver.review import Judgement, judge_move
from game.solver.tasks import Task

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
            future = _reviews[key] = solve(
                _task(Replay.of(game, for_its_player=True), move), guest_id
            )
            if len(_reviews) > _REMEMBERED:
                del _reviews[next(iter(_reviews))]
    found: Guesses | Judgement = wait_for(future)
    if isinstance(found, Guesses):
        guesses = [guess._asdict() for guess in found.survived]
        return {"sentence": found.sentence, "guesses": guesses, "exact": found.complete}
    verdict = asdict(found)
    odds = verdict.pop("odds")
    return {**verdict, "chances": odds["chances"], "exact": odds["exact"]}


def _task(replay: Replay, index: int | None) -> Task[Any]:
    end, steps = replay.end, replay.steps
    if index is None and end.status == Status.WON:
        moves = [(step.kind, step.cell) for step in steps]
        count = partial(count_guesses, safe_start=end.safe_start)
        return Task(count, (Layout.from_rows(replay.solution), moves), end.grid, end.mines)
    if index is None:
        index = len(steps) - 1
    if not 0 <= index < len(steps):
        raise Refusal("bad_move", f"This game's moves are 0 to {len(steps) - 1}.")
    symbols = [CLOSED] * end.grid.area
    for step in steps[:index]:
        for cell, symbol in zip(step.diff.cells, step.diff.values, strict=True):
            symbols[cell] = symbol
    kind, cell, _, diff = steps[index]
    hits = [it for it, symbol in zip(diff.cells, diff.values, strict=True) if symbol == HIT]
    arguments = end.grid.rows(symbols), end.mines, kind, cell, hits
    return Task(partial(judge_move, safe_start=end.safe_start), arguments, end.grid, end.mines)
