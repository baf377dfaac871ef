"""Fetches a model's published files, and writes the form that `encoder` runs."""

import json
from pathlib import Path
from typing import Any, Literal

from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError
from tokenizers import ByteLevelBPETokenizer, Tokenizer
from tokenizers.processors import RobertaProcessing

from guard.checkers.local import networks
from guard.checkers.local.encoder import LABELS, NETWORK, TOKENIZER

Task = Literal["values", "statements"]

_ENTAILMENT_LABELS = ["contradiction", "entailment", "neutral"]


def export(model: str, task: Task, folder: Path) -> None:
    """Raises ValueError for a model of the wrong kind, before its weights are fetched."""
    config = json.loads(_file(model, "config.json").read_bytes())
    labels = _labels(config)
    if not networks.is_supported(config):
        raise ValueError("it is neither a RoBERTa nor a DeBERTa-v3 model")
    if task == "values" and "QuestionAnswering" not in str(config.get("architectures")):
        raise ValueError("it is not an extractive question-answering model")
    if task == "statements" and sorted(labels) != _ENTAILMENT_LABELS:
        raise ValueError(f"it is not an entailment model with the labels {', '.join(_ENTAILMENT_LABELS)}")
    _tokenizer(model).save(str(folder / TOKENIZER))
    (folder / LABELS).write_text(json.dumps(labels), encoding="utf-8")
    weights = _file(model, "model.safetensors")
    (folder / NETWORK).write_bytes(networks.onnx_of(config, weights, for_answers=task == "values"))


def _labels(config: dict[str, Any]) -> list[str]:
    return [label.lower() for _, label in sorted(config.get("id2label", {}).items())]


def _file(model: str, name: str) -> Path:
    if Path(model).is_dir():
        return (Path(model) / name).resolve(strict=True)
    return Path(hf_hub_download(model, name))


def _tokenizer(model: str) -> Any:
    try:
        return Tokenizer.from_file(str(_file(model, "tokenizer.json")))
    except (FileNotFoundError, EntryNotFoundError):  # Older RoBERTa models have only its parts.
        tokenizer = ByteLevelBPETokenizer(str(_file(model, "vocab.json")), str(_file(model, "merges.txt")))
        end, start = ((token, tokenizer.token_to_id(token)) for token in ("</s>", "<s>"))
        tokenizer.post_processor = RobertaProcessing(end, start, add_prefix_space=False)
        return tokenizer
