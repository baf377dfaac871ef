"""Checks the keys that the schema leaves to the model, as in a map from products to prices."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from guard.evidence.source import Source
from guard.fields import Field, Place
from guard.values import kinds
from guard.values.match import Hint

# A model coins such a name for what it finds. It does not copy it.
_COINED = re.compile(r"[a-z][a-zA-Z0-9_]*|\d{1,3}")


def unfound(source: Source, fields: Sequence[Field]) -> Iterator[tuple[Field, Field, bool]]:
    """Yields each field under a key that the source lacks, the key, and whether most keys are found."""
    under: defaultdict[Place, list[Field]] = defaultdict(list)
    for field in fields:
        place = field.place
        while place.parent:
            if _is_free(place, place.parent):
                under[place].append(field)
            place = place.parent
    lacking: defaultdict[Place | None, list[Place]] = defaultdict(list)
    for place in under:
        if not kinds.find(source.text, str(place.path[-1]), Hint()).matches:
            lacking[place.parent].append(place)
    for holder, places in lacking.items():
        copied = sum(not _COINED.fullmatch(key) for key in holder.value) - len(places) if holder else 0
        for place in places:
            as_value = Place(place.path, place.path[-1], type(place.node).of({}), None)
            key = Field(as_value, Hint(("name",)), under[place][0].rules)
            yield from ((field, key, copied >= 2 * len(places)) for field in under[place])


def _is_free(place: Place, holder: Place) -> bool:
    key = place.path[-1]
    if not isinstance(key, str) or _COINED.fullmatch(key):
        return False
    keywords = [each for branch in holder.node.branches for each in branch]
    is_a_map = any(each.get("additionalProperties") or each.get("patternProperties") for each in keywords)
    is_named = any(key in each.get("properties", ()) or "propertyNames" in each for each in keywords)
    return is_a_map and not is_named
