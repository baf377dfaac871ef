"""Names and phrases: tolerant of spelling, order and layout, but not of another person or a changed digit."""

import re

from rapidfuzz import fuzz

from guard import lexicon
from guard.text import Span, Text, fold
from guard.values import codes, shorthand
from guard.values.alignment import Aligner, Alignment
from guard.values.match import Hint, Match
from guard.values.words import UNSPACED, Words, literal_spans, split_words

_PARTS = re.compile(r"[,;\n|()、，]|\s[-/&]\s|\s(?:and|und|et|y)\s")
_ACRONYM = re.compile(r"[A-Z]{2,6}")
_LATIN = re.compile(r"[a-z]")
_OTHER_SCRIPT = re.compile(r"[^\W\d_a-z\u00aa-\u024f]")
_GIVEN_NAME = re.compile(r"(?:first|given|fore|vor|pre|nombre)[ _]?(?:name|nom)?s?\W{1,4}\Z")
_FAMILY_NAME = re.compile(r"(?:last|family|sur|nach|nom|apellido)[ _]?(?:name)?s?\W{1,4}\Z")
_PARTNER = re.compile(r" (?:and|&|und|et|y) \w{2,20} ")
_NEVER_TRANSLATED = frozenset(("brand", "model", "username", "handle"))
_LONG_PHRASE = 6  # Words that carry meaning.
_MAX_ALIGNED_WORDS = 400
_MAX_PARTS = 40


def find(text: Text, value: str, hint: Hint) -> list[Match]:
    return _find(text, value, hint) or _in_other_script(text, fold(value), hint)


def _find(text: Text, value: str, hint: Hint) -> list[Match]:
    folded = fold(value.strip())
    if spans := literal_spans(text, folded):
        return [Match(start, end, exact=text.plain[start:end] == value) for start, end in spans]
    words = split_words(folded)
    if not words:
        return []
    if spans := _same_letters(text, words):
        return [Match(start, end) for start, end in spans]
    matches = _other_names(text, value, words) or _aligned(text, value, words, hint)
    if any(match.sure for match in matches):
        return matches
    return _by_parts(text, value, hint) or matches


def _same_letters(text: Text, words: list[str]) -> list[Span]:
    """Finds the letters across line breaks, markup and punctuation. `1.5 kg` does not match `15 kg`."""
    numbers = re.findall(r"\d+", " ".join(words))
    return [
        (start, end)
        for start, end in text.index(Words).squeezed_spans("".join(words))
        if not numbers
        or len(words) >= _LONG_PHRASE
        or numbers
        in (re.findall(r"\d+", stretch := text.folded[start:end]), re.findall(r"\d+", _unspaced(stretch)))
    ]


def _unspaced(stretch: str) -> str:
    return re.sub(r"\s|,(?=\d{3})", "", stretch)


def _meaningful(words: list[str]) -> list[str]:
    optional = lexicon.words("phrases", "function_words")
    # A lone last letter tells "Plan A" from "Plan B".
    return [
        word
        for index, word in enumerate(words)
        if word not in optional or (len(word) == 1 and word != "s" and index == len(words) - 1)
    ] or words


def _without_forms_of_address(words: list[str]) -> list[str]:
    core = list(words)
    while len(core) > 1 and core[0] in lexicon.words("phrases", "honorifics"):
        del core[0]
    while len(core) > 1 and core[-1] in lexicon.words("phrases", "legal_forms"):
        del core[-1]
    return core


def _other_names(text: Text, value: str, words: list[str]) -> list[Match]:
    """Nicknames, and initials in either direction."""
    nicknames = lexicon.entries(lexicon.table("phrases")["nicknames"].get(" ".join(words), ""))
    spans = [span for nickname in nicknames for span in literal_spans(text, nickname)]
    if spans:
        return [Match(start, end) for start, end in spans]
    if _ACRONYM.fullmatch(letters := value.replace(".", "")):
        spelt_out = r"[a-z'.]{1,20}[ -](?:(?:of|and|for|the|&) ){0,2}".join(letters) + r"[a-z]{1,20}"
        return [Match(*found.span(), sure=len(letters) > 2) for found in re.finditer(spelt_out, text.plain)]
    return []


def _is_name(value: str, words: list[str], hint: Hint) -> bool:
    """Whether the value looks like a proper name, or the field asks for a person."""
    if len(words) > 4 or any(not word.isalpha() for word in words):
        return False
    asks_for_person = not lexicon.words("phrases", "person_fields").isdisjoint(hint.words)
    return asks_for_person and not value.islower()


def _aligned(text: Text, value: str, words: list[str], hint: Hint) -> list[Match]:
    core = _without_forms_of_address(_meaningful(words))
    if len(core) > _MAX_ALIGNED_WORDS:
        core = core[: _MAX_ALIGNED_WORDS // 2] + core[-_MAX_ALIGNED_WORDS // 2 :]
    is_name = _is_name(value, core, hint)
    if UNSPACED.search(value):
        return _unspaced_match(text, words)
    aligner = Aligner(text, core, is_name=is_name)
    is_prose = not lexicon.words("phrases", "prose_fields").isdisjoint(hint.words[-1:])
    if len(aligner.absent()) > len(core) * 2 / 3:
        return _in_shorthand(text, words, is_name)
    alignments = aligner.alignments()
    whole = [each for each in alignments if not each.missing and _holds_together(aligner, each)]
    if whole:
        note = "the source spells it differently"
        return [Match(each.start, each.end, sure=each.sure, note="" if each.sure else note) for each in whole]
    if is_name:
        return _name_in_pieces(aligner)
    return _partial(aligner, alignments[0], value, is_prose) or _in_shorthand(text, words, is_name)


def _in_shorthand(text: Text, words: list[str], is_name: bool) -> list[Match]:
    """Finds an abbreviated phrase. A name must keep its last word whole."""
    return [] if is_name and words[-1] not in text.index(Words).numbers else shorthand.find(text, words)


def _name_in_pieces(aligner: Aligner) -> list[Match]:
    """Finds a name that a form splits over two labels, or whose surname a couple shares."""
    if aligner.absent() or len(aligner.phrase) < 2:
        return []
    words = aligner.words
    first, last = (
        [(words.start(number), words.end(number)) for number in words.numbers.get(word, ())]
        for word in (aligner.phrase[0], aligner.phrase[-1])
    )
    folded = aligner.text.folded
    given = next((span for span in first if _GIVEN_NAME.search(folded, max(span[0] - 20, 0), span[0])), None)
    if given and any(_FAMILY_NAME.search(folded, max(start - 20, 0), start) for start, _ in last):
        return [Match(*given)]
    ends = dict(last)
    for start, end in first:
        if (partner := _PARTNER.match(folded, end)) and partner.end() in ends:
            return [Match(start, ends[partner.end()])]
    return []


def _holds_together(aligner: Aligner, alignment: Alignment) -> bool:
    if aligner.is_name:
        return aligner.is_one_name(alignment)
    return len(alignment.skipped) <= len(aligner.phrase) + 3


def _partial(aligner: Aligner, best: Alignment, value: str, is_prose: bool) -> list[Match]:
    """Matches a phrase whose words the text has only in part, or far apart."""
    phrase, absent = aligner.phrase, aligner.absent()
    is_long = len(phrase) >= _LONG_PHRASE
    in_place = 1 - len(best.missing) / len(phrase)
    anywhere = 1 - len(absent) / len(phrase)
    changed_digits = [word for word in best.missing if not word.isalpha()]
    if (
        changed_digits
        and (in_place >= 0.6 or not is_prose)
        and _replaces_digits(aligner, best, changed_digits)
    ):
        return []
    if is_long and in_place >= 0.85 and not changed_digits:
        return [Match(best.start, best.end)]
    if is_prose:
        enough = anywhere >= 0.4
    elif is_long:
        enough = in_place >= 0.55 or anywhere >= 0.85
    elif value[1:].islower():
        enough = in_place >= 0.6 or (anywhere >= 0.5 and value.islower()) or not absent
    else:
        enough = (in_place >= 0.6 or not absent) and not _replaces_word(aligner, best)
    note = "the source has only some of its words" if absent else "its words stand apart in the source"
    return [Match(best.start, best.end, sure=False, note=note)] if enough else []


def _replaces_digits(aligner: Aligner, best: Alignment, missing: list[str]) -> bool:
    """Whether the text has other digits where the phrase has these, rather than simply lacking them."""
    if len(aligner.phrase) < _LONG_PHRASE or any(word in aligner.absent() for word in missing):
        return True
    return any(not aligner.text.folded[start:end].isalpha() for start, end in best.skipped)


def _replaces_word(aligner: Aligner, best: Alignment) -> bool:
    """Whether the text has another capitalised word where the phrase has its missing one."""
    plain = aligner.text.plain
    if any(plain[start].isupper() for start, _ in best.skipped):
        return True
    if aligner.phrase[0] in best.missing and re.search(
        r"[A-Z]\w{1,30} \Z", plain[max(best.start - 30, 0) : best.start]
    ):
        return True
    return aligner.phrase[-1] in best.missing and bool(re.match(r" [A-Z]", plain[best.end : best.end + 2]))


def _unspaced_match(text: Text, words: list[str]) -> list[Match]:
    """Finds a phrase in a script without spaces. Only a long one may differ from the text."""
    phrase = "".join(words)
    if not _LONG_PHRASE <= len(phrase) <= _MAX_ALIGNED_WORDS:
        return []
    best = fuzz.partial_ratio_alignment(phrase, text.folded, score_cutoff=60)
    if best is None:
        return []
    around = text.folded[max(best.dest_start - len(phrase), 0) : best.dest_end + len(phrase)]
    if not set(re.findall(r"\d+", " ".join(words))) <= set(re.findall(r"\d+", around)):
        return []
    return [
        Match(best.dest_start, best.dest_end, sure=best.score >= 90, note="the source words it differently")
    ]


def _by_parts(text: Text, value: str, hint: Hint) -> list[Match]:
    """A value joined from pieces that stand apart: an address, several authors, a city with its state."""
    parts = [part.strip() for part in _PARTS.split(value) if part.strip()]
    if not 2 <= len(parts) <= _MAX_PARTS:
        return []
    found = [
        _find(text, part, hint) or (codes.find_place(text, part) if index else [])
        for index, part in enumerate(parts)
    ]
    if not found[0]:
        return []
    first = found[0][0]
    unfound = [part for part, matches in zip(parts, found, strict=True) if not matches]
    if not unfound:
        # "Smith, John" is one name, and its halves must stand together.
        is_one_name = (
            len(parts) == 2 and all(" " not in part for part in parts) and _is_name(value, parts, hint)
        )
        sure = all(any(match.sure for match in matches) for matches in found) and not is_one_name
        return [Match(first.start, first.end, sure=sure, note="" if sure else "its parts stand apart")]
    if all(codes.is_place(part) for part in unfound):
        return [Match(first.start, first.end, sure=False, note=f"the source does not add {unfound[0]}")]
    return []


def _script_counts(text: Text) -> tuple[int, int]:
    """How many letters at the text's two ends are Latin, and how many are not."""
    sample = text.folded[:2000] + text.folded[-2000:]
    return len(_LATIN.findall(sample)), 0 if sample.isascii() else len(_OTHER_SCRIPT.findall(sample))


def _in_other_script(text: Text, folded: str, hint: Hint) -> list[Match]:
    """A name in another script than the text's may be a translation, which no rule can confirm or refute.

    Models translate into the language of the request, so the field or the prompt must use the value's script.
    """
    if not _NEVER_TRANSLATED.isdisjoint(hint.words):
        return []
    latin, other = text.index(_script_counts)
    if _OTHER_SCRIPT.search(folded):
        is_asked_for = other or _OTHER_SCRIPT.search(hint.description + "".join(hint.words))
        differs = bool(is_asked_for) and other * 2 < latin
    else:
        differs = other * 2 > latin and not re.search(r"\d", folded) and folded.count(" ") < _LONG_PHRASE
    return [Match(0, 0, sure=False, note="it may translate text in another script")] if differs else []
