import pytest
from django.db import connection, transaction

from minesweeper_site.sqlite import base

pytestmark = [pytest.mark.sqlite_only, pytest.mark.django_db(transaction=True)]


def turn_is_taken():
    return base._turn.locked()


@pytest.mark.parametrize("rolls_back", [False, True])
def test_a_transaction_has_the_turn_from_its_start_to_its_end(rolls_back):
    with transaction.atomic():
        with transaction.atomic():
            assert turn_is_taken()
        assert turn_is_taken()
        transaction.set_rollback(rolls_back)
    assert not turn_is_taken()


def test_a_turn_that_does_not_come_stops_no_write_and_stays_its_holder_s():
    with base._turn:
        with transaction.atomic():
            assert connection.connection.in_transaction
        assert turn_is_taken()
