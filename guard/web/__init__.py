"""The page at `/guard/`."""
