"""Scores guard on lists of rows: cells from another row, rows left out, and the time that long lists take.

python benchmarks/rows.py [FILE...] [--every N] [--errors]

Each FILE holds requests with a correct answer, as benchmarks/requests/hard.jsonl does.
"""

import argparse
import copy
import json
import random
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import guard

Steps = tuple[str | int, ...]


def lists_in(value: Any, path: Steps = ()) -> Iterator[tuple[Steps, int]]:
    """Each list of three or more objects, with its length."""
    if isinstance(value, list) and len(value) >= 3 and all(isinstance(row, dict) for row in value):
        yield path, len(value)
    elif isinstance(value, dict):
        for key, child in value.items():
            yield from lists_in(child, (*path, key))


def holder(value: Any, path: Steps) -> Any:
    for step in path:
        value = value[int(step) if isinstance(value, list) else step]
    return value


def score(case: dict[str, Any], counts: Counter[str], show: bool) -> None:
    def check(output: Any) -> guard.Report:
        return guard.check(case["source"], output, schema=case["schema"]).report

    def on_lists(report: guard.Report) -> dict[str, Any]:
        return {each.code: each for each in report.warnings if each.code.startswith("rows_")}

    lists = list(lists_in(case["output"]))
    if "[" in json.dumps(case["output"]):
        warned = on_lists(check(case["output"]))
        counts.update(["correct", *warned])
        for each in warned.values() if show else ():
            print(case["id"], "false alarm:", each.message, repr(each.evidence[0].quote[:90]))
    for path, length in lists[:1]:
        output = copy.deepcopy(case["output"])
        row = holder(output, path).pop(random.Random(case["id"]).randrange(length))
        noticed = bool(on_lists(check(output)))
        counts.update(left_out=1, left_out_noticed=noticed)
        if show and not noticed:
            print(case["id"], "not noticed:", path, json.dumps(row, ensure_ascii=False)[:90])
    for fault in (each for each in case["faults"] if each["kind"] == "row_swap"):
        output = copy.deepcopy(case["output"])
        *steps, last = fault["path"].split("/")[1:]
        row = holder(output, tuple(steps))
        row[int(last) if isinstance(row, list) else last] = fault["value"]
        actions = [each.action for each in check(output).fields if each.path == fault["path"]]
        counts.update(swapped=1, swapped_noticed=actions != ["kept"])


def timed(count: int) -> tuple[float, Counter[str]]:
    """A table in which every tenth row has the price of the next. The verdicts are per 100 rows."""
    rows = [{"sku": f"K-{7000 + n}", "quantity": 2 + n % 7, "price": 100.25 + 3 * n} for n in range(count)]
    source = "sku | quantity | price\n" + "\n".join(" | ".join(map(str, row.values())) for row in rows)
    for n in range(0, count, 10):
        rows[n]["price"] = rows[n + 1]["price"]
    seconds = []
    for _ in range(3):
        start = time.process_time()
        report = guard.check(source, {"rows": rows}).report
        seconds.append(time.process_time() - start)
    verdicts = Counter(each.verdict for each in report.fields)
    return min(seconds), Counter({verdict: n * 100 / count for verdict, n in verdicts.items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--every", type=int, default=1, help="score every Nth request")
    parser.add_argument("--errors", action="store_true")
    args = parser.parse_args()
    counts: Counter[str] = Counter()
    for file in args.files:
        for line in file.read_text(encoding="utf-8").splitlines()[:: args.every]:
            score(json.loads(line), counts, args.errors)
    for name, part, whole in (
        ("A cell from another row, removed or flagged", "swapped_noticed", "swapped"),
        ("One row left out, noticed", "left_out_noticed", "left_out"),
        ("rows_missing on a correct answer with a list", "rows_missing", "correct"),
        ("rows_do_not_add_up on the same", "rows_do_not_add_up", "correct"),
    ):
        if counts[whole]:
            print(f"{name}: {counts[part]} of {counts[whole]} ({counts[part] / counts[whole]:.1%})")
    (short, few), (long, many) = timed(100), timed(1000)
    print(f"1,000 rows take {long / short:.1f} times as long as 100 ({long:.2f} s).")
    print(f"Verdicts per 100 rows: {dict(few)} and {dict(many)}")


if __name__ == "__main__":
    main()
