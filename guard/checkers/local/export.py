"""Fetches the base model's published files, adds an adapter, and writes the form that `encoder` runs."""

import json
import shutil
from pathlib import Path

from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from guard.checkers.local import networks
from guard.checkers.local.adapter import merged
from guard.checkers.local.encoder import LABELS, NETWORK, TOKENIZER

_ENTAILMENT_LABELS = ["contradiction", "entailment", "neutral"]


def export(base: str, revision: str, adapter: Path | None, folder: Path) -> None:
    """Raises ValueError for a model of the wrong kind, before its weights are fetched."""

    def file(name: str) -> Path:
        if Path(base).is_dir():
            return Path(base, name).resolve(strict=True)
        return Path(hf_hub_download(base, name, revision=revision))

    config = json.loads(file("config.json").read_bytes())
    labels = [label.lower() for _, label in sorted(config.get("id2label", {}).items())]
    if not networks.is_supported(config):
        raise ValueError("it is not a DeBERTa-v3 model")
    if sorted(labels) != _ENTAILMENT_LABELS:
        raise ValueError(f"it is not an entailment model with the labels {', '.join(_ENTAILMENT_LABELS)}")
    shutil.copyfile(file("tokenizer.json"), folder / TOKENIZER)
    (folder / LABELS).write_text(json.dumps(labels), encoding="utf-8")
    published = file("model.safetensors")
    weights = merged(published, adapter) if adapter else load_file(published)
    (folder / NETWORK).write_bytes(networks.onnx_of(config, weights))
