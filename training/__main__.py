"""Trains, calibrates and measures the local checker's adapter. Run it again to resume.

nohup python -m training --out FOLDER &
"""

import argparse
import hashlib
import json
import logging
import shutil
from collections import Counter
from pathlib import Path
from typing import Any

from guard.checkers.local.adapter import ADAPTER, CALIBRATION, Calibration
from training import figures
from training.examples import Example, Request, labelled, lessons, part_of, read_requests
from training.fit import PASSES, fit
from training.scoring import Scored, scored

BASE, REVISION = "cross-encoder/nli-deberta-v3-base", "6c749ce3425cd33b46d187e45b92bbf96ee12ec7"

_ENOUGH_OF_A_LANGUAGE = 100  # Requests to train on.
_CURVE_POINTS = (64, 128, 256, 512)  # Requests seen.
_CURVE_REQUESTS = 40


def main() -> None:
    options = _options()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("training").setLevel(logging.INFO)
    for folder in (options.work, options.out):
        folder.mkdir(parents=True, exist_ok=True)
    requests = read_requests(sorted(options.requests.glob("*.jsonl")))
    train, calibration, test = (
        [request for request in requests if part_of(request) == part]
        for part in ("train", "calibration", "test")
    )
    taught = [[lessons(request, number) for request in train] for number in range(PASSES)]
    _claim(options.work, (options.base, options.revision, taught))
    fit(taught, options.base, options.revision, options.work)
    adapters = {int(file.stem.partition("-")[2]): file for file in options.work.glob("adapter-*")}
    adapters.pop(0, None)  # The curve starts at the base model, before the drills.
    seen = max(adapters)
    counts = Counter(request["language"] for request in train)
    languages = [
        name for name, count in counts.items() if count >= min(_ENOUGH_OF_A_LANGUAGE, max(counts.values()))
    ]

    def read(chosen: list[Request], point: int = seen) -> Scored:
        examples = [example for request in chosen for example in labelled(request)]
        return scored(examples, options.base, options.revision, adapters.get(point), options.work)

    def known(chosen: list[Request]) -> list[Request]:
        return [request for request in chosen if request["language"] in languages]

    scales = figures.calibrated(read(known(calibration)))
    result = Calibration(base=options.base, revision=options.revision, languages=languages, scales=scales)
    shutil.copyfile(adapters[seen], options.out / ADAPTER)
    _write(options.out / CALIBRATION, result.model_dump())

    sets = {
        "calibration": known(calibration),
        "test": known(test),
        "other languages": [each for each in calibration + test if each["language"] not in languages],
        **{file.name: read_requests([file]) for file in options.report},
    }
    points = [0, *(point for point in _CURVE_POINTS if point < len(train)), len(train), seen]
    curve = {point: figures.aurocs(read(known(calibration)[:_CURVE_REQUESTS], point)) for point in points}
    measured = {name: figures.measured(read(chosen), scales) for name, chosen in sets.items() if chosen}
    trained = {"requests": len(train), "passes": PASSES, "languages": counts}
    about = {"data": "model-written and model-labelled", "trained_on": trained}
    _write(options.out / "figures.json", about | measured | {"curve": curve})
    figures.plot(curve, options.out / "curve.png")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    add, here = parser.add_argument, Path(__file__).parent
    add("--out", type=Path, required=True, help="for the adapter, its calibration and its figures")
    add("--requests", type=Path, default=here / "requests", help="a folder of .jsonl files")
    add("--work", type=Path, default=here / "work", help="for checkpoints")
    add("--base", default=BASE, help="a DeBERTa-v3 entailment model with three labels: a name or a folder")
    add("--revision", default=REVISION, help="of the base model")
    add("--report", type=Path, nargs="*", default=[], help="more requests, only to measure on")
    return parser.parse_args()


def _claim(work: Path, run: tuple[str, str, list[list[list[Example]]]]) -> None:
    """Checkpoints from other data or another wording must not be resumed."""
    digest, file = hashlib.sha256(ascii(run).encode()).hexdigest(), work / "run.sha256"
    if file.exists() and file.read_text(encoding="utf-8") != digest:
        raise SystemExit(f"{work} holds a run on other examples or another model. Delete it, or pass --work.")
    file.write_text(digest, encoding="utf-8")


def _write(file: Path, data: dict[str, Any]) -> None:
    file.write_text(json.dumps(data, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
