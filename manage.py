#!/usr/bin/env python
"""The same as `minesweeper manage`."""

import sys

from minesweeper_site.cli import main

if __name__ == "__main__":
    main(["manage", *sys.argv[1:]])
