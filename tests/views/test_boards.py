import json
import re
from pathlib import Path

import pytest

import frontend
from game.formats.board_file import HEAD_BYTES, read_board
from game.models import Round
from tests.formats.samples import GRID, MBF, PLAIN_ID, RAWVF, ROWS, TEXTS
from tests.views.answers import refusal


def upload(visitor, data, content_type="application/octet-stream"):
    return visitor.send("/api/boards", data, content_type)


@pytest.mark.parametrize("content_type", ["application/octet-stream", "multipart/form-data"])
def test_a_file_is_answered_with_its_size_and_a_text_that_starts_a_room(visitor, content_type):
    answer = upload(visitor, MBF, content_type).json()
    assert (answer["width"], answer["height"], answer["mines"]) == (7, 5, 4)
    visitor.send("/api/rooms", {"board": answer["board"]})
    assert Round.objects.get().layout == ROWS


def test_the_answer_keeps_the_start(visitor):
    assert read_board(upload(visitor, PLAIN_ID.encode()).json()["board"]).start == 28


def test_the_largest_board_fits_a_frame_with_room_to_spare(visitor):
    answer = upload(visitor, ("*." * 50 + "\n").encode() * 100).json()
    assert answer["mines"] == 5000 and len(json.dumps(answer)) < 3000


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_head_of_a_long_replay_is_enough_wherever_it_ends(visitor, encoding):
    for shift in range(4):
        data = (RAWVF + " " * shift + "💥" * HEAD_BYTES).encode(encoding)
        assert upload(visitor, data[:HEAD_BYTES]).json()["mines"] == 4


def test_the_head_of_any_other_long_file_is_refused(visitor):
    assert refusal(upload(visitor, GRID.encode().ljust(HEAD_BYTES))) == (413, "file_too_large")


def test_the_page_cuts_a_file_where_the_server_does():
    source = (Path(frontend.__file__).parent / "static/js/files/open.js").read_text()
    assert re.findall(r"HEAD_BYTES = (\d+) \* 1024", source) == [str(HEAD_BYTES // 1024)]


def test_a_bad_file_is_refused_like_any_request(visitor):
    assert refusal(upload(visitor, MBF[:-1])) == (400, "bad_board")
    assert refusal(visitor.post("/api/boards", MBF, "text/plain")) == (403, "csrf")


@pytest.mark.parametrize("name", TEXTS)
def test_a_room_starts_from_any_text_format(visitor, name):
    visitor.send("/api/rooms", {"board": TEXTS[name]})
    round_ = Round.objects.get()
    assert (round_.layout, round_.settings["start"]) == (ROWS, 28 if name == "tatham" else None)
