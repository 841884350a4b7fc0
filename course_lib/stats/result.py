"""What all results share. Lines, groups and models also share the split of SST (section 5.9)."""

import math
from dataclasses import dataclass
from typing import Any

from course_lib import inputs
from course_lib.stats import tails
from course_lib.stats.sums import frozen, ratio


class Result:
    """Numbers that cannot change. Their words are in `views/summaries.py`."""

    def __post_init__(self) -> None:
        frozen(*vars(self).values())

    def __repr__(self) -> str:
        return str(words().summary(self))

    @property
    def caveat(self) -> str:
        """Which statistics do not exist for these data, and why; empty if all do."""
        return str(words().caveat(self))

    @property
    def notes(self) -> list[str]:
        """What was left out, and what to beware of."""
        return list(words().notes(self))


def words() -> Any:
    from course_lib.views import summaries  # only when asked: it imports every result

    return summaries


@dataclass(frozen=True, eq=False, repr=False)
class Split(Result):
    """SST = SSR + SSE: the variation that a fit explains, and the variation that it leaves."""

    ssr: float
    sse: float
    df_model: int  # the degrees of freedom of SSR
    df: int  # and of SSE
    n: int
    n_dropped: int  # rows with a missing value

    @property
    def sst(self) -> float:
        return self.ssr + self.sse

    @property
    def r2(self) -> float:
        return ratio(self.ssr, self.sst)

    @property
    def msr(self) -> float:
        return ratio(self.ssr, self.df_model)

    @property
    def mse(self) -> float:
        """The estimate of the errors' variance."""
        return self.sse / self.df if self.df else math.nan

    @property
    def s(self) -> float:
        """The typical size of a residual."""
        return math.sqrt(self.mse)

    @property
    def f(self) -> float:
        return ratio(self.msr, self.mse)

    @property
    def p(self) -> float:
        """The p-value of F. For a line F = t², so it is also the two-sided p-value of t."""
        return tails.f_p(self.f, self.df_model, self.df)

    def critical(self, alpha: float = 0.05) -> float:
        """The value that F must pass."""
        return tails.f_critical(self.df_model, self.df, inputs.probability(alpha, "alpha"))
