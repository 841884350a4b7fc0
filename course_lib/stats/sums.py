"""Deviations and sums of squares that keep their digits, and zeros that stay zeros."""

import math
import sys
from collections.abc import Callable

import numpy as np

from course_lib import inputs
from course_lib.inputs import Floats, Ints

NOISE = 4 * sys.float_info.epsilon  # what rounding can leave of a 0, relative to its parts
BLOCK = 10_000  # rows that fit the processor's cache, and do not wake NumPy's threads


class Deviations:
    """x − x̄, with x̄ as `origin`.

    `dx[rows]` gives the values, and `dx @ dy` the sum of products, Σ(x − x̄)(y − ȳ).
    In grouped data, each row enters a sum `counts` times.
    """

    @np.errstate(all="ignore")  # `check_squares` explains an overflow
    def __init__(self, values: Floats, name: str, counts: Ints | None = None) -> None:
        self.values, self.counts = values, counts
        self.n = len(values) if counts is None else int(counts.sum())
        self.origin, self.slip = self._average(values), 0.0
        if abs(values[0] - self.origin) <= abs(self.origin) / 10_000:
            # Far from 0, the mean's own rounding matters. And 0.1 + 0.2 is the same as 0.3.
            if np.ptp(values) <= 2 * math.ulp(self.origin):
                self.values, self.origin = np.full_like(values, values[0]), float(values[0])
            self.slip = self._average(self.values - self.origin)
        self.squares = self.sum_of_squares(self.__getitem__)
        inputs.check_squares(self.squares, self.values, name)

    def _average(self, values: Floats) -> float:
        return float(values.sum() if self.counts is None else values @ self.counts) / self.n

    def of(self, values: Floats) -> Floats:
        """Any values, measured from this mean."""
        return values - self.origin - self.slip if self.slip else values - self.origin

    def __getitem__(self, rows: slice) -> Floats:
        return self.of(self.values[rows])

    def __matmul__(self, other: "Deviations") -> float:
        if other is self:
            return self.squares
        products = self._total(lambda rows: (self[rows], other[rows]))
        return unless_noise(products, math.sqrt(self.squares) * math.sqrt(other.squares))

    def sum_of_squares(self, terms: Callable[[slice], Floats]) -> float:
        return self._total(lambda rows: (terms(rows),) * 2)

    def _total(self, factors: Callable[[slice], tuple[Floats, Floats]]) -> float:
        """Σab, a block of rows at a time: a million rows take half as long that way."""
        total = 0.0
        for start in range(0, len(self.values), BLOCK):
            a, b = factors(rows := slice(start, start + BLOCK))
            total += a.dot(b if self.counts is None else b * self.counts[rows])
        return float(total)


def unless_noise(value: float, parts: float) -> float:
    """The value, or 0 if parts of this size cancelled and left only their rounding."""
    return value if abs(value) > NOISE * abs(parts) else 0.0


def unless_exact(sse: float, dy: Deviations, size: float) -> float:
    """SSE, or 0 if storing numbers of this size could alone leave it: then the fit is exact."""
    rounding = NOISE * (math.sqrt(dy.n) * size / 4 + math.sqrt(dy.squares))
    return 0.0 if math.sqrt(sse) <= rounding and sse <= NOISE * dy.squares else sse


def ratio(top: float, bottom: float) -> float:
    """top / bottom, where 0 / 0 does not exist and anything else over 0 is infinite."""
    return top / bottom if bottom else top * math.inf


def frozen(*values: object) -> None:
    """Make arrays read-only, so that the numbers of a result always belong together."""
    for value in values:
        if isinstance(value, np.ndarray):
            value.setflags(write=False)
