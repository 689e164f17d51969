"""A recorded conversation. Each line is who sends what, or who hears what next of that type."""

import json
from pathlib import Path

from tests.compatibility.matching import as_promised

STEPS = Path(__file__).with_name("conversation.jsonl")


def test_the_server_still_answers_as_it_was_recorded(start_server, new_guest):
    server = start_server()
    creation, *steps = map(json.loads, STEPS.read_text("utf-8").splitlines())
    creator = new_guest(server)
    links = creator.create_room(**creation["creates"])
    sockets = {}
    for step in steps:
        who = step["who"]
        if "joins" in step:
            guest = creator if who == "host" else new_guest(server)
            sockets[who] = guest.dial(links[step["joins"]])
        elif "sends" in step:
            sockets[who].connection.send(json.dumps(step["sends"]))
        else:
            heard = sockets[who].next_of(step["hears"]["type"])
            assert as_promised(heard, step["hears"], ["elapsed_ms", "replay"]) == step["hears"]
    assert len(sockets) == 3
