"""The manual is current: its generated tables, its links and its examples."""

import re
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

from docgen import ROOT, pages
from guard.config.policies import load_policy

PAGES = [*pages.PAGES, ROOT / "CHANGELOG.md"]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them."""
    found = tokens(page)
    headings = [found[index + 1].content for index, each in enumerate(found) if each.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    targets = [each.attrs.get("href") or each.attrs.get("src") for each in inline]
    return [unquote(target) for target in targets if target and "://" not in target]


def examples(name, language):
    return [each.content for each in tokens(ROOT / name) if each.type == "fence" and each.info == language]


@each_page
def test_generated_tables_are_current(page):
    assert page.read_text(encoding="utf-8") == pages.filled(page, pages.blocks()), "Run: python -m docgen"


def test_each_generated_table_stands_once():
    used = [found[2] for page in PAGES for found in pages.BLOCK.finditer(page.read_text(encoding="utf-8"))]
    assert sorted(used) == sorted(pages.blocks())


@each_page
def test_links_and_anchors_lead_somewhere(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    assert {ROOT / link for link in links(ROOT / "README.md")} >= {*PAGES} - {ROOT / "README.md"}


def test_the_readmes_python_example_runs():
    names = {}
    exec(examples("README.md", "python")[-1], names)
    assert names["result"].report.outcome == "changed"


@pytest.mark.parametrize("text", examples("docs/policies.md", "yaml") + examples("docs/checkers.md", "yaml"))
def test_example_policies_load(text, tmp_path, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "key")
    (tmp_path / "policy.yaml").write_text(text, encoding="utf-8")
    assert load_policy(str(tmp_path / "policy.yaml")) != load_policy("default")
