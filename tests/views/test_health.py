from django.db import OperationalError, connection


def test_a_process_that_reaches_its_database_is_healthy(visitor):
    assert visitor.get("/healthz").status_code == 200


def test_a_process_without_its_database_is_not(visitor):
    def fail(*_):
        raise OperationalError

    with connection.execute_wrapper(fail):
        assert visitor.get("/healthz").status_code == 503
