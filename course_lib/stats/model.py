"""Linear models from a formula: dummies, interactions and transforms."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import nan, sqrt
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from course_lib import inputs
from course_lib.inputs import Data, Floats
from course_lib.inputs.design import Design, read_model
from course_lib.stats import influence, tails
from course_lib.stats.line import Interval
from course_lib.stats.qr import solve
from course_lib.stats.result import Split
from course_lib.stats.sums import ratio, unless_noise


def fit_model(formula: str, data: Data) -> "Model":
    """The least-squares fit of a formula, such as "y ~ g * x". Incomplete rows are dropped."""
    layout, x, y = read_model(formula, data)
    b, r_inverse, e, q, centred, ssr, sse = solve(x, y, layout.response.name, layout.collinear)
    n, k = x.shape
    split = ssr, sse, k - centred, n - k, n, layout.n_dropped
    return Model(*split, formula, layout, x, y, b, r_inverse, e, q, centred)


class GroupLine(NamedTuple):
    """One group's own line."""

    levels: tuple[str, ...]  # one for each of the model's categorical factors
    intercept: float
    slope: float


@dataclass(frozen=True, eq=False, repr=False)
class Model(Split):
    """ŷ = b₀ + b₁x₁ + b₂x₂ + …, with one coefficient for each column of x."""

    formula: str
    layout: Design
    x: Floats
    y: Floats  # after any transform
    b: Floats
    r_inverse: Floats  # R⁻¹, where X = QR. Times its own transpose, it is (XᵀX)⁻¹
    residuals: Floats
    q: Floats  # columns of length 1, at right angles, that make the same fits as x
    centred: bool  # whether x can make a constant, so that SST is taken about ȳ and not about 0

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.layout.columns]

    @property
    def design(self) -> pd.DataFrame:
        return pd.DataFrame(self.x, self.layout.index, self.names, copy=True)

    @property
    def coef(self) -> "pd.Series[float]":
        return pd.Series(self.b, self.names, copy=True)

    @property
    def unit_se(self) -> Floats:
        """The standard errors if s were 1: the roots of the diagonal of (XᵀX)⁻¹."""
        return np.asarray(np.linalg.norm(self.r_inverse, axis=1))

    @property
    def se(self) -> "pd.Series[float]":
        return pd.Series(self.s * self.unit_se, self.names)

    @property
    def t(self) -> "pd.Series[float]":
        return pd.Series(self._t(), self.names)

    def _t(self) -> Floats:
        """b / SE. It is undefined for an exact fit, whose standard errors are 0."""
        return self.b / ((self.s or nan) * self.unit_se)

    @property
    def p_values(self) -> "pd.Series[float]":
        """The two-sided p-value of each t, which is that of F = t²."""
        return pd.Series(np.array([tails.f_p(t**2, 1, self.df) for t in self._t()]), self.names)

    @property
    def table(self) -> pd.DataFrame:
        """Each coefficient with its standard error, t and p."""
        return pd.DataFrame({"b": self.coef, "SE": self.se, "t": self.t, "p": self.p_values})

    def intervals(self, level: float = 0.95) -> pd.DataFrame:
        """The confidence interval of each coefficient."""
        margin = self._t_critical(level) * self.se
        return pd.DataFrame({"low": self.coef - margin, "high": self.coef + margin})

    def _t_critical(self, level: float) -> float:
        return tails.t_critical(self.df, 1 - inputs.probability(level, "level"))

    @property
    def fitted(self) -> Floats:
        return self.y - self.residuals

    @property
    def adjusted_r2(self) -> float:
        return 1 - ratio(self.mse * (self.n - self.centred), self.sst)

    @property
    def leverage(self) -> "pd.Series[float]":
        """h: the weight of each row's y in its own ŷ. It is the diagonal of X(XᵀX)⁻¹Xᵀ = QQᵀ."""
        return pd.Series(self._h(), self.layout.index)

    def _h(self) -> Floats:
        h = np.einsum("ij,ij->i", self.q, self.q)
        return np.where(h < influence.FULL_LEVERAGE, h, 1.0)

    @property
    def standardised_residuals(self) -> "pd.Series[float]":
        z = influence.standardised(self.residuals, self._h(), self.s)
        return pd.Series(z, self.layout.index)

    @property
    def cooks_distance(self) -> "pd.Series[float]":
        d = influence.cooks_distance(self.residuals, self._h(), self.s, len(self.b))
        return pd.Series(d, self.layout.index)

    def b_without(self, row: int) -> Floats:
        """The coefficients without the row at this position: b − (XᵀX)⁻¹xe / (1 − h)."""
        q, e, h = self.q[row], self.residuals[row], self._h()[row]
        return np.asarray(self.b - self.r_inverse @ q * e / (1 - h or nan))

    @property
    def vif(self) -> "pd.Series[float]":
        """Variance inflation: 1 / (1 − R²), where R² is that of one column on all the others."""
        dx = self.x - self.x.mean(axis=0) if self.centred else self.x
        vif = np.einsum("ij,ij->j", dx, dx) * self.unit_se**2  # that fit's SST over its SSE
        if self.centred:  # columns that add up to the intercept, as in "y ~ g - 1", have none
            mix = self.r_inverse @ self.q.sum(axis=0)  # the b for which Xb = 1
            vif[abs(mix) > 1e-11 * sqrt(self.n) * self.unit_se] = nan
        kept = [j for j, column in enumerate(self.layout.columns) if column.parts]
        return pd.Series(vif[kept], [self.names[j] for j in kept])

    @property
    def lines(self) -> tuple[GroupLine, ...]:
        """The line of each group in the data; none unless there is just one numeric predictor."""
        if len(self.layout.numeric) != 1:
            return ()
        groups, at_one = self.layout.groups()
        sloped = np.array([bool(column.numeric) for column in self.layout.columns])
        return tuple(
            GroupLine(levels, _net(terms[~sloped]), _net(terms[sloped]))
            for levels, terms in zip(groups, at_one * self.b, strict=True)
        )

    def predict(self, data: Data) -> Any:
        """ŷ for each row, on the scale of the formula's left side; NaN where a value is missing.

        A dict of single values, or one row of a DataFrame, gives a single number.
        """
        return _one_or_many(self.layout.new_rows(data) @ self.b, data)

    def confidence_interval(self, data: Data, level: float = 0.95) -> Interval:
        """The interval for the mean of y at each row: ŷ ± t·s√h."""
        return self._around(data, level, own_error=0)

    def prediction_interval(self, data: Data, level: float = 0.95) -> Interval:
        """The interval for one new y at each row: ŷ ± t·s√(1 + h)."""
        return self._around(data, level, own_error=1)

    def _around(self, data: Data, level: float, own_error: int) -> Interval:
        x = self.layout.new_rows(data)
        h = ((x @ self.r_inverse) ** 2).sum(axis=1)  # xᵀ(XᵀX)⁻¹x
        fitted, margin = x @ self.b, self._t_critical(level) * self.s * np.sqrt(own_error + h)
        return Interval(_one_or_many(fitted - margin, data), _one_or_many(fitted + margin, data))


def _one_or_many(found: Floats, data: Data) -> Any:
    is_row = isinstance(data, Mapping | pd.Series)
    return float(found[0]) if is_row and all(map(np.isscalar, dict(data).values())) else found


def _net(terms: Floats) -> float:
    return unless_noise(float(terms.sum()), abs(terms).sum())
