"""Computer players: from what a seat sees to its next move. No Django and no I/O."""
