"""A program that has ms-toollib read one replay: the file in, its rows out, as JSON.

The library ends the whole process on a damaged file, so nothing may import it but this program,
which `replays.py` starts. Its arguments are the library's class, and the seconds that it may take.
"""

import json
import os
import sys
from contextlib import suppress

MEMORY_BYTES = 512 * 1024 * 1024
_MINE = -1


def main(class_name: str, seconds: int) -> None:
    _limit_this_process(seconds)
    import ms_toollib

    replay = getattr(ms_toollib, class_name)(raw_data=sys.stdin.buffer.read())
    replay.parse()
    rows = ["".join("*" if cell == _MINE else "." for cell in row) for row in replay.board]
    # The library prints remarks of its own, so the answer is the last line.
    print("\n" + json.dumps({"rows": rows, "mines": replay.mine_num}))


def _limit_this_process(seconds: int) -> None:
    """Windows has no such limits. There, the bound on a file's size is what bounds the memory."""
    if sys.platform != "win32":
        import resource

        os.nice(5)
        limits = {
            resource.RLIMIT_AS: MEMORY_BYTES,
            # For when the parent, which keeps the time, is killed.
            resource.RLIMIT_CPU: seconds,
            resource.RLIMIT_CORE: 0,
        }
        for kind, most in limits.items():
            # macOS refuses the first, and any system refuses to raise a limit.
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
