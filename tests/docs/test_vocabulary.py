"""Reasons and warning codes are plain strings, so these tests hold the reference to the code."""

import ast
from itertools import pairwise

from docgen import ROOT
from guard.report import REASONS, WARNINGS

NODES = [
    node
    for file in (ROOT / "guard").rglob("*.py")
    if file != ROOT / "guard/report.py"
    for node in ast.walk(ast.parse(file.read_bytes()))
]
CALLS = [node for node in NODES if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)]


def texts(nodes):
    return [each.value for each in nodes if isinstance(each, ast.Constant) and isinstance(each.value, str)]


def test_each_warning_that_is_given_is_described():
    keywords = [each for call in CALLS if call.func.id == "ReportWarning" for each in call.keywords]
    given = set(texts(each.value for each in keywords if each.arg == "code"))
    assert given
    assert given <= {*WARNINGS}


def test_each_reason_that_is_given_is_described():
    arguments = [
        texts(pair) for call in CALLS if call.func.id in ("Rule", "Finding") for pair in pairwise(call.args)
    ]
    given = {(each[0], each[1]) for each in arguments if len(each) > 1 and each[0] in REASONS and each[1]}
    assert {verdict for verdict, _ in given} == {*REASONS}
    assert given <= {(verdict, reason) for verdict, reasons in REASONS.items() for reason in reasons}


def test_each_described_code_is_in_use():
    used = set(texts(NODES))
    used |= {f"checker_{state}" for state in used}
    assert {*WARNINGS, *(reason for reasons in REASONS.values() for reason in reasons)} - used == set()
