"""A line chosen by eye, measured against the least-squares line (section 5.8)."""

import math
from typing import NamedTuple

import numpy as np

from course_lib.inputs import Floats
from course_lib.stats.line import LineFit


class TrialLine(NamedTuple):
    """The line with this height at x̄ and this slope."""

    fit: LineFit
    height: float
    b1: float

    @property
    def b0(self) -> float:
        return self.height - self.b1 * self.fit.x_mean

    @property
    def residual_sum(self) -> float:
        return self.fit.n * (self.fit.y_mean - self.height)

    @property
    def sse(self) -> float:
        """The least SSE, plus the cost of the wrong height and of the wrong slope."""
        fit = self.fit
        return fit.sse + fit.n * (self.height - fit.y_mean) ** 2 + fit.sxx * (self.b1 - fit.b1) ** 2

    def predict(self, x: Floats) -> Floats:
        return self.height + self.b1 * (x - self.fit.x_mean)


def sse_contour(fit: LineFit, excess: float) -> tuple[Floats, Floats]:
    """The heights at x̄ and the slopes of lines whose SSE passes the least by `excess`."""
    turn = np.linspace(0, 2 * math.pi, 61)
    heights = fit.y_mean + math.sqrt(excess / fit.n) * np.cos(turn)
    return heights, fit.b1 + math.sqrt(excess / fit.sxx) * np.sin(turn)
