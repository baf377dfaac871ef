"""The uncertainty of a rate."""

import math

Z_95 = 1.959964


def wilson_interval(count: float, total: float) -> tuple[float, float]:
    """Wilson's 95% score interval."""
    if not total:
        return 0.0, 1.0
    centre = count + Z_95**2 / 2
    spread = Z_95 * math.sqrt(count * (total - count) / total + Z_95**2 / 4)
    weight = total + Z_95**2
    return max(0.0, (centre - spread) / weight), min(1.0, (centre + spread) / weight)
