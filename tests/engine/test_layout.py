import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.grid import Grid
from game.engine.layout import Layout, random_layout
from game.engine.limits import max_mines
from tests.engine.oracle import Oracle
from tests.support.boards import K_SOLUTION, K


def test_a_layout_knows_its_solution_and_its_rows():
    layout = Layout.from_rows(K)
    assert (layout.grid.rows(layout.solution), layout.rows()) == (K_SOLUTION, K)


@pytest.mark.parametrize(("width", "height"), [(5, 30), (30, 5)])
def test_numbers_never_count_across_an_edge(width, height):
    layout = random_layout(Grid(width, height), 50, 0, random.Random(1))
    assert layout.solution == Oracle(layout.rows()).solution()


@given(st.integers(5, 30), st.integers(5, 30), st.data())
def test_the_first_cell_and_its_neighbours_hold_no_mine(width, height, data):
    mines = data.draw(st.integers(1, max_mines(width, height)))
    start = data.draw(st.integers(0, width * height - 1))
    layout = random_layout(Grid(width, height), mines, start, random.Random(start))
    assert (layout.solution[start], layout.solution.count("*")) == ("0", mines)


def test_the_densest_small_board_starts_from_any_cell():
    layouts = [random_layout(Grid(5, 5), 11, start) for start in range(25)]
    assert [it.solution[start] for start, it in enumerate(layouts)] == ["0"] * 25


def test_every_possible_layout_is_equally_likely():
    source, possible, each = random.Random(7), 16 * 15 // 2, 100
    counts = Counter(random_layout(Grid(5, 5), 2, 12, source).mines for _ in range(possible * each))
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    assert len(counts) == possible
    # With 119 degrees of freedom, a fair source passes 172 once in a thousand seeds.
    assert chi_squared < 172


def test_seeding_pythons_generator_does_not_predict_a_layout():
    def after_seeding():
        random.seed(1)
        return random_layout(Grid(30, 16), 99, 0).mines

    assert after_seeding() != after_seeding()
