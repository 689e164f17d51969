import json
import subprocess
import sys

from tests.formats.replay_files import evf
from tests.formats.samples import MBF, PLAIN_ID, ROWS
from tests.support.boards import K_TEXT, K


def inspect(file, data=b"", *python_flags):
    command = [sys.executable, *python_flags, "-m", "minesweeper_site", "inspect", file]
    return subprocess.run(command, input=data, capture_output=True)


def test_inspect_prints_the_rows_the_3bv_and_the_openings(tmp_path):
    file = tmp_path / "misnamed.mbf"
    file.write_text(K_TEXT, "utf-16")
    assert json.loads(inspect(file).stdout) == {"rows": K, "bbbv": 4, "openings": 2}


def test_inspect_reads_standard_input_and_gives_the_start_without_django():
    result = inspect("-", PLAIN_ID.encode(), "-X", "importtime")
    assert json.loads(result.stdout).items() >= {"rows": ROWS, "start": [0, 4]}.items()
    assert b" click" in result.stderr
    assert b" django" not in result.stderr and b" daphne" not in result.stderr


def test_inspect_reads_a_long_binary_replay_and_names_one_that_is_cut():
    data = evf(moves=50_000)
    assert json.loads(inspect("-", data).stdout) == {"rows": ROWS, "bbbv": 3, "openings": 2}
    result = inspect("-", data[:300_000])
    [line] = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (1, b"") and b"(EVF) cannot be read" in line


def test_a_bad_file_is_one_line_on_standard_error():
    result = inspect("-", MBF[:-1])
    [line] = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (1, b"") and b"cut off" in line
