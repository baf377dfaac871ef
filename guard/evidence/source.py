"""What is known of a document before any answer: its layout, records, instructions and language."""

import re
from decimal import Decimal
from functools import cached_property

from guard.conversation.instructions import Instructions
from guard.conversation.task import TaskSigns, read_request
from guard.evidence.arithmetic import Arithmetic
from guard.evidence.language import is_foreign
from guard.source.document import Document
from guard.source.layout import Layout
from guard.source.records import RecordSplit, record_splits
from guard.values import kinds
from guard.values.match import Hint

_SHORT = 4000  # Characters. In a longer source, a faint trace of any value is there by chance.
_MISREAD = re.compile(
    r"(?<![\w/#=_-])(?:[A-Za-z]*[a-z][015][a-z]+|[015][a-z]{4,}|[A-Z]{2,}[015][A-Z]{2,}|[A-Z][015][A-Z]{3,}"
    r"|[\d.,/:]{0,12}\d[.,/:]?[OlI][\d.,/:O]*|[Ol]\d[\d.,/:O]*)(?![\w/=_-])"
)


class Source:
    """The shared readings of one document. Get it with `document.index(Source)`."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.text = document.text
        self.layout = Layout(document)
        self.instructions = Instructions(document)
        self.is_short = len(document.text.plain) <= _SHORT
        self.arithmetic = Arithmetic(document, self.layout)
        self._searches: dict[tuple[str, Hint], kinds.Found] = {}

    def find(self, value: str | int | float | Decimal, hint: Hint) -> kinds.Found:
        """`kinds.find`, done once for each value and hint."""
        # 1 and 1.0 are written differently, and Python refuses to write a huge integer in decimal.
        key = (f"{value:x}" if isinstance(value, int) else repr(value), hint)
        if key not in self._searches:
            self._searches[key] = kinds.find(self.text, value, hint)
        return self._searches[key]

    def is_evidence(self, position: int) -> bool:
        return self.document.passage_at(position).standing == "evidence"

    def is_document(self, position: int) -> bool:
        """Whether words here may label a value or dispute it. The app's own instructions do neither."""
        return (
            self.is_evidence(position)
            and not self.instructions.covers(position)
            and self.document.is_data(position)
        )

    @cached_property
    def splits(self) -> list[RecordSplit]:
        return record_splits(self.layout)

    @cached_property
    def request(self) -> TaskSigns:
        return read_request(self.document, self.instructions)

    @cached_property
    def is_foreign(self) -> bool:
        """Whether the document is in another language than English, whatever the prompt is in."""
        spans = [span for span in self.document.spans if not self.instructions.covers(span[1] - 1)]
        start, end = max(spans or self.document.spans, key=lambda span: span[1] - span[0], default=(0, 0))
        return is_foreign(self.text.plain[start:end])

    @cached_property
    def is_garbled(self) -> bool:
        """Whether OCR has mixed up letters and digits so often that a value may be there unrecognised."""
        sample = self.text.plain[:_SHORT]
        return len(_MISREAD.findall(sample)) >= max(3, len(sample) // 500)

    @cached_property
    def is_in_another_script(self) -> bool:
        """Whether the text is not in Latin letters, so that names may be transliterated."""
        sample = self.text.folded[:2000] + self.text.folded[-2000:]
        return not sample.isascii() and len(re.findall(r"[^\W\d_a-z]", sample)) > 20
