import json
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

from guard.cli import main


@pytest.fixture
def bench(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, ["bench", *arguments])


def arms(folder):
    return json.loads((folder / "report.json").read_text(encoding="utf-8"))["suites"]["twins"]["arms"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_the_default_policy_meets_the_gate(bench, tmp_path):
    result = bench()
    assert result.exit_code == 0, result.output
    assert "stand-in, not a model" in result.output
    bare, guarded = arms(tmp_path / "guard-bench").values()
    assert bare["decoys"]["rate"] == 1
    assert bare["destroyed"]["count"] == 0
    assert guarded["inventions"]["count"] < bare["inventions"]["count"]
    assert "{count}/{total}".format(**guarded["fabrications"]) in result.output


def test_shadow_removes_nothing_and_its_failing_pages_stay_text(bench, tmp_path):
    result = bench("--policy", "shadow", "--out", "a/b")
    assert result.exit_code == 1, result.output
    bare, guarded = arms(tmp_path / "a/b").values()
    assert guarded["fabrications"] == bare["fabrications"]
    assert guarded["destroyed"]["count"] == 0
    page = Page(tmp_path / "a/b/report.html")
    assert "stand-in, not a model" in page.text
    assert "<button>Add to basket</button>" in page.text
    assert not page.tags & {"a", "button", "script", "link", "img"}


def test_a_rejected_reply_loses_its_true_values(bench, tmp_path):
    (tmp_path / "reject.yaml").write_text("unsupported: reject\n")
    result = bench("--policy", "reject.yaml")
    assert result.exit_code == 1, result.output
    assert arms(tmp_path / "guard-bench")["guard"]["destroyed"]["rate"] > 0.25


def test_an_unknown_policy_cannot_run(bench):
    result = bench("--policy", "shadwo")
    assert result.exit_code == 2
    assert "shadow" in result.output


def test_an_unwritable_folder_cannot_run(bench, tmp_path):
    (tmp_path / "file").touch()
    result = bench("--out", "file/reports")
    assert result.exit_code == 2
    assert "Cannot write" in result.output


def test_a_failed_check_gives_no_score(bench, tmp_path, monkeypatch):
    monkeypatch.setattr("guard.exchange.checked.guard_outputs", lambda *_: 1 / 0)
    result = bench()
    assert result.exit_code == 2
    assert "no score" in result.output
    assert not (tmp_path / "guard-bench").exists()
