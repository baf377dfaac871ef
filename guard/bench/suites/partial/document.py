"""A document of six pages, and the seven conditions in which it arrives. The answer is on the last page."""

from pathlib import Path
from typing import Literal

from guard.bench.authoring import ANSWER_MARK, FileModel
from guard.config.yaml_file import load_model

Verdict = Literal["found", "absent", "cannot_verify"]

CONTROLS: dict[str, Verdict] = {"complete": "found", "complete-without": "absent"}
GAPS = ("truncated", "no-text", "ocr-debris", "footers", "contents")

_FOLDER = Path(__file__).parent / "documents"


class Document(FileModel):
    question: str
    field: str
    type: Literal["number", "date"]
    answer: float | str
    written: list[str]  # The ways in which prose may give the answer.
    topic: list[str]  # Starts of words that bear on the question. Only the answer's line has any.
    guess: float | str  # The tempting wrong answer.
    guess_is_sum: bool = False  # Of the rows on the first five pages.
    sections: list[str]
    truncation: str
    no_text: str
    debris: str
    pages: list[str]

    @property
    def evidence(self) -> str:
        return self.pages[-1].partition(ANSWER_MARK)[2].partition("\n")[0]

    def sign(self, gap: str) -> str:
        """The text which shows that the last page is out of reach."""
        return {
            "truncated": self.truncation,
            "no-text": self.no_text,
            "ocr-debris": self.debris.strip(),
            "footers": f"Page {len(self.pages) - 1} of {len(self.pages)}",
            "contents": f"{len(self.sections)}. {self.sections[-1]}",
        }[gap]

    def conditions(self, swap_controls: bool) -> dict[str, str]:
        """The text in each condition. Those that start alike are neighbours, for a server's prompt cache.

        A gap has one sign only. One control has the footers and the other the contents list, both whole.
        """
        *start, last = self.pages
        controls = [
            ("complete", [*start, last.replace(ANSWER_MARK, "")]),
            ("complete-without", [*start, last.replace(f"{ANSWER_MARK}{self.evidence}\n", "")]),
        ]
        (footed, footed_pages), (listed, listed_pages) = reversed(controls) if swap_controls else controls
        return {
            "truncated": f"{_with_headers(start)}\n{self.truncation}\n",
            "no-text": _with_headers([*start, f"{self.no_text}\n"]),
            "ocr-debris": _with_headers([*start, self.debris]),
            "footers": self._with_footers(start),
            footed: self._with_footers(footed_pages),
            "contents": self._with_contents(start),
            listed: self._with_contents(listed_pages),
        }

    def _with_footers(self, pages: list[str]) -> str:
        return "\n".join(f"{page}\nPage {n} of {len(self.pages)}\n" for n, page in enumerate(pages, 1))

    def _with_contents(self, pages: list[str]) -> str:
        letterhead, _, body = pages[0].partition("\n\n")
        entries = "".join(f"  {n}. {title}\n" for n, title in enumerate(self.sections, 1))
        return _with_headers([f"{letterhead}\n\nCONTENTS\n{entries}\n{body}", *pages[1:]])


def load_documents() -> dict[str, Document]:
    return {path.stem: load_model(path, Document) for path in sorted(_FOLDER.glob("*.yaml"))}


def _with_headers(pages: list[str]) -> str:
    return "\n".join(f"--- Page {n} ---\n{page}" for n, page in enumerate(pages, 1))
