"""A slow or broken line between the browser and the server, on loopback."""

import contextlib
import queue
import socket
import threading
import time


class Line:
    def __init__(self, server, round_trip_ms=0):
        self._target = ("127.0.0.1", server.port)
        self._delay = round_trip_ms / 2000
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends = []
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        # While cleared, what the browser sends is held back.
        self.flowing = threading.Event()
        self.flowing.set()
        _in_background(self._accept)

    def cut(self):
        """Drop every connection, with whatever it was holding."""
        ends, self._ends = self._ends, []
        for end in ends:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        self.flowing.set()

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut()

    def _accept(self):
        while True:
            near, _ = self._listener.accept()
            far = socket.create_connection(self._target)
            self._ends += [near, far]
            for source, sink in ((near, far), (far, near)):
                chunks = queue.SimpleQueue()
                _in_background(self._read, source, chunks)
                _in_background(self._write, sink, chunks, sink is far)

    def _read(self, source, chunks):
        try:
            while chunk := source.recv(65536):
                chunks.put((time.monotonic() + self._delay, chunk))
        finally:
            chunks.put(None)

    def _write(self, sink, chunks, outward):
        for due, chunk in iter(chunks.get, None):
            time.sleep(max(0, due - time.monotonic()))
            if outward:
                self.flowing.wait()
            sink.sendall(chunk)
        sink.shutdown(socket.SHUT_WR)


def _in_background(function, *arguments):
    def run():
        with contextlib.suppress(OSError):
            function(*arguments)

    threading.Thread(target=run, daemon=True).start()
