"""`minesweeper`, which on SIGUSR1 also prints how many objects it holds for rooms and sockets."""

import gc
import signal

from minesweeper_site.cli import main


def count(*_):
    gc.collect()
    kinds = ("Audience", "Client", "LiveRoom", "RoomConsumer")
    held = [it for it in gc.get_objects() if type(it).__name__ in kinds]
    print(f"held: {sorted({type(it).__name__ for it in held})}", flush=True)


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, count)
    main()
