"""The time zone written after a time."""

import re

from guard.values.languages import any_of

# Hours east of UTC. "EST" is often written in summer too, and some names serve several zones.
_ZONES: dict[str, tuple[float, ...]] = {
    "z": (0,), "utc": (0,), "gmt": (0,), "bst": (1,), "cet": (1, 2), "mez": (1, 2), "cest": (2,),
    "mesz": (2,), "eet": (2, 3), "eest": (3,), "msk": (3,), "ist": (5.5, 1, 2), "sgt": (8,), "hkt": (8,),
    "jst": (9,), "kst": (9,), "awst": (8,), "acst": (9.5,), "aest": (10, 11), "aedt": (11,), "nzst": (12,),
    "nzdt": (13,), "brt": (-3,), "hst": (-10,), "akst": (-9,), "akdt": (-8,), "sast": (2,),
    "edt": (-4,), "cdt": (-5,), "mdt": (-6,), "pdt": (-7,), "cst": (-6, -5, 8),
    **dict.fromkeys(("est", "et", "eastern"), (-5, -4)),
    **dict.fromkeys(("ct", "central"), (-6, -5)),
    **dict.fromkeys(("mst", "mt", "mountain"), (-7, -6)),
    **dict.fromkeys(("pst", "pt", "pacific"), (-8, -7)),
}  # fmt: skip
_ZONE = re.compile(
    # A minus is a range's dash ("10:00-12:00") unless it follows seconds or a zone's name.
    r"(?:\s?\(?(?:utc|gmt) ?|(?<=:[0-9]{2}) ?(?=\+|-[0-9]{4})|(?<=:[0-9]{2}:[0-9]{2}) ?|(?<=\.[0-9]{3})"
    r"|(?<=\.[0-9]{6})|(?<=t[0-9]{2}:[0-9]{2})|(?<=t[0-9]{6}))"
    r"(?P<sign>[-+])(?P<hours>0?[0-9]|1[0-4])(?::?(?P<minutes>00|30|45))?(?![0-9:])"
    rf"|\s?(?P<open>\()?(?P<name>{any_of(_ZONES)})(?![a-z])(?: (?:standard |daylight )?time)?(?(open)\)?)"
)
_TIME_END = re.compile(r"[0-9](?![0-9])(?: ?(?:[ap]\.?m\.?|uhr|h))?(?=[-+z]| [-+(a-z])")
# Words of French and German as well as zones.
_EVERYDAY_WORDS = ("et", "est", "ist")
_ENGLISH_TIME_ENDS = ("m", "m.", "noon", "midnight")
_SENTENCE_GOES_ON = re.compile(r" (?!on\b)\w")


def zone_at(folded: str, at: int) -> tuple[tuple[int, ...], int]:
    """The offsets in minutes that the zone here may mean, and where it ends."""
    hit = _ZONE.match(folded, at)
    if not hit:
        return (), at
    if not hit["name"]:
        offset = int(hit["hours"]) * 60 + int(hit["minutes"] or 0)
        return (-offset if hit["sign"] == "-" else offset,), hit.end()
    may_be_prose = hit["name"] in _EVERYDAY_WORDS and not folded.endswith(_ENGLISH_TIME_ENDS, 0, at)
    if may_be_prose and _SENTENCE_GOES_ON.match(folded, hit.end()):
        return (), at
    return tuple(int(hours * 60) for hours in _ZONES[hit["name"]]), hit.end()


def zone_starts(folded: str) -> list[int]:
    """Where a zone follows what may be a time."""
    return [hit.end() for hit in _TIME_END.finditer(folded) if _ZONE.match(folded, hit.end())]
