"""The local checker's figures, from what its training wrote."""

import json

from docgen import ROOT
from docgen.tables import table

_SETS = {"test": "Held-out domains", "other languages": "Other languages"}


def blocks() -> dict[str, str]:
    figures = json.loads((ROOT / "training/figures.json").read_bytes())
    calibration = json.loads((ROOT / "guard/checkers/local/calibration.json").read_bytes())
    base, trained = calibration["base"], figures["trained_on"]
    about = (
        f"It is [`{base}`](https://huggingface.co/{base}) at revision `{calibration['revision']}`, "
        f"with a LoRA adapter that ships with guard. The adapter saw {trained['requests']:,} requests, "
        f"{trained['languages']['en']:,} of them in English, in {trained['passes']} passes."
    )
    sets = {heading: figures[name] for name, heading in _SETS.items() if name in figures}
    rows = [
        [
            f"{label} under the calibrated thresholds to remove / to flag",
            *(
                "{removed}% / {removed_or_flagged}% of {count}".format_map(each[kind])
                for each in sets.values()
            ),
        ]
        for kind, label in (("true", "True values"), ("faults", "All faults"), ("decoy", "Decoys"))
    ]
    auroc = ["AUROC", *(f"{each['auroc']['all']:.2f}" for each in sets.values())]
    return {"local model": about, "local figures": table(["The model alone", *sets], [*rows, auroc])}
