"""What the project trained: a LoRA adapter for a published model, and how to read its scores."""

import math
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel
from safetensors import safe_open
from safetensors.numpy import load_file

from guard.checkers.local.inputs import Kind, Question

ADAPTER, CALIBRATION = "adapter.safetensors", "calibration.json"
SHIPPED = Path(__file__).parent


class Scale(BaseModel):
    """For one kind of question. The thresholds are confidences."""

    slope: float
    intercept: float
    remove_below: float
    flag_below: float

    def confidence(self, score: float, shift: float = 0) -> float:
        """`shift` is other evidence, in log-odds."""
        return 0.5 + 0.5 * math.tanh((self.slope * score + self.intercept + shift) / 2)


class Calibration(BaseModel):
    base: str
    revision: str
    languages: list[str]  # The thresholds hold only in these.
    scales: dict[Kind, Scale]


def shipped_calibration() -> Calibration:
    return Calibration.model_validate_json((SHIPPED / CALIBRATION).read_bytes())


def merged(base: Path, adapter: Path) -> dict[str, Any]:
    """The weights of the base model, with the adapter's change added."""
    weights: dict[str, Any] = load_file(base)
    file: Any = safe_open(adapter, "np")
    scale = float(file.metadata()["scale"])
    for layer in {name.partition(".lora_")[0] for name in file.keys()}:  # noqa: SIM118
        down, up = (file.get_tensor(f"{layer}.lora_{half}.weight").astype(np.float32) for half in "AB")
        weights[f"{layer}.weight"] = weights[f"{layer}.weight"] + scale * up @ down
    for name in ("classifier.weight", "classifier.bias"):
        weights[name] = weights[name] * float(file.metadata()["softening"])
    return weights


def score(question: Question, logits: dict[str, float]) -> float:
    """The log-odds of the label that would support the field, against the other two."""
    supporting = "contradiction" if question.is_denied else "entailment"
    others = [logit for label, logit in logits.items() if label != supporting]
    return logits[supporting] - float(np.logaddexp(*others))
