"""A finished game by its replay token, which leads to that game and never to its room."""

from typing import Any, cast, get_args

import msgspec
from django.http import HttpRequest, HttpResponse
from django.views.decorators.gzip import gzip_page

from game.engine.sight import visible
from game.formats.board_file import ExportFormat, export
from game.models import Game, Seat
from game.models.rooms import distinct_names, public_player_id
from game.records.summary import standing_of
from game.refusal import Refusal
from game.rounds.replays import Replay
from game.rounds.reviews import review
from game.rounds.setup import Setup, first_open
from game.views.api import answer, api
from game.views.sharing import site_for_friends


@gzip_page
@api("GET")
def replay(request: HttpRequest, guest_id: str, token: str) -> HttpResponse:
    game = _finished_game(token)
    played = Replay.of(game)
    moves = [
        {
            "kind": move.kind,
            "cell": move.cell,
            "by": public_player_id(move.seat_id),
            "elapsed_ms": play.elapsed_ms(move.at),
            **visible(play.board, change, over=play.board.ended),
        }
        for move, change, play in played.steps()
    ]
    # A race can end around a racer, after their last move.
    solution = visible(played.setup.new_board(), over=True)["solution"]
    moves[-1] |= {"status": game.status, "solution": solution}
    seats = Seat.objects.filter(pk__in={move.seat_id for move in played.moves}).order_by("pk")
    names = distinct_names(seats)
    players = [
        {"player": public_player_id(seat.pk), "name": names[seat.pk], "colour": seat.colour}
        for seat in seats
    ]
    settings = msgspec.structs.asdict(played.setup.settings)
    return answer({**settings, **_figures(request, game), "players": players, "moves": moves})


@api("GET")
def result(request: HttpRequest, guest_id: str, token: str) -> HttpResponse:
    game = _finished_game(token, guest_id)
    return answer(_figures(request, game) | standing_of(game, guest_id))


@gzip_page
@api("GET")
def verdict(request: HttpRequest, guest_id: str, token: str) -> HttpResponse:
    move = request.GET.get("move")
    if move is not None and not (move.isascii() and move.isdigit() and len(move) < 10):
        raise Refusal("bad_move", "Give the move as a number, counted from 0.")
    game = _finished_game(token, guest_id)
    return answer(review(game, None if move is None else int(move), guest_id))


@api("GET")
def board_file(request: HttpRequest, guest_id: str, token: str, kind: str) -> HttpResponse:
    if kind not in get_args(ExportFormat):
        raise Refusal("unknown_format", "A board exports as mbf, tatham or grid.", 404)
    round_ = _finished_game(token).round
    layout = Setup.of(round_).layout
    assert layout is not None
    file = export(layout, first_open(round_), cast(ExportFormat, kind))
    grid = layout.grid
    name = f"minesweeper-{grid.width}x{grid.height}-{kind}{file.suffix}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return HttpResponse(file.content, file.media_type, headers=headers)


def _finished_game(token: str, player: str | None = None) -> Game:
    """Of today's board, only `player` may see anything, and only if the game was theirs."""
    game = Game.find(replay=token)
    if game is None:
        raise Refusal("unknown_replay", "No finished game has this link.", 404)
    if game.round.parsed.secret_today:
        seats = Seat.objects.filter(room=game.round.room_id, guest=player)
        if player is None or not seats.exists():
            raise Refusal("daily_board", "Today's board stays secret until the day is over.", 403)
    return game


def _figures(request: HttpRequest, game: Game) -> dict[str, Any]:
    secret = game.round.parsed.secret_today
    names = ("status", "elapsed_ms", "cleared", "bbbv", "bbbv_done", "clicks", "assisted")
    return {
        **{name: getattr(game, name) for name in names},
        "challenge": None if secret else game.challenge,
        "site": site_for_friends(request),
    }
