"""Players' names: the generated one, and the rules for a chosen one."""

import random
import re
import unicodedata

from game.refusal import Refusal

MAX_NAME_LENGTH = 24

_QUALITIES = """Agile Bold Brave Bright Calm Clever Cosy Curious Daring Eager Fancy Gentle Happy
    Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Proud Quick Quiet Sharp Snappy
    Steady Sunny Swift Witty"""
_ANIMALS = """Badger Bison Camel Crane Dolphin Eagle Falcon Ferret Fox Gecko Heron Ibis Jaguar
    Koala Lemur Llama Lynx Mole Newt Otter Owl Panda Puffin Quail Rabbit Robin Seal Tiger Toucan
    Walrus Wombat Zebra"""

# One for each computer player that a room can seat.
BOT_NAMES = [f"Robot {letter}" for letter in "ABCDEFGHJK"]

# Letters, symbols and reserved code points that are drawn as nothing, such as the Hangul fillers.
_BLANKS = re.compile(
    "[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufff8\ufffc"
    "\U00013441\U00013442\U0001d159\U000e0000-\U000e0fff]"
)


def generated_name(seed: str) -> str:
    """The same seed gives the same name, so a guest has one before anything is stored."""
    source = random.Random(seed)
    return f"{source.choice(_QUALITIES.split())} {source.choice(_ANIMALS.split())}"


def checked_name(typed: str) -> str:
    name = typed.strip()
    categories = {unicodedata.category(symbol) for symbol in _BLANKS.sub("", name)}
    if categories & {"Cc", "Cs", "Zl", "Zp"}:
        raise Refusal("bad_name", "A name is one line of text.")
    if categories <= {"Cf", "Zs", "Mn"}:
        raise Refusal("bad_name", "Type a name first.")
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal("bad_name", f"A name has at most {MAX_NAME_LENGTH} characters.")
    return name
