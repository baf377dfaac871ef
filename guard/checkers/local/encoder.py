"""Runs one exported model on a pair of texts."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

NETWORK, TOKENIZER, LABELS = "network.onnx", "tokenizer.json", "labels.json"
MAX_TOKENS = 256


class Reading(NamedTuple):
    logits: Any
    offsets: list[tuple[int, int] | None]  # For each token of the second text, where it stands there.


class Encoder:
    """Safe to call from several threads."""

    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        # Fields run side by side instead, which loses less on a busy machine.
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            folder / NETWORK, options, providers=["CPUExecutionProvider"]
        )
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._tokenizer.encode_special_tokens = True  # "</s>" in a source is text.
        self.labels: list[str] = json.loads((folder / LABELS).read_bytes())

    def read(self, first: str, second: str) -> Reading:
        """Never batched: int8 scales are set for each call, so neighbours would change a score."""
        encoding = self._tokenizer.encode(_encodable(first), _encodable(second))
        [logits] = self._session.run(None, {"input_ids": np.array(encoding.ids, np.int64)})
        offsets = [
            span if sequence == 1 else None
            for span, sequence in zip(encoding.offsets, encoding.sequence_ids, strict=True)
        ]
        return Reading(logits, offsets)


def _encodable(text: str) -> str:
    """A lone surrogate becomes one question mark."""
    return text.encode(errors="replace").decode()


class Models(NamedTuple):
    reader: Encoder  # Extractive question answering, which can say "no answer".
    entailer: Encoder
