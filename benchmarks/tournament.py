"""Each level of computer player against the next, and the CPU time of their decisions."""

import time
from collections import defaultdict
from statistics import median, quantiles

import click

from benchmarks.simulator import RACE_BOARDS, Player, Rate, play, win
from game.bots.brain import decide, decide_with
from game.bots.levels import SKILLS, Logic, Skill
from game.bots.view import LEVELS, Decision, View
from game.protocol.requests import GameOptions
from game.protocol.settings import Settings

# One number at a time, as slow as level 1 and as blind in a guess, but with no slips.
CHILD = Skill(Logic.ONE_NUMBER, SKILLS[1].move_ms, weighs_risk=False)
CONTESTS: dict[str, tuple[str, Settings | None]] = {
    "Duel": ("duel", None),
    "Race, Easy": ("race", RACE_BOARDS["Easy"]),
    "Race, Medium": ("race", RACE_BOARDS["Medium"]),
    "Territory": ("territory", None),
}
# These need guesses, which cost the most.
HARD, LARGEST = Settings(30, 16, 99), Settings(100, 100, 2060)


def level(number: int) -> Player:
    return lambda view, seed: decide(view, number, seed)


def child(view: View, seed: int) -> Decision | None:
    return decide_with(view, CHILD, seed)


def greedy(view: View, seed: int) -> Decision | None:
    """Level 5 without its look ahead: in a duel, always the likeliest mine."""
    return decide_with(view, SKILLS[5]._replace(looks_ahead=False), seed)


def match(contest: str, first: Player, second: Player, games: int, seed: int = 0) -> Rate:
    """How often the first wins. They change seats from game to game."""
    mode, board = CONTESTS[contest]
    wins = 0.0
    for game in range(games):
        step = -1 if game % 2 else 1
        wins += win(*play(mode, [first, second][::step], seed + game, board)[::step])
    return Rate(wins, games)


def show_order(games: int, seed: int) -> None:
    pairs: dict[str, tuple[Player, Player]] = {"The child against level 1": (child, level(1))}
    pairs |= {f"Level {it + 1} against {it}": (level(it + 1), level(it)) for it in LEVELS[:-1]}
    print("| |", " | ".join(CONTESTS), "|")
    for name, pair in pairs.items():
        rates = (str(match(contest, *pair, games, seed)) for contest in CONTESTS)
        print(f"| {name} |", " | ".join(rates), "|", flush=True)


def show_giveaway(games: int, seed: int) -> None:
    print("Level 5 against greedy play, in a duel:", match("Duel", level(5), greedy, games, seed))


def show_pace(games: int, seed: int) -> None:
    print("| Level |", " | ".join(RACE_BOARDS), "|")
    for number in LEVELS:
        cells = []
        for board in RACE_BOARDS.values():
            races = [play("race", [level(number)], seed + it, board)[0] for it in range(games)]
            times = [it.finish_ms / 1000 for it in races if it.finish_ms]
            cells.append(f"{len(times) / games:.0%} in {median(times):.0f} s" if times else "0%")
        print(f"| {number} |", " | ".join(cells), "|", flush=True)


def show_cpu(games: int, seed: int) -> None:
    """Level 5 thinks the most."""
    spent: defaultdict[str, list[float]] = defaultdict(list)

    def timed(name: str) -> Player:
        def player(view: View, seed: int) -> Decision | None:
            began = time.process_time()
            decision = decide(view, 5, seed)
            spent[name].append(1000 * (time.process_time() - began))
            return decision

        return player

    print("| Level 5 in | Decisions | Median ms | 99th percentile | Worst |")
    for board, count in ((HARD, max(1, games // 10)), (LARGEST, 1)):
        for mode in ("race", "territory", "duel"):
            name = f"{mode}, {board.width}x{board.height}"
            for game in range(count):
                # With a penalty, a wrong guess does not end the race.
                options = GameOptions(penalty=1, time_limit=3600)
                play(mode, [timed(name), level(3)], seed + game, board, options)
            times = spent[name]
            figures = median(times), quantiles(times, n=100)[-1], max(times)
            print(f"| {name} | {len(times)} |", *(f"{it:.1f} |" for it in figures), flush=True)


PARTS = {"order": show_order, "giveaway": show_giveaway, "pace": show_pace, "cpu": show_cpu}


@click.command(help=__doc__)
@click.argument("part", type=click.Choice(list(PARTS)))
@click.option("--games", type=click.IntRange(1), default=200, help="For each figure.")
@click.option("--seed", default=0, help="Of the first game.")
def main(part: str, games: int, seed: int) -> None:
    PARTS[part](games, seed)


if __name__ == "__main__":
    main()
