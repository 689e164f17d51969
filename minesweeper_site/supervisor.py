"""Starts the workers, replaces any that dies or hangs, and stops them in order."""

import logging
import multiprocessing
import signal
import time
from collections.abc import Callable
from ctypes import c_uint64

from minesweeper_site import metrics
from minesweeper_site.failure import Failure
from minesweeper_site.stopping import STOP_WITHIN_S
from minesweeper_site.worker import work

logger = logging.getLogger(__name__)

CHECK_EVERY_S = 0.1
# A worker that cannot start, as while the database is down, is tried no more often than this.
RETRY_AFTER_S = 3
HUNG_AFTER_S, START_WITHIN_S = 30, 120

# A fork would share the supervisor's database connection and event loop.
_SPAWN = multiprocessing.get_context("spawn")


class Worker:
    def __init__(self, host: str, port: int) -> None:
        self._pulses = _SPAWN.RawValue(c_uint64)
        self._pulses_seen = self._silent_checks = 0
        self.process = _SPAWN.Process(target=work, args=(host, port, self._pulses))
        self.process.start()
        self.pid = self.process.pid or 0
        self.started_at = time.monotonic()

    def has_listened(self) -> bool:
        return bool(self._pulses.value)

    def kill_if_hung(self) -> None:
        """Counts checks and not seconds, so that a pause of the whole machine is no hang."""
        pulses = self._pulses.value
        self._silent_checks = self._silent_checks + 1 if pulses == self._pulses_seen else 0
        self._pulses_seen = pulses
        patience = HUNG_AFTER_S if pulses else START_WITHIN_S
        if self._silent_checks == round(patience / CHECK_EVERY_S):
            logger.error("Worker %s has hung for %s s, and is killed.", self.pid, patience)
            self.process.kill()

    def ending(self) -> str:
        code = self.process.exitcode or 0
        return f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"


class Supervisor:
    def __init__(self, count: int, host: str, port: int) -> None:
        self._count = count
        self._address = (host, port)
        self._workers: list[Worker] = []
        self._stopping = False

    def run(self, on_listening: Callable[[int], None]) -> None:
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._ask_to_stop)
        try:
            for _ in range(self._count):
                self._workers.append(self._start_worker())
            while self._pause() and not self._all_listen():
                pass
            if not self._stopping:
                on_listening(self._address[1])
            while self._pause():
                self._workers = [self._living(worker) for worker in self._workers]
        finally:
            self._stop_workers()

    def _ask_to_stop(self, *_: object) -> None:
        self._stopping = True

    def _pause(self) -> bool:
        time.sleep(CHECK_EVERY_S)
        return not self._stopping

    def _start_worker(self) -> Worker:
        worker = Worker(*self._address)
        logger.info("Started worker %s.", worker.pid)
        return worker

    def _all_listen(self) -> bool:
        for worker in self._workers:
            if not worker.process.is_alive():
                raise Failure(f"Worker {worker.pid} {worker.ending()} while starting.")
            worker.kill_if_hung()
        return all(worker.has_listened() for worker in self._workers)

    def _living(self, worker: Worker) -> Worker:
        if worker.process.is_alive():
            worker.kill_if_hung()
            return worker
        if not worker.has_listened() and time.monotonic() < worker.started_at + RETRY_AFTER_S:
            return worker
        metrics.forget_worker(worker.pid)
        logger.error("Worker %s %s.", worker.pid, worker.ending())
        return self._start_worker()

    def _stop_workers(self) -> None:
        for worker in self._workers:
            worker.process.terminate()
        deadline = time.monotonic() + STOP_WITHIN_S
        for worker in self._workers:
            worker.process.join(max(0, deadline - time.monotonic()))
            if worker.process.is_alive():
                logger.error("Worker %s did not stop in time, and is killed.", worker.pid)
                worker.process.kill()
                worker.process.join()
