"""What this process counts. `minesweeper_site.metrics` adds the processes up and serves them."""

from prometheus_client import Counter, Gauge, Histogram

sockets = Gauge("minesweeper_sockets", "Open sockets.", multiprocess_mode="livesum")
rooms = Gauge(
    "minesweeper_rooms",
    "Rooms with a socket open, once for each worker that serves them.",
    multiprocess_mode="livesum",
)
moves = Counter("minesweeper_moves", "Requests that were committed to a room's log.")
commit_seconds = Histogram(
    "minesweeper_commit_seconds",
    "How long a batch of moves took to commit.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5),
)
# The label is one of our own codes, never a client's text: each value is kept for good.
refusals = Counter("minesweeper_refusals", "Requests and sockets that were refused.", ["code"])
