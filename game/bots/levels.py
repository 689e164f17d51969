"""What sets the five levels apart."""

from enum import IntEnum
from typing import NamedTuple


class Logic(IntEnum):
    """Ways to prove a cell, the easiest first."""

    # A number that needs all its closed cells, and a number that then has all its mines.
    ONE_NUMBER = 1
    # The same again with what that proved, and the mine counter once it decides every cell.
    CHAIN = 2
    PAIR = 3
    # All the layouts that fit, which also gives the exact chances.
    COUNTING = 4


class Slips(NamedTuple):
    """By goal: how often it plays a cell beside the one that it proved.

    The less a mistake costs, the less care a person takes.
    """

    clear: float = 0
    claim: float = 0
    hunt: float = 0


class Skill(NamedTuple):
    logic: Logic
    # For an easy move beside its last one.
    move_ms: int
    slips: Slips = Slips()
    # Whether it compares the risks when it must guess.
    weighs_risk: bool = True
    # Whether it also thinks of what a guess will show.
    looks_ahead: bool = False


SKILLS = {
    1: Skill(Logic.ONE_NUMBER, 4400, Slips(0.06, 0.15, 0.4), weighs_risk=False),
    2: Skill(Logic.CHAIN, 2300, Slips(0.008, 0.04, 0.2)),
    3: Skill(Logic.PAIR, 1300, Slips(0.002, 0.01, 0.05)),
    4: Skill(Logic.COUNTING, 720),
    5: Skill(Logic.COUNTING, 360, looks_ahead=True),
}
