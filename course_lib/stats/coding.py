"""Three ways to turn groups into columns of numbers, and the fit of each (section 5.10)."""

from typing import NamedTuple

import numpy as np

from course_lib.inputs import Floats, Ints
from course_lib.stats.line import LineFit


class Coding(NamedTuple):
    """A fit to k groups. What an empty group leaves undefined is NaN."""

    design: Ints  # one row for each group; the first column is the intercept's
    coef: Floats
    fitted: Floats  # ŷ for each group


@np.errstate(invalid="ignore")
def means_by_group(values: Floats, codes: Ints, k: int) -> Floats:
    origin = values[0] if len(values) else 0.0  # takes out a large offset before adding
    return np.asarray(origin + np.bincount(codes, values - origin, k) / np.bincount(codes, None, k))


def with_all_dummies(means: Floats, b0: float) -> Coding:
    """The dummy trap: any b₀ will do, since each group's own coefficient makes up the rest."""
    design = np.insert(np.eye(len(means), dtype=np.int64), 0, 1, axis=1)
    return Coding(design, np.append(b0, means - b0), means)


def with_baseline(means: Floats, baseline: int) -> Coding:
    """A dummy for each group but one, whose mean is b₀."""
    design, coef, fitted = with_all_dummies(means, means[baseline])
    return Coding(np.delete(design, 1 + baseline, 1), np.delete(coef, 1 + baseline), fitted)


def with_one_column(line: LineFit | None, k: int) -> Coding:
    """The groups as 0, 1, 2…, given the line of the values on those codes."""
    design = np.column_stack([np.ones(k, np.int64), np.arange(k)])
    coef = np.array([line.b0, line.b1] if line else [np.nan, np.nan])
    return Coding(design, coef, design @ coef)
