"""One check, ready to show. Values are spelled here, as a browser would round a long number."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from guard.jsontext import dump_json
from guard.source.turns import Turn
from guard.store.kinds import PROSE, WHOLE_OUTPUT, kind_of
from guard.store.rows import disagreements_in
from guard.web.comparison import compared, shortened
from guard.web.highlights import Highlight, source_view

_MOST_FIELDS = 300
_MOST_QUOTES = 5
_LONGEST_VALUE = 600


def inspection(
    report: Mapping[str, Any],
    answers: Sequence[Mapping[str, Any]],
    turns: Sequence[Turn] | None,
    only: int | None = None,
    *,
    whole: bool = False,
) -> dict[str, Any]:
    """`answers` have `original` and `guarded`. `only` is the index of the one field to show.

    `whole` keeps a long source uncut. A stored report may lack `task` and `confidence`.
    """
    entries, disagreements = report["fields"], disagreements_in(report)
    # What guard objects to, or the checker overruled, comes first, and so is never what is left out.
    is_quiet = [
        kind_of(each) in (None, "unchecked") and at not in disagreements for at, each in enumerate(entries)
    ]
    numbers = sorted(range(len(entries)), key=is_quiet.__getitem__)
    shown = numbers[:_MOST_FIELDS] if only is None else [at for at in numbers if at == only]
    gaps = report["source"]["gaps"]
    highlights = [each for at in shown for each in _highlights(at, entries[at])]
    highlights += [Highlight("gap", None, gap["evidence"]) for gap in gaps if gap["evidence"]]
    return {
        "outcome": report["outcome"],
        "task": report.get("task"),
        "verdicts": Counter(entry["verdict"] for entry in entries),
        # The gaps say the same as this warning.
        "warnings": [each["message"] for each in report["warnings"] if each["code"] != "source_incomplete"],
        "gaps": [gap["message"] for gap in gaps],
        "fields": [
            {**_field(at, entries[at], report["outputs"]), "disagreement": disagreements.get(at)}
            for at in shown
        ],
        "fields_left_out": len(entries) - len(shown),
        "source": None if turns is None else source_view(turns, highlights, whole),
        "answers": [
            {"title": _place(each, len(answers)), **compared(each["original"], each["guarded"])}
            for each in (answers if only is None else ())
        ],
    }


def name_of(entry: Mapping[str, Any]) -> str:
    return PROSE if entry["span"] else entry["path"] or WHOLE_OUTPUT


def _field(number: int, entry: Mapping[str, Any], outputs: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    return {
        "entry": number,
        "name": name_of(entry),
        "place": _place(outputs[entry["output"]], len(outputs)) if entry["output"] < len(outputs) else "",
        "value": shortened(dump_json(entry["original"], ensure_ascii=False), _LONGEST_VALUE),
        "message": shortened(entry["message"], _LONGEST_VALUE),
        **{key: entry[key] for key in ("verdict", "reason", "state", "action", "replacement", "reasked")},
        "confidence": entry.get("confidence"),
        "quotes": [
            {"kind": each.kind, "text": shortened(each.evidence["quote"], _LONGEST_VALUE)}
            for each in _highlights(number, entry)
        ],
    }


def _highlights(number: int, entry: Mapping[str, Any]) -> Iterator[Highlight]:
    if entry["verdict"] in ("supported", "missed"):
        kind = "evidence"
    else:
        kind = "decoy" if entry["reason"] in ("decoy", "example", "superseded", "outranked") else "related"
    for evidence in entry["evidence"][:_MOST_QUOTES]:
        yield Highlight(kind, number, evidence)
    if entry["candidate"]:
        yield Highlight("candidate", number, entry["candidate"])


def _place(output: Mapping[str, Any], among: int) -> str:
    if output.get("tool"):
        return f"tool {output['tool']}"
    return f"choice {output['choice']}" if among > 1 else ""
