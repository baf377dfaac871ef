"""A decoy is tested with the true value of the same field, so that nulling everything cannot pass."""

import guard


def judged(source, data, path, policy=None):
    """The report's entry for one path."""
    report = guard.check(source, data, policy=policy).report
    return next(field for field in report.fields if field.path == path)


def assert_told_apart(source, name, true, decoy, policy=None):
    kept = guard.check(source, {name: true}, policy=policy)
    assert (kept.data, kept.report.fields[0].verdict) == ({name: true}, "supported")
    caught = guard.check(source, {name: decoy}, policy=policy)
    (field,) = caught.report.fields
    assert (caught.data, field.verdict, field.reason) == ({name: None}, "unsupported", "decoy")


def short_id(value):
    """Names a test's document by its first line."""
    return str(value).strip().partition("\n")[0][:24]
