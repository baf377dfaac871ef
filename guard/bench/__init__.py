"""The benchmark: how many fabrications a policy removes, and how many true values it destroys."""
