"""Models of one family tend to make the same mistakes, so one is a poor check on another."""

import re

from guard.report import ReportWarning

_FAMILIES = {
    "gpt": r"gpt|chatgpt|o\d|codex",
    "claude": r"claude|sonnet|opus|haiku",
    "gemini": r"gemini|gemma",
    "mistral": r"mistral|mixtral|ministral|magistral|codestral",
    "llama": r"llama",
    "qwen": r"qwen|qwq",
}


def family_of(model: str) -> str:
    """By the model's own name, as the same one is served under many providers' prefixes."""
    name = model[-200:].lower().rpartition("/")[2]
    for family, pattern in _FAMILIES.items():
        if re.search(rf"(?<![a-z0-9])(?:{pattern})(?![a-z])", name):
            return family
    return first[0] if (first := re.search("[a-z]+", name)) else name


def same_family_warning(checker: str, generator: str | None) -> ReportWarning | None:
    if checker == "local" or not generator or family_of(checker) != family_of(generator):
        return None
    message = (
        f"The checker and the model that answered are of one family ({family_of(checker)}), "
        "so they may share their mistakes. Choose a checker of another family."
    )
    return ReportWarning(code="checker_same_family", message=message)
