import pytest
from django.test import Client

from tests.support.boards import K_TEXT


class Visitor(Client):
    """A browser that has loaded the config, so it holds both cookies."""

    def __init__(self, **defaults):
        super().__init__(enforce_csrf_checks=True, **defaults)
        self.get("/api/config")

    def send(self, path, body=b"{}", content_type="application/json", **headers):
        headers = {"X-CSRFToken": self.cookies["csrftoken"].value} | headers
        if isinstance(body, dict):
            return self.post(path, body, content_type, headers=headers)
        return self.generic("POST", path, body, content_type, headers=headers)

    def create_room(self):
        return self.send("/api/rooms", {"board": K_TEXT}).json()

    def invite(self, room, **headers):
        return self.send(f"/api/rooms/{room['room']}/invite", **headers)

    def try_code(self, code):
        return self.send("/api/join", {"code": code})


@pytest.fixture
def new_visitor(db):
    return Visitor


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()


@pytest.fixture
def room(visitor):
    """`visitor` is its host."""
    return visitor.create_room()
