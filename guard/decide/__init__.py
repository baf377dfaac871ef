"""Turns the evidence on a field into its verdict. `table.py` holds the one table that does so."""

from guard.decide.table import decide

__all__ = ["decide"]
