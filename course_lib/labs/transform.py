"""The lab on transformations: switch either axis to logs, and watch the residuals."""

import math
from dataclasses import replace
from functools import cached_property, partial
from itertools import product
from typing import Any

import numpy as np

from course_lib.inputs import Data, DataError, Floats, Pair, Variable
from course_lib.labs.core.lab import Challenge, Control, Screen, action
from course_lib.labs.core.points import Cloud, PointsLab, steady
from course_lib.stats.line import LineFit
from course_lib.stats.logs import DOUBLING, factor, pattern
from course_lib.text import _, ngettext, number, quoted
from course_lib.views.axis import Axis
from course_lib.views.lines import fitted_line, residual_scene
from course_lib.views.scene import Readout, Scene, point_size, points

Logs = tuple[bool, bool]  # for x and for y
KEYS = "log_x", "log_y"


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
    message = ngettext(
        "{n} value of {name} is zero or negative, and has no log. To take logs, move it above 0 "
        "or remove it.",
        "{n} values of {name} are zero or negative, and have no log. To take logs, move them "
        "above 0 or remove them.",
        n,
    )
    return message.format(n=number(n), name=quoted(variable.name)) if n else ""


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
        super().__init__(x, y, names=names, units=units)
        self._opening_logs = bool(log_x), bool(log_y)
        self._rescale(self._opening_logs)

    @property
    def view(self) -> Cloud:
        """The points as they are drawn."""
        return replace(_logged(self.cloud, self.logs), x_axis=self.axes[0], y_axis=self.axes[1])

    @property
    def fit(self) -> LineFit:
        """The least-squares line on the scales now chosen."""
        outcome = self.view.outcome
        if isinstance(outcome, str):
            raise DataError(outcome)
        return outcome

    def _obstacles(self, x: Floats, y: Floats) -> tuple[str, str]:
        return _obstacle(x, self.cloud.x_var), _obstacle(y, self.cloud.y_var)

    def _require_positive(self, x: Floats, y: Floats, logs: Logs) -> None:
        for obstacle, log in zip(self._obstacles(x, y), logs, strict=True):
            if log and obstacle:
                raise DataError(obstacle)

    def _rescale(self, logs: Logs) -> None:
        self._require_positive(self.x, self.y, logs)
        view = _logged(self.cloud, logs)
        self.logs = logs
        self.axes = Axis.around(view.x, view.x_var, 0.12), Axis.around(view.y, view.y_var, 0.12)
        self.reach = self.axes[1].span / 8  # of the residual plot, which holds still in a drag
        self.drop()

    def _switch(self, which: int, log: bool) -> None:
        self._rescale((self.logs[0], log) if which else (log, self.logs[1]))

    @action
    def use(self, key: str, value: Any = None) -> None:
        """Works a control from Python: `lab.use("log_y", True)`."""
        if value and key in KEYS:  # its box may be greyed out, and the caller should hear why
            self._require_positive(self.x, self.y, (key == KEYS[0], key == KEYS[1]))
        super().use(key, value)

    def _place(self, x: float, y: float) -> tuple[float, float]:
        x, y = super()._place(x, y)
        self._require_positive(np.array([x]), np.array([y]), self.logs)
        return x, y

    def drop(self) -> None:
        view = self.view
        axes = view.x_axis.holding(view.x), view.y_axis.holding(view.y)
        largest = float(abs(view.fit.residuals).max()) if view.fit else 0.0
        if axes != self.axes:
            self.axes = axes
        if 1.1 * largest > self.reach:
            self.reach = 1.25 * largest

    @action
    def remove(self, i: int) -> None:
        """Removes point i, counted from 0."""
        super().remove(i)
        self.drop()

    def _unlogged(self, which: int, place: float) -> float:
        """The value at this place on an axis, with no more digits than a drag can set."""
        if not self.logs[which]:
            return place
        digits = max(self.axes[which].decimals, 1) + 1
        return float(f"{math.exp(min(max(place, -300), 300)):.{digits}e}")

    def _add_at(self, across: float, up: float) -> None:
        self.add(self._unlogged(0, across), self._unlogged(1, up))

    def _add_nearby(self) -> None:
        self._add_at(*(axis.at(0.35 + 0.05 * (len(self.x) % 7)) for axis in self.axes))

    def _picture(self, view: Cloud) -> Scene:
        def move(i: int, across: float, up: float) -> None:
            row = view.shown[i]  # a coordinate that did not move keeps every digit
            x = self.x[row] if across == view.x[row] else self._unlogged(0, across)
            self.drag(row, x, self.y[row] if up == view.y[row] else self._unlogged(1, up))

        layers = [fitted_line(view.fit, view.axes)] if view.fit else []
        x, y = view.drawn
        barred = np.minimum(*self.cloud.drawn) <= 0
        if barred.any():
            size = 2 * point_size(len(x))
            layers.append(points(x[barred], y[barred], "alert", _("has no log"), size))
        handles = replace(self.handles(), x=x, y=y, move=move, add=self._add_at)
        return Scene(*view.axes, layers, handles=handles, width=1.15)

    def _residual_plot(self, view: Cloud) -> Scene:
        rows = view.shown if view.fit else view.shown[:0]
        e = view.fit.residuals[rows] if view.fit else np.empty(0)
        return replace(residual_scene(view.x[rows], e, view.x_axis, self.reach), title="")

    def _reading(self, slope: float) -> str:
        """The slope in the data's own terms."""
        log_x, log_y = self.logs
        step = DOUBLING if log_x else 1
        message = {
            (False, False): _("Adding 1 to {x} adds {amount} to the predicted {y}."),
            (False, True): _("Adding 1 to {x} multiplies the predicted {y} by {amount}."),
            (True, False): _("Doubling {x} adds {amount} to the predicted {y}."),
            (True, True): _("Doubling {x} multiplies the predicted {y} by {amount}."),
        }[self.logs]
        digits = 3 + min(max(-math.floor(math.log10(abs(slope) or 1)) - 1, 0), 9)
        amount = number(factor(slope, step), digits=digits) if log_y else number(slope * step)
        x, y = quoted(self.cloud.x_var.name), quoted(self.cloud.y_var.name)
        return message.format(x=x, y=y, amount=amount)

    @cached_property
    def _plainest(self) -> Logs:
        """The scales on which the opening points leave the least pattern in their residuals."""
        start, scores = self.start, {self._opening_logs: math.inf}
        allowed = [(False, True) if (v > 0).all() else (False,) for v in (start.x, start.y)]
        for log_x, log_y in product(*allowed):
            if len(start.x) >= 5 and (fit := _logged(start, (log_x, log_y)).fit):
                scores[log_x, log_y] = pattern(fit)
        return min(scores, key=scores.__getitem__)

    def _challenges(self, view: Cloud) -> list[Challenge]:
        moved, start = self.cloud.changes_from(self.start), self.start
        plainest = Challenge(
            _("Without moving a point, find the scales that leave the least bend and fan."),
            moved == 0 and self.logs == self._plainest,
        )
        barring = Challenge(
            _("Make ln y impossible by moving one point."), moved == 1 and min(self.y) <= 0
        )
        proportional = Challenge(
            _("With both logs on, move points until doubling x doubles y: b₁ within 0.05 of 1."),
            moved > 0 and all(self.logs) and abs(view.stat("b1") - 1) < 0.05,
        )
        return [
            *([plainest] if self._plainest != self._opening_logs else []),
            *([barring] if len(start.y) and (start.y > 0).all() else []),
            proportional,
        ]

    def screen(self) -> Screen:
        view, obstacles = self.view, self._obstacles(self.x, self.y)
        across, up = (axis.span for axis in self.axes)
        reading = self._reading(view.fit.b1) if view.fit else str(view.outcome)
        # On plain axes the obstacle matters more, and one line keeps the plots from jumping.
        reading = self.message("" if any(obstacles) and not any(self.logs) else reading)
        return Screen(
            task=_("Switch an axis to logs, and watch the residuals on the right."),
            controls=[
                Control("toggle", key, label, partial(self._switch, i), log, enabled=not obstacle)
                for i, (key, label, log, obstacle) in enumerate(
                    zip(KEYS, ("ln x", "ln y"), self.logs, obstacles, strict=True)
                )
            ],
            panels=[self._picture(view), self._residual_plot(view)],
            readouts=[
                *self.readouts("n"),
                Readout("b0", "b₀", steady(view.stat("b0"), up), "fit"),
                Readout("b1", "b₁", steady(view.stat("b1"), up / across), "fit"),
                Readout("r2", "R²", steady(view.stat("r2"), 1)),
            ],
            message=" ".join(filter(None, [reading, *obstacles])),
            challenges=self._challenges(view),
        )

    def arguments(self) -> tuple[list[Any], dict[str, Any]]:
        values, keywords = super().arguments()
        return values, keywords | {k: True for k, log in zip(KEYS, self.logs, strict=True) if log}
