"""Independence, mean independence and zero covariance, decided exactly (section 5.2)."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np

from course_lib.inputs import Floats
from course_lib.stats.table import Contingency


class Dependence(NamedTuple):
    """How Y depends on X in a table of counts that is taken as the whole population."""

    means: Floats  # E(Y | X) for each row; NaN for an empty one
    mean: float  # E(Y)
    covariance: float  # E(XY) − E(X)E(Y)
    independent: bool
    mean_independent: bool
    uncorrelated: bool


def dependence(table: Contingency, x: Floats, y: Floats) -> Dependence:
    """The three conditions, for rows at the values `x` and columns at the values `y`."""
    if not table.n:
        return Dependence(np.full(len(x), np.nan), np.nan, np.nan, False, False, False)
    # Exact fractions of the values as written, so that 0.2 lies halfway between 0.1 and 0.3.
    xs, ys = (np.array([Fraction(repr(v)) for v in values.tolist()]) for values in (x, y))
    sizes, sums = table.row_totals.astype(object), table.counts.astype(object) @ ys
    mean = sums.sum() / table.n
    gaps = sums - sizes * mean  # Σ(y − E(Y)) in each row
    covariance = xs @ gaps / table.n
    means = [total / size if size else np.nan for total, size in zip(sums, sizes, strict=True)]
    conditions = table.independent, not any(gaps), not covariance
    return Dependence(np.array(means, dtype=float), float(mean), float(covariance), *conditions)
