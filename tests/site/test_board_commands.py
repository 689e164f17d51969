import io
import json
import os
import subprocess
import sys
from contextlib import suppress

import pytest

from game.engine.board import Board
from game.engine.layout import Layout
from game.engine.moves import open_cell
from game.solver.probabilities import probabilities
from minesweeper_site import board_commands
from minesweeper_site.cli import main
from tests.solver.judges import clears_by_logic
from tests.solver.positions import NO_STEPS
from tests.support.boards import K

MINESWEEPER = [sys.executable, "-m", "minesweeper_site"]
BEGINNER = ["generate", "--width", "9", "--height", "8", "--mines", "10"]
POSITIONS = '{"rows": ["F1#"], "mines": 1}\n{"rows": ["X1#", "###"], "mines": 1}\n'
ANSWERS = [
    {"probabilities": [[0.5, None, 0.5]]},
    {"probabilities": [[1.0, None, 0.0], [0.0, 0.0, 0.0]]},
]


@pytest.fixture
def run(capsys):
    def minesweeper(*arguments):
        main(list(map(str, arguments)))
        printed = capsys.readouterr()
        assert printed.err == ""
        return list(map(json.loads, printed.out.splitlines()))

    return minesweeper


@pytest.fixture
def analyse(run, tmp_path):
    def analyse_file(content):
        file = tmp_path / "positions.jsonl"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return run("analyse", file)

    return analyse_file


@pytest.fixture
def best_of_pipe(run, monkeypatch):
    class Pipe(io.BytesIO):
        def seekable(self):
            return False

    def analyse_pipe(content):
        data = content.encode() if isinstance(content, str) else content
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(Pipe(data)))
        return run("analyse", "--best", "-")

    return analyse_pipe


def test_generate_prints_a_layout_a_line_and_spares_each_start(run):
    boards = run(*BEGINNER, "--count", 20)
    assert len(boards) == 20
    for board in boards:
        layout, (x, y) = Layout.from_rows(board["rows"]), board["start"]
        assert (layout.grid.width, layout.grid.height, len(layout.mines)) == (9, 8, 10)
        assert layout.solution[y * 9 + x] == "0"


def test_no_guess_boards_clear_from_the_given_start(run):
    boards = run(*BEGINNER[:-1], 25, "--no-guess", "--start", "8,1", "--count", 10, "--seed", 1)
    assert [board["start"] for board in boards] == [[8, 1]] * 10
    assert all(clears_by_logic(Layout.from_rows(board["rows"]), 17) for board in boards)


@pytest.mark.parametrize("flags", [[], ["--no-guess"]])
def test_only_a_seed_repeats_boards(run, flags):
    first, again, other = (run(*BEGINNER, *flags, "--seed", seed) for seed in (0, 0, "club"))
    assert first == again != other
    assert run(*BEGINNER, *flags) != run(*BEGINNER, *flags)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--mines", 36], "at most 35 mines"),
        (["--width", 4], "at least 5"),
        (["--height", 101], "at most 100"),
        (["--start", "9,0"], "0,0 to 8,7"),
        (["--start", "0,8"], "0,0 to 8,7"),
        (["--start", "-1,0"], "such as 3,4"),
        (["--start", "3"], "such as 3,4"),
        (["--count", -1], "--count"),
    ],
)
def test_generate_names_a_bad_setting(run, flags, cause):
    with pytest.raises(SystemExit, match=cause):
        run(*BEGINNER, *flags)


SAVED_FILES = pytest.mark.parametrize(
    "content",
    [
        POSITIONS,
        POSITIONS.rstrip(),
        POSITIONS.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        POSITIONS.replace("\n", "\r\n").encode("utf-16"),
        POSITIONS.replace("{", "\ufeff{"),
        POSITIONS.replace(", ", ",\n  "),
        POSITIONS.replace(": 1}", ': 1.0, "note": "Zoë"}').encode("cp1252"),
    ],
)


@SAVED_FILES
def test_analyse_reads_a_file_however_it_was_saved(analyse, content):
    assert analyse(content) == ANSWERS


BAD_FILES = pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n", "no position"),
        (b"\x00\x01\x02\x00\x00\x00", "not text"),
        (POSITIONS + '\n{"rows": ["#', "Line 4 is not JSON"),
        ("[]", "Line 1 must be an object"),
        pytest.param("[" * 100_000, "too deep", id="deep"),
        ('{"rows": "#1#", "mines": 1}', 'needs "rows"'),
        ('{"rows": ["#1#"]}', 'needs "mines"'),
        ('{"rows": ["#1#"], "mines": true}', 'needs "mines"'),
        ('{"rows": ["#1#"], "mines": 1.5}', 'needs "mines"'),
        (POSITIONS + '{"rows": ["#1#"], "mines": 2}', "Line 3: The position is impossible"),
    ],
)


@BAD_FILES
def test_analyse_names_the_line_and_the_cause(analyse, content, cause):
    with pytest.raises(SystemExit, match=cause):
        analyse(content)


def test_an_estimate_is_not_printed_as_probabilities(analyse, monkeypatch):
    monkeypatch.setattr(board_commands, "probabilities", lambda *it: probabilities(*it, NO_STEPS))
    assert analyse('{"rows": ["#1#"], "mines": 1}') == [
        {"probabilities": None, "exact": False, "estimates": [[0.5, None, 0.5]]}
    ]


def test_a_missing_file_is_one_line_on_standard_error(tmp_path):
    command = [*MINESWEEPER, "analyse", tmp_path / "absent.jsonl"]
    result = subprocess.run(command, capture_output=True, text=True)
    [line] = result.stderr.splitlines()
    assert result.returncode != 0 and "absent.jsonl" in line and result.stdout == ""


@pytest.mark.parametrize("arguments", [[*BEGINNER, "--no-guess", "--count", "2"], ["analyse", "-"]])
def test_the_commands_import_neither_django_nor_daphne(arguments):
    command = [sys.executable, "-X", "importtime", *MINESWEEPER[1:], *arguments]
    result = subprocess.run(command, input=POSITIONS, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip().split(".")[0] for line in result.stderr.splitlines()}
    assert len(result.stdout.splitlines()) == 2
    assert "click" in imported and not imported & {"django", "daphne", "channels", "twisted"}


def test_a_closed_pipe_ends_the_command_quietly():
    command = [*MINESWEEPER, *BEGINNER, "--count", "1000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b'{"rows"')
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="No pseudo-terminals here.")
@pytest.mark.parametrize("arguments", [[*BEGINNER, "--count", "2"], ["analyse", "-"]])
def test_a_terminal_gets_a_progress_bar_and_the_output_stays_clean(arguments):
    screen, terminal = os.openpty()
    result = subprocess.run(
        [*MINESWEEPER, *arguments],
        input=POSITIONS.encode(),
        stdout=subprocess.PIPE,
        stderr=terminal,
    )
    os.close(terminal)
    shown = b""
    # Linux ends a closed terminal with an error.
    with suppress(OSError):
        while more := os.read(screen, 4096):
            shown += more
    os.close(screen)
    assert b"2/2" in shown
    assert len(list(map(json.loads, result.stdout.splitlines()))) == 2


def test_comments_fences_and_a_quoted_total_make_no_difference(analyse):
    position = '{"rows": ["#1#"], "mines": "1"} // the first'
    assert analyse(f"```json\n// Ours\n# From May\n{position}\n```\n") == analyse(
        '{"rows": ["#1#"], "mines": 1}'
    )


def test_best_adds_a_safe_cell_or_a_guess_or_null(run, tmp_path):
    file = tmp_path / "positions.jsonl"
    positions = [["#1##"], ["#1#"], ["1#"]]
    file.write_text("\n".join(json.dumps({"rows": rows, "mines": 1}) for rows in positions))
    assert run("analyse", "--best", file) == [
        {"probabilities": [[0.5, None, 0.5, 0.0]], "best": 3},
        {"probabilities": [[0.5, None, 0.5]], "best": 0},
        {"probabilities": [[None, 1.0]], "best": None},
    ]


@SAVED_FILES
def test_best_reads_a_pipe_as_it_would_a_file(best_of_pipe, content):
    assert best_of_pipe(content) == [ANSWERS[0] | {"best": 2}, ANSWERS[1] | {"best": 3}]


@BAD_FILES
def test_best_names_the_line_and_the_cause_in_a_pipe(best_of_pipe, content, cause):
    with pytest.raises(SystemExit, match=cause):
        best_of_pipe(content)


def test_best_waits_for_the_rest_of_an_object_that_holds_another(best_of_pipe):
    content = '{\n"by": {"name": "Zoë"},\n  "rows": ["#1#"],\n  "mines": 1\n}\n\n[]\n'
    with pytest.raises(SystemExit, match="Line 7 must be an object"):
        best_of_pipe(content)


def test_a_program_plays_a_game_through_a_pipe_one_position_at_a_time():
    layout = Layout.from_rows(K)
    board = Board(layout.grid, len(layout.mines), lives=9, layout=layout)
    command, pipe = [*MINESWEEPER, "analyse", "--best", "-"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        while True:
            position = {"rows": layout.grid.rows(board.symbols), "mines": board.mines}
            print(json.dumps(position), file=process.stdin, flush=True)
            if (cell := json.loads(process.stdout.readline())["best"]) is None:
                break
            assert board.symbols[cell] == "#"
            board.apply(open_cell(board, cell))
    assert (board.status, process.returncode) == ("won", 0)
