"""Whether a prompt's words ask for facts from a source as JSON, when the request declares no format."""

import re
from typing import Literal

# `extraction` is treated like a declared format. `unclear` wants JSON, but perhaps not from a source.
Intent = Literal["extraction", "unclear", "chat"]

_NEAR = 300  # How far from the word "JSON" the request for it may reach.
_ENDS = 1500  # A task is stated before or after its document, not in the middle.
_MOST_MENTIONS = 40
_GAP = r"(?:[^.?!\n]|\.(?=\w))"  # Stays within one sentence.

_JSON = re.compile(r"json")
_WANTS_JSON = re.compile(
    r"\b(?:return|respond|reply|answer|output|give|provide|produce|format|convert|extract|parse|emit|list|put"
    rf"|turn|fill|use)(?:s|ed|ted)?\b{_GAP}{{0,200}}?\bjson\b"
    r"|\b(?:as|in|into|only|als|en|em|como|comme|formato?)\s{1,3}(?:(?:a|an|valid|strict|raw)\s){0,3}json\b"
    r"|\bjson(?: only\b| output\b| format\b|:|\s?(?:格式|形式|で))"
)
# All plain chat is searched for this. With a letter first, and the word's edge after it, `re` skips ahead.
_EXTRACT = re.compile(r"e(?<!\we)(?:xtra(?:ct|hier|i|e|heer)|strai)|提取|抽取|抽出")
_SOURCE_NOUN = (
    r"(?:text|page|document|passage|article|e-?mail|message|invoice|receipt|listing|posting|transcript"
    r"|resume|contract|report|note|result|html|source|content|context)s?"
)
_SOURCE_FIELD = re.compile(rf"[`_]{_SOURCE_NOUN}` \(")
_FROM_A_SOURCE = re.compile(
    rf"{_EXTRACT.pattern}"
    r"|\b(?:pull out|parse (?:the|this|these|each))\b"
    r"|\b(?:from|in|read|given|convert|turn) (?:the|this|these|each|a|an) (?:[\w'-]{1,20} ){0,2}"
    rf"{_SOURCE_NOUN}\b"
    r"|\bfrom the (?:following|above)\b"
)
_WANTS_INVENTION = re.compile(
    rf"\b(?:generate|create|write|give|show|make|provide|produce|return|need|want)\b{_GAP}{{0,30}}?"
    r"(?<!this )(?<!the )(?<!following )"
    r"\b(?:samples?|examples?|mock|dummy|fake|random|fictional|made-up|synthetic|test data)\b"
    r"|(?<!not )(?<!never )(?<!n't )\b(?:make up|invent|brainstorm)\b"
)
_ABOUT_CODE = re.compile(
    r"\bhow (?:do|can|would|should|to)\b"
    r"|\bwhat(?: is|'s) (?:a |the )?(?:json|difference)|\bwhy (?:is|does|do)\b"
    rf"|\b(?:write|create|generate|show|give|fix|debug|explain|need)\b{_GAP}{{0,40}}?"
    r"\b(?:function|script|program|snippet|regex|query|config|configuration|json schema|\w{1,20}\.json"
    r"|(?:python|javascript|typescript|java|some|the|me|my) code)\b"
)
# "Return JSON with vendor and total": it names fields, and no subject other than what comes with it.
_ONLY_NAMES_FIELDS = re.compile(
    r"\b(?:return|respond|reply|answer|output|give|provide|produce|emit)"
    r"(?: (?:me|only|just|an?|the|valid|strict|raw|single|results?|data|in|as|with)){0,6} json"
    r"(?: (?:only|object|array|format)){0,2}[ ,.(]{0,3}(?:with\b|containing\b|having\b|keys\b|fields\b|[:{])"
)
_SETS_ANOTHER_TASK = re.compile(
    r"\b(?:recommend|suggest|generate|create|compose|write|solve|predict|guess|imagine|translate|look up"
    r"|knowledge|you know|questions?|plan an?)\b"
)
_ASKS = re.compile(
    r"[?\uff1f]|(?:^|[.!:] )(?:please )?"
    r"(?:what|which|who|where|when|why|how|tell|give|show|list|name|find|make"
    r"|write|create|generate|suggest|recommend|plan|explain|describe|compare|help|solve|calculate|convert"
    r"|i (?:need|want|would like)|i'd like|i(?:'m| am) (?:looking|planning)) (?![:#])"
)
_LABELLED_LINE = re.compile(r"[^:]{1,40}: {0,40}\S")
_RECORDED_FIGURE = re.compile(r"[$€£¥#] ?\d|\d[.,]\d\d\b|\d[-/.]\d{1,2}[-/.]\d|[a-z]-\d\d|\w@\w")
_WORDS_OF_A_NOTE = 6
_WORDS_OF_A_PAGE = 40


def intent(prompts: tuple[str, ...], *, has_schema: bool = False) -> Intent:
    """Whether the prompts ask for an extraction as JSON.

    `has_schema` says that the prompt has a pasted JSON Schema for the answer to follow.
    """
    lowered = [prompt.lower() for prompt in prompts]
    mentions = [passage for prompt in lowered if "json" in prompt for passage in _around_json(prompt)]
    if not has_schema and not any(map(_WANTS_JSON.search, mentions)):
        return "chat"
    task = "\n".join([*mentions, *(prompt[:_ENDS] + "\n" + prompt[-_ENDS:] for prompt in lowered)])
    is_sourced = _FROM_A_SOURCE.search(task) is not None
    if has_schema:
        return "unclear" if not is_sourced and _WANTS_INVENTION.search(task) else "extraction"
    if any(_WANTS_INVENTION.search(passage) or _ABOUT_CODE.search(passage) for passage in mentions):
        return "unclear" if is_sourced else "chat"
    return "extraction" if is_sourced or _comes_with_a_document(lowered, mentions) else "unclear"


def _comes_with_a_document(prompts: list[str], mentions: list[str]) -> bool:
    """Whether the request for JSON only names fields, and the rest of the last prompt states facts."""
    orders = [line for passage in mentions for line in passage.splitlines() if "json" in line]
    if not any(map(_ONLY_NAMES_FIELDS.search, orders)) or any(map(_SETS_ANOTHER_TASK.search, orders)):
        return False
    lines = [line.strip() for line in prompts[-1].splitlines() if line.strip() and "json" not in line]
    text = "\n".join(lines)[:_ENDS]
    labelled = sum(_LABELLED_LINE.match(line) is not None for line in text.splitlines())
    # A letter or a form may ask something in its middle. The user's own request comes first or last.
    if any(map(_ASKS.search, lines[:1] + lines[-1:] if labelled > 1 else lines)):
        return False
    words = len(text.split())
    if _RECORDED_FIGURE.search(text):
        return labelled > 0 or words >= _WORDS_OF_A_NOTE
    return words >= _WORDS_OF_A_PAGE and any(map(str.isdigit, re.sub(r"(?m)^\d+[.)]", "", text)))


def speaks_of_extraction(prompts: tuple[str, ...]) -> bool:
    """Whether an answer in JSON, though nobody asked for one just now, would probably be an extraction."""
    tasks = [f"{prompt[:_ENDS]}\n{prompt[-_ENDS:]}".lower() for prompt in set(prompts)]
    return any(_EXTRACT.search(task) for task in tasks) and not any(
        _ABOUT_CODE.search(task) or _WANTS_INVENTION.search(task) for task in tasks
    )


def names_a_source(dspy_prompt: str) -> bool:
    """Whether DSPy's prompt asks to take something from a source, or has an input field named like one."""
    task = f"{dspy_prompt[:_ENDS]}\n{dspy_prompt[-_ENDS:]}".lower()
    return bool(_FROM_A_SOURCE.search(task) or _SOURCE_FIELD.search(task.partition("your output fields")[0]))


def _around_json(prompt: str) -> list[str]:
    """The paragraph around each of the first and last mentions of JSON."""
    starts = [match.start() for match in _JSON.finditer(prompt)]
    del starts[_MOST_MENTIONS // 2 : -_MOST_MENTIONS // 2]
    return [
        prompt[max(at - _NEAR, 0) : at].rpartition("\n\n")[2] + prompt[at : at + _NEAR].partition("\n\n")[0]
        for at in starts
    ]
