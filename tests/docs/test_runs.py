import shlex

import pytest

from docgen import ROOT, runs


def printing(text, exit_code=0):
    return runs.Run(command=shlex.join(["python", "-c", f"print({text!r}); raise SystemExit({exit_code})"]))


def test_a_run_keeps_the_cells_of_each_table_that_it_prints():
    text = "Idle.\n| | added |\n|---|---|\n| guard | 2 ms |\n\n| load | rate |\n|---|---|\n| guard | 90 |"
    assert runs.measure(printing(text, exit_code=1)).cells == {"guard": {"added": "2 ms", "rate": "90"}}


def test_a_run_that_prints_no_table_stops_the_measuring():
    with pytest.raises(SystemExit, match="gave no result"):
        runs.measure(printing("Traceback", exit_code=1))


def test_each_recorded_command_names_files_that_exist():
    paths = [word for run in runs.load().values() for word in shlex.split(run.command) if "/" in word]
    assert paths
    assert [path for path in paths if not (ROOT / path).exists()] == []
