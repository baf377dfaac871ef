"""Measures guard with a checker, on files in the form that whole_answers.py reads.

    python benchmarks/checker.py FILE_OR_FOLDER... [--scripted NAME...] [--errors]
    python benchmarks/checker.py FILE_OR_FOLDER... --prompts OUT
    python benchmarks/checker.py FILE_OR_FOLDER... --answers IN... [--errors]

The scripted checkers test the cascade, and say nothing of any model: `labels` answers from the labels with
real quotes, `approve` approves everything with made-up quotes, and `none` is the rules alone.

To measure a model, have it answer each line of OUT, {id, messages}, with a line {id, answer}. The prompts
hold no labels, and are in the order of their hashes.
"""

import argparse
import hashlib
import json
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import whole_answers
from whole_answers import TRUE, Request

from guard.checkers import CheckerError, Question
from guard.checkers.remote.calls import Call, Calls
from guard.checkers.remote.excerpts import places_of
from guard.checkers.supervisor import Served
from guard.engine.consultation import Consultation, answered, open_questions
from guard.engine.library import _prepare
from guard.engine.outputs import act
from guard.engine.rulings import rule
from guard.pointer import to_pointer
from guard.policy import CheckerPolicy, Policy
from guard.report import CheckerReport, Report
from guard.source.document import Document
from guard.text import fold
from guard.values.words import split_words

# From a source, a call and the labels to the reply.
Answerer = Callable[[Document, Call, Mapping[str, str]], Any]

_SETTINGS = CheckerPolicy(model="openai/recorded")
_STRETCH = re.compile(r"\S+(?:[ \t]+\S+){0,19}")
_AROUND = 40


def check(answer: Answerer, request: Request, labels: Mapping[str, str]) -> Report:
    """The steps of `guard.check`, with `answer` in place of the network."""
    document, output, policy = _prepare(
        request["source"], request["output"], request["schema"], Policy(checker=_SETTINGS)
    )
    rulings = [rule(document, output, policy)]
    questions = open_questions(document, rulings, _SETTINGS)
    plan = Calls(document, list(questions.values()), _SETTINGS.max_calls)
    answers = plan.answers([json.dumps(answer(document, call, labels)) for call in plan.calls])
    consultation = answered(
        Consultation(CheckerReport(model=_SETTINGS.model)), list(questions), Served(answers)
    )
    return act(document, [output], rulings, policy, consultation).report


def _reply(call: Call, said: list[tuple[str, str]], control: tuple[str, str]) -> Any:
    numbered = enumerate([*said, control][: call.fields], 1)
    return {"answers": [{"id": at, "verdict": verdict, "quote": quote} for at, (verdict, quote) in numbered]}


def _always(verdict: str, quote: str, _: Document, call: Call, __: Mapping[str, str]) -> Any:
    return _reply(call, [(verdict, quote)] * len(call.questions), (verdict, quote))


def _from_labels(document: Document, call: Call, labels: Mapping[str, str]) -> Any:
    said = []
    for question in call.questions:
        kind = labels.get(to_pointer(question.field.place.path))
        if kind is None:
            said.append(("unsure", ""))
        elif kind == TRUE:
            said.append(("supported", _at_the_value(document, call, question) or _nearest(call, question)))
        else:
            quote = _at_the_value(document, call, question)
            said.append(("other_role" if quote else "not_stated", quote))
    return _reply(call, said, ("not_stated", ""))


def _at_the_value(document: Document, call: Call, question: Question) -> str:
    """The value with the whole words round it, from a place that the call shows."""
    text = document.text.plain
    for start, end in places_of(document, question.field):
        before = text[max(0, start - _AROUND) : start].rpartition("\x1e")[2]
        after = text[end : end + _AROUND].partition("\x1e")[0]
        wide = re.sub(r"\A\S*\s", "", before) + text[start:end] + re.sub(r"\s\S*\Z", "", after)
        if quote := next(filter(call.shown.find, (wide, text[start:end])), None):
            return quote
    return ""


def _nearest(call: Call, question: Question) -> str:
    """The labels have no quotes, so this takes the words that are most like the value and its name."""
    field = question.field
    value = {word[:5] for word in split_words(fold(str(field.value)))}
    name = {word[:5] for word in field.hint.words}

    def likeness(stretch: str) -> tuple[int, int]:
        words = {word[:5] for word in split_words(fold(stretch))}
        return len(words & value), len(words & name)

    stretches = [each for text in call.shown.texts for each in _STRETCH.findall(text)]
    return next(filter(call.shown.find, sorted(stretches, key=likeness, reverse=True)), "")


_SILENT = partial(_always, "unsure", "")
SCRIPTED: dict[str, Answerer] = {
    "none": _SILENT,
    "labels": _from_labels,
    # It passes the control, so that only the search for its quotes holds it back.
    "approve": lambda _, call, __: _reply(
        call,
        [("supported", f"It is hereby stated to be {each.field.value}") for each in call.questions],
        ("not_stated", ""),
    ),
}


def _id_of(call: Call) -> str:
    return hashlib.sha256(json.dumps(call.messages()).encode()).hexdigest()[:16]


def _judged(requests: list[Request], answer: Answerer) -> list[whole_answers.Judged]:
    return [
        each for request in requests for each in whole_answers.judge_with(request, partial(check, answer))
    ]


def record(requests: list[Request], out: Path) -> None:
    prompts = {}

    def keep(document: Document, call: Call, labels: Mapping[str, str]) -> Any:
        prompts[_id_of(call)] = call.messages()
        return _SILENT(document, call, labels)

    _judged(requests, keep)
    lines = (json.dumps({"id": key, "messages": prompts[key]}, ensure_ascii=False) for key in sorted(prompts))
    out.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    print(f"{len(prompts)} prompts are in {out}")


def score(requests: list[Request], files: list[Path]) -> list[whole_answers.Judged]:
    lines = (line for file in files for line in file.read_text(encoding="utf-8").split("\n") if line.strip())
    answers = {each["id"]: each["answer"] for each in map(json.loads, lines)}

    def look_up(_: Document, call: Call, __: Mapping[str, str]) -> Any:
        if (key := _id_of(call)) not in answers:
            raise SystemExit(f"Prompt {key} has no answer. If guard has changed, record the prompts again.")
        return answers[key]

    try:
        return _judged(requests, look_up)
    except CheckerError as error:
        raise SystemExit(f"An answer cannot be used, so there is no score. {error}") from None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--scripted", nargs="+", choices=SCRIPTED, default=list(SCRIPTED))
    mode.add_argument("--prompts", type=Path, metavar="OUT")
    mode.add_argument("--answers", nargs="+", type=Path, metavar="IN")
    parser.add_argument("--errors", action="store_true", help="list true values removed, and faults kept")
    options = parser.parse_args()
    requests = list(whole_answers.read_requests(options.paths))
    if options.prompts:
        record(requests, options.prompts)
    elif options.answers:
        whole_answers.show(score(requests, options.answers), with_errors=options.errors)
    else:
        for name in options.scripted:
            print(f"\nScripted checker `{name}`: a test of the cascade, which says nothing of any model.\n")
            whole_answers.show(_judged(requests, SCRIPTED[name]), with_errors=options.errors)


if __name__ == "__main__":
    main()
