"""Any straight line, measured against the least-squares line (section 5.8)."""

from typing import NamedTuple

import numpy as np

from course_lib.inputs import Floats
from course_lib.stats.line import LineFit


class Line(NamedTuple):
    """The line with this height at x̄ and this slope. NaN marks what does not exist."""

    x_mean: float
    height: float
    b1: float
    sse: float
    residual_sum: float = 0  # Σe

    @property
    def b0(self) -> float:
        return self.height - self.b1 * self.x_mean

    def predict(self, x: Floats) -> Floats:
        return self.height + self.b1 * (x - self.x_mean)


def by_eye(fit: LineFit, height: float, b1: float) -> Line:
    """Its SSE is the least one, plus the cost of the wrong height and of the wrong slope."""
    sse = fit.sse + fit.n * (height - fit.y_mean) ** 2 + fit.sxx * (b1 - fit.b1) ** 2
    return Line(fit.x_mean, height, b1, sse, fit.n * (fit.y_mean - height))


def sse_contour(fit: LineFit, excess: float) -> tuple[Floats, Floats]:
    """The heights at x̄ and the slopes of lines whose SSE passes the least by `excess`."""
    turn = np.linspace(0, 2 * np.pi, 61)
    heights = fit.y_mean + np.sqrt(excess / fit.n) * np.cos(turn)
    return heights, fit.b1 + np.sqrt(excess / fit.sxx) * np.sin(turn)
