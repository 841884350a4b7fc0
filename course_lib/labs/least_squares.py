"""The lab of section 5.8: fit a line by eye, then meet the best one."""

from dataclasses import replace

import numpy as np

from course_lib.inputs import Data, Floats, Pair, two
from course_lib.labs.core.lab import Control, Lab, Screen, sentences
from course_lib.labs.core.points import Cloud, PointsLab, steady
from course_lib.stats.line_by_eye import Line, by_eye, sse_contour
from course_lib.text import _, number, percent, say
from course_lib.views.axis import Axis
from course_lib.views.lines import beyond_the_data, dots, fitted_line, straight
from course_lib.views.scene import Handles, Readout, Scene, curve, points, squares


class LeastSquaresLab(PointsLab):
    """Your own line, with its squares and its SSE, beside the least-squares line.

    `.line` is your line now. `ends` are its heights at the two handles; it opens level, at ȳ.
    """

    def __init__(
        self,
        x: Data,
        y: Data,
        *,
        names: Pair = None,
        units: Pair = None,
        ends: tuple[float, float] | None = None,
        show_map: bool = False,
        show_best: bool = False,
    ) -> None:
        super().__init__(Cloud.of(x, y, names, units))
        self._frame()
        ends = (self.fit.y_mean, self.fit.y_mean) if ends is None else ends
        self.ends = self._place(*two(ends, "ends"))
        self.show_map, self.show_best = bool(show_map), bool(show_best)

    def _frame(self) -> None:
        """Chooses the axes, and the two x at which the handles stand."""
        fit, x_axis = self.fit, Axis.around(self.x, self.cloud.x_var, 0.3)
        # With x = 0 in sight, b₀ is a height in the picture and a useful axis for the map.
        self.near_zero = abs(fit.x_mean) < 3 * fit.sx
        if self.near_zero:
            x_axis = replace(x_axis, low=min(x_axis.low, 0), high=max(x_axis.high, 0))
        self.posts = np.array([x_axis.at(0.08), x_axis.at(0.92)])
        heights = [self.y.min(), self.y.max(), *fit.predict(self.posts)]
        self.cloud = self.cloud.on(x_axis, Axis.around(heights, fit.y_var, 0.15))

    def drop(self) -> None:
        """When code changes the points, the picture follows them, and your line stays."""
        line = self.line
        self._frame()
        self.ends = self._place(*line.predict(self.posts))

    @property
    def line(self) -> Line:
        """Your line, with its `.b0`, `.b1` and `.sse`."""
        (left, right), (low, high) = self.posts.tolist(), self.ends
        slope = (high - low) / (right - left)
        return by_eye(self.fit, low + slope * (self.fit.x_mean - left), slope)

    def _lift(self, i: int, x: float, y: float) -> None:
        self.ends = (self.ends[0], y) if i else (y, self.ends[1])

    def _across(self, height: Floats | float, slope: Floats | float) -> Floats:
        """A line's place across the map: b₀, or its height at x̄ if x = 0 is far away."""
        return np.asarray(height - slope * self.fit.x_mean * self.near_zero)

    def _move_on_map(self, i: int, across: float, slope: float) -> None:
        line = by_eye(self.fit, across + slope * self.fit.x_mean * self.near_zero, slope)
        y_axis = self.cloud.y_axis
        self.ends = tuple(line.predict(self.posts).clip(y_axis.low, y_axis.high).tolist())

    def _picture(self) -> Scene:
        fit, line, axes, (x, y) = self.fit, self.line, self.cloud.axes, self.cloud.drawn
        layers = [
            beyond_the_data(self.x, axes),
            squares(x, line.predict(x), y, "residual", _("squared residuals")),
            straight(axes, (fit.x_mean, line.height), line.b1, "guess", _("your line")),
            *([fitted_line(fit, axes)] if self.show_best else []),
            dots(x, y),
        ]
        handles = Handles(self.posts, np.array(self.ends), self._lift, ["guess"], upright=True)
        return Scene(*axes, layers, handles=handles, width=1.4)

    def _map(self) -> Scene:
        fit, line = self.fit, self.line
        unit = fit.sst or self.cloud.y_axis.span**2
        rings = [sse_contour(fit, unit * share) for share in (0.04, 0.2, 0.5, 1, 1.7)]
        across = np.concatenate([[*self._across(*ring), np.nan] for ring in rings])
        slopes = np.concatenate([[*ring[1], np.nan] for ring in rings])
        layers = [curve(across, slopes, "residual", _("rings of equal SSE"), 0.5)]
        if self.show_best:
            layers.append(points(self._across(fit.y_mean, fit.b1), fit.b1, "fit"))
        label = _("intercept b₀") if self.near_zero else _("height at the mean of x")
        x_axis = Axis.around(self._across(*rings[-1]), label, 0.04)
        place = np.array([self._across(line.height, line.b1)]), np.array([line.b1])
        handles = Handles(*place, self._move_on_map, ["guess"])
        y_axis = Axis.around(rings[-1][1], _("slope b₁"), 0.04)
        return Scene(x_axis, y_axis, layers, handles=handles)

    def screen(self) -> Screen:
        fit, line = self.fit, self.line
        across, up = self.cloud.spans
        readouts = [
            Readout("your_b0", _("your b₀"), steady(line.b0, up), "guess"),
            Readout("your_b1", _("your b₁"), steady(line.b1, up / across), "guess"),
            Readout("residual_sum", "Σe", steady(line.residual_sum, up), "residual"),
            Readout("your_sse", _("your SSE"), steady(line.sse, up * up), "residual"),
        ]
        message = say("SSE is area")
        if self.show_best:
            labels = _("best b₀"), _("best b₁"), _("least SSE")
            best = zip(self.readouts("b0", "b1", "sse"), labels, strict=True)
            readouts += [readout._replace(label=label, role="fit") for readout, label in best]
            if line.sse > 2 * fit.sse > 0:
                message = say("times the least", n=number(line.sse / fit.sse, 1))
            elif fit.sse:
                message = say("above the least", share=percent(line.sse / fit.sse - 1, 1))
        balanced = abs(line.residual_sum) < 0.015 * up * fit.n
        backwards = line.b1 * np.sign(fit.b1) < -0.1 * up / across
        return Screen(
            task=say("least squares task"),
            controls=[
                self.toggle("show_map", _("SSE map")),
                self.toggle("show_best", _("Reveal the best line")),
            ],
            panels=[self._picture(), *([self._map()] if self.show_map else [])],
            readouts=readouts,
            message=sentences(message, self.notes()),
            goals={
                "near the least SSE": line.sse <= max(1.05 * fit.sse, fit.n * (up / 400) ** 2),
                "balance a wrong line": balanced and backwards,
            },
        )

    def tools(self) -> list[Control]:
        return Lab.tools(self)  # here the line moves, and the points stay
