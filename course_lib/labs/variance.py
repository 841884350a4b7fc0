"""The lab of section 5.9: each deviation from ȳ, split into what the line explains and misses."""

import numpy as np

from course_lib.inputs import Data, Pair
from course_lib.labs.core.lab import Screen
from course_lib.labs.core.points import Cloud, PointsLab, steady
from course_lib.stats.line import LineFit
from course_lib.text import _, number, percent, say
from course_lib.views.axis import Axis
from course_lib.views.lines import fitted_line, level
from course_lib.views.scene import Layer, Scene, labels, rects


class VarianceLab(PointsLab):
    """Points to drag, with each deviation in its two parts, SST as a bar, and a residual plot.

    `chosen` is the point whose parts are spelled out. `.x`, `.y` and `.fit` are what is on screen.
    """

    def __init__(
        self,
        x: Data,
        y: Data,
        *,
        names: Pair = None,
        units: Pair = None,
        show_residuals: bool = False,
        chosen: int = 0,
    ) -> None:
        super().__init__(Cloud.of(x, y, names, units), chosen)
        self.show_residuals = bool(show_residuals)
        self.reach = 0.0  # of the residual plot, which changes only between drags
        self.drop()

    def drop(self) -> None:
        super().drop()
        # At half the span, a residual is as long in its own plot as in the main one.
        self.reach = max(self.cloud.y_axis.span / 2, 1.1 * self.cloud.largest_residual)

    def _parts(self, fit: LineFit) -> list[Layer]:
        """The explained part stands left of its point and the residual right, so both show."""
        x_axis, (x, y) = self.cloud.x_axis, self.cloud.drawn
        fitted, wide = fit.predict(x), x_axis.span * min(0.035, 0.3 / len(x))
        return [
            rects((x - wide, fit.y_mean), (x, fitted), "fit", _("explained part"), 2),
            rects((x, fitted), (x + wide, y), "residual", _("residual"), 2),
            level(x_axis, fit.y_mean, _("mean of y")),
            fitted_line(fit, self.cloud.axes),
        ]

    def _bar(self) -> Scene:
        r2 = self.cloud.stat("r2")
        layers: list[Layer] = []
        slices = ("SSR", 0, r2, "fit", -0.05), ("SSE", r2, 1, "residual", 1.05)
        for name, low, high, role, outside in slices:
            if high > low:
                # A thin slice has no room for its label, which then stands at that end of the bar.
                middle = (low + high) / 2 if high - low > 0.1 else outside
                layers.insert(0, rects((0.1, low), (1, high), role, weight=2))
                layers.append(labels(0.55, middle, [name]))
        ticks = tuple((share, percent(share)) for share in (0, 0.25, 0.5, 0.75, 1))
        return Scene(Axis(0, 1.05, "SST", ()), Axis(-0.1, 1.1, "", ticks), layers, width=0.38)

    def _split(self, fit: LineFit, i: int) -> str:
        parts = {"total": fit.dy[i], "explained": fit.b1 * fit.dx[i], "residual": fit.residuals[i]}
        shown = {name: steady(part, self.cloud.y_axis.span) for name, part in parts.items()}
        return say("deviation split", i=number(i + 1), **shown)

    def _steepens(self) -> bool:
        """Whether five or more points form one curve that keeps getting steeper."""
        order = self.x.argsort()
        run, rise = np.diff(self.x[order]), np.diff(self.y[order])
        if len(order) < 5 or not run.all():
            return False
        slopes = rise / run * np.sign(rise.sum())
        return bool((slopes[1:] > slopes[:-1] + 1e-9 * abs(slopes[:-1])).all())

    def screen(self) -> Screen:
        cloud, start, fit = self.cloud, self.start, self.cloud.fit
        r2, moved = cloud.stat("r2"), self.moved
        panels = [self.scene(self._parts(fit) if fit else []), self._bar()]
        if self.show_residuals:
            panels.append(self.residual_plot(self.reach, 0.8))
        return Screen(
            task=say("variance task"),
            controls=[self.toggle("show_residuals", _("Residual plot"))],
            panels=panels,
            readouts=self.readouts("ssr", "sse", "sst", "r2"),
            message=self.message(self._split(fit, self.chosen) if fit else ""),
            goals={
                "ruin R²": moved == 1 and r2 < 0.1,
                "curve with a high R²": moved > 0 and r2 > 0.9 and self._steepens(),
                "raise SSE and R²": cloud.stat("sse") > start.stat("sse") and r2 > start.stat("r2"),
            },
        )
