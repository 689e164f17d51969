"""A guest and their sockets, speaking the public protocol over real connections."""

import contextlib
import itertools
import json
import time

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.boards import K_TEXT

PATIENCE_S = 15


class Guest:
    def __init__(self, server, headers=None):
        self.server = server
        self.headers = headers or {}
        self.http = httpx.Client(
            base_url=server.url, headers=headers, trust_env=False, verify=False, timeout=PATIENCE_S
        )
        self.http.get("/api/config").raise_for_status()
        self.http.headers["X-CSRFToken"] = self.http.cookies["csrftoken"]
        self.ids = (f"a{number}" for number in itertools.count(1))
        self.sockets = []

    def create_room(self, **settings):
        """Board K, unless other settings are given."""
        response = self.http.post("/api/rooms", json=settings or {"board": K_TEXT})
        assert response.status_code == 201, response.text
        return response.json()

    def dial(self, token, server=None, **options):
        """A socket that has read nothing yet."""
        self.sockets.append(Socket(self, server or self.server, token, **options))
        return self.sockets[-1]

    def enter(self, token, server=None):
        socket = self.dial(token, server)
        assert socket.next_event()["type"] == "snapshot"
        return socket

    def leave(self):
        for socket in self.sockets:
            socket.close()
        self.http.close()


class Socket:
    """Keeps the board as a page would, and fails on a gap in `seq`."""

    def __init__(self, guest, server, token, **options):
        self.guest = guest
        cookie = {"Cookie": f"guest={guest.http.cookies['guest']}"}
        self._open = contextlib.ExitStack()
        self.connection = self._open.enter_context(
            connect(
                f"ws://127.0.0.1:{server.port}/ws/{token}",
                additional_headers=guest.headers | cookie,
                user_agent_header=None,
                proxy=None,
                max_queue=None,
                close_timeout=1,
                **options,
            )
        )
        self.frames, self.events, self._unread = [], [], []
        self.snapshot = self.party = self.game = self.seq = self.status = self.cells = None

    @property
    def you(self):
        return self.snapshot["you"]

    def send(self, kind, **fields):
        """Gives the request's id."""
        request = {"type": kind, "id": next(self.guest.ids), "game": self.game} | fields
        self.connection.send(json.dumps(request))
        return request["id"]

    def ask(self, kind, **fields):
        return self.answer(self.send(kind, **fields))

    def open(self, *cells):
        """Gives the last answer."""
        return [self.ask("open", cell=cell) for cell in cells][-1]

    def answer(self, request_id):
        return self.until(
            lambda it: it.get("id") == request_id and it.get("by") in (None, self.you)
        )

    def next_of(self, kind):
        return self.until(lambda event: event["type"] == kind)

    def until(self, wanted, seconds=PATIENCE_S):
        deadline = time.monotonic() + seconds
        while not wanted(event := self.next_event(deadline - time.monotonic())):
            pass
        return event

    def read_until(self, condition, seconds=PATIENCE_S):
        """For a condition on this socket's own state, which may hold already."""
        if not condition():
            self.until(lambda _: condition(), seconds)

    def close_code(self):
        try:
            self.until(lambda _: False)
        except ConnectionClosed as closed:
            return closed.rcvd.code if closed.rcvd else 1006

    def next_event(self, seconds=PATIENCE_S):
        if not self._unread:
            self.frames.append(self.connection.recv(seconds))
            self._unread = json.loads(self.frames[-1])
        event = self._unread.pop(0)
        self.events.append(event)
        self._follow(event)
        return event

    def close(self):
        self._open.close()

    def _follow(self, event):
        if event["type"] == "snapshot":
            self.snapshot, self.party = event, event["party"]
            self.cells = list("".join(event["rows"]))
        elif event["type"] == "diff":
            assert (event["game"], event["seq"]) == (self.game, self.seq + 1)
            for cell, symbol in zip(event["cells"], event["values"], strict=True):
                self.cells[cell] = symbol
        elif event["type"] == "party":
            self.party = event
        if event["type"] in ("snapshot", "diff"):
            self.game, self.seq, self.status = event["game"], event["seq"], event["status"]
