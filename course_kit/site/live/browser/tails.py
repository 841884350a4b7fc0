"""Stands in for `stats/tails.py`, since the browser has no SciPy.

The incomplete beta and gamma functions are the series and continued fractions of the NIST Digital
Library of Mathematical Functions: 8.17.22, 8.7.1 and 8.9.2. mpmath has both, but importing it
would take longer than starting the whole library.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import count
from math import exp, inf, lgamma, log, log1p, nan, sqrt

TINY, CLOSE = 1e-300, 1e-15


def t_critical(df: int, alpha: float = 0.05) -> float:
    """The value that |T| passes with probability α."""
    return sqrt(f_critical(1, df, alpha))


def f_p(f: float, df_top: int, df_bottom: int) -> float:
    """P(F ≥ f)."""
    if not (f >= 0 and df_top > 0 and df_bottom > 0):
        return nan
    a, b, odds = float(df_bottom) / 2, float(df_top) / 2, float(f) * float(df_top / df_bottom)
    if odds < TINY or odds == inf:
        return float(odds < 1)
    # The fraction converges quickly on one side of the distribution's middle.
    return _beta(a, b, odds) if odds > (b + 1) / (a + 1) else 1 - _beta(b, a, 1 / odds)


@lru_cache(256)
def f_critical(df_top: int, df_bottom: int, alpha: float = 0.05) -> float:
    """The value that F passes with probability α."""
    return _passed(lambda f: f_p(f, df_top, df_bottom), alpha)


def chi2_p(chi2: float, df: int) -> float:
    """P(χ² ≥ chi2)."""
    if not (chi2 >= 0 and df > 0):
        return nan
    a, x = float(df) / 2, float(chi2) / 2
    if x in (0, inf):
        return float(x == 0)
    front = exp(a * log(x) - x - lgamma(a))
    if x > a + 1:
        return front / _fraction(x + 1 - a, ((n * (a - n), x + 1 - a + 2 * n) for n in count(1)))
    term = total = 1 / a
    while term > CLOSE * total:
        a += 1
        term *= x / a
        total += term
    return 1 - front * total


@lru_cache(256)
def chi2_critical(df: int, alpha: float = 0.05) -> float:
    """The value that χ² passes with probability α."""
    return _passed(lambda chi2: chi2_p(chi2, df), alpha)


def _beta(a: float, b: float, odds: float) -> float:
    """The regularised incomplete beta function, at x = 1 / (1 + odds)."""
    x = 1 / (1 + odds)

    def terms() -> Iterator[tuple[float, float]]:
        for m in count():
            yield -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1)), 1
            yield (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2)), 1

    front = exp(lgamma(a + b) - lgamma(a) - lgamma(b) - a * log1p(odds) - b * log1p(1 / odds))
    return front / a / _fraction(1, terms())


def _fraction(first: float, terms: Iterator[tuple[float, float]]) -> float:
    """first + a₁ / (b₁ + a₂ / (b₂ + …)), by Lentz's method."""
    value, upper, lower, settled = first, first, 0.0, 0
    while settled < 2:  # beta's even terms can be small long before its odd ones are
        a, b = next(terms)
        upper, lower = (b + a / upper) or TINY, 1 / ((b + a * lower) or TINY)
        value *= upper * lower
        settled = 0 if abs(upper * lower - 1) > CLOSE else settled + 1
    return value


def _passed(tail: Callable[[float], float], alpha: float) -> float:
    """Where a tail has fallen to α, by halving a range of logarithms."""
    if not tail(1) > 0:  # there are no degrees of freedom
        return nan
    low, high = -700.0, 700.0
    while high - low > 1e-12:
        middle = (low + high) / 2
        low, high = (middle, high) if tail(exp(middle)) > alpha else (low, middle)
    return exp(high)
