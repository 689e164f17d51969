"""A game that waits in a browser is taken by every later server."""

import json
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("device-*.json")), ids=lambda it: it.stem
)
def test_a_waiting_game_is_still_taken(path, client, db):
    (upload,) = (it for key, it in json.loads(path.read_text()).items() if "upload" in key)
    token = client.post("/api/games", upload["game"], "application/json").json()["replay"]
    replay = client.get(f"/api/replays/{token}").json()
    assert (replay["status"], replay["elapsed_ms"]) == ("won", 2100)
