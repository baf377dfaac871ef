"""Trains the adapter of the local checker: `python -m training`."""
