"""How near two texts are in meaning, by the static word vectors that ship in the `wordllama` package."""

from collections.abc import Sequence
from functools import cache
from importlib.metadata import distribution
from typing import Any

Vectors = Any  # A numpy array with one row of unit length for each text.


@cache
def _model() -> tuple[Any, Any]:
    from safetensors.numpy import load_file
    from tokenizers import Tokenizer

    # Only its files are read: importing wordllama would configure the app's root logger.
    folder = distribution("wordllama").locate_file("wordllama")
    (weights,) = load_file(f"{folder}/weights/l2_supercat_256.safetensors").values()
    return Tokenizer.from_file(f"{folder}/tokenizers/l2_supercat_tokenizer_config.json"), weights


def vectors(texts: Sequence[str]) -> Vectors:
    """The product of two rows is about 0 for unrelated texts, and 1 for the same. No text may be empty."""
    import numpy

    tokenizer, weights = _model()
    pieces = (tokenizer.encode(text, add_special_tokens=False).ids for text in texts)
    sums = numpy.array([weights[each].sum(axis=0, dtype="float32") for each in pieces])
    return sums / numpy.linalg.norm(sums, axis=1, keepdims=True)
