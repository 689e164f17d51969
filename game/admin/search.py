"""Searching for a name in any case. SQLite, and PostgreSQL in the C locale, fold only ASCII."""

import re
import unicodedata

from django.db.models import CharField
from django.db.models.lookups import Regex

# No name is as long, and PostgreSQL refuses a huge pattern.
_LONGEST_TERM = 255


class ContainsAnyCase(Regex):
    def get_prep_lookup(self) -> str:
        term = unicodedata.normalize("NFC", self.rhs[:_LONGEST_TERM])
        return "".join(f"(?:{'|'.join(map(re.escape, _spellings(it)))})" for it in term)


def _spellings(letter: str) -> list[str]:
    """An accent may also be stored apart from its letter."""
    cases = {letter, letter.lower(), letter.upper(), letter.casefold()}
    return sorted(cases | {unicodedata.normalize("NFD", it) for it in cases})


CharField.register_lookup(ContainsAnyCase, "contains_any_case")
