"""Booleans and enums: whether the source states them, contradicts them or leaves them open."""

from guard.checks.field import Field
from guard.checks.finding import Finding, unchecked
from guard.checks.generated import Origin
from guard.source.document import Document
from guard.source.layout import Layout


def judge(document: Document, layout: Layout, field: Field, origin: Origin) -> Finding:
    return unchecked("not_checkable", "schema", "Booleans and enums are not checked.")
