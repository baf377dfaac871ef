"""Server-sent events, split so that each can be passed on exactly as it came."""

from typing import NamedTuple

KEEP_ALIVE = b": keep-alive\n\n"


class Event(NamedTuple):
    raw: bytes  # With the blank line that ends it.

    @property
    def data(self) -> bytes:
        lines = self.raw.splitlines()
        return b"\n".join(line[5:].removeprefix(b" ") for line in lines if line.startswith(b"data:"))

    def with_data(self, data: bytes) -> bytes:
        others = [line for line in self.raw.splitlines() if line and not line.startswith(b"data:")]
        return b"\n".join([*others, *(b"data: " + line for line in data.splitlines())]) + b"\n\n"


def named_event(name: str, data: bytes) -> bytes:
    return b"event: %s\ndata: %s\n\n" % (name.encode(), data)


class EventSplitter:
    def __init__(self) -> None:
        self._pending = bytearray()
        self._within_line = False
        self._after_return = False

    @property
    def pending_bytes(self) -> int:
        return len(self._pending)

    def feed(self, chunk: bytes) -> list[Event]:
        """The events that this chunk completes."""
        events = []
        for line in chunk.splitlines(keepends=True):
            self._pending += line
            ends_split_crlf = self._after_return and line == b"\n"
            if line[0] in b"\r\n" and not self._within_line and not ends_split_crlf:
                events += self.flush()
            self._within_line = line[-1] not in b"\r\n"
            self._after_return = line.endswith(b"\r")
        return events

    def flush(self) -> list[Event]:
        """What has come since the last blank line."""
        pending, self._pending = self._pending, bytearray()
        return [Event(bytes(pending))] if pending else []
