"""Ranks passages by a policy's `source.authority`."""

from collections.abc import Sequence

from guard.source.passage import Passage


def rank(passage: Passage, authority: Sequence[str]) -> int:
    """0 for the most trusted origin. A name counts before a role, and what is not listed comes last."""
    listed = [origin.casefold() for origin in authority]
    role = passage.role
    for origin in (passage.name, passage.carrier, role, "system" if role == "developer" else None):
        if origin and origin.casefold() in listed:
            return listed.index(origin.casefold())
    return len(listed)


def describe(passage: Passage) -> str:
    """Names a passage for a message."""
    return f'"{passage.name}"' if passage.name else f"the {passage.role or 'source'} message"
