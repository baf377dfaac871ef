"""Tries the invariants of tests/fuzz on random texts, and prints the shortest text for each way of failing.

    python benchmarks/fuzz.py [--seconds N] [--seed N] [events json source stream]

The seconds are processor time for each invariant. The exit status is 1 if any failed.
"""

import argparse
import sys
import traceback
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from random import Random
from time import process_time

import structlog

Invariant = Callable[[str], None]


def random_text(random: Random, fragments: Sequence[str]) -> str:
    """From a few of the fragments only, as a text of all of them is seldom well formed enough to go deep."""
    chosen = random.sample(fragments, random.randint(2, min(len(fragments), 25)))
    chosen.append(chr(random.randrange(random.choice((0x80, 0x3000, 0x11000)))))
    return "".join(random.choices(chosen, k=random.choice((5, 20, 60, 200))))


def fault_of(invariant: Invariant, text: str) -> str | None:
    try:
        invariant(text)
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        return f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}"
    return None


def shrunk(invariant: Invariant, text: str, fault: str) -> str:
    for size in (64, 16, 4, 1):
        for at in reversed(range(0, len(text), size)):
            if fault_of(invariant, shorter := text[:at] + text[at + size :]) == fault:
                text = shorter
    return text


def main() -> None:
    sys.path.insert(0, str(Path(__file__).parent.parent))
    invariants = import_module("tests.fuzz.invariants").INVARIANTS
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", default=list(invariants))
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())
    faults: set[str] = set()
    for name in options.names:
        invariant, fragments = invariants[name]
        random, tried, end = Random(options.seed), 0, process_time() + options.seconds
        while process_time() < end:
            tried += 1
            text = random_text(random, fragments)
            if (fault := fault_of(invariant, text)) and fault not in faults:
                faults.add(fault)
                print(f"{name}: {fault}: {shrunk(invariant, text, fault)!a}", flush=True)
        print(f"{name}: {tried} texts tried", flush=True)
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
