from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from guard.conversation.provenance import read_transcript
from guard.source.gaps import MOST_GAPS, find_gaps
from guard.source.passage import Passage, Transcript
from guard.source.turns import chat_turns, text_turn

FOLDER = Path(__file__).parents[2] / "benchmarks" / "cases" / "gaps"
CASES = {
    f"{path.stem}/{name}": case
    for path in sorted(FOLDER.glob("*.yaml"))
    for name, case in yaml.safe_load(path.read_text(encoding="utf-8")).items()
}
KNOWN_MISSES = {"inline contents", "one_of_two_listings_closed", "tent review"}
TEXT = "The tenant pays the rent monthly.\n"


def gaps_of(source):
    return find_gaps(read_transcript([text_turn(source)] if isinstance(source, str) else chat_turns(source)))


@pytest.mark.parametrize("ending", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize("name", [name for name in CASES if name.partition("/")[2] not in KNOWN_MISSES])
def test_a_sign_is_a_gap_and_a_look_alike_is_not(name, ending):
    source = CASES[name]["source"]
    if isinstance(source, str):
        source = source.replace("\n", ending)
    gaps = gaps_of(source)
    assert bool(gaps) == CASES[name]["gap"]
    for evidence in (gap.evidence for gap in gaps):
        text = source if isinstance(source, str) else source[evidence.message]["content"]
        assert text[evidence.start : evidence.end] == evidence.quote != ""


@pytest.mark.parametrize(
    ("source", "kind", "says", "quote"),
    [
        ("İstanbul 😀 É.\n[Output Truncated]", "truncated", "left out", "Output Truncated"),
        ("Showing 20 of 57 invoices", "truncated", "21 to 57", "Showing 20 of 57"),
        (f"{TEXT}Page 1 of 3\n{TEXT}Page 3 of 3", "missing_part", "Page 2 of 3", "Page 1 of 3"),
        (f"{TEXT}[no extractable text]", "unreadable", "could not be read", "no extractable text"),
        (f"{TEXT}--More--", "truncated", "pager", "--More--"),
        (f"{TEXT}[table could not be converted]\n{TEXT}", "unreadable", "lost", "table could not"),
        ("Rules\n1. Scope\n2. Booking\n6. Claims\n", "missing_part", "3 to 5", "6. Claims"),
        ("403 Forbidden", "blocked", "in place of the document", "403 Forbidden"),
    ],
)
def test_a_gap_says_what_is_missing_and_where(source, kind, says, quote):
    (gap,) = gaps_of(source)
    assert gap.kind == kind
    assert says in gap.message
    assert quote in gap.evidence.quote


PAGE = TEXT * 12
QUESTION = "What is the deposit? Answer as JSON, and give null if the lease does not say. " * 5
OCR_NOISE = ";:i!µBd ;:itp U;:J;:JM.l lU;:JW ,\\q p;:iu.I ·· ~ .IOJ '1'1 ·w ;JlBQ ,_, [l\n" * 2
WRAPPINGS = pytest.mark.parametrize(
    "prompt",
    ["<lease>\n{}\n</lease>\n\n", "Read this.\n```text\n{}\n```\n", 'The lease:\n"""\n{}\n"""\n\n'],
    ids=["tag", "fence", "quotes"],
)


@WRAPPINGS
@pytest.mark.parametrize(
    ("document", "kinds"),
    [
        (f"{PAGE}Page 1 of 3\n{PAGE}Page 2 of 3", ["missing_part"]),
        (f"{PAGE}Page 1 of 3\n{PAGE}Page 2 of 3\n{PAGE}", []),
        (f"{PAGE}Page 1 of 2\n{PAGE}Page 2 of 2", []),
        (f"--- Page 1 ---\n{PAGE}--- Page 2 ---\n{OCR_NOISE}", ["unreadable"]),
        (f"--- Page 1 ---\n{PAGE}--- Page 2 ---\n", ["unreadable"]),
        (f"--- Page 1 ---\n{PAGE}--- Page 2 ---\n{TEXT}", []),
        (f"{PAGE}\f{PAGE}\f", []),
    ],
    ids=["stops early", "no last footer", "whole", "OCR noise", "empty", "short last page", "form feeds"],
)
def test_the_question_after_a_document_is_not_its_last_page(prompt, document, kinds):
    assert [gap.kind for gap in gaps_of(prompt.format(document) + QUESTION)] == kinds


def test_ocr_noise_is_found_before_a_question_that_nothing_sets_apart():
    assert gaps_of(f"--- Page 1 ---\n{PAGE}--- Page 2 ---\n{OCR_NOISE}\n{QUESTION}")


@pytest.mark.parametrize(
    ("line", "is_gap"),
    [
        ("[OCR returned no text]", True),
        ("(Page 4 could not be parsed)", True),
        ("*** End of free preview ***", True),
        ("The preview ends here.", True),
        ("End of preview screenings is on 4 May.", False),
        ("We asked why the page could not be read by the night staff.", False),
    ],
)
def test_notes_of_converters_and_previews(line, is_gap):
    assert bool(gaps_of(f"{TEXT}{line}\n")) == is_gap


def test_the_number_of_gaps_is_bounded():
    passages = tuple(Passage("[truncated]", message=index, role="user") for index in range(50))
    assert len(find_gaps(Transcript(passages))) == MOST_GAPS


FRAGMENTS = ["Page 1 of 3", "Page 0", "\n", "\f", " ", '{"next": ', "}", "[truncated]", "Contents", "1. İ"]
FRAGMENTS += ["Showing 0-0 of 0", "see Annex B", "Error 404", "continued", "\\n", "第1页", "the", "~", "```"]


@given(st.lists(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=4)).map("".join), max_size=3))
def test_any_text_gives_evidence_as_sent(texts):
    passages = tuple(Passage(text, 7, index, role="tool") for index, text in enumerate(texts))
    for evidence in (gap.evidence for gap in find_gaps(Transcript(passages))):
        assert texts[evidence.message][evidence.start - 7 : evidence.end - 7] == evidence.quote
