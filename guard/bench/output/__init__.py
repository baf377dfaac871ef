"""Writes a report for programs, for a pull request and for a browser."""

import json
from pathlib import Path

from guard.bench.output.markdown import markdown
from guard.bench.output.page import page
from guard.bench.results import BenchReport
from guard.bench.suite import BenchError
from guard.private_files import private


def write_reports(report: BenchReport, folder: Path) -> None:
    files = {
        "report.json": json.dumps(report.model_dump(), indent=1, ensure_ascii=False) + "\n",
        "report.md": markdown(report),
        "report.html": page(report),
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            # A model can write a lone surrogate, which this spells as JSON does.
            with open(
                folder / name, "w", encoding="utf-8", errors="backslashreplace", opener=private
            ) as file:
                file.write(text)
    except OSError as error:
        raise BenchError(f"Cannot write the reports to {folder}: {error.strerror}.") from None
