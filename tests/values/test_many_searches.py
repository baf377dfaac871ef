"""After many searches a text is searched by indexes, which must find what passes over it find."""

import pytest

from guard.text import Text
from guard.values import kinds
from guard.values.match import Hint
from guard.values.words import Haystack, first_place

SOURCE = (
    "Written bySmithson and parÉlodie, order no12345, due 2026-03-14 at İstanbul-Nord.\n"
    "Jonathon Wexley met Groessl Ottilie at the Hafenstrassenfest, then inter-\nnational Cornmerce.\n"
    "First name: Tamsin\nLast name: Okoro\nPetra and Ivo Lindqvist bought 東京タワー guidebooks."
)
NAME = Hint(("author",), "", "", ())


def searched_often():
    text = Text(SOURCE)
    for number in range(200):
        kinds.find(text, f"Absent Quuz{chr(97 + number % 26)}{chr(97 + number // 26)}", NAME)
    return text


@pytest.mark.parametrize(
    "value",
    [
        "Smithson",
        "Élodie",
        "12345",
        "Istanbul-Nord",
        "Jonathan Wexley",
        "Größl Ottilie",
        "international",
        "Commerce",
        "Lidnqvist",
        "Lindkvist",
        "Tamsin Okoro",
        "Petra Lindqvist",
        "東京タワー guidebooks",
    ],
)
def test_a_value_is_found_alike_after_many_searches(value):
    first = kinds.find(Text(SOURCE), value, NAME)
    assert first.matches
    assert kinds.find(searched_often(), value, NAME) == first


@pytest.mark.parametrize("value", ["mith", "2345", "Tamsin Wexley"])
def test_a_value_stays_absent_after_many_searches(value):
    assert not kinds.find(searched_often(), value, NAME).matches


def test_the_first_place_of_any_letters_is_that_of_a_plain_search():
    text = Text(SOURCE)
    pieces = [text.folded[at : at + length] for length in (3, 5, 7) for at in range(len(SOURCE))]
    for piece in [*pieces, "wexleys", "zzzz"]:
        assert first_place(text, piece) == text.folded.find(piece)


def test_a_haystack_holds_what_its_string_holds():
    haystack = Haystack(SOURCE)
    for length in range(5, 14):
        for at in range(len(SOURCE)):
            for needle in (SOURCE[at : at + length], SOURCE[at : at + length] + "e"):
                assert (needle in haystack) == (needle in SOURCE)
