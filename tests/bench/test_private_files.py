"""Whatever the bench writes holds documents, so only its owner may read it."""

import os
import sys
from pathlib import Path

import pytest

from guard.bench.output import write_reports
from guard.bench.recording import Entry, Recording
from guard.bench.results import BenchReport
from guard.bench.user_cases.twins.writing import write_twins

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="files have no mode")
NAMES = ("report.json", "report.md", "report.html", "replies.jsonl", "twins.jsonl")


@pytest.mark.parametrize("is_there", [False, True], ids=["new", "replaced"])
def test_its_files_are_private(tmp_path, is_there):
    report = BenchReport.model_validate_json(Path(__file__).with_name("report_v1.json").read_bytes())
    umask = os.umask(0)
    try:
        for name in NAMES if is_there else ():
            (tmp_path / name).touch(0o644)
        write_reports(report, tmp_path)
        entry = Entry(request="a", case="b", arm="c", reply={})
        Recording.resume(tmp_path / "replies.jsonl", "model").add(entry)
        write_twins([], tmp_path / "twins.jsonl", [], may_replace=True)
    finally:
        os.umask(umask)
    assert {path.name: path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == dict.fromkeys(
        NAMES, 0o600
    )
