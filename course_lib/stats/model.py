"""Linear models from a formula: dummies, interactions and transforms."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import nan
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from course_lib import inputs
from course_lib.inputs import Data, Floats
from course_lib.inputs.design import Design, read_model
from course_lib.stats import tails
from course_lib.stats.qr import solve
from course_lib.stats.result import Split
from course_lib.stats.sums import ratio, unless_noise


def fit_model(formula: str, data: Data) -> "Model":
    """The least-squares fit of a formula, such as "y ~ g * x". Incomplete rows are dropped."""
    layout, x, y = read_model(formula, data)
    b, unit_se, e, q, centred, ssr, sse = solve(x, y, layout.response.name, layout.collinear)
    n, k = x.shape
    split = ssr, sse, k - centred, n - k, n, layout.n_dropped
    return Model(*split, formula, layout, x, y, b, unit_se, e, q, centred)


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
    unit_se: Floats  # the standard errors if s were 1: the roots of the diagonal of (XᵀX)⁻¹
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
        margin = tails.t_critical(self.df, 1 - inputs.probability(level, "level")) * self.se
        return pd.DataFrame({"low": self.coef - margin, "high": self.coef + margin})

    @property
    def fitted(self) -> Floats:
        return self.y - self.residuals

    @property
    def adjusted_r2(self) -> float:
        return 1 - ratio(self.mse * (self.n - self.centred), self.sst)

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
        found = self.layout.new_rows(data) @ self.b
        is_row = isinstance(data, Mapping | pd.Series)
        return float(found[0]) if is_row and all(map(np.isscalar, dict(data).values())) else found


def _net(terms: Floats) -> float:
    return unless_noise(float(terms.sum()), abs(terms).sum())
