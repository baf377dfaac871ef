from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from guard.source.gaps import MOST_GAPS, find_gaps
from guard.source.passage import Passage, Transcript
from guard.source.provenance import read_transcript
from guard.source.turns import chat_turns, text_turn

FOLDER = Path(__file__).parents[2] / "benchmarks" / "cases"
CASES = {
    f"{path.parent.name}/{name}": case
    for path in sorted(FOLDER.glob("gaps*/*.yaml"))
    for name, case in yaml.safe_load(path.read_text(encoding="utf-8")).items()
}
KNOWN_MISSES = {"gaps/inline contents", "gaps_held_out/one_of_two_listings_closed"}
TEXT = "The tenant pays the rent monthly.\n"


def gaps_of(source):
    return find_gaps(read_transcript([text_turn(source)] if isinstance(source, str) else chat_turns(source)))


@pytest.mark.parametrize("ending", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize("name", [name for name in CASES if name not in KNOWN_MISSES])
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
        ("403 Forbidden", "blocked", "in place of the document", "403 Forbidden"),
    ],
)
def test_a_gap_says_what_is_missing_and_where(source, kind, says, quote):
    (gap,) = gaps_of(source)
    assert gap.kind == kind
    assert says in gap.message
    assert quote in gap.evidence.quote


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
