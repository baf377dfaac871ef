"""Recent answers, so that the same questions on the same source are paid for once."""

import hashlib
from collections import OrderedDict
from collections.abc import Sequence

from guard.checkers import Answers, Question
from guard.source.document import Document

MOST_OPINIONS = 10_000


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
        self._entries: OrderedDict[bytes, Answers] = OrderedDict()
        self._size = 0

    def get(self, key: bytes) -> Answers | None:
        if key in self._entries:
            self._entries.move_to_end(key)
        return self._entries.get(key)

    def put(self, key: bytes, answers: Answers) -> None:
        if key not in self._entries:
            self._size += len(answers.opinions)
        self._entries[key] = answers
        while self._size > MOST_OPINIONS:
            self._size -= len(self._entries.popitem(last=False)[1].opinions)
