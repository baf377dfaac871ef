"""Runs the exported model on a premise and a hypothesis."""

import json
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from guard.checkers.local.inputs import MAX_TOKENS

NETWORK, TOKENIZER, LABELS = "network.onnx", "tokenizer.json", "labels.json"

_MOST_REMEMBERED = 10_000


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
        self._tokenizer.encode_special_tokens = True  # "[SEP]" in a source is text.
        self._labels: list[str] = json.loads((folder / LABELS).read_bytes())
        self.logits = lru_cache(_MOST_REMEMBERED)(self._read)

    def _read(self, premise: str, hypothesis: str) -> dict[str, float]:
        """One at a time: int8 scales are set for each call, so neighbours would change a score."""
        ids = self._tokenizer.encode(premise, hypothesis).ids
        [[logits]] = self._session.run(None, {"input_ids": np.array(ids, np.int64)})
        return dict(zip(self._labels, logits.tolist(), strict=True))
