import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import DESKTOP, PHONE, launch
from tests.browser.line import Line
from tests.browser.player import Player

expect.set_options(timeout=20_000)


# Not for the session: Playwright keeps an event loop running, under which Django refuses the ORM.
@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def new_player(chromium, request):
    """Any script error or blocked resource on a player's page fails the test."""
    contexts, errors = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def create(device=DESKTOP, server=None, **options):
        # Without motion, tests are quicker. Those about motion ask for it.
        # So do those about being offline: a service worker fetches every file.
        usual = {"reduced_motion": "reduce", "service_workers": "block"}
        contexts.append(chromium.new_context(**usual | device | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", note)
        return Player(page, server or request.getfixturevalue("server"))

    yield create
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def desktop(new_player):
    """A player with a mouse, at board K."""
    return new_player().host()


@pytest.fixture
def phone(new_player):
    return new_player(PHONE).host()


@pytest.fixture
def new_line(server):
    lines = []

    def create(round_trip_ms=0):
        lines.append(Line(server, round_trip_ms))
        return lines[-1]

    yield create
    for line in lines:
        line.close()
