"""From a check's finding to the report's entry."""

from dataclasses import replace
from typing import Any

from guard.decide.finding import Finding
from guard.report import Action, FieldReport
from guard.source.document import Document


def with_gaps(document: Document, finding: Finding) -> Finding:
    """Turns `absent` into `unknown` if the source was not read whole."""
    return replace(finding, state="unknown") if finding.state == "absent" and document.gaps else finding


def entry(
    path: str, output: int, original: Any, finding: Finding, action: Action, replacement: str | None = None
) -> FieldReport:
    return FieldReport(
        path=path,
        output=output,
        verdict=finding.verdict,
        reason=finding.reason,
        state=finding.state,
        action=action,
        confidence=finding.confidence,
        original=original,
        replacement=replacement,
        by=finding.by,
        evidence=list(finding.evidence),
        candidate=finding.candidate,
        message=finding.message,
    )
