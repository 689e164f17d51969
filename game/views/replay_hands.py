"""What the players of a finished game did with their hands: pointers' paths, and a RAWVF."""

from collections.abc import Iterator
from heapq import merge

import msgspec
from django.http import HttpRequest, HttpResponse
from django.views.decorators.gzip import gzip_page

from game.access.throttle import Throttle
from game.formats.pointer_path import read_path
from game.formats.rawvf_writer import Click, PlayedGame, write_rawvf
from game.models import Seat
from game.models.rooms import distinct_names, public_player_id
from game.records.paths import keep_path, paths_of
from game.refusal import Refusal
from game.rounds.replays import Replay, long_games, replay_of, why_no_rawvf
from game.views.api import answer, api, caller_of, read_body
from game.views.replays import finished_game
from game.views.streaming import streamed

_uploads = Throttle(at_once=4, at_once_an_address=4)


class _Upload(msgspec.Struct):
    points: list[int]


@gzip_page
@api("GET", "POST")
def path(request: HttpRequest, guest_id: str, token: str) -> HttpResponse:
    if request.method == "GET":
        paths = paths_of(finished_game(token))
        return answer({"paths": {public_player_id(seat): it for seat, it in paths.items()}})
    with _uploads.turn(caller_of(request, guest_id)):
        game = finished_game(token, guest_id)
        return answer({"stored": keep_path(game, guest_id, read_body(request, _Upload).points)})


@gzip_page
@api("GET")
def rawvf(request: HttpRequest, guest_id: str, token: str) -> HttpResponse:
    game, caller = finished_game(token), caller_of(request, guest_id)
    played, round_ = replay_of(game, caller), game.round
    if reason := why_no_rawvf(played):
        raise Refusal("no_rawvf", reason, 409)
    layout = round_.setup.layout
    assert layout is not None
    names = distinct_names(Seat.objects.filter(pk__in=played.seat_ids).order_by("pk"))
    # The format has one mouse, which in a team's game goes from click to click.
    paths = paths_of(game) if len(names) == 1 else {}
    lines = write_rawvf(
        PlayedGame(
            layout,
            ", ".join(names.values()),
            round_.started_at or round_.created_at,
            game.elapsed_ms or 0,
            _clicks(played),
            read_path(next(iter(paths.values()), [])),
        )
    )
    parts = (line.encode() for line in lines)
    response = streamed(parts, long_games.turn(caller), "text/plain; charset=utf-8")
    name = f"minesweeper-{layout.grid.width}x{layout.grid.height}.rawvf"
    response["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


def _clicks(played: Replay) -> Iterator[Click]:
    """Wasted or not, in the order in which they were made."""
    wasted = ((it.after, Click(it.elapsed_ms, it.kind, it.cell, False)) for it in played.wasted)
    steps = enumerate(Click(it.elapsed_ms, it.kind, it.cell) for it in played.steps)
    return (click for _, click in merge(wasted, steps, key=lambda pair: pair[0]))
