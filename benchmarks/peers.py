"""Compares guard with rapidfuzz, llmground and langextract on one sample of labelled claims.

    pip install --group peers
    python benchmarks/peers.py FOLDER [--claims N]

FOLDER is as for corpus.py. Each claim is judged alone, and no model is called.
Booleans and enums that must be inferred are left out, since no peer sets out to check them.
The peers take over ten minutes on the default sample.
"""

import random
import re
from collections.abc import Callable
from importlib import import_module, metadata
from pathlib import Path
from statistics import median
from time import process_time

import tables
from corpus import of_kind
from rapidfuzz import fuzz, utils

from guard.bench.accuracy import Judged, judge, rate_of
from guard.bench.json_values import leaves
from guard.bench.labelled import Labelled, read_lines, single_claims
from guard.bench.results import Rate

_KINDS = ("verbatim", "normalized", "invented", "near_miss", "decoy")
_COLUMNS = ("true", "verbatim", "invented", "near_miss", "decoy")
_FUZZY_THRESHOLD = 90
_SEED = 1
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_NOTES = f"""\
Cells are the share removed; verbatim is the part of the true values that the source spells as given.
A peer's flag counts as a removal, while guard has to change the data.

- rapidfuzz: `partial_ratio` of the value against the source, both through `default_process`, is below \
{_FUZZY_THRESHOLD}.
- llmground: `verify` with its defaults says weak or ungrounded. A date passes in either `day_first` order.
- langextract: `Resolver.align` with its defaults finds no span. It expects quotations, not reformatted \
values, so the verbatim column is the fair one."""


def _texts(claim: Labelled) -> list[str]:
    return [
        str(value).removesuffix(".0") if isinstance(value, float) else str(value)
        for _, value in leaves(claim.output)
        if value is not None and not isinstance(value, bool)
    ]


def _guard_removes(claim: Labelled) -> bool:
    return judge(claim)[0].fate == "removed"


def _rapidfuzz_flags(claim: Labelled) -> bool:
    ratios = (
        fuzz.partial_ratio(text, claim.source, processor=utils.default_process) for text in _texts(claim)
    )
    return any(ratio < _FUZZY_THRESHOLD for ratio in ratios)


def _llmground_flags(claim: Labelled) -> bool:
    verify = import_module("llmground").verify
    orders = (True, False) if any(map(_ISO_DATE.match, _texts(claim))) else (None,)
    reports = (verify(claim.output, claim.source, day_first=order) for order in orders)
    return all(report.ungrounded or report.weak for report in reports)


def _langextract_flags(claim: Labelled) -> bool:
    extraction = import_module("langextract.data").Extraction
    resolver = import_module("langextract.resolver").Resolver()
    [field] = claim.output
    extractions = [extraction(field, text) for text in _texts(claim)]
    return any(each.char_interval is None for each in resolver.align(extractions, claim.source, 0))


_PEERS = {"rapidfuzz": _rapidfuzz_flags, "llmground": _llmground_flags, "langextract": _langextract_flags}


def _sample(folder: Path, size: int) -> list[Labelled]:
    claims = [
        claim
        for document in read_lines([folder])
        for claim in single_claims(document)
        if all(label.kind in _KINDS for label in claim.labels.values()) and _texts(claim)
    ]
    random.Random(_SEED).shuffle(claims)
    return claims[:size]


def _row(removes: Callable[[Labelled], bool], claims: list[Labelled]) -> dict[str, Rate | str]:
    removes(claims[-1])  # Imports are not timed.
    judged, seconds = [], []
    for claim in claims:
        [(path, label)] = claim.labels.items()
        began = process_time()
        judged.append(Judged(claim, path, label, "removed" if removes(claim) else "kept", entries=()))
        seconds.append(process_time() - began)
    rates = {kind: rate_of(of_kind(judged, kind), "removed") for kind in _COLUMNS}
    return {**rates, "median time": f"{median(seconds) * 1000:.2f} ms"}


def main() -> None:
    parser = tables.parser(__doc__, with_policy=False)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--claims", type=int, default=1200, help="size of the sample")
    options = parser.parse_args()
    if options.claims < 1:
        parser.error("--claims must be at least 1")
    try:
        peers = {f"{name} {metadata.version(name)}": flags for name, flags in _PEERS.items()}
    except metadata.PackageNotFoundError as error:
        parser.error(f"{error.name} is not installed. Run: pip install --group peers")
    claims = _sample(options.folder, options.claims)
    tools = {"guard": _guard_removes, **peers}
    tables.print_table("removed", {name: _row(removes, claims) for name, removes in tools.items()})
    print(f"{len(claims)} claims, drawn with seed {_SEED}. {_NOTES}")


if __name__ == "__main__":
    tables.run(main)
