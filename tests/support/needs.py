"""A test whose program is not installed is left out. In CI, it fails.

Mark it `@pytest.mark.needs("nginx", "pgbouncer")`, or call `need("nginx")` in its fixture. It can
then start the program by its bare name.
"""

import pytest

from scripts.programs import PACKAGES, in_ci, is_installed


def need(*programs):
    for program in programs:
        assert program in PACKAGES, f"Add {program} to scripts/programs.py."
        if not is_installed(program):
            (pytest.fail if in_ci() else pytest.skip)(f"{program} is not installed.")
