"""Where the local checker's model comes from, and what is said when it cannot."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from guard.checkers import CheckerError

CHECK = """
import guard
result = guard.check("Mara Ellison wrote it.", {"author": "Mara Ellison", "year": 1999}, policy="careful")
print(result.data, *(f"{each.code}: {each.message}" for each in result.report.warnings))
"""
EXPORT = "import sys; from guard.checkers.local import store; print(store.exported(sys.argv[1], 'main'))"


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout


@pytest.fixture
def store(tmp_path, monkeypatch):
    pytest.importorskip("safetensors", reason="needs the extra [local]")
    from guard.checkers.local import store

    monkeypatch.setattr(store, "user_cache_path", lambda name: tmp_path / name)
    return store


@pytest.fixture
def folder(store, tmp_path):
    """The published files of the base model, cut to one layer so that it exports quickly."""
    from huggingface_hub import hf_hub_download

    from guard.checkers.local.adapter import shipped_calibration

    shipped, folder = shipped_calibration(), tmp_path / "base"
    folder.mkdir()
    for name in ("model.safetensors", "tokenizer.json", "config.json"):
        published = hf_hub_download(shipped.base, name, revision=shipped.revision)
        (shutil.copyfile if name == "config.json" else os.symlink)(published, folder / name)
    configure(folder, num_hidden_layers=1)
    return folder


def configure(folder, **changes):
    config = folder / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | changes))


def test_without_the_extra_the_rules_stand_and_the_report_says_what_to_install():
    said = python(f"import sys; sys.modules['onnxruntime'] = None{CHECK}")
    assert "'year': None" in said
    assert "checker_unavailable" in said
    assert "pip install '.[local]'" in said


def test_the_default_policy_imports_nothing_of_the_extra():
    loaded = python(CHECK.replace("careful", "default") + "import sys; print(*sys.modules)").split()
    assert {"onnx", "onnxruntime", "huggingface_hub"}.isdisjoint(loaded)


def test_a_folder_is_exported_once_and_again_when_it_changes(store, folder):
    first = store.exported(str(folder), "main")
    assert store.exported(str(folder), "main") == first
    configure(folder, num_hidden_layers=2)
    assert store.exported(str(folder), "main") != first


def test_workers_that_start_together_export_once(store, folder, tmp_path):
    home = os.environ | {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    command = [sys.executable, "-c", EXPORT, folder]
    workers = [
        subprocess.Popen(command, env=home, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        for _ in range(2)
    ]
    folders, logs = zip(*(worker.communicate() for worker in workers), strict=True)
    assert "".join(logs).count("preparing") == 1
    [exported] = set(folders)
    assert Path(exported.strip(), "network.onnx").is_file()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"id2label": {"0": "spam"}}, "not an entailment model"),
        ({"model_type": "llama"}, "not a DeBERTa-v3"),
    ],
)
def test_a_model_of_the_wrong_kind_is_refused(store, folder, tmp_path, changes, cause):
    configure(folder, **changes)
    with pytest.raises(CheckerError, match=f"base model .*base could not be prepared: .*{cause}"):
        store.exported(str(folder), "main")
    assert not any(path.is_dir() for path in (tmp_path / "guard" / "models").iterdir())


def test_a_missing_file_is_named(store, folder):
    (folder / "model.safetensors").unlink()
    with pytest.raises(CheckerError, match=r"model\.safetensors"):
        store.exported(str(folder), "main")
