"""Where a checker and the rules part ways."""

import guard
from tests.support.guide import DATA, PAGE


def test_a_shadow_report_lists_what_the_checker_overruled(checker):
    checker.verdicts = {"author": ("other_role", "Ines Duarte, who took the pictures")}
    result = guard.check(PAGE, DATA, policy=guard.Policy(extends="shadow", checker=checker.settings()))
    [found] = result.report.checker.disagreements
    assert (result.data, found.path, found.with_checker) == (DATA, "/author", "unsupported")
    assert found.rules == guard.check(PAGE, DATA).report.fields[1].verdict


def test_a_call_can_turn_the_checker_off(checker):
    policy = guard.Policy(checker=checker.settings(), calls={"Guide": {"checker": "off"}})
    assert guard.check(PAGE, DATA, {"title": "Guide"}, policy).report.checker is None
