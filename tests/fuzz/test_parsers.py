import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.fuzz.invariants import INVARIANTS


@pytest.mark.parametrize("name", INVARIANTS)
@settings(derandomize=True, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_invariant(name, data):
    invariant, fragments = INVARIANTS[name]
    piece = st.sampled_from(fragments)
    invariant("".join(data.draw(st.lists(piece | piece.map(str.upper) | st.text(max_size=2), max_size=60))))
