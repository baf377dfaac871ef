"""The app's own words in a request, as opposed to the document that it sends."""

import re
from bisect import bisect_right

from guard import lexicon
from guard.source.document import Document
from guard.source.passage import SYSTEM_ROLES, Passage
from guard.text import Span

_ENDS = 6  # Lines at each end of a user's message.
_LONGEST = 6000
_SHORT_REQUEST = 200
_LINE = re.compile(r"[^\n]+")
_LABELLED_FIGURE = re.compile(r"\W*\w+(?: \w+){0,2}\W{0,3}(?:[:=|\t].{0,12}| ?[$€£])\d")  # "List price: $80".
SENTENCE_END = re.compile(r"[.;!?]\s|\n")
_COMMAND = re.compile(rf"\W{{0,4}}(?:please |now )?{lexicon.pattern('requests', 'commands').pattern}")
_ELEMENT = re.compile(r"^(?:<[a-z][^<>\n]*>|```\w*|-{3,}|\"\"\")\s*$", re.MULTILINE)


class Instructions:
    def __init__(self, document: Document) -> None:
        self._spans: list[Span] = []
        said = sum(len(each.text) for each in document.passages if each.role not in SYSTEM_ROLES)
        folded = document.text.folded
        for passage, (start, end) in zip(document.passages, document.spans, strict=True):
            if passage.role in SYSTEM_ROLES and not _holds_the_document(passage, said):
                self._spans.append((start, end))
            elif passage.role in (*SYSTEM_ROLES, "user") and not passage.is_attachment:
                first = list(_LINE.finditer(folded, start, min(end, start + _LONGEST)))[:_ENDS]
                last = list(_LINE.finditer(folded, max(start, end - _LONGEST), end))[-_ENDS:]
                self._spans += sorted(
                    {
                        line.span()
                        for line in first + last
                        if _COMMAND.match(line[0]) and not _LABELLED_FIGURE.match(line[0])
                    }
                )
        self.text = "\n".join(folded[start:end] for start, end in self._spans)[:_LONGEST]
        self._sentences = SENTENCE_END.split(self.text)

    def covers(self, position: int) -> bool:
        index = bisect_right(self._spans, position, key=lambda span: span[0]) - 1
        return index >= 0 and position < self._spans[index][1]

    def about(self, words: tuple[str, ...]) -> str:
        """The sentences that name the field with these words."""
        if not words or words[0] not in self.text:
            return ""
        name = re.compile(rf"(?<![a-z]){'[ _]?'.join(map(re.escape, words))}s?(?![a-z])")
        return ". ".join(filter(name.search, self._sentences))


def _holds_the_document(prompt: Passage, said_by_others: int) -> bool:
    """Whether a system prompt holds the document, with only a short question after it."""
    if prompt.name or not said_by_others:
        return True
    return said_by_others < _SHORT_REQUEST and (
        bool(_ELEMENT.search(prompt.text)) or len(prompt.text) > 2 * _SHORT_REQUEST
    )
