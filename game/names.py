"""Players' names: the generated one, and the rules for a chosen one."""

import random
import unicodedata

from game.refusal import Refusal

MAX_NAME_LENGTH = 24

_QUALITIES = """Agile Bold Brave Bright Calm Clever Cosy Curious Daring Eager Fancy Gentle Happy
    Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Proud Quick Quiet Sharp Snappy
    Steady Sunny Swift Witty"""
_ANIMALS = """Badger Bison Camel Crane Dolphin Eagle Falcon Ferret Fox Gecko Heron Ibis Jaguar
    Koala Lemur Llama Lynx Mole Newt Otter Owl Panda Puffin Quail Rabbit Robin Seal Tiger Toucan
    Walrus Wombat Zebra"""


def generated_name(seed: str) -> str:
    """The same seed gives the same name, so a guest has one before anything is stored."""
    source = random.Random(seed)
    return f"{source.choice(_QUALITIES.split())} {source.choice(_ANIMALS.split())}"


def checked_name(typed: str) -> str:
    name = typed.strip()
    categories = {unicodedata.category(symbol) for symbol in name}
    if categories & {"Cc", "Cs", "Zl", "Zp"}:
        raise Refusal("bad_name", "A name is one line of text.")
    if categories <= {"Cf", "Zs", "Mn"}:
        raise Refusal("bad_name", "Type a name first.")
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal("bad_name", f"A name has at most {MAX_NAME_LENGTH} characters.")
    return name
