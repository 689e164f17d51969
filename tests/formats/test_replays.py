import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from game.formats import replays
from game.formats.board_file import BoardFile, read_board
from game.formats.replays import REPLAY_BYTES, replay_format
from game.refusal import Refusal
from tests.formats.replay_files import REPLAYS, avf, evf, mvf
from tests.formats.samples import MBF, ROWS, TEXTS

OLD_CLONE_BOARD = bytes([8, 8, 0, 10, *(it for cell in range(10) for it in divmod(cell, 8))])


def refusal_of(data):
    with pytest.raises(Refusal) as refused:
        read_board(data)
    return refused.value


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Gives the reader's process this source in place of the library."""
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return (tmp_path / "ms_toollib.py").write_text


@pytest.mark.parametrize("data", REPLAYS.values(), ids=REPLAYS)
def test_a_replay_gives_its_layout_and_no_start(data):
    board = read_board(data)
    assert (board.layout.rows(), board) == (ROWS, BoardFile(board.layout, None))


@pytest.mark.parametrize("name", REPLAYS)
def test_a_replay_that_is_cut_off_is_named_and_leaves_no_file(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    data = REPLAYS[name]
    for cut in (8, len(data) // 2):
        assert f"({name}) cannot be read. It is cut off" in refusal_of(data[:cut]).message
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "data", [mvf(b"2004-2007"), OLD_CLONE_BOARD + bytes(400)], ids=["2007", "0.96"]
)
def test_a_version_of_clone_that_the_library_lacks_is_named(data):
    assert "another version than 0.97" in refusal_of(data).message


def test_an_avf_of_an_unknown_version_is_told_by_its_text():
    assert replay_format(avf(version=0)) == replays.AVF


def test_no_other_format_is_taken_for_a_replay():
    like_an_avf = bytes([52, 9, 0, 1, 0, 3])
    like_an_evf = bytes([2, 8, 0, 2, 0, 1, 1, 1])
    encodings = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    texts = [f"{title}\n{text}" for text in TEXTS.values() for title in ("", "Сапёр", "*rmv")]
    files = [MBF, OLD_CLONE_BOARD, like_an_avf, like_an_evf]
    files += [text.encode(encoding) for text in texts for encoding in encodings]
    assert [data for data in files if replay_format(data)] == []


def test_the_longest_replay_fits_the_memory_and_a_longer_one_is_refused():
    moves = (REPLAY_BYTES - 1 - len(evf())) // 8
    assert read_board(evf(moves)).layout.rows() == ROWS
    refusal = refusal_of(evf(moves + 1))
    assert (refusal.code, refusal.status) == ("file_too_large", 413)
    assert "(EVF) is too large. It must be under 2 MiB." in refusal.message


def test_a_reader_that_hangs_is_ended(stand_in, monkeypatch):
    stand_in("import time; time.sleep(600)")
    monkeypatch.setattr(replays, "SECONDS", 0.2)
    assert "takes too long" in refusal_of(evf()).message


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a process's memory.")
@pytest.mark.parametrize(("mebibytes", "fits"), [(1, True), (600, False)])
def test_a_reader_gets_only_so_much_memory(stand_in, mebibytes, fits):
    stand_in(f"""bytes({mebibytes} << 20); print('{{"rows": ["*."], "mines": 1}}'); exit()""")
    if fits:
        assert read_board(evf()).layout.rows() == ["*."]
    else:
        assert "cannot be read" in refusal_of(evf()).message


def test_without_the_library_a_replay_says_so_and_other_files_open(monkeypatch):
    monkeypatch.setitem(sys.modules, "ms_toollib", None)
    refusal = refusal_of(REPLAYS["AVF"])
    assert refusal.code == "no_replay_reader" and "ms-toollib" in refusal.message
    assert read_board(MBF).layout.rows() == ROWS


@pytest.mark.parametrize(
    ("system", "machine", "has_wheel"),
    [
        ("linux", "x86_64", True),
        ("linux", "aarch64", True),
        ("darwin", "arm64", True),
        ("win32", "AMD64", True),
        ("win32", "ARM64", False),
        ("linux", "armv7l", False),
        ("freebsd14", "amd64", False),
    ],
)
def test_the_library_is_installed_only_where_it_has_a_wheel(system, machine, has_wheel):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    [marker] = [Requirement(it).marker for it in project["dependencies"] if "ms-toollib" in it]
    assert marker.evaluate({"sys_platform": system, "platform_machine": machine}) == has_wheel
