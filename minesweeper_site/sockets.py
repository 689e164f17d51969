"""Daphne's WebSocket, with bounded buffers and less work for each frame.

This leans on the internals of Twisted and Autobahn, which `tests/faults/test_sockets.py` checks.
`benchmarks/README.md` says what each of the two short cuts saves.
"""

import contextlib
import socket
from typing import Any

from daphne.ws_protocol import WebSocketFactory, WebSocketProtocol

from game import metrics

# Daphne would keep without bound what a peer does not read.
MAX_UNSENT_BYTES = 1024 * 1024
# On top of that, the kernel would keep up to 4 MB for each.
KERNEL_BUFFER_BYTES = 128 * 1024
# Frames wait unread only until the socket's snapshot is sent.
MAX_UNREAD_BYTES = 128 * 1024
# The consumer closes a socket past 4 KiB. These only keep huge messages out of memory.
MAX_MESSAGE_BYTES, MAX_FRAGMENTS = 64 * 1024, 256

_WHOLE_TEXT_FRAME = 0x81
_MASKED = 0x80


class GameSocket(WebSocketProtocol):  # type: ignore[misc]
    # Autobahn would apply its limit to our snapshots too, so `onMessageFrameBegin` has its own.
    maxMessagePayloadSize = 0
    application_queue: Any
    _unread = 0

    def onOpen(self) -> None:
        # The HTTP channel that was upgraded would stay in memory as the transport's producer.
        self.transport.unregisterProducer()
        with contextlib.suppress(OSError):
            wire = self.transport.getHandle()
            wire.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BUFFER_BYTES)

    def dataReceived(self, data: bytes) -> None:
        if self.state == self.STATE_OPEN and not self.application_queue.empty():
            self._unread += len(data)
            if self._unread > MAX_UNREAD_BYTES:
                self._cut_off("unread")
                return
        else:
            self._unread = 0
        if not self._take_short_frame(data):
            self._dataReceived(data)

    def onMessageFrameBegin(self, length: int) -> None:
        super().onMessageFrameBegin(length)
        if self.message_data_total_length > MAX_MESSAGE_BYTES and not self.failedByMe:
            self._fail_connection(self.CLOSE_STATUS_CODE_MESSAGE_TOO_BIG, "message too big")
        elif len(self.message_data) > MAX_FRAGMENTS:
            self._cut_off("fragments")

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """Twisted would first ask the event loop whether it may write, which costs more."""
        transport = self.transport
        unsent = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
        if unsent > MAX_UNSENT_BYTES:
            self._cut_off("never_reads")
            return
        if not unsent and transport.connected:
            sent = transport.writeSomeData(data)
            # Anything else is an error, which Twisted then meets and handles itself.
            if isinstance(sent, int):
                data = data[sent:]
        if data:
            transport.write(data)

    def _take_short_frame(self, data: bytes) -> bool:
        """Nearly every read is one whole, short frame of ASCII. The rest are left to Autobahn."""
        length = len(data) - 6
        if not (0 < length < 126 and data[0] == _WHOLE_TEXT_FRAME and data[1] == _MASKED | length):
            return False
        if self.state != self.STATE_OPEN or self.data or self.current_frame or self.inside_message:
            return False
        mask = int.from_bytes((data[2:6] * 32)[:length])
        payload = (int.from_bytes(data[6:]) ^ mask).to_bytes(length)
        if not payload.isascii():
            return False
        if self.autoPingTimeoutCall:
            # As in Autobahn, any frame will do for a pong.
            self._cancelAutoPingTimeoutCall()
        self.onMessage(payload, False)
        return True

    def _cut_off(self, reason: str) -> None:
        if self.state != self.STATE_CLOSED:
            metrics.refusals.labels(reason).inc()
            self.dropConnection(abort=True)


def install() -> None:
    # Daphne has no option for this, and builds its factory in the call that runs the server.
    WebSocketFactory.protocol = GameSocket
