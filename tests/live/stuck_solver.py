"""Stands in for the generator, in the solver's own process."""

from pathlib import Path

from game.refusal import Refusal
from tests.support.waiting import wait_until


def wait_then_fail(flag, *_):
    wait_until(lambda: not Path(flag).exists(), 60)
    raise Refusal("no_guess_not_found", "No board was found.")
