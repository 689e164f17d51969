"""What duels and territory share: one board for all, on which each mine is worth a point."""

from collections import Counter
from typing import Any

from msgspec import UNSET, UnsetType

from game.engine.board import FLAG, HIT, Board, Change, Status
from game.engine.play import NOBODY, Play
from game.engine.sight import visible
from game.modes.contest import Contest, ContestSnapshot
from game.modes.mode import Context, Entry, Message, Placing, Result
from game.modes.setup import Setup
from game.modes.standings import Standing, placings_by
from game.protocol.events import Diff, public_player_id


class HuntSnapshot(ContestSnapshot, kw_only=True, frozen=True, tag="snapshot"):
    scores: dict[str, int]
    winners: list[str] | UnsetType = UNSET


class HuntDiff(Diff, kw_only=True, tag="diff", gc=False):
    scores: dict[str, int]
    winners: list[str] | UnsetType = UNSET


class _HuntBoard(Board):
    def _update_status(self) -> None:
        """No cell ends a hunt. Its mode does."""


class Hunt(Contest):
    _new_diff: type[HuntDiff] = HuntDiff

    def __init__(self, number: int, setup: Setup, starts_at: int | None) -> None:
        super().__init__(number, setup, starts_at)
        settings = setup.settings
        board = _HuntBoard(settings.grid, settings.mines, layout=setup.layout)
        self.play = self.plays[None] = Play(board)
        self._mines_left = settings.mines
        # By player, as they are sent with each move.
        self._scores: dict[str, int] = {}
        self._moves: Counter[int] = Counter()
        # In the order in which they dropped out.
        self._forfeited: list[int] = []

    def placings(self) -> dict[int, Placing]:
        scores = {it: self._scores[public_player_id(it)] for it in self.players}
        ranks = {it: (0, -score) for it, score in scores.items()}
        ranks |= {it: (1, -order) for order, it in enumerate(self._forfeited)}
        staying = self._staying()
        outlasted = len(staying) == 1 and self._forfeited
        return placings_by(ranks, scores, [it for it in staying if self._moves[it] or outlasted])

    def results(self) -> list[Result]:
        return [Result(None, self.players, winners=self._winners())]

    def _staying(self) -> list[int]:
        return [it for it in self.players if it not in self._forfeited]

    def _winners(self) -> list[int]:
        """Nobody wins with no mine, unless all the others have dropped out."""
        first = {seat_id: it for seat_id, it in self.placings().items() if it.place == 1}
        return [seat_id for seat_id, it in first.items() if it.score or self._forfeited]

    def _start(self, entry: Entry) -> list[Message]:
        self.play.board.status, self.play.started_at = Status.PLAYING, entry.at
        self._scores = dict.fromkeys(map(public_player_id, self.players), 0)
        return []

    def _make(self, change: Change, entry: Entry) -> None:
        """A player's move. Each flag in its change is a mine that they claim."""
        assert entry.seat_id is not None
        self.play.clicks += 1
        self.play.apply(change, entry.player, entry.at)
        self._moves[entry.seat_id] += 1
        symbols = list(change.values())
        self._scores[entry.player] += symbols.count(FLAG)
        self._mines_left -= symbols.count(FLAG) + symbols.count(HIT)

    def _end(self, at: int) -> None:
        self.phase, self.over = "over", True
        self.play.stop(at, Status.WON)

    def _finish(self, entry: Entry) -> list[Message]:
        self._end(entry.at)
        return self._tell({}, entry)

    def _tell(self, change: Change, entry: Entry) -> list[Message]:
        """What the clock does changes no cell, and is a diff all the same."""
        play = self.play
        play.seq += not change
        fields = visible(play.board, change, over=self.over) | self._news(entry.at)
        if change and (frozen_ms := self.freezes.left_ms(entry.seat_id, entry.at)):
            fields["frozen_ms"] = frozen_ms
        request_id = "" if entry.cell is None else entry.request_id
        by = NOBODY if entry.seat_id is None else entry.player
        elapsed_ms = play.elapsed_ms(entry.at)
        return [
            Message(self._new_diff(self.number, play.seq, request_id, by, elapsed_ms, **fields))
        ]

    def _news(self, now: int) -> dict[str, Any]:
        """The fields that each snapshot and each diff carry."""
        news: dict[str, Any] = {"scores": dict(self._scores)}
        if self.over:
            news["winners"] = list(map(public_player_id, self._winners()))
        return news

    def _view_fields(self, seat_id: int | None, context: Context) -> dict[str, Any]:
        fields = self._snapshot_fields(self.play, seat_id, context) | self._news(context.now)
        return fields | {"start": None, "contest": self._state(seat_id, context)}

    def _standings(self, context: Context) -> list[Standing]:
        winners = self._winners() if self.over else []
        playing = [] if self.over else self._staying()
        status = dict.fromkeys(playing, Status.PLAYING) | dict.fromkeys(winners, Status.WON)
        return [
            Standing(
                player=(player := public_player_id(seat_id)),
                place=placing.place,
                points=placing.points,
                opened=self.play.cleared_by[player],
                gained=self.play.cleared_by[player],
                moved=self._moves[seat_id] > 0,
                status=status.get(seat_id, Status.LOST),
                lives=int(seat_id not in self._forfeited),
                elapsed_ms=self.play.elapsed_ms(context.now) if self.over else None,
                replay=context.replays.get(None),
                score=placing.score,
                mistakes=self.freezes.mistakes[seat_id],
                frozen_ms=0 if self.over else self.freezes.left_ms(seat_id, context.now),
            )
            for seat_id, placing in self.placings().items()
        ]
