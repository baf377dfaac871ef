"""Writes the generated tables of the manual. Run `python -m docgen --help`."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
