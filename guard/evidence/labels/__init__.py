"""Reads the labels next to a value, and rates how well they name its field."""
