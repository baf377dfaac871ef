"""The reference tables, from the models of a policy, a report and `proxy.yaml`."""

import json
from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from docgen.tables import table
from guard import policy, report
from guard.config.json_schema import proxy_schema


def _choices(annotation: Any) -> Iterator[object]:
    """The values of a type that is a choice, wherever they are nested in it."""
    if get_origin(annotation) is Literal:
        yield from get_args(annotation)
    else:
        for argument in get_args(annotation):
            yield from _choices(argument)


def _code(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def _meaning(name: str, field: FieldInfo) -> str:
    if not field.description:
        raise ValueError(f"The field {name!r} needs a description, which the manual shows.")
    words = [_code(each) for each in _choices(field.annotation)]
    if len(words) < 2:
        return field.description
    return f"{field.description} Takes {', '.join(words[:-1])} or {words[-1]}."


def _default(value: object) -> str:
    return _code(value) if isinstance(value, str | int | float) and value != "" else ""


def _settings(model: type[BaseModel], prefix: str = "") -> list[list[str]]:
    return [
        [f"`{prefix}{name}`", _default(field.default), _meaning(name, field)]
        for name, field in model.model_fields.items()
    ]


def _keys(model: type[BaseModel], prefix: str = "") -> list[list[str]]:
    return [[key, meaning.replace(" Takes ", " One of ")] for key, _, meaning in _settings(model, prefix)]


def _parts() -> Iterator[list[str]]:
    models: dict[str, type[BaseModel]] = {
        "warnings": report.ReportWarning,
        "outputs": report.OutputReport,
        "source.gaps": report.Gap,
        "source.parts": report.SourcePart,
        "checker.disagreements": report.Disagreement,
    }
    for name, model in models.items():
        yield [f"`{name}`", ", ".join(map(_code, model.model_fields))]
    yield ["`source.parts`, as `read_as`", ", ".join(map(_code, get_args(report.ReadAs)))]


def _proxy_settings() -> Iterator[list[str]]:
    """From the JSON Schema that editors get, so that both say the same."""
    schema = proxy_schema()
    sections = {"upstream": "UpstreamSection", "store": "StoreSettings", "limits": "Limits"}
    for name, setting in schema["properties"].items():
        if name not in sections:
            yield [f"`{name}`", "", setting["description"]]
            continue
        section = schema["$defs"][sections[name]]
        for key, inner in section.get("anyOf", [section])[0]["properties"].items():
            yield [f"`{name}.{key}`", _default(inner.get("default")), inner["description"]]


def blocks() -> dict[str, str]:
    settings, keys = ("Key", "Default", "Meaning"), ("Key", "Meaning")
    reasons = [
        [f"`{verdict}`" if index == 0 else "", f"`{reason}`", meaning]
        for verdict, meanings in report.REASONS.items()
        for index, (reason, meaning) in enumerate(meanings.items())
    ]
    return {
        "policy": table(settings, _settings(policy.Policy) + _settings(policy.SourcePolicy, "source.")),
        "policy fields": table(keys, [[key, meaning] for key, _, meaning in _settings(policy.FieldPolicy)]),
        "policy status_fields": table(settings, _settings(policy.StatusField)),
        "policy checker": table(settings, _settings(policy.CheckerPolicy)),
        "policy bench": table(settings, _settings(policy.BenchPolicy)),
        "proxy.yaml": table(settings, _proxy_settings()),
        "report": table(
            keys,
            _keys(report.Report)
            + _keys(report.SourceReport, "source.")
            + _keys(report.CheckerReport, "checker."),
        ),
        "report parts": table(("Each entry of", "Has"), _parts()),
        "report fields": table(keys, _keys(report.FieldReport)),
        "report evidence": table(keys, _keys(report.Evidence)),
        "outcomes": table(("Outcome", "Meaning"), ([f"`{k}`", v] for k, v in report.OUTCOMES.items())),
        "reasons": table(("Verdict", "Reason", "Meaning"), reasons),
        "warnings": table(("Code", "Meaning"), ([f"`{k}`", v] for k, v in report.WARNINGS.items())),
    }
