"""The lab on transformations: switch either axis to logs, and watch the residuals."""

import math
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import product

import numpy as np

from course_lib.inputs import Data, DataError, Floats, Pair, Variable
from course_lib.labs.core.lab import Goals, Screen, action, sentences
from course_lib.labs.core.points import Cloud, PointsLab
from course_lib.stats.scatter import pattern
from course_lib.text import _, number, quoted, say
from course_lib.views.axis import Axis
from course_lib.views.lines import fitted_line
from course_lib.views.scene import Handles, Layer, point_size, points

Logs = tuple[bool, bool]  # for x and for y
READINGS = ("adding adds", "adding multiplies"), ("doubling adds", "doubling multiplies")


@lru_cache(maxsize=2)
def _logged(cloud: Cloud, logs: Logs) -> Cloud:
    """The points, with the chosen variables as natural logs."""
    if logs[0]:
        cloud = replace(cloud, x=np.log(cloud.x), x_var=Variable(f"ln {cloud.x_var}"))
    if logs[1]:
        cloud = replace(cloud, y=np.log(cloud.y), y_var=Variable(f"ln {cloud.y_var}"))
    return cloud


def _obstacle(values: Floats, variable: Variable) -> str:
    """Why these values cannot be logged; empty if they can."""
    n = int(np.count_nonzero(values <= 0))
    return say("cannot be logged", n=number(n), name=quoted(variable.name), count=n) if n else ""


class TransformLab(PointsLab):
    """Points with their line and residual plot, on plain or logarithmic axes.

    `.x` and `.y` stay in the data's own units. `.fit` is the line on screen, so it is fitted to
    natural logs where those are ticked. A variable is logged only if all its values are positive.
    """

    def __init__(
        self,
        x: Data,
        y: Data,
        *,
        names: Pair = None,
        units: Pair = None,
        log_x: bool = False,
        log_y: bool = False,
    ) -> None:
        super().__init__(Cloud.of(x, y, names, units))
        self.log_x, self.log_y = self._opening_logs = bool(log_x), bool(log_y)
        self._rescale()

    @property
    def logs(self) -> Logs:
        return self.log_x, self.log_y

    @property
    def view(self) -> Cloud:
        return _logged(self.cloud, self.logs)

    def _obstacles(self, x: Floats, y: Floats) -> tuple[str, str]:
        return _obstacle(x, self.cloud.x_var), _obstacle(y, self.cloud.y_var)

    def _require_positive(self, x: Floats, y: Floats, logs: Logs) -> None:
        for obstacle, log in zip(self._obstacles(x, y), logs, strict=True):
            if log and obstacle:
                raise DataError(obstacle)

    def _rescale(self) -> None:
        self._require_positive(self.x, self.y, self.logs)
        view = self.view
        axes = Axis.around(view.x, view.x_var, 0.12), Axis.around(view.y, view.y_var, 0.12)
        self.cloud = self.cloud.on(*axes)
        self.reach = axes[1].span / 8  # of the residual plot, which holds still in a drag
        self.drop()

    def _switch(self, key: str, log: bool) -> None:
        setattr(self, key, log)
        self._rescale()

    @action
    def use(self, key: str, value: object = None) -> None:
        """Works a control from Python: `lab.use("log_y", True)`."""
        if value:  # its box may be greyed out, and the caller should hear why
            self._require_positive(self.x, self.y, (key == "log_x", key == "log_y"))
        super().use(key, value)

    def _place(self, x: float, y: float) -> tuple[float, float]:
        x, y = super()._place(x, y)
        self._require_positive(np.array([x]), np.array([y]), self.logs)
        return x, y

    def drop(self) -> None:
        super().drop()
        if 1.1 * self.view.largest_residual > self.reach:
            self.reach = 1.25 * self.view.largest_residual

    def _unlogged(self, which: int, place: float) -> float:
        """The value at this place on an axis, with no more digits than a drag can set."""
        if not self.logs[which]:
            return place
        digits = max(self.cloud.axes[which].decimals, 1) + 1
        return float(f"{math.exp(min(max(place, -300), 300)):.{digits}e}")

    def _add_at(self, across: float, up: float) -> None:
        self.add(self._unlogged(0, across), self._unlogged(1, up))

    def _add_nearby(self) -> None:
        self._add_at(*(axis.at(0.35 + 0.05 * (len(self.x) % 7)) for axis in self.cloud.axes))

    def _drag_to(self, i: int, across: float, up: float) -> None:
        view, row = self.view, self.cloud.shown[i]  # a coordinate that stays keeps every digit
        x = self.x[row] if across == view.x[row] else self._unlogged(0, across)
        self.drag(row, x, self.y[row] if up == view.y[row] else self._unlogged(1, up))

    def handles(self) -> Handles:
        return replace(super().handles(), move=self._drag_to, add=self._add_at)

    def _layers(self, view: Cloud) -> list[Layer]:
        layers = [fitted_line(view.fit, view.axes)] if view.fit else []
        (x, y), barred = view.drawn, np.minimum(*self.cloud.drawn) <= 0
        if barred.any():
            size = 2 * point_size(len(x))
            layers.append(points(x[barred], y[barred], "alert", _("has no log"), size))
        return layers

    @np.errstate(over="ignore")  # a factor past the largest float shows as ∞
    def _reading(self, slope: float) -> str:
        """The slope in the data's own terms."""
        change = slope * (math.log(2) if self.log_x else 1)  # doubling x adds ln 2 to ln x
        digits = 3 + min(max(-math.floor(math.log10(abs(slope) or 1)) - 1, 0), 9)
        amount = number(np.exp(change), digits=digits) if self.log_y else number(change)
        x, y = quoted(self.cloud.x_var.name), quoted(self.cloud.y_var.name)
        return say(READINGS[self.log_x][self.log_y], x=x, y=y, amount=amount)

    @cached_property
    def _plainest(self) -> Logs:
        """The scales on which the opening points leave the least pattern in their residuals."""
        start, scores = self.start, {self._opening_logs: math.inf}
        allowed = [(False, True) if (v > 0).all() else (False,) for v in (start.x, start.y)]
        for log_x, log_y in product(*allowed):
            if len(start.x) >= 5 and (fit := _logged(start, (log_x, log_y)).fit):
                scores[log_x, log_y] = pattern(fit)
        return min(scores, key=scores.__getitem__)

    def _goals(self) -> Goals:
        """Each is set only where the opening points make it a fair task."""
        moved, goals = self.moved, Goals()
        if self._plainest != self._opening_logs:
            goals["find the scales"] = moved == 0 and self.logs == self._plainest
        if len(self.start.y) and self.start.y.min() > 0:
            goals["bar ln y"] = moved == 1 and self.y.min() <= 0
        if len(self.start.x) <= 20:  # more points would need too many drags
            proportional = all(self.logs) and abs(self.view.stat("b1") - 1) < 0.05
            goals["make proportional"] = moved > 0 and proportional
        return goals

    def screen(self) -> Screen:
        view, obstacles = self.view, self._obstacles(self.x, self.y)
        reading = self._reading(view.fit.b1) if view.fit else str(view.outcome)
        # On plain axes the obstacle matters more, and one line keeps the plots from jumping.
        reading = self.message("" if any(obstacles) and not any(self.logs) else reading)
        ticks = {"log_x": "ln x", "log_y": "ln y"}
        return Screen(
            task=say("transform task"),
            controls=[
                self.toggle(key, label, partial(self._switch, key))._replace(enabled=not obstacle)
                for (key, label), obstacle in zip(ticks.items(), obstacles, strict=True)
            ],
            panels=[self.scene(self._layers(view), 1.15), self.residual_plot(self.reach)],
            readouts=self.readouts("n", "b0", "b1", "r2"),
            message=sentences(reading, *obstacles),
            goals=self._goals(),
        )
