"""A model's raw replies, as JSON lines: a header, then one line for each request that was answered."""

import hashlib
import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from guard.bench.suite import BenchError
from guard.private_files import private

SHIPPED = Path(__file__).parent / "recordings" / "replies.jsonl"


class Header(BaseModel):
    """The first line of a recording."""

    guard_bench_recording: Literal[1]
    model: str
    max_tokens: int | None = None  # Set if it took the place of each case's own.
    description: str = ""  # For a person to fill in. Reports show it.


class Entry(BaseModel):
    """One saved reply."""

    request: str  # The digest of the body that the model was sent.
    case: str
    arm: str
    repeat: int = 0
    seconds: float = 0
    cost: float | None = None
    reply: dict[str, Any]


def digest(value: Any) -> str:
    """Spacing and escapes do not count. The order of keys does, as it steers a model."""
    return hashlib.sha256(json.dumps(value, separators=(",", ":")).encode()).hexdigest()


class Recording:
    """A file of replies, which grows as each one arrives."""

    def __init__(self, path: Path, header: Header) -> None:
        self.path = path
        self.header = header
        self.entries: dict[str, Entry] = {}
        self._whole_bytes: int | None = None  # Set if an interrupt left the last line unfinished.

    @classmethod
    def read(cls, path: Path) -> "Recording":
        try:
            lines = path.read_bytes().splitlines(keepends=True)
        except OSError as error:
            raise BenchError(f"Cannot read the recording {path}: {error.strerror}.") from None
        try:
            recording = cls(path, Header.model_validate(json.loads(lines[0])))
        except (ValueError, IndexError):
            raise BenchError(f"{path} is not a recording that this version of guard bench reads.") from None
        for number, line in enumerate(lines[1:], 2):
            try:
                if line.strip():
                    entry = Entry.model_validate(json.loads(line))
                    recording.entries[entry.request] = entry
            except (ValueError, ValidationError):
                if line.endswith(b"\n"):
                    raise BenchError(f"{path}, line {number}: this is not a recorded reply.") from None
                recording._whole_bytes = sum(map(len, lines[:-1]))
        return recording

    @classmethod
    def resume(cls, path: Path, model: str, max_tokens: int | None = None) -> "Recording":
        """The recording at `path`, or a new one, which is written when it gets its first reply."""
        if not path.exists() or not path.stat().st_size:
            return cls(path, Header(guard_bench_recording=1, model=model, max_tokens=max_tokens))
        recording = cls.read(path)
        header = recording.header
        if (header.model, header.max_tokens) != (model, max_tokens):
            raise BenchError(
                f"{path} holds replies of {header.model} with --max-tokens {header.max_tokens or 'unset'}. "
                "Name another file with --recording."
            )
        return recording

    @property
    def repeats(self) -> int:
        return 1 + max((entry.repeat for entry in self.entries.values()), default=0)

    def add(self, entry: Entry) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with open(self.path, "a+b", opener=private) as file:
                if self._whole_bytes is not None:
                    file.truncate(self._whole_bytes)
                    self._whole_bytes = None
                if size := file.seek(0, 2):
                    file.seek(size - 1)
                    opening = b"" if file.read(1) == b"\n" else b"\n"
                else:
                    opening = _line(self.header)
                file.write(opening + _line(entry))
        except OSError as error:
            raise BenchError(f"Cannot write the recording {self.path}: {error.strerror}.") from None
        self.entries[entry.request] = entry


def _line(record: BaseModel) -> bytes:
    return json.dumps(record.model_dump(), separators=(",", ":")).encode() + b"\n"
