"""Reading a board file for the page."""

from django.http import HttpRequest, HttpResponse

from game.formats.board_file import HEAD_BYTES, read_board
from game.formats.tatham import write_tatham_id
from game.views.api import answer, api


@api("POST")
def read(request: HttpRequest, guest_id: str) -> HttpResponse:
    """The body is the file. As a Tatham ID, any board fits the frame of a `new_game`."""
    board = read_board(request.read(HEAD_BYTES))
    layout = board.layout
    return answer(
        {
            "board": write_tatham_id(layout, board.start),
            "width": layout.grid.width,
            "height": layout.grid.height,
            "mines": len(layout.mines),
        }
    )
