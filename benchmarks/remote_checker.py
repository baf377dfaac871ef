"""Shows what a remote checker makes of its canary, and of a few short pairs that the rules leave open.

Usage: python benchmarks/remote_checker.py MODEL [API_BASE]

It asks even a model that fails the canary, which guard itself would not use.
"""

import asyncio
import sys
import time
from collections import Counter

from guard.checkers import CheckerError, canary, cascade
from guard.checkers.remote import RemoteChecker
from guard.engine import Output
from guard.engine.consultation import open_questions
from guard.engine.rulings import rule
from guard.policy import CheckerPolicy, Policy
from guard.source.document import Document
from guard.source.passage import Passage, Transcript

# A field, its value, a text that gives it, and a text that does not.
PAIRS = [
    (
        "author",
        "Ines Duarte",
        "Ines Duarte wrote this guide.",
        "Ines Duarte took the pictures for this guide.",
    ),
    ("price", 493, "The lamp is yours for $493.", "Last spring the lamp went for $493."),
    ("prep_minutes", 40, "Allow 40 minutes to chop and mix.", "The stew sits in the oven for 40 minutes."),
    ("destination", "Porto", "The ferry is bound for Porto.", "The ferry was built in Porto."),
    ("has_parking", True, "Parking can be arranged if you ask.", "Parking may be added some day."),
]


async def main(model: str, api_base: str | None = None) -> None:
    checker = RemoteChecker(CheckerPolicy(model=model, api_base=api_base, timeout=180))
    await checker.load()
    try:
        print("canary:", await canary.failure_of(checker, is_remote=True) or "passed", flush=True)
    except CheckerError as error:
        print("canary:", error, flush=True)
    counts: Counter[str] = Counter()
    for name, value, *texts in PAIRS:
        for kind, text in zip(("true", "false"), texts, strict=True):
            document = Document(Transcript((Passage(text),)))
            [question] = open_questions(
                document, [rule(document, Output({name: value}), Policy())], "all"
            ).values()
            started = time.monotonic()
            try:
                [opinion] = (await checker.judge(document, [question])).findings
                verdict: str = cascade.settle(document, question, opinion).verdict
            except CheckerError:
                verdict = "no answer"
            counts[f"{kind} value, rules: {question.finding.verdict}"] += 1
            counts[f"{kind} value, both: {verdict}"] += 1
            seconds = time.monotonic() - started
            print(f"{name} ({kind}): {question.finding.verdict} -> {verdict}, {seconds:.0f} s", flush=True)
    for label, count in sorted(counts.items()):
        print(f"{label}: {count} of {len(PAIRS)}")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
