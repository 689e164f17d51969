from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.sight import visible
from tests.engine.oracle import Oracle
from tests.engine.plays import play_on


@st.composite
def games(draw):
    width, height = draw(st.integers(1, 7)), draw(st.integers(2, 7))
    cells = st.integers(0, width * height - 1)
    mines = draw(st.sets(cells, max_size=width * height // 2))
    rows = [
        "".join("*" if y * width + x in mines else "." for x in range(width)) for y in range(height)
    ]
    kinds = st.sampled_from(["open", "flag", "unflag", "chord"])
    moves = draw(st.lists(st.tuples(kinds, cells), min_size=10, max_size=60))
    return rows, draw(st.integers(1, 9)), moves


@settings(max_examples=200)
@given(games())
def test_the_engine_agrees_with_the_oracle_after_every_move(game):
    rows, lives, moves = game
    play, oracle = play_on(rows, lives=lives), Oracle(rows, lives)
    assert play.board.layout.solution == oracle.solution()
    for kind, cell in moves:
        before, seq = oracle.shown(), play.seq
        oracle.move(kind, cell)
        change = play.move(kind, cell, "ann", 0)
        after = oracle.shown()
        assert change == {at: symbol for at, symbol in enumerate(after) if symbol != before[at]}
        assert ("".join(play.board.symbols), play.board.status) == (after, oracle.status)
        assert play.seq == seq + (before != after)
    assert play.cleared_by["ann"] == len(oracle.open - oracle.mines)


@given(games())
def test_the_solution_is_visible_from_the_end_and_never_before(game):
    rows, lives, moves = game
    play, oracle = play_on(rows, lives=lives), Oracle(rows, lives)
    for kind, cell in moves:
        oracle.move(kind, cell)
        change = play.move(kind, cell, "ann", 0)
        over = play.board.ended
        whole, part = visible(play.board, over=over), visible(play.board, change, over=over)
        if oracle.status in ("won", "lost"):
            assert "".join(whole.pop("solution")) == oracle.solution()
            assert "".join(part.pop("solution")) == oracle.solution()
        assert (set(whole), set(part)) == ({"status", "rows"}, {"status", "cells", "values"})
        assert "".join(whole["rows"]) == oracle.shown()
