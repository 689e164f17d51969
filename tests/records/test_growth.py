import pytest
from django.db import connection

from benchmarks import records_crowd
from game.records import leaderboards
from tests.records.games import play


def steps_of(action):
    """SQLite's instructions, which unlike time are the same on every run."""
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    try:
        action()
    finally:
        connection.connection.set_progress_handler(None, 0)
    return len(steps)


@pytest.mark.sqlite_only
def test_more_games_make_no_more_work_for_a_page_or_for_recording(ann, monkeypatch):
    monkeypatch.setattr(records_crowd, "BATCH", 600)
    monkeypatch.setattr(leaderboards, "LAST_COUNTED_RANK", 10)
    crowd = records_crowd.Crowd()
    ann.cookies["guest"], ann.id = crowd.secret, crowd.regular.pk

    def work_with(games):
        crowd.play_until(games)
        pages = {name: steps_of(lambda it=it: ann.sees(it)) for name, it in crowd.pages().items()}
        return pages | {"recording": steps_of(lambda: play(ann, ms=200_000))}

    few, many = work_with(600), work_with(2400)
    assert {name: (few[name], many[name]) for name in few if many[name] > 1.3 * few[name]} == {}
