"""Correlation and the least-squares line (sections 5.7 to 5.9). R² and F are in result.py."""

from dataclasses import dataclass
from math import copysign, nan, sqrt
from typing import Any, NamedTuple

import numpy as np

from course_lib import inputs
from course_lib.inputs import Data, Floats, Ints, Pair, Variable
from course_lib.stats import tails
from course_lib.stats.result import Split, words
from course_lib.stats.sums import Deviations, ratio, unless_exact, unless_noise


def least_squares(
    x: Floats,
    y: Floats,
    x_var: Variable,
    y_var: Variable,
    counts: Ints | None = None,
    n_dropped: int = 0,
) -> "LineFit":
    """The line ŷ = b₀ + b₁x that makes SSE least. `fit_line` checks x and y, and calls this."""
    n = inputs.enough_points(x, counts)
    dx = Deviations(x, x_var.name, counts)  # x − x̄. Raw sums such as Σx² would lose digits
    dy = Deviations(y, y_var.name, counts)  # y − ȳ
    x_mean, y_mean = dx.origin, dy.origin

    sxx = dx @ dx  # Sxx = Σ(x − x̄)²: the @ multiplies row by row, and adds up
    sxy = dx @ dy  # Sxy = Σ(x − x̄)(y − ȳ)
    syy = dy @ dy  # Syy = Σ(y − ȳ)²
    inputs.check_varies(sxx, x_var.name)

    b1 = sxy / sxx
    b0 = y_mean - b1 * x_mean
    r = sxy / (sqrt(sxx) * sqrt(syy)) if syy else nan

    def errors(rows: slice) -> Floats:
        return dy[rows] - b1 * dx[rows]  # e = y − ŷ

    sse = dy.sum_of_squares(errors)  # SSE = Σe²
    ssr = b1 * sxy  # SSR = Σ(ŷ − ȳ)², which comes to b₁·Sxy

    # Rounding must not pass for an intercept, or for scatter about an exact line, whose r is ±1.
    b0 = unless_noise(b0, y_mean)
    sse = unless_exact(sse, dy, abs(y_mean) + abs(b1 * x_mean)) if n > 2 else 0.0
    r = copysign(1, r) if syy and (not sse or abs(r) > 1) else r

    df_model, df = 1, n - 2
    split, sums = (ssr, sse, df_model, df, n, n_dropped), (x_mean, y_mean, sxx, sxy, syy)
    return LineFit(*split, x, y, counts, x_var, y_var, (dx, dy), *sums, b0, b1, r)


def fit_line(
    x: Data, y: Data, counts: Data = None, *, names: Pair = None, units: Pair = None
) -> "LineFit":
    """The least-squares line of y on x. Rows with a missing value are dropped.

    For grouped data, `counts` says how often each pair was seen. It may also be a correlation
    table, with a row for each x and a column for each y.
    """
    x_var, y_var = inputs.variables(x, y, names, units)
    xs, ys, times, n_dropped = inputs.counted_pairs(x, y, counts, (x_var.name, y_var.name))
    return least_squares(xs, ys, x_var, y_var, times, n_dropped)


class Interval(NamedTuple):
    """Two limits: numbers, or arrays of them if several x were given."""

    low: Any
    high: Any


@dataclass(frozen=True, eq=False, repr=False)
class LineFit(Split):
    """A fitted line, with its test and its intervals."""

    x: Floats
    y: Floats
    counts: Ints | None  # how often each pair was seen, for grouped data
    x_var: Variable
    y_var: Variable
    deviations: tuple[Deviations, Deviations]
    x_mean: float
    y_mean: float
    sxx: float
    sxy: float
    syy: float
    b0: float
    b1: float
    r: float

    @property
    def dx(self) -> Floats:
        return self.deviations[0][:]

    @property
    def dy(self) -> Floats:
        return self.deviations[1][:]

    @property
    def covariance(self) -> float:
        return self.sxy / (self.n - 1)

    @property
    def sx(self) -> float:
        return sqrt(self.sxx / (self.n - 1))

    @property
    def sy(self) -> float:
        return sqrt(self.syy / (self.n - 1))

    @property
    def fitted(self) -> Floats:
        """ŷ = b₀ + b₁x = ȳ + b₁(x − x̄)."""
        return self.y_mean + self.b1 * self.dx

    @property
    def residuals(self) -> Floats:
        """e = y − ŷ."""
        return self.dy - self.b1 * self.dx if self.sse else np.zeros_like(self.y)

    @property
    def se_b1(self) -> float:
        """The standard error of the slope: how much b₁ would vary from sample to sample."""
        return self.s / sqrt(self.sxx)

    @property
    def t(self) -> float:
        """The test statistic for a zero slope. It equals r√(n − 2) / √(1 − r²), that for ρ = 0."""
        return ratio(self.b1, self.se_b1)

    def critical(self, alpha: float = 0.05) -> float:
        """The value that |t| must pass."""
        return tails.t_critical(self.df, inputs.probability(alpha, "alpha"))

    def predict(self, x: Data) -> Any:
        """ŷ at one x, or at each of several."""
        return _plain(self.y_mean + self.b1 * self._from_mean(x))

    def leverage(self, x: Data) -> Any:
        """1/n + (x − x̄)²/Sxx, which grows as x leaves the middle of the data."""
        return _plain(1 / self.n + self._from_mean(x) ** 2 / self.sxx)

    def slope_interval(self, level: float = 0.95) -> Interval:
        """The confidence interval for the true slope."""
        return self._around(self.b1, self.se_b1, level)

    def confidence_interval(self, x: Data, level: float = 0.95) -> Interval:
        """The interval for the mean of y at this x."""
        return self._around(self.predict(x), self.s * np.sqrt(self.leverage(x)), level)

    def prediction_interval(self, x: Data, level: float = 0.95) -> Interval:
        """The interval for one new y at this x."""
        return self._around(self.predict(x), self.s * np.sqrt(1 + self.leverage(x)), level)

    @property
    def equation(self) -> str:
        return str(words().equation(self))

    def _from_mean(self, x: Data) -> Floats:
        values = inputs.floats(x, self.x_var.name)
        inputs.present(values.ravel(), self.x_var.name)
        return self.deviations[0].of(values)

    def _around(self, estimate: Any, error: Any, level: float) -> Interval:
        margin = self.critical(1 - inputs.probability(level, "level")) * error
        return Interval(_plain(estimate - margin), _plain(estimate + margin))


def _plain(values: Any) -> Any:
    return values if np.ndim(values) else float(values)
