import pytest
from django.db import OperationalError, connection

from tests.views.answers import refusal


@pytest.fixture
def outage(visitor):
    def fail(*_):
        raise OperationalError("database is locked")

    with connection.execute_wrapper(fail):
        yield


def test_without_its_database_the_api_names_the_trouble(visitor, outage, caplog):
    for response in (visitor.get("/api/config"), visitor.send("/api/rooms")):
        assert (refusal(response), response["Retry-After"]) == ((503, "unavailable"), "2")
    assert "database is locked" in caplog.text and "Traceback" not in caplog.text


def test_without_its_database_the_page_asks_to_try_again(visitor, outage):
    response = visitor.get("/")
    assert response.status_code == 503 and "try again" in response.text
