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


class Skill(NamedTuple):
    logic: Logic
    # For an easy move beside its last one.
    move_ms: int
    # How often it plays a cell beside the one that it proved.
    slips: float
    # The same in a duel, where a slip costs only the turn.
    duel_slips: float
    # Whether it compares the risks when it must guess.
    weighs_risk: bool = True
    # Whether it also thinks of what a guess will show.
    looks_ahead: bool = False


SKILLS = {
    1: Skill(Logic.ONE_NUMBER, 3700, slips=0.05, duel_slips=0.4, weighs_risk=False),
    2: Skill(Logic.CHAIN, 2100, slips=0.008, duel_slips=0.2),
    3: Skill(Logic.PAIR, 1200, slips=0.002, duel_slips=0.06),
    4: Skill(Logic.COUNTING, 680, slips=0, duel_slips=0),
    5: Skill(Logic.COUNTING, 340, slips=0, duel_slips=0, looks_ahead=True),
}
