"""How much each row matters to a fit, from its residual e and its leverage h."""

import numpy as np

from course_lib.inputs import Floats

FULL_LEVERAGE = 1 - 1e-12  # beyond this, 1 − h is only rounding


def standardised(e: Floats, h: Floats, s: float) -> Floats:
    """Each residual in its own standard deviations. One that has to be 0 has none."""
    spare = np.where(h < FULL_LEVERAGE, 1 - h, np.nan)
    return np.asarray(e / ((s or np.nan) * np.sqrt(spare)))


def cooks_distance(e: Floats, h: Floats, s: float, k: int) -> Floats:
    """How far the fit of k coefficients moves without each row: Σ(ŷ − ŷ without it)² / ks²."""
    return np.asarray(standardised(e, h, s) ** 2 / k * h / (1 - h))
