"""The lines of a text, without what editors, spreadsheets and chat apps add to them."""

import re
import unicodedata
from typing import NamedTuple

# Editors and spreadsheets put these between cells.
_PADDING = re.compile(r'[\s,;"]')
# Byte order marks, and what web pages use to break or join a long word.
_INVISIBLE = re.compile("[\ufeff\u00ad\u200b-\u200f\u2060]")
# Chat apps and Markdown put this on the lines around a block.
_FENCE = re.compile(r"```[a-z]*")
# Normalising a run of accents takes quadratic time.
_PIECE = re.compile(r".{1,200}", re.DOTALL)
_CELLS = frozenset("*.012345678")
_FRAMED = re.compile(r"\*+[^*.]{4,}\*+")
# A size, a date, a number or an underline.
_WORDLESS_TITLE = re.compile(
    r"[1-9]\d{0,2}[x\u00d7][1-9]\d{0,2}([x/:#]\d+|\(\d+\))?|\d{4}-\d\d-\d\d|#\d+|[-=_~]{3,}"
)


class Line(NamedTuple):
    # From 1, as an editor counts.
    number: int
    text: str

    @property
    def symbols(self) -> str:
        return _PADDING.sub("", self.text)

    @property
    def words(self) -> list[str]:
        return _PADDING.sub(" ", self.text).split()

    @property
    def is_title(self) -> bool:
        """Words, as opposed to a first row with a slip in it, which must not vanish silently."""
        words = self.words
        # A spreadsheet's row, with something like #N/A in one cell.
        if 3 * sum(word in _CELLS for word in words) > 2 * len(words):
            return False
        symbols = self.symbols.lower()
        letters = [symbol for symbol in symbols if symbol.isalpha()]
        # Stars may frame a title.
        inner = symbols.strip("*") if _FRAMED.fullmatch(symbols) else symbols
        if len(set(letters)) > 1 and len(letters) > inner.count("*") + inner.count("."):
            return True
        return bool(_WORDLESS_TITLE.fullmatch(symbols))


def read_lines(text: str) -> list[Line]:
    """Trimmed, and without the empty ones."""
    # This undoes a word processor's ellipsis, and the wide forms of East Asian keyboards.
    pieces = _PIECE.findall(_INVISIBLE.sub("", text))
    text = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces)
    lines = (
        Line(number, line.strip().strip("`"))
        for number, line in enumerate(text.splitlines(), start=1)
        if not _FENCE.fullmatch(line.strip())
    )
    return [line for line in lines if line.symbols]
