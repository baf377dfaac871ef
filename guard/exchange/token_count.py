"""The gap that only a reply shows: a server that cut the prompt to fit, and counted what was left."""

import re
from collections.abc import Sequence

from guard.report import Gap
from guard.source.turns import Turn

# A tokenizer needs about a token for each of these, and as a rule more.
_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]{1,3}|[^\W_]{1,16}")
_SMALLEST_WINDOW = 128  # No server cuts a prompt to less, so a lower count is a stand-in.
_LEAST_WORDS = 600
_LEAST_TOKENS_PER_WORD = 0.65


def may_be_too_few(counted: int, characters: int) -> bool:
    """Whether a prompt of this length may have been cut, so that its words are worth counting."""
    return _SMALLEST_WINDOW <= counted < characters * _LEAST_TOKENS_PER_WORD / 3


def cut_prompt(turns: Sequence[Turn], counted: int) -> Gap | None:
    """A gap, if the upstream counted too few tokens for the prompt that it was sent.

    `counted` is the reply's count of prompt tokens, cached ones included, or 0 if it has none.
    """
    texts = [turn.text for turn in turns if turn.kind == "text" and turn.role != "assistant"]
    if not may_be_too_few(counted, sum(map(len, texts))):
        return None
    words = sum(_WORD.subn("", text)[1] for text in texts)
    if words < _LEAST_WORDS or counted >= words * _LEAST_TOKENS_PER_WORD:
        return None
    message = (
        f"The upstream counted {counted} prompt tokens for {words} words, so it probably cut the prompt. "
        "Raise the model's context length."
    )
    return Gap(kind="prompt_cut", message=message)
