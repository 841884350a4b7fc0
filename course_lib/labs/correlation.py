"""The lab of section 5.7: r as a balance of signed rectangles."""

from dataclasses import replace
from numbers import Real
from typing import Self

import numpy as np

from course_lib.inputs import Data, Pair, Variable
from course_lib.labs.core.lab import Goals, Screen
from course_lib.labs.core.points import Cloud, PointsLab, steady
from course_lib.stats.line import LineFit
from course_lib.stats.scatter import parabola_r2, signed_totals
from course_lib.text import _, label, refusal, say
from course_lib.views.axis import Axis
from course_lib.views.lines import level
from course_lib.views.scene import Layer, Readout, rects, segments


def _swapped(cloud: Cloud) -> Cloud:
    across = replace(cloud, x=cloud.y, x_var=cloud.y_var, x_axis=cloud.y_axis)
    return replace(across, y=cloud.x, y_var=cloud.x_var, y_axis=cloud.x_axis)


def _checked_unit(given: object) -> tuple[str, float]:
    if isinstance(given, tuple | list) and len(given) == 2:
        unit, factor = given
        if isinstance(unit, str) and isinstance(factor, Real) and 1e-12 <= float(factor) <= 1e12:
            return label(unit), float(factor)
    raise refusal("bad other unit")


class CorrelationLab(PointsLab):
    """Points to drag, each with its product of deviations drawn as a signed rectangle.

    `other_unit=("minutes", 60)` names a second unit for x, and says how many of it make one of
    the first; `converted` opens in it. `chosen` is the point whose rectangle stands out.
    `.x`, `.y` and `.fit` are what is on screen now, in its units and on its axes.
    """

    def __init__(
        self,
        x: Data = (),
        y: Data = (),
        *,
        names: Pair = None,
        units: Pair = None,
        other_unit: tuple[str, float] | None = None,
        converted: bool = False,
        swapped: bool = False,
        chosen: int = 0,
    ) -> None:
        super().__init__(Cloud.of(x, y, names, units), chosen)
        unit = self.cloud.x_var.unit
        self.other_unit = None if other_unit is None else _checked_unit(other_unit)
        other, self._factor = self.other_unit or (f"{unit or 1}/100", 100.0)
        self._units = unit, other
        self.converted = self.swapped = False
        self._convert(bool(converted))
        self._swap(bool(swapped))

    def _swap(self, swapped: bool) -> None:
        if swapped != self.swapped:
            self.cloud, self.start = _swapped(self.cloud), _swapped(self.start)
            self.swapped = swapped

    def _rescaled(self, cloud: Cloud, converted: bool) -> Cloud:
        """The same picture, with x taken into the other unit, or back from it."""
        times, over = (self._factor, 1.0) if converted else (1.0, self._factor)
        x_var, axis = Variable(cloud.x_var.name, self._units[converted]), cloud.x_axis
        axis = Axis(axis.low * times / over, axis.high * times / over, str(x_var))
        return replace(cloud, x=cloud.x * times / over, x_var=x_var, x_axis=axis)

    def _convert(self, converted: bool) -> None:
        """The unit belongs to the first variable, on whichever axis it is now."""
        if converted != self.converted:
            swapped = self.swapped
            self._swap(False)
            self.cloud = self._rescaled(self.cloud, converted)
            self.start = self._rescaled(self.start, converted)
            self._swap(swapped)
            self.converted = converted

    def resume(self, saved: Self) -> None:
        self._convert(saved.converted)
        self._swap(saved.swapped)
        super().resume(saved)

    def _layers(self, fit: LineFit) -> list[Layer]:
        (x, y), (x_axis, y_axis) = self.cloud.drawn, self.cloud.axes
        means, areas, i = (fit.x_mean, fit.y_mean), fit.dx * fit.dy, self.chosen
        above, below = areas[self.cloud.shown] > 0, areas[self.cloud.shown] < 0
        return [
            rects(means, (x[above], y[above]), "above", _("positive product")),
            rects(means, (x[below], y[below]), "below", _("negative product")),
            rects(means, (fit.x[i], fit.y[i]), "below" if areas[i] < 0 else "above", weight=1.5),
            level(x_axis, fit.y_mean, _("means")),
            segments((fit.x_mean, y_axis.low), (fit.x_mean, y_axis.high), "mean", weight=0.6),
        ]

    def _areas(self, fit: LineFit | None) -> list[Readout]:
        scale = self.cloud.x_axis.span * self.cloud.y_axis.span
        positive, negative = signed_totals(fit) if fit else (np.nan, np.nan)
        own = (fit.dx * fit.dy)[self.chosen] if fit else np.nan
        return [
            Readout("product", _("this point"), steady(float(own), scale)),
            Readout("positive", _("positive"), steady(positive, scale), "above"),
            Readout("negative", _("negative"), steady(negative, scale), "below"),
        ]

    def _goals(self) -> Goals:
        outvoted = flat = bent = False
        if (fit := self.cloud.fit) and self.moved:
            wide, high = np.ptp([fit.x, fit.y], axis=1) / self.cloud.spans
            outvoted = fit.r < 0 and int(np.count_nonzero(fit.dx * fit.dy > 0)) > fit.n / 2
            flat = fit.n >= 6 and fit.r > 0.95 and high <= wide / 3
            # Any points with different x lie on some curve. Only a simple one shows a rule.
            bent = fit.n >= 6 and abs(fit.r) < 0.1 and parabola_r2(fit) >= 0.9
        return {"outvote the rectangles": outvoted, "gentle rise": flat, "put on an arch": bent}

    def screen(self) -> Screen:
        fit = self.cloud.fit
        units = {False: self._units[0] or _("as given"), True: self._units[1]}
        return Screen(
            task=say("correlation task"),
            controls=[
                self.choice("converted", _("Unit"), units, self._convert),
                self.toggle("swapped", _("Swap the axes"), self._swap),
            ],
            panels=[self.scene(self._layers(fit) if fit else [])],
            readouts=[*self._areas(fit), *self.readouts("sxy", "covariance", "r")],
            message=self.message(say("Sxy adds areas")),
            goals=self._goals(),
        )

    def given(self) -> dict[str, object]:
        cloud = _swapped(self.cloud) if self.swapped else self.cloud
        return (self._rescaled(cloud, False) if self.converted else cloud).arguments()
