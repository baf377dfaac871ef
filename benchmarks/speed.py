"""Times one check of all the fields of a 24 KB page.

    python benchmarks/speed.py FOLDER [--sets a,b] [--policy P]

FOLDER is as for corpus.py. Each page is cut to size, or filled up with the next pages of its set.
Every field of the schema is given: its true value where one is known, else null.
The process is warm, as a server is, but no page is timed on a text that it has checked before.
"""

import argparse
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import Any, NamedTuple

from corpus import documents

import guard

PAGE_BYTES = 24 * 1024
LONG_PAGES = ["recipes", "products", "articles", "news"]
WARM_UP_PAGES = 5


class Page(NamedTuple):
    source: str
    data: dict[str, Any]
    schema: dict[str, Any]


def pages(folder: Path, name: str) -> Iterator[Page]:
    originals = list(documents(folder, [name]))
    for at, document in enumerate(originals):
        text, following = b"", cycle(originals[at:] + originals[:at])
        while len(text) < PAGE_BYTES:
            text += next(following)["source"].encode() + b"\n\n"
        data = dict.fromkeys(document["schema"]["properties"])
        data |= {claim["field"]: claim["value"] for claim in document["claims"] if claim["supported"]}
        yield Page(text[:PAGE_BYTES].decode(errors="ignore"), data, document["schema"])


def milliseconds(page: Page, policy: str | None) -> float:
    began = perf_counter()
    guard.check(*page, policy)
    return (perf_counter() - began) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--policy")
    parser.add_argument("--sets", type=lambda names: names.split(","), default=LONG_PAGES)
    options = parser.parse_args()
    times: dict[str, list[float]] = {}
    for name in options.sets:
        timed = list(pages(options.folder, name))
        for page in timed[-WARM_UP_PAGES:]:
            milliseconds(page._replace(source=page.source[1:]), options.policy)
        times[name] = [milliseconds(page, options.policy) for page in timed]
    times["pooled"] = [each for row in times.values() for each in row]
    print("| set | pages | median | p95 |\n| --- | --- | --- | --- |")
    for name, row in times.items():
        print(f"| {name} | {len(row)} | {median(row):.1f} ms | {quantiles(row, n=20)[-1]:.1f} ms |")


if __name__ == "__main__":
    main()
