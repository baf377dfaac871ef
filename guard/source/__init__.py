"""The text that an output is checked against, and its structure."""
