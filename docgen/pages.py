"""Fills the blocks between `<!-- generated: NAME -->` and `<!-- end -->` in the manual's pages."""

import re
from pathlib import Path

from docgen import ROOT, figures, model_card, references, runs

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^(<!-- generated: (.+?) -->)$.*?^(<!-- end -->)$", re.M | re.S)


def blocks() -> dict[str, str]:
    return references.blocks() | figures.blocks(runs.load()) | model_card.blocks()


def filled(page: Path, blocks: dict[str, str]) -> str:
    text = page.read_text(encoding="utf-8")
    return BLOCK.sub(lambda found: f"{found[1]}\n{blocks[found[2]]}\n{found[3]}", text)
