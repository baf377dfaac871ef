"""Times `guard.check` on a small receipt, on 1 MB with 1,000 fields, and on 24 KB pages.

    python benchmarks/speed.py [FOLDER] [--sets a,b] [--policy P]

The pages need FOLDER, which is as for corpus.py. Each is cut to size, or filled up with the next pages of
its set. Every field of the schema is given: its true value where one is known, else null.
Times are processor times. The process knows the schema, as a server does, but every cache that holds
words of a source is emptied before each check. Receipts are also timed with those caches kept.
"""

import argparse
import sys
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache, partial
from itertools import cycle, product
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import Any, NamedTuple

from corpus import documents

import guard

PAGE_BYTES = 24 * 1024
LONG_PAGES = ["recipes", "products", "articles", "news"]
WARM_UP_PAGES = 5
RECEIPTS = 500
TRIES = 2  # The first also teaches the process the schema.
LRU_CACHE = type(lru_cache(len))
SCHEMA_CACHES = (
    *("_compile", "_model_schema", "hint_for", "_origin_by_schema", "_names_a_fact", "_schema_asks"),
    *("read_field", "role_of", "_siblings", "_cast", "_cues", "_is_special_case", "of_boolean", "of_options"),
)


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


def made_up_word(random: Random) -> str:
    return "".join(random.choice("bdfgklmnprstvz") + random.choice("aeiou") for _ in range(3))


def receipt(seed: int = 0) -> Page:
    """Receipts share their labels, and differ in every name and figure."""
    random = Random(seed)
    street, cashier, loaf, bun = (made_up_word(random).title() for _ in range(4))
    day, number = date(2026, 1, 1) + timedelta(random.randrange(365)), f"R-{random.randrange(10**4, 10**5)}"
    loaves, buns = random.randrange(500, 2000) / 100, random.randrange(500, 2000) / 100
    subtotal = round(loaves + buns, 2)
    tax = round(subtotal * 0.08, 2)
    total = round(subtotal + tax, 2)
    fields = {
        "merchant": ("string", f"{street} Street Bakery"),
        "date": ("string", day.isoformat()),
        "receipt_number": ("string", number),
        "subtotal": ("number", subtotal),
        "tax": ("number", tax),
        "total": ("number", total),
        "cashier": ("string", cashier),
        "tip": ("number", None),
    }
    source = (
        f"{street} Street Bakery\n12 {street} Street\nReceipt no: {number}\nDate: {day.day} {day:%B %Y}\n"
        f"Cashier: {cashier}\n\n2 x {loaf} loaf  {loaves:.2f}\n3 x {bun} bun  {buns:.2f}\n\n"
        f"Subtotal: {subtotal:.2f}\nTax: {tax:.2f}\nTotal: {total:.2f}\nThank you!"
    )
    properties = {key: {"type": [kind, "null"]} for key, (kind, _) in fields.items()}
    data = {key: value for key, (_, value) in fields.items()}
    return Page(source, data, {"type": "object", "properties": properties})


def register(count: int, kind: str, *, in_rows: bool, is_present: bool) -> Page:
    """`count` labelled values, with 1 KB of other text to each."""
    random = Random(count)

    word = partial(made_up_word, random)

    def draw() -> tuple[Any, str]:
        """A value, and how the source writes it."""
        if kind == "amount":
            amount = random.randrange(10_000, 10_000_000) / 100
            return amount, f"${amount:,.2f}"
        if kind == "date":
            day = date(1950, 1, 1) + timedelta(random.randrange(36_500))
            return day.isoformat(), f"{day.day} {day:%B %Y}"
        if kind == "code":
            code = f"INV-{random.randrange(10**6, 10**7)}"
            return code, code
        name = f"{word()} {word()}".title()
        return name, name

    entries, values = [], {}
    for _ in range(count):
        label, (value, written) = word(), draw()
        values[f"{label}_{kind}"] = value
        entry = f"{label.title()} {kind}: {written}\n"
        while len(entry) < 1000:
            entry += f"The {word()} was sent to {word().title()} with {random.randrange(99)} of the others.\n"
        entries.append(entry)
    if not is_present:
        stated = set(values.values())
        others = (value for value, _ in iter(draw, None) if value not in stated)
        values = {key: next(others) for key in values}
    leaf = {"type": ["number" if kind == "amount" else "string", "null"]}
    if not in_rows:
        return Page("\n".join(entries), values, {"type": "object", "properties": dict.fromkeys(values, leaf)})
    rows = {"type": "array", "items": {"type": "object", "properties": {kind: leaf}}}
    data = {"rows": [{kind: value} for value in values.values()]}
    return Page("\n".join(entries), data, {"type": "object", "properties": {"rows": rows}})


def caches() -> set[Any]:
    """Every cache in guard with a limit on its size, but those keyed by the schema or the policy alone."""
    modules = [module for name, module in sys.modules.items() if name.startswith("guard.")]
    cached = {each for module in modules for each in vars(module).values() if isinstance(each, LRU_CACHE)}
    return {each for each in cached if each.cache_info().maxsize and each.__name__ not in SCHEMA_CACHES}


def milliseconds(page: Page, policy: str | None, *, is_cold: bool = True) -> float:
    for cache in caches() if is_cold else ():
        cache.cache_clear()
    began = process_time()
    guard.check(*page, policy)
    return (process_time() - began) * 1000


def time_receipt(policy: str | None) -> None:
    cold = [milliseconds(receipt(seed), policy) for seed in range(RECEIPTS)]
    warm = [milliseconds(receipt(RECEIPTS + seed), policy, is_cold=False) for seed in range(RECEIPTS)]
    print(
        f"A receipt with 8 fields: {median(cold):.2f} ms (median); with caches kept, {median(warm):.2f} ms\n"
    )


def time_growth(policy: str | None) -> None:
    print(
        "| values | in the source | 100 KB, 100 fields | 1 MB, 1,000 fields | ratio |\n" + "| --- " * 5 + "|"
    )
    for kind, in_rows, is_present in product(
        ("amount", "date", "code", "name"), (True, False), (True, False)
    ):
        small, large = (register(n, kind, in_rows=in_rows, is_present=is_present) for n in (100, 1000))
        first, second = (min(milliseconds(page, policy) for _ in range(TRIES)) for page in (small, large))
        case = f"{kind}s, {'rows' if in_rows else 'keys'} | {'yes' if is_present else 'no'}"
        print(f"| {case} | {first:.0f} ms | {second:.0f} ms | {second / first:.1f} |")


def time_pages(folder: Path, sets: list[str], policy: str | None) -> None:
    times: dict[str, list[float]] = {}
    for name in sets:
        timed = list(pages(folder, name))
        for page in timed[-WARM_UP_PAGES:]:
            milliseconds(page, policy)
        times[name] = [milliseconds(page, policy) for page in timed]
    times["pooled"] = [each for row in times.values() for each in row]
    print("\n| set | pages | median | p95 |\n| --- | --- | --- | --- |")
    for name, row in times.items():
        print(f"| {name} | {len(row)} | {median(row):.1f} ms | {quantiles(row, n=20)[-1]:.1f} ms |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--policy")
    parser.add_argument("--sets", type=lambda names: names.split(","), default=LONG_PAGES)
    options = parser.parse_args()
    time_receipt(options.policy)
    time_growth(options.policy)
    if options.folder:
        time_pages(options.folder, options.sets, options.policy)


if __name__ == "__main__":
    main()
