"""A finished game, played again from its log by its own mode."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec import UnsetType

from game.clock import now_ms, today
from game.engine.layout import MINE
from game.models import Entry, Game, Round
from game.modes.mode import Context
from game.protocol.events import Diff, Snapshot
from game.refusal import Refusal
from game.rounds import log
from game.rounds.saving import unplayed_mode


class Step(NamedTuple):
    kind: str
    cell: int
    seat_id: int
    diff: Diff


@dataclass(frozen=True, slots=True)
class Replay:
    """What its player was sent: a diff for each move that changed the board, and the last view."""

    steps: list[Step]
    end: Snapshot
    solution: list[str]

    @classmethod
    def of(cls, game: Game, for_its_player: bool = False) -> "Replay":
        mode, steps = unplayed_mode(game.round), []
        for entry in log.of_round(game.round_id, game.seat_id):
            for message in mode.apply(entry):
                if isinstance(diff := message.event, Diff) and message.to in ("all", game.seat_id):
                    # The clock's entry makes an opening, for the board's owner.
                    move = (
                        ("open", diff.cells[0]) if entry.cell is None else (entry.kind, entry.cell)
                    )
                    steps.append(Step(*move, game.seat_id or entry.seat_id or 0, diff))
        end = mode.view(game.seat_id, Context(now_ms(), today(), plays_here=for_its_player))
        if isinstance(end.solution, UnsetType):
            raise still_secret()
        return cls(steps, end, end.solution)


def still_secret() -> Refusal:
    return Refusal("daily_board", "Today's board stays secret until the day is over.", 403)


def first_open(round_: Round) -> int | None:
    """The cell that a finished round began with. On a supplied board that may have been a mine."""
    if (start := round_.parsed.start) is not None:
        return start
    opens = round_.entries.filter(kind="open", outcome=Entry.APPLIED).order_by("n")
    cell = opens.values_list("cell", flat=True).first()
    return None if cell is None or "".join(round_.layout or ())[cell] == MINE else cell
