"""Compares guard with rapidfuzz, llmground and langextract on one sample of labelled claims.

    pip install --group peers
    python benchmarks/peers.py FOLDER [--claims N] [--cache FILE]

FOLDER is as for corpus.py. Each claim is judged alone, and no model is called.
A peer's flag counts as a removal, while guard has to change the data.
Booleans and enums that must be inferred are left out, since no peer sets out to check them.
The peers take over ten minutes on the default sample.
With --cache, the peers run once and their verdicts and times are kept; guard always runs.
"""

import argparse
import hashlib
import json
import random
import re
from collections.abc import Callable
from importlib import import_module, metadata
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple

from corpus import Tally, documents

import guard

KINDS = ("verbatim", "normalized", "invented", "near_miss", "decoy")
COLUMNS = ("true", "verbatim", "invented", "near_miss", "decoy")
FUZZY_THRESHOLD = 90
SEED = 1
ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
NOTES = f"""\
Cells are the share removed; verbatim is the part of the true values that the source spells as given.
A peer's flag counts as a removal, while guard has to change the data.

- rapidfuzz: `partial_ratio` of the value against the source, both through `default_process`, is below \
{FUZZY_THRESHOLD}.
- llmground: `verify` with its defaults says weak or ungrounded. A date passes in either `day_first` order.
- langextract: `Resolver.align` with its defaults finds no span. It expects quotations, not reformatted \
values, so the verbatim column is the fair one."""


class Case(NamedTuple):
    source: str
    schema: dict[str, Any]
    claim: dict[str, Any]

    @property
    def data(self) -> dict[str, Any]:
        return {self.claim["field"]: self.claim["value"]}

    @property
    def texts(self) -> list[str]:
        return texts_of(self.claim["value"])


def texts_of(value: Any) -> list[str]:
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return [text for item in items for text in texts_of(item)]
    if value is None or isinstance(value, bool):
        return []
    return [str(value).removesuffix(".0") if isinstance(value, float) else str(value)]


def guard_removes(case: Case) -> bool:
    return guard.check(case.source, case.data, case.schema).data != case.data


def rapidfuzz_flags(case: Case) -> bool:
    from rapidfuzz import fuzz, utils

    return any(
        fuzz.partial_ratio(text, case.source, processor=utils.default_process) < FUZZY_THRESHOLD
        for text in case.texts
    )


def llmground_flags(case: Case) -> bool:
    verify = import_module("llmground").verify
    orders = (True, False) if any(map(ISO_DATE.match, case.texts)) else (None,)
    reports = (verify(case.data, case.source, day_first=order) for order in orders)
    return all(report.ungrounded or report.weak for report in reports)


def langextract_flags(case: Case) -> bool:
    extraction = import_module("langextract.data").Extraction
    resolver = import_module("langextract.resolver").Resolver()
    extractions = [extraction(case.claim["field"], text) for text in case.texts]
    return any(each.char_interval is None for each in resolver.align(extractions, case.source, 0))


PEERS = {"rapidfuzz": rapidfuzz_flags, "llmground": llmground_flags, "langextract": langextract_flags}


def sample(folder: Path, size: int) -> list[Case]:
    cases = [
        Case(document["source"], document["schema"], claim)
        for document in documents(folder)
        for claim in document["claims"]
        if claim["kind"] in KINDS and texts_of(claim["value"])
    ]
    random.Random(SEED).shuffle(cases)
    return cases[:size]


def judged(removes: Callable[[Case], bool], cases: list[Case]) -> list[tuple[bool, float]]:
    """Each case's verdict and the seconds that it took."""
    removes(cases[-1])  # Imports are not timed.
    verdicts = []
    for case in cases:
        began = perf_counter()
        verdicts.append((removes(case), perf_counter() - began))
    return verdicts


def peer_verdicts(cases: list[Case], cache: Path | None) -> dict[str, list[tuple[bool, float]]]:
    key = hashlib.sha256(json.dumps(cases).encode()).hexdigest()
    if cache and cache.exists():
        kept = json.loads(cache.read_text(encoding="utf-8"))
        if kept["sample"] != key:
            raise SystemExit(f"{cache} holds verdicts on other claims. Delete it or name another file.")
        return dict(kept["verdicts"])
    try:
        labels = {name: f"{name} {metadata.version(name)}" for name in PEERS}
    except metadata.PackageNotFoundError as error:
        raise SystemExit(f"{error.name} is not installed. Run: pip install --group peers") from None
    verdicts = {labels[name]: judged(flags, cases) for name, flags in PEERS.items()}
    if cache:
        cache.write_text(json.dumps({"sample": key, "verdicts": verdicts}), encoding="utf-8")
    return verdicts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--claims", type=int, default=1200, help="size of the sample")
    parser.add_argument("--cache", type=Path, help="file that keeps the peers' verdicts")
    options = parser.parse_args()
    if options.claims < 1:
        parser.error("--claims must be at least 1")
    cases = sample(options.folder, options.claims)
    peers = peer_verdicts(cases, options.cache)
    tally = Tally()
    print("| removed |", " | ".join(COLUMNS), "| median time |")
    print("| --- " * (len(COLUMNS) + 2) + "|")
    for tool, verdicts in {"guard": judged(guard_removes, cases), **peers}.items():
        for case, (removed, _) in zip(cases, verdicts, strict=True):
            tally.add(tool, case.claim, removed)
        cells = " | ".join(tally.cell(tool, column) for column in COLUMNS)
        print(f"| {tool} | {cells} | {median(seconds for _, seconds in verdicts) * 1000:.2f} ms |")
    print(f"\n{len(cases)} claims, drawn with seed {SEED}. {NOTES}")


if __name__ == "__main__":
    main()
