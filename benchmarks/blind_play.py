"""Whether thinking pays: slow, sound play against clicking blindly ten times a second."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from statistics import mean
from typing import Literal

import click

from benchmarks.simulator import RACE_BOARDS, Outcome, Player, Rate, play, win
from game.bots.brain import decide
from game.bots.view import Decision, View
from game.engine.board import CLOSED
from game.engine.grid import Cell, Grid
from game.protocol.requests import GameOptions

CLICK_MS = 100
SOUND_MOVE_MS = 2000, 3000
PENALTIES = 1, 5, 10
SHORT_RACES_S = 30, 60, 120
# None is the mode's default.
TERRITORY_LIMITS_S = 30, 60, None

# The cells that a blind player picks from.
Aim = Callable[[View], list[Cell]]


def sound(view: View, seed: int) -> Decision | None:
    """Level 4's logic, at the pace of a person who takes their time."""
    decision = decide(view, 4, seed)
    return decision and replace(decision, pause_ms=random.Random(seed).randint(*SOUND_MOVE_MS))


def anywhere(view: View) -> list[Cell]:
    return [cell for cell, symbol in enumerate("".join(view.rows)) if symbol == CLOSED]


def in_order(view: View) -> list[Cell]:
    return anywhere(view)[:1]


def on_the_edge(view: View) -> list[Cell]:
    """Beside a number, whatever it shows. Mines are about twice as common there."""
    grid, symbols = Grid(len(view.rows[0]), len(view.rows)), "".join(view.rows)
    closed = anywhere(view)
    edge = [cell for cell in closed if any(symbols[it].isdigit() for it in grid.neighbours(cell))]
    return edge or closed


def blind(move: Literal["open", "flag"], aim: Aim) -> Player:
    return lambda view, seed: Decision(move, random.Random(seed).choice(aim(view)), CLICK_MS)


# A flag gains nothing in a race.
IN_A_RACE = {
    "Random opens": blind("open", anywhere),
    "Opens in order": blind("open", in_order),
    "Opens on the edge": blind("open", on_the_edge),
}
IN_TERRITORY = {
    "Random opens": blind("open", anywhere),
    "Random flags": blind("flag", anywhere),
    "Flags in order": blind("flag", in_order),
    "Flags on the edge": blind("flag", on_the_edge),
}

# A sound player's outcome, and a blind one's in the same game.
Pair = tuple[Outcome, Outcome]


def race(
    board: str, penalty: int, seeds: range, limit_s: int | None = None
) -> dict[str, list[Pair]]:
    """Each racer has a board to themselves, so all the blind ones can be in one race."""
    players = [sound, *IN_A_RACE.values()]
    options = GameOptions(penalty=penalty, time_limit=limit_s)
    games = [play("race", players, seed, RACE_BOARDS[board], options) for seed in seeds]
    return {name: [(it[0], it[seat]) for it in games] for seat, name in enumerate(IN_A_RACE, 1)}


def territory(
    strategy: str, sound_ones: int, blind_ones: int, limit_s: int | None, seeds: range
) -> Iterator[Pair]:
    """One player of each kind is compared, so that each game is one independent trial."""
    players = [sound] * sound_ones + [IN_TERRITORY[strategy]] * blind_ones
    for seed in seeds:
        outcomes = play("territory", players, seed, options=GameOptions(time_limit=limit_s))
        yield outcomes[0], outcomes[-1]


def sound_wins(pairs: list[Pair]) -> Rate:
    return Rate(sum(win(*pair) for pair in pairs), len(pairs))


def show_races(seeds: range, rules: list[tuple[int, int | None]]) -> None:
    print("| Board | Penalty | Limit |", " | ".join(IN_A_RACE), "|")
    for board in RACE_BOARDS:
        for penalty, limit_s in rules:
            rates = (f"{sound_wins(it)} |" for it in race(board, penalty, seeds, limit_s).values())
            print(f"| {board} | {penalty} s | {limit_s or 'default'} |", *rates, flush=True)


def show_territory(seeds: range) -> None:
    print("| Sound | Blind | Limit |", " | ".join(IN_TERRITORY), "|")
    for sound_ones, blind_ones in (1, 1), (7, 1), (1, 7):
        for limit_s in TERRITORY_LIMITS_S:
            cells = []
            for strategy in IN_TERRITORY:
                pairs = list(territory(strategy, sound_ones, blind_ones, limit_s, seeds))
                mine, theirs = (mean(pair[side].score for pair in pairs) for side in (0, 1))
                cells.append(f"{sound_wins(pairs)}, {mine:.1f} to {theirs:.1f} |")
            print(f"| {sound_ones} | {blind_ones} | {limit_s or 'default'} |", *cells, flush=True)


PARTS: dict[str, Callable[[range], None]] = {
    "race": partial(show_races, rules=[(it, None) for it in PENALTIES]),
    "short-race": partial(show_races, rules=[(1, it) for it in SHORT_RACES_S]),
    "territory": show_territory,
}


@click.command(help=__doc__)
@click.argument("part", type=click.Choice(list(PARTS)))
@click.option("--games", type=click.IntRange(1), default=100, help="For each figure.")
@click.option("--seed", default=0, help="Of the first game.")
def main(part: str, games: int, seed: int) -> None:
    """Each figure is how often the sound player is placed ahead."""
    PARTS[part](range(seed, seed + games))


if __name__ == "__main__":
    main()
