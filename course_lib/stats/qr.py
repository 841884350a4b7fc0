"""Least squares with several columns, in a way that keeps the digits.

With X = QR, the normal equations XᵀXb = Xᵀy become Rb = Qᵀy.
"""

from collections.abc import Callable
from math import sqrt
from typing import Any

import numpy as np

from course_lib.inputs import Floats
from course_lib.stats.sums import NOISE, Deviations, unless_exact


def solve(
    design: Floats, response: Floats, name: str, collinear: Callable[[Any], Exception]
) -> tuple[Floats, Floats, Floats, Floats, bool, float, float]:
    """The fit, as a `Model` holds it. `collinear` makes the error for columns that depend."""
    dy = Deviations(response, name)
    n, k = design.shape
    x, y, ones, change, level = _without_offsets(design, dy.values)
    q, r = np.linalg.qr(x)
    lengths, stored = np.linalg.norm(r, axis=0), np.sqrt(np.einsum("ij,ij->j", design, design))
    np.fill_diagonal(r, np.where(r.diagonal(), r.diagonal(), 1e-30 * (stored + 1)))
    inverse = np.linalg.inv(r)
    # Column j of R⁻¹ mixes X's columns into one of length 1. If rounding alone could, it is 0.
    dependent = ~(NOISE * (stored + sqrt(n) * lengths + 1e-9 * (stored == 0)) @ abs(inverse) < 1)
    if dependent.any():
        mix = inverse[:, dependent.argmax()]
        mix = np.where(abs(mix) * lengths >= 1e-5 * (abs(mix) * lengths).max(), mix, 0)
        raise collinear(abs(change @ mix) > 1e-8 * (abs(change) @ abs(mix)))

    b = inverse @ (q.T @ y)
    b += inverse @ (q.T @ (y - x @ b))  # fitting the residuals again wins back a digit
    residuals = y - x @ b
    centred = bool(abs(ones - q @ (q.T @ ones)).max() < 1e-13)
    explained = (dy[:] if centred else dy.values) - residuals

    coef, r_inverse = change @ b + level, change @ inverse
    unit_se = np.linalg.norm(r_inverse, axis=1)
    spread = sqrt(dy.squares) if centred else float(np.linalg.norm(dy.values))
    coef[abs(coef) <= NOISE * (abs(change) @ abs(b) + unit_se * spread)] = 0
    size = abs(dy.origin) + float(stored @ abs(b)) / sqrt(n)
    if not (sse := unless_exact(float(residuals @ residuals), dy, size) if spread else 0.0):
        residuals[:] = 0
    ssr = float(explained @ explained)
    if centred and (k == 1 or not spread or sqrt(ssr) <= NOISE * spread):
        ssr = 0.0
    return coef, r_inverse, residuals, q, centred, ssr, sse


def _without_offsets(design: Floats, y: Floats) -> tuple[Floats, Floats, Floats, Floats, Floats]:
    """X, y and a column of ones, each measured from its groups' means; and the way back.

    With x near 10⁹, the columns D and D·x are all but parallel. D and D·(x − x̄) are not.
    """
    k = design.shape[1]
    cells = np.array([*design.T, y, np.ones_like(y)])  # a row for each column
    is_dummy = np.append(((cells[:k] == 0) | (cells[:k] == 1)).all(axis=1), [False, False])
    dummies, shifts = cells[is_dummy], np.zeros((k + 2, k + 2))
    means = np.linalg.lstsq(dummies @ dummies.T, dummies @ cells[~is_dummy].T)[0]
    step = 256 * np.spacing(abs(means).max(axis=0, initial=0))  # coarse enough to add up exactly
    shifts[np.ix_(is_dummy, ~is_dummy)] = means = (means / step).round() * step
    cells[~is_dummy] -= means.T @ dummies
    return cells[:k].T, cells[k], cells[k + 1], np.eye(k) - shifts[:k, :k], shifts[:k, k]
