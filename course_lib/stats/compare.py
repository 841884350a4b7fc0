"""The F test of a model against a larger one that contains it."""

from dataclasses import dataclass

import numpy as np

from course_lib import inputs
from course_lib.inputs.nesting import check_nested, smaller_first
from course_lib.stats import tails
from course_lib.stats.model import Model
from course_lib.stats.result import Result, words
from course_lib.stats.sums import ratio


def compare_models(smaller: Model, larger: Model, alpha: float = 0.05) -> "Comparison":
    """The test of whether the larger model's extra coefficients are all 0."""
    alpha = inputs.probability(alpha, "alpha")
    smaller, larger = smaller_first(smaller, larger)
    inner, outer = smaller.q, larger.q
    check_nested(smaller, larger, np.allclose(outer @ (outer.T @ inner), inner, 0, 1e-8))

    gain = float(((smaller.residuals - larger.residuals) ** 2).sum())  # SSE₀ − SSE₁, less rounded
    gain = gain if gain > 1e-28 * smaller.sst else 0.0
    df_extra, df = smaller.df - larger.df, larger.df
    f = ratio(gain / df_extra, larger.mse)
    p, critical = tails.f_p(f, df_extra, df), tails.f_critical(df_extra, df, alpha)
    reject = bool(larger.sse) and f > critical
    return Comparison(smaller, larger, alpha, gain, df_extra, df, f, p, critical, reject)


@dataclass(frozen=True, eq=False, repr=False)
class Comparison(Result):
    """Whether the extra columns lower SSE by more than chance would."""

    smaller: Model
    larger: Model
    alpha: float
    gain: float
    df_extra: int
    df: int
    f: float
    p: float
    critical: float
    reject: bool

    @property
    def decision(self) -> str:
        return str(words().decision(self))
