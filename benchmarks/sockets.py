"""The least WebSocket client that will do. A full one costs more CPU than the servers it loads."""

import asyncio
import struct
from abc import ABC, abstractmethod
from typing import cast

TEXT, CLOSE, PING, PONG = 0x1, 0x8, 0x9, 0xA
_FINAL = _MASKED = 0x80
_LONG_LENGTHS = {126: 2, 127: 8}
"""The marks that say how many more bytes hold a frame's length."""


class BareSocket(asyncio.Protocol, ABC):
    def __init__(self, path: str) -> None:
        self._path = path
        self._unread = b""
        self._open = False

    @abstractmethod
    def opened(self) -> None: ...

    @abstractmethod
    def received(self, frame: bytes) -> None: ...

    def send(self, payload: bytes, kind: int = TEXT) -> None:
        """Masks with zeros, which leaves the payload as it is."""
        if len(payload) < 126:
            head = struct.pack("!BB4x", _FINAL | kind, _MASKED | len(payload))
        else:
            head = struct.pack("!BBH4x", _FINAL | kind, _MASKED | 126, len(payload))
        self.transport.write(head + payload)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.write(
            f"GET {self._path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\n"
            f"Upgrade: websocket\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._open and b"\r\n\r\n" in data:
            response, _, data = data.partition(b"\r\n\r\n")
            if not response.startswith(b"HTTP/1.1 101"):
                raise ConnectionError(f"No WebSocket: {response.decode()}")
            self._open = True
            self.opened()
        self._unread = self._read_frames(data) if self._open else data

    def _read_frames(self, data: bytes) -> bytes:
        """Return the start of a frame that has not all arrived."""
        while len(data) >= 2:
            kind, length = data[0] & 0xF, data[1]
            start = 2 + _LONG_LENGTHS.get(length, 0)
            end = start + (length if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if kind == TEXT:
                self.received(data[start:end])
            elif kind == PING:
                self.send(data[start:end], PONG)
            elif kind == CLOSE:
                raise ConnectionError("The server closed a socket.")
            data = data[end:]
        return data
