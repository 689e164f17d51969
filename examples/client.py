"""Joins a room by its play link, and plays every mode by looking at one number at a time.

Needs `pip install websockets`. The messages are described in docs/protocol.md.
"""

import json
import random
import re
import sys
import time
import uuid
from typing import Any

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

PAUSE_S = 0.3
REASONS = {4403: "The host removed you.", 4404: "That link leads to no room."}
REASONS |= {4423: "The room is locked.", 4503: "The room is full."}


def choose(cells: list[str], width: int, mode: str) -> tuple[str, int]:
    """Your own logic goes here. Only in a duel and in territory is a flag sure to be a mine."""
    hunting = mode in ("duel", "territory")
    mines = {cell for cell, it in enumerate(cells) if it == "X" or (it == "F" and hunting)}
    safe: set[int] = set()
    # Twice over, so that each number can use the mines that the later ones find.
    for cell in 2 * [cell for cell, it in enumerate(cells) if it.isdigit()]:
        y, x = divmod(cell, width)
        columns = range(max(x - 1, 0), min(x + 2, width))
        around = [row * width + column for row in (y - 1, y, y + 1) for column in columns]
        hidden = {it for it in around if 0 <= it < len(cells) and not cells[it].isdigit()}
        if len(hidden) == int(cells[cell]):
            mines |= hidden
        if len(hidden & mines) == int(cells[cell]):
            safe |= hidden - mines
    closed = {cell for cell, it in enumerate(cells) if it == "#"}
    if hunting and closed & mines:
        return "open" if mode == "duel" else "flag", min(closed & mines)
    wanted = closed - safe if mode == "duel" else closed & safe or closed - mines
    return "open", random.choice(sorted(wanted or closed))


def send(socket: ClientConnection, kind: str, **fields: int) -> str:
    request_id = uuid.uuid4().hex
    socket.send(json.dumps({"type": kind, "id": request_id, **fields}))
    return request_id


def may_move(state: dict[str, Any]) -> bool:
    contest = state.get("contest", {"phase": "running", "racing": True})
    playing = contest["phase"] == "running" and contest["racing"] and state["role"] != "spectator"
    my_turn = state.get("turn", state["you"]) == state["you"]
    return playing and my_turn and state["status"] in ("ready", "playing") and "#" in state["cells"]


def play(socket: ClientConnection) -> None:
    state: dict[str, Any] = {}
    move_at, unanswered = 0.0, ""
    while True:
        ready = state and not unanswered and may_move(state)
        try:
            events = json.loads(socket.recv(max(0, move_at - time.monotonic()) if ready else None))
        except TimeoutError:
            kind, cell = choose(state["cells"], state["width"], state["mode"])
            unanswered = send(socket, kind, game=state["game"], cell=cell)
            events, move_at = [], time.monotonic() + PAUSE_S
        for event in events:
            if event.get("id") == unanswered or event["type"] == "snapshot":
                unanswered = ""
            if event["type"] == "snapshot":
                if not state:
                    send(socket, "declare_program")
                state = event | {"cells": list("".join(event["rows"]))}
                move_at = time.monotonic() + PAUSE_S + event["frozen"].get(event["you"], 0) / 1000
            elif event["type"] == "diff":
                for cell, symbol in zip(event["cells"], event["values"], strict=True):
                    state["cells"][cell] = symbol
                state |= {key: event[key] for key in ("status", "turn") if key in event}
                if event["by"] == state["you"] and "frozen_ms" in event:
                    move_at = time.monotonic() + event["frozen_ms"] / 1000
            elif event["type"] == "error":
                print(event["message"], file=sys.stderr)


def main() -> None:
    link = re.fullmatch(r"http(s?://[^/]+)/play/(\w+)\S*", " ".join(sys.argv[1:]))
    if not link:
        sys.exit("Usage: python client.py http://HOST/play/TOKEN")
    try:
        with connect(f"ws{link[1]}/ws/{link[2]}") as socket:
            try:
                play(socket)
            except KeyboardInterrupt:
                # It keeps no cookie, so it could never come back to this seat.
                send(socket, "leave")
    except KeyboardInterrupt:
        pass
    except ConnectionClosed as closed:
        sys.exit(REASONS.get(closed.rcvd.code if closed.rcvd else 0, "The connection was lost."))
    except (OSError, ValueError, WebSocketException) as error:
        sys.exit(f"Cannot connect: {error}")


if __name__ == "__main__":
    main()
