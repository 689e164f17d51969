import random
from statistics import mean

import ms_toollib
import pytest

from game.engine.grid import Grid
from game.engine.layout import random_layout
from game.refusal import Refusal
from game.solver.no_guess import no_guess_layout
from tests.solver.judges import clears_by_logic, toollib_board
from tests.solver.positions import NO_STEPS, NO_TIME

EXPERT = Grid(30, 16)
START = 7 * 30 + 12


@pytest.fixture(scope="module")
def expert_boards():
    source = random.Random(1)
    return [no_guess_layout(EXPERT, 99, START, source) for _ in range(1000)]


def check(layout, mines, start):
    assert len(layout.mines) == mines
    assert layout.solution[start] == "0"
    assert clears_by_logic(layout, start)


def test_the_judge_rejects_most_random_boards():
    source = random.Random(1)
    layouts = [random_layout(EXPERT, 99, START, source) for _ in range(30)]
    assert sum(clears_by_logic(layout, START) for layout in layouts) < 10


def test_expert_boards_clear_by_logic(expert_boards):
    for layout in expert_boards[:200]:
        check(layout, 99, START)


def test_expert_boards_are_as_much_work_as_random_ones(expert_boards):
    assert 163 <= mean(ms_toollib.cal_bbbv(toollib_board(it)) for it in expert_boards) <= 179


def test_mines_reach_every_cell_row_and_column_evenly(expert_boards):
    free = set(range(EXPERT.area)) - {START, *EXPERT.neighbours(START)}
    counts = {cell: sum(cell in layout.mines for layout in expert_boards) for cell in free}
    usual = mean(counts.values())
    lines = [[counts[cell] for cell in free if cell % 30 == x] for x in range(30)]
    lines += [[counts[cell] for cell in free if cell // 30 == y] for y in range(16)]
    assert all(0.85 < mean(line) / usual < 1.15 for line in lines)
    assert all(0.5 < count / usual < 1.5 for count in counts.values())


@pytest.mark.parametrize(
    ("width", "height", "mines", "count"),
    [
        (9, 9, 10, 50),
        (9, 9, 39, 20),
        (30, 16, 1, 5),
        (30, 16, 170, 10),
        (30, 16, 239, 5),
        (5, 30, 74, 5),
        (100, 5, 150, 2),
        (80, 50, 825, 1),
        (80, 50, 1999, 1),
        (100, 100, 2060, 1),
    ],
)
def test_other_sizes_and_densities_clear_by_logic(width, height, mines, count):
    grid, source = Grid(width, height), random.Random(2)
    for start in source.sample(range(grid.area), count):
        check(no_guess_layout(grid, mines, start, source), mines, start)


def test_the_smallest_fullest_board_starts_from_any_cell():
    source = random.Random(3)
    for start in [*range(25)] * 4:
        check(no_guess_layout(Grid(5, 5), 11, start, source), 11, start)


def test_a_seed_repeats_a_board():
    first, again = (no_guess_layout(EXPERT, 99, 0, random.Random(4)) for _ in range(2))
    assert first.mines == again.mines


def test_without_a_source_the_global_seed_does_not_matter():
    state = random.getstate()
    first = no_guess_layout(EXPERT, 99, 0)
    random.setstate(state)
    assert no_guess_layout(EXPERT, 99, 0).mines != first.mines


@pytest.mark.parametrize("bound", [NO_STEPS, NO_TIME])
def test_past_the_bound_the_player_is_told(bound):
    with pytest.raises(Refusal, match="fewer mines") as refused:
        no_guess_layout(EXPERT, 99, 0, random.Random(5), bound)
    assert refused.value.code == "no_guess_not_found"


@pytest.mark.parametrize(("grid", "mines"), [(Grid(3, 2), 1), (Grid(5, 5), 22)])
def test_a_board_that_cannot_exist_is_refused(grid, mines):
    with pytest.raises(Refusal, match="No board without guesses"):
        no_guess_layout(grid, mines, 0, random.Random(6), NO_STEPS._replace(steps=2000))
