"""The bounds that every board keeps, on any device."""

from game.refusal import Refusal

MIN_SIDE = 5
MAX_SIDE = 100
MAX_LIVES = 9


def max_mines(width: int, height: int) -> int:
    return width * height // 2 - 1


def check_board(width: int, height: int, mines: int) -> None:
    if min(width, height) < MIN_SIDE:
        raise Refusal("board_too_small", f"A board is at least {MIN_SIDE} cells wide and high.")
    check_longest_side(max(width, height))
    if mines < 1:
        raise Refusal("too_few_mines", "A board needs at least 1 mine.")
    if mines > (most := max_mines(width, height)):
        raise Refusal("too_many_mines", f"A {width}x{height} board holds at most {most} mines.")


def check_longest_side(side: int) -> None:
    if side > MAX_SIDE:
        raise Refusal("board_too_large", f"A board is at most {MAX_SIDE} cells wide and high.")


def check_lives(lives: int) -> None:
    if not 1 <= lives <= MAX_LIVES:
        raise Refusal("bad_lives", f"A game has 1 to {MAX_LIVES} lives.")
