"""The rules of Minesweeper. No Django and no I/O."""
