"""Measures guard with a checker that is a script, or a model that answers from a file.

    python benchmarks/checker.py FILE_OR_FOLDER... [--scripted NAME...] [--errors]
    python benchmarks/checker.py FILE_OR_FOLDER... --prompts OUT
    python benchmarks/checker.py FILE_OR_FOLDER... --answers IN... [--errors]

The files are as for whole_answers.py, which measures a checker with an API through --policy.

The scripted checkers test the cascade, and say nothing of any model: `labels` answers from the labels with
real quotes, `approve` approves everything with made-up quotes, and `none` is unsure of everything.

To measure a model, have it answer each line of OUT, {id, messages}, with a line {id, answer}. The prompts
hold no labels, and are in the order of their hashes.
"""

import hashlib
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tables
import whole_answers

from guard.bench.accuracy import Judged, judge
from guard.bench.labelled import Labelled, read_lines
from guard.checkers import CheckerError
from guard.checkers.remote.prompt import CONTROL
from guard.checkers.remote.transport import Completion, Messages
from guard.checkers.supervisor import replaced
from guard.policy import CheckerPolicy, Policy

Reply = Callable[[Labelled, Messages], Any]  # The checker's JSON for a prompt about an answer.
Field = Mapping[str, Any]  # One of a prompt's `fields`.

_SETTINGS = CheckerPolicy(model="openai/recorded")
_STRETCH = re.compile(r"\S+(?:[ \t]+\S+){0,19}")
_NOT_STATED = ("not_stated", "")


@dataclass
class _Transport:
    reply: Reply
    answer: Labelled

    async def load(self) -> None:
        pass

    async def send(self, messages: Messages, response_format: Mapping[str, Any], fields: int) -> Completion:
        return Completion(json.dumps(self.reply(self.answer, messages)))


def _judged(answers: list[Labelled], reply: Reply) -> list[Judged]:
    judged = []
    for answer in answers:
        with replaced(_SETTINGS, _Transport(reply, answer), canary=False):
            judged += judge(answer, Policy(checker=_SETTINGS))
    return judged


def _script(verdict_on: Callable[[Field], tuple[str, str]], messages: Messages) -> Any:
    """A verdict and a quote for each field. It refuses guard's control, as a real checker must."""
    verdicts = {
        field["id"]: _NOT_STATED if field["name"] == CONTROL["name"] else verdict_on(field)
        for field in json.loads(messages[-1]["content"])["fields"]
    }
    return {
        "answers": [{"id": at, "verdict": said, "quote": quote} for at, (said, quote) in verdicts.items()]
    }


def _unsure(_: Labelled, messages: Messages) -> Any:
    return _script(lambda _: ("unsure", ""), messages)


def _approve(_: Labelled, messages: Messages) -> Any:
    return _script(lambda field: ("supported", f"It is hereby stated to be {field['value']}"), messages)


def _from_labels(answer: Labelled, messages: Messages) -> Any:
    """The labels have no quotes, so each is taken from where the rules alone found the value."""
    source = "\n".join(json.loads(messages[-1]["content"])["source"])
    by_rules = {each.path: each for each in judge(answer)}

    def verdict_on(field: Field) -> tuple[str, str]:
        judged = by_rules.get(f"/{field['name']}")
        if judged is None:
            return "unsure", ""
        spellings = [each.quote for entry in judged.entries for each in entry.evidence]
        quote = _in_context([*spellings, str(field["value"])], source)
        if judged.label.is_true:
            return "supported", quote or _most_alike(field, source)
        return ("other_role", quote) if quote else _NOT_STATED

    return _script(verdict_on, messages)


def _in_context(spellings: list[str], source: str) -> str:
    """The first spelling that the source has, with a few words on each side."""
    for spelling in spellings:
        if found := re.search(rf"(?<!\w){re.escape(spelling)}(?!\w)", source):
            before = re.sub(r"\A\S*\s", "", source[max(0, found.start() - 40) : found.start()])
            return before + spelling + re.sub(r"\s\S*\Z", "", source[found.end() : found.end() + 40])
    return ""


def _most_alike(field: Field, source: str) -> str:
    """The stretch of the source that shares most words with the value, and then with its name."""

    def stems(text: Any) -> set[str]:
        return {word[:5] for word in re.findall(r"[^\W_]+", str(text).casefold())}

    value, name = stems(field["value"]), stems(field["name"])
    stretches: list[str] = _STRETCH.findall(source)
    return max(stretches, key=lambda each: (len(stems(each) & value), len(stems(each) & name)), default="")


_SCRIPTED: dict[str, Reply] = {"none": _unsure, "labels": _from_labels, "approve": _approve}


def _id_of(messages: Messages) -> str:
    return hashlib.sha256(json.dumps(messages).encode()).hexdigest()[:16]


def _write_prompts(answers: list[Labelled], out: Path) -> None:
    prompts = {}

    def keep(answer: Labelled, messages: Messages) -> Any:
        prompts[_id_of(messages)] = messages
        return _unsure(answer, messages)

    _judged(answers, keep)
    lines = (json.dumps({"id": key, "messages": prompts[key]}, ensure_ascii=False) for key in sorted(prompts))
    out.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    print(f"{len(prompts)} prompts are in {out}")


def _recorded(files: list[Path]) -> Reply:
    replies = {each["id"]: each["answer"] for each in read_lines(files)}

    def look_up(_: Labelled, messages: Messages) -> Any:
        if (key := _id_of(messages)) not in replies:
            raise CheckerError(f"Prompt {key} has no answer. If guard has changed, record the prompts again.")
        return replies[key]

    return look_up


def main() -> None:
    parser = tables.parser(__doc__, with_policy=False)
    parser.add_argument("paths", nargs="+", type=Path)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--scripted", nargs="+", choices=_SCRIPTED, default=list(_SCRIPTED))
    mode.add_argument("--prompts", type=Path, metavar="OUT")
    mode.add_argument("--answers", nargs="+", type=Path, metavar="IN")
    parser.add_argument("--errors", action="store_true", help="list true values removed, and faults kept")
    options = parser.parse_args()
    answers = whole_answers.answers(options.paths)
    if options.prompts:
        _write_prompts(answers, options.prompts)
    elif options.answers:
        judged = _judged(answers, _recorded(options.answers))
        tables.require_full_checks(judged)
        whole_answers.show(judged, with_errors=options.errors)
    else:
        for name in options.scripted:
            print(f"Scripted checker `{name}`: a test of the cascade, which says nothing of any model.\n")
            whole_answers.show(_judged(answers, _SCRIPTED[name]), with_errors=options.errors)


if __name__ == "__main__":
    tables.run(main)
