"""A finished game, played again from its log by the same rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.clock import as_ms
from game.engine.board import Change
from game.engine.play import Play
from game.models import Entry, Game
from game.models.rooms import public_player_id
from game.rounds.setup import Setup


class LoggedMove(NamedTuple):
    kind: str
    cell: int
    seat_id: int
    at: int


@dataclass(frozen=True, slots=True)
class Replay:
    setup: Setup
    # Only those that changed the board.
    moves: list[LoggedMove]

    @classmethod
    def of(cls, game: Game) -> "Replay":
        setup = Setup.of(game.round)
        entries = game.round.entries.filter(outcome=Entry.APPLIED, cell__isnull=False)
        moves = []
        if game.seat_id is not None:
            entries = entries.filter(seat=game.seat_id)
            # The race itself makes each racer's opening.
            assert setup.settings.start is not None and game.round.started_at is not None
            moves = [
                LoggedMove("open", setup.settings.start, game.seat_id, as_ms(game.round.started_at))
            ]
        rows = entries.order_by("n").values_list("kind", "cell", "seat", "at")
        return cls(setup, [*moves, *map(LoggedMove._make, rows)])

    def steps(self) -> Iterator[tuple[LoggedMove, Change, Play]]:
        """Each move, what it changed, and the play just after it."""
        play = Play(self.setup.new_board())
        for move in self.moves:
            yield (
                move,
                play.move(move.kind, move.cell, public_player_id(move.seat_id), move.at),
                play,
            )
