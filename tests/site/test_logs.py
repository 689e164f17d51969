import re
import sys

import pytest

from game.models.links import new_token
from minesweeper_site.logs import without_tokens
from tests.support.waiting import wait_until

# The real server, with a bug that names the token on every way into a room.
BROKEN = """
import os, django
os.environ["DJANGO_SETTINGS_MODULE"] = "minesweeper_site.settings"
django.setup()
import game.access.entrance
game.access.entrance.token_in = lambda pasted: {}[pasted]
from minesweeper_site.cli import main
main()
"""


@pytest.mark.parametrize(
    "line", ["/play/{}", "/watch/{}x?a=b", "b'/ws/{}'", "Key (token)=({}) exists", "token_{}."]
)
def test_a_token_is_struck_out_wherever_it_stands(line):
    token = new_token()
    assert token not in without_tokens(line.format(token))


def test_the_rest_of_a_traceback_stays_readable():
    text = 'File "/srv/play/game/live/hub.py"\nConnectionRefusedError: /ws/r7'
    assert without_tokens(text) == text


def test_errors_are_logged_readably_and_without_the_token(start_server, new_guest):
    server = start_server(program=[sys.executable, "-c", BROKEN])
    guest = new_guest(server)
    room = guest.create_room()

    assert guest.http.get(f"/api/links/{room['play']}").status_code == 500
    assert guest.http.get(f"/play/{room['play']}", headers={"Host": "x.example"}).status_code == 400
    guest.dial(room["watch"]).close_code()
    wait_until(lambda: server.log.count("KeyError: '<token>'") == 2)

    assert room["play"] not in server.log and room["watch"] not in server.log
    line = r"^[\d-]{10} [\d:]{8} ERROR \[\d+\] django.request: .*Error: /api/links/<token>$"
    assert re.search(line, server.log, re.MULTILINE)
    assert "Refused the host 'x.example'. If players use it, set PUBLIC_URL" in server.log
    assert server.log.count("DisallowedHost") == 1
