"""Measures checks on images: python benchmarks/scans.py CASES.jsonl [--sample N] [--cache FOLDER]

A case has `source` (chat messages with inline images), `schema`, a true `output`, the pointers to `skip`, and
`faults`, each with a `path`, a false `value` and a `kind`. Faults are put in one at a time.
"""

import argparse
import copy
import hashlib
import json
import time
from collections import Counter
from pathlib import Path
from typing import Any

from guard.conversation.provenance import read_transcript
from guard.engine import Output, guard_outputs
from guard.limits import Limits
from guard.policy import Policy
from guard.report import FieldReport
from guard.source import ocr
from guard.source.document import Document
from guard.source.passage import Box, Picture
from guard.source.turns import chat_turns


def scan(picture: Picture, cache: Path | None) -> ocr.Scan:
    file = cache and cache / f"{hashlib.sha256(repr(picture).encode()).hexdigest()}.json"
    if file and file.exists():
        text, boxes, _ = json.loads(file.read_text())
        return ocr.Scan(text, tuple(Box(start, end, tuple(edges)) for start, end, edges in boxes))
    began = time.process_time()
    read = ocr.read_picture(*picture, Limits().scan_pixels)
    print(f"OCR: {time.process_time() - began:.1f} s of processor time {read.cause}", flush=True)
    if file and read.text:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(read))
    return read


def entries(document: Document, data: Any, schema: Any) -> list[FieldReport]:
    return guard_outputs(document, [Output(data, schema)], Policy()).report.fields


def with_fault(data: Any, fault: dict[str, Any]) -> Any:
    holder = data = copy.deepcopy(data)
    *steps, last = fault["path"].split("/")[1:]
    for step in steps:
        holder = holder[int(step) if isinstance(holder, list) else step]
    holder[int(last) if isinstance(holder, list) else last] = fault["value"]
    return data


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--sample", type=int, help="measure only the first N cases")
    parser.add_argument("--cache", type=Path, help="keep OCR's text here, by the image's content")
    parser.add_argument("--verbose", action="store_true", help="list each wrong verdict")
    options = parser.parse_args()
    cases = [json.loads(line) for line in options.cases.read_text("utf-8").splitlines()][: options.sample]
    true: Counter[str] = Counter()
    false: Counter[str] = Counter()
    for case in cases:
        turns = chat_turns(case["source"])
        scans = {each: scan(each, options.cache) for each in read_transcript(turns, scans={}).pictures}
        document = Document(read_transcript(turns, scans=scans))
        wrong = []
        for entry in entries(document, case["output"], case["schema"]):
            if entry.original is not None and entry.path not in case["skip"]:
                true[entry.action] += 1
                wrong += [("true", entry)] * (entry.action != "kept")
        for fault in case["faults"]:
            faulty = entries(document, with_fault(case["output"], fault), case["schema"])
            entry = next(each for each in faulty if each.path == fault["path"])
            false[entry.action] += 1
            wrong += [(fault["kind"], entry)] * (entry.action == "kept")
        for kind, entry in wrong if options.verbose else ():
            print(case["id"], kind, entry.path, repr(entry.original), entry.reason, entry.message)
    print(f"{len(cases)} cases")
    for name, count, among in (
        ("faults noticed", false.total() - false["kept"], false),
        ("true values flagged", true["flagged"], true),
        ("true values removed", true.total() - true["kept"] - true["flagged"], true),
    ):
        print(f"{name}: {count} of {among.total()} ({count / (among.total() or 1):.1%})")


if __name__ == "__main__":
    main()
