"""Difficulties and device limits as values, with their rules. The tables are in `game.models`."""
