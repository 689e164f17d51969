"""Proofs and chances in a player's words. The page marks the cells, so none is named."""

from game.engine.board import FLAG
from game.solver.position import Position
from game.solver.proofs import Proof, Reason


def percent(chance: float) -> str:
    """Never 0% or 100% for what is not certain."""
    if 0 < chance < 0.01:
        return "under 1%"
    if 0.99 < chance < 1:
        return "over 99%"
    return f"{chance:.0%}"


def explain(position: Position, proof: Proof) -> str:
    flagged = position.symbols[proof.cell] == FLAG
    claim = "This cell is safe, so its flag is wrong" if flagged else "This cell is safe"
    return f"{claim}: {_BECAUSE[proof.reason](position, proof)}."


def _one_number(position: Position, proof: Proof) -> str:
    shown = position.symbols[proof.numbers[0]]
    if shown == "0":
        return "the marked 0 has no mines around it"
    return f"the marked {shown} already touches {_its_mines(int(shown))}"


def _pinned_mines(position: Position, proof: Proof) -> str:
    shown, *pins = (position.symbols[number] for number in proof.numbers)
    others = "the other marked numbers" if len(pins) > 1 else _partner(pins[0], shown)
    return (
        f"the marked {shown} next to it already has {_its_mines(int(shown))}, "
        f"because every closed cell around {others} must be a mine"
    )


def _pair(position: Position, proof: Proof) -> str:
    number, partner = proof.numbers[:2]
    shown = position.symbols[number]
    theirs = position.clues[partner]
    room = len(theirs.cells - position.clues[number].cells)
    shared = theirs.mines - room
    if shared == int(shown):
        mines = _its_mines(shared)
    else:
        mines = "its last mine" if shared == 1 else f"its last {shared} mines"
    other = _partner(position.symbols[partner], shown)
    if len(proof.numbers) > 2:
        other = f"a nearby marked {position.symbols[partner]}"
    counting = f"counting {_marked_mines(proof)}, " if len(proof.numbers) > 2 else ""
    return (
        f"{counting}the marked {shown} next to it must share {mines} with {other}, "
        f"which has {'too little' if room else 'no'} room anywhere else"
    )


def _group(position: Position, proof: Proof) -> str:
    return f"with a mine here, the {len(proof.numbers)} marked numbers could not all be right"


def _mine_total(position: Position, proof: Proof) -> str:
    left = position.closed_mines - len(proof.mines)
    if not left:
        return "all the board's mines are already accounted for"
    count = "only 1 mine is left" if left == 1 else f"just {left} mines are left"
    if proof.mines:
        count = f"besides {_marked_mines(proof)}, {count}"
    if any(proof.cell in position.clues[number].cells for number in proof.numbers):
        return f"{count}, and with a mine here the marked numbers would not fit that count"
    need = "number needs" if len(proof.numbers) == 1 else "numbers need"
    return f"{count}, and the marked {need} {'it' if left == 1 else 'them all'} somewhere else"


def _marked_mines(proof: Proof) -> str:
    return "the marked mine" if len(proof.mines) == 1 else "the marked mines"


def _its_mines(count: int) -> str:
    return {1: "its mine", 2: "both its mines"}.get(count, f"all {count} of its mines")


def _partner(shown: str, beside: str) -> str:
    return f"the other marked {shown}" if shown == beside else f"the marked {shown}"


_BECAUSE = {
    Reason.ONE_NUMBER: _one_number,
    Reason.PINNED_MINES: _pinned_mines,
    Reason.PAIR: _pair,
    Reason.GROUP: _group,
    Reason.MINE_TOTAL: _mine_total,
}
