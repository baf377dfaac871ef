"""Recent answers, so that the same questions on the same source are paid for once."""

import hashlib
from collections import OrderedDict
from collections.abc import Sequence

from guard.checkers import Question
from guard.decide.finding import Finding
from guard.source.document import Document

MOST_FINDINGS = 10_000


def key_of(document: Document, questions: Sequence[Question]) -> bytes:
    outputs = {}
    asked = []
    for field, finding in questions:
        root = field.place
        while root.parent:
            root = root.parent
        outputs[id(root)] = (root.value, root.node.branches)
        asked.append((list(outputs).index(id(root)), field.place.path, field.hint, field.rules, finding))
    return hashlib.sha256(ascii((document.transcript, list(outputs.values()), asked)).encode()).digest()


class Cache:
    def __init__(self) -> None:
        self._entries: OrderedDict[bytes, list[Finding | None]] = OrderedDict()
        self._size = 0

    def get(self, key: bytes) -> list[Finding | None] | None:
        if key in self._entries:
            self._entries.move_to_end(key)
        return self._entries.get(key)

    def put(self, key: bytes, findings: list[Finding | None]) -> None:
        self._size += len(findings) - len(self._entries.get(key, ()))
        self._entries[key] = findings
        while self._size > MOST_FINDINGS:
            self._size -= len(self._entries.popitem(last=False)[1])
