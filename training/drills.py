"""Two-line sources made from the model-written `roles.txt`, to warm up on.

They cost a third of a real example, and teach the model to read the words beside the brackets.
A line of the file is `field names | labels | sentences`, and `@ type` opens a group of confusable roles.
"""

import random
from collections.abc import Callable
from pathlib import Path

from training.examples import Example, Request, labelled

Role = tuple[list[str], list[str], list[str]]

_PEOPLE = ("Ana Reyes", "Tom Okafor", "Mei Lin", "Ivan Holt", "Sara Berg", "Omar Aziz", "Ruth Kane")
_FIRMS = ("Norvik Ltd", "Alder Group", "Pike & Sons", "Castell Inc", "Orion Partners")
_PLACES = ("Leeds", "Porto", "Denver", "Osaka", "Bremen", "Lyon", "Perth")
_VALUES: dict[str, Callable[[random.Random], str]] = {
    "number": lambda chance: str(chance.randint(2, 400)),
    "money": lambda chance: f"{chance.choice('$€£')}{chance.randint(5, 990)}",
    "percent": lambda chance: f"{chance.randint(2, 95)}%",
    "date": lambda chance: f"{chance.randint(1, 28)} {chance.choice(('March', 'June', 'October'))}",
    "time": lambda chance: f"{chance.randint(6, 22)}:{chance.choice(('00', '15', '30'))}",
    "duration": lambda chance: f"{chance.randint(2, 40)} {chance.choice(('days', 'hours', 'months'))}",
    "id": lambda chance: f"{chance.choice('ABKR')}{chance.randint(100, 999)}",
    "person": lambda chance: chance.choice(_PEOPLE),
    "org": lambda chance: chance.choice(_FIRMS),
    "place": lambda chance: chance.choice(_PLACES),
}


def drills(count: int) -> list[list[Example]]:
    """Each is a true value and a decoy. Early ones often have the field's own name for a label."""
    chance, groups = random.Random(0), _groups()
    made: list[list[Example]] = []
    while len(made) < count:
        kind, roles = chance.choice(groups)
        values = [_VALUES[kind](chance) for _ in range(2)]
        if values[0] != values[1]:
            literal = 0.6 * (1 - len(made) / count)
            made.append(labelled(_request(len(made), chance.sample(roles, 2), values, literal, chance)))
    return made


def _request(
    number: int, roles: list[Role], values: list[str], literal: float, chance: random.Random
) -> Request:
    keys = [chance.choice(names) for names, _, _ in roles]
    lines = []
    for key, (_, labels, sentences), value in zip(keys, roles, values, strict=True):
        if chance.random() < literal:
            lines.append(f"{key.replace('_', ' ').capitalize()}: {value}")
        else:
            lines.append(
                chance.choice([*(f"{label}: {{}}" for label in labels), *sentences]).replace("{}", value)
            )
    return {
        "id": f"drill-{number}",
        "source": "\n".join(chance.sample(lines, 2)),
        "schema": {},
        "output": {keys[0]: values[0]},
        "skip": [],
        "faults": [{"path": f"/{keys[0]}", "value": values[1], "kind": "decoy"}],
    }


def _groups() -> list[tuple[str, list[Role]]]:
    groups: list[tuple[str, list[Role]]] = []
    for line in Path(__file__).with_name("roles.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("@"):
            groups.append((line[1:].strip(), []))
        elif line.strip() and not line.startswith("#"):
            names, labels, sentences = (part.strip() for part in line.split("|"))
            groups[-1][1].append((names.split(", "), labels.split("; "), sentences.split("; ")))
    return [(kind, roles) for kind, roles in groups if kind in _VALUES and len(roles) > 1]
