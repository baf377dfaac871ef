import pytest

from guard.text import Text, fold
from guard.values.words import Lookup


def found(source, *words, limit=10):
    spans = Text(source).index(Lookup).spans(frozenset(words), limit)
    return [source[start:end] for start, end in sorted(spans)]


@pytest.mark.parametrize(
    ("source", "word", "expected"),
    [
        ("Total total\nsubtotal totals €TOTAL", "total", ["Total", "total", "TOTAL"]),
        ("unit_price: 4", "price", ["price"]),
        ("Durée : 5 min", "duree", ["Durée"]),
        ("Maßstab, Ma", "ma", ["Ma"]),
        ("Größe, Schuhgröße", "große", ["Größe"]),
        ("Цена, оценка, цена", "цена", ["Цена", "цена"]),
        ("合計price", "計", ["計"]),
        ("合計price", "price", ["price"]),
        ("\ud800 price", "price", ["price"]),
    ],
)
def test_only_whole_words_are_found(source, word, expected):
    assert found(source, word) == expected


def test_the_limit_holds_for_each_word():
    assert found("tax Tax TAX fee", "tax", "fee", limit=2) == ["tax", "Tax", "fee"]


def test_a_character_folds_alike_whatever_stands_round_it():
    characters = "".join(map(chr, range(0x1C0, 0x2C0))) + "øϲς﹘—"
    assert fold(characters) == "".join(map(fold, characters))
    assert fold("ǿ") + fold("ø") == fold("ǿø") == "oo"
