"""The lab on interactions: two groups of points, with parallel lines or free ones."""

import math
from typing import TYPE_CHECKING, Any

import numpy as np

from course_lib import inputs
from course_lib.inputs import Data, DataError, Pair
from course_lib.labs.core.groups import GroupsLab, Order
from course_lib.labs.core.lab import Challenge, Screen, action, one_of, sentences
from course_lib.labs.core.points import Cloud, steady
from course_lib.stats.two_lines import TwoLines, two_lines
from course_lib.text import _, label, number, quoted
from course_lib.views.axis import Axis
from course_lib.views.lines import residual_sticks, straight
from course_lib.views.palette import group_role
from course_lib.views.scene import Handles, Layer, Readout, points, segments

if TYPE_CHECKING:
    from course_lib.stats.model import Model


class InteractionLab(GroupsLab):
    """Two groups of points under ŷ = b₀ + b₁D + b₂x + b₃Dx, with "parallel" or "free" `lines`.

    `.model` is the model on screen now, and `.groups` holds each point's group. `order` names the
    two groups, `by` the variable that they are values of, and `adding` the group for new points.
    """

    def __init__(
        self,
        x: Data,
        y: Data,
        groups: Data,
        *,
        names: Pair = None,
        units: Pair = None,
        by: str | None = None,
        order: Order = None,
        baseline: object = None,
        lines: str = "parallel",
        adding: object = None,
    ) -> None:
        x_var, y_var = inputs.variables(x, y, names, units)
        self.by = label(by) if by else inputs.variable(groups, _("group")).name
        codes = self._coded(x, groups, (x_var.name, self.by), order)
        if len(self.order) != 2:
            message = _("This lab takes two groups, and {name} has {k}. Keep the rows of two.")
            raise DataError(message.format(name=quoted(self.by), k=number(len(self.order))))
        cloud = Cloud.of(x, y, names, units, codes)
        x, y = cloud.x, cloud.y
        if len(x) and abs(x.mean()) < 2 * np.ptp(x):  # b₀ and b₁ can be seen at x = 0
            heights = [line.intercept for line in two_lines(x, y, cloud.groups, False).lines]
            heights = [y.min(), y.max(), *filter(math.isfinite, heights)]
            across = Axis.around([0, x.min(), x.max()], x_var)
            cloud = cloud.on(across, Axis.around(heights, y_var, 0.2))
        super().__init__(cloud)
        self.baseline = self.order[0 if baseline is None else self._code_of(baseline)]
        self.adding = self.baseline if adding is None else self.order[self._code_of(adding)]
        self.lines = one_of(lines, ("parallel", "free"))
        self._first_baseline = self.baseline

    @property
    def model(self) -> "Model":
        """The model on screen now, for `cl.steps`. It is fitted when asked for."""
        import pandas as pd

        from course_lib.stats.model import fit_model

        names = [self.cloud.y_var.name, self.by, self.cloud.x_var.name]
        if len(set(names)) < 3 or "`" in "".join(names):
            names = ["y", "group", "x"]
        groups = pd.Categorical(self.groups, sorted(self.order, key=self.baseline.__ne__))
        data = pd.DataFrame(dict(zip(names, [self.y, groups, self.x], strict=True)))
        y, group, x = (f"`{name}`" if not name.isidentifier() else name for name in names)
        return fit_model(f"{y} ~ {group} {'*' if self.lines == 'free' else '+'} {x}", data)

    @action
    def add(self, x: float, y: float, group: object = None) -> None:
        """Adds a point at (x, y) to this group, or else to the one chosen for new points."""
        code = self._code_of(self.adding if group is None else group)
        self._append(*self._place(x, y), code)

    def handles(self) -> Handles:
        return self.group_handles(_("Point {i} of {n}, in {group}: {x_name} {x}, {y_name} {y}."))

    def _layers(self, fit: TwoLines) -> list[Layer]:
        cloud, (x, y), layers = self.cloud, self.cloud.drawn, []
        codes = cloud.groups[cloud.shown]
        fitted = np.where(codes, fit.lines[1].predict(x), fit.lines[0].predict(x))
        layers.append(residual_sticks(x, y, np.where(np.isnan(fitted), y, fitted)))
        for code, (name, line) in enumerate(zip(self.order, fit.lines, strict=True)):
            layers.append(points([], [], group_role(code), name))
            if math.isfinite(line.intercept):
                through = line.x_mean, line.y_mean
                layers.append(straight(cloud.axes, through, line.slope, group_role(code)))
        heights = [line.intercept for line in fit.lines]
        if cloud.x_axis.low <= 0 <= cloud.x_axis.high and math.isfinite(sum(heights)):
            legend = _("b₁, the gap at x = 0")
            layers.append(segments((0, heights[0]), (0, heights[1]), "fit", legend, 1.6))
        return layers

    def _remarks(self, fit: TwoLines) -> list[str]:
        equation = "ŷ = b₀ + b₁D + b₂x" + " + b₃Dx" * (self.lines == "free")
        other = self.cited(1 - self._code_of(self.baseline))
        remarks = [
            _("{equation}, where D is 1 for {group}.").format(equation=equation, group=other)
        ]
        for code, line in enumerate(fit.lines):
            if code not in self.cloud.groups:
                remark = _("{group} has no points, so its line is undefined. Add some.")
            elif math.isnan(line.y_mean):
                remark = _("The values in {group} are too large or too small to square.")
            elif math.isnan(line.slope):
                remark = _("The slope of {group} is undefined: it needs two different x.")
            else:
                continue
            remarks.append(remark.format(group=self.cited(code)))
        return remarks

    def screen(self) -> Screen:
        cloud, moved, free = self.cloud, self.moved, self.lines == "free"
        fit = two_lines(cloud.x, cloud.y, cloud.groups, not free)
        b0, b1, b2, b3 = fit.coef(self._code_of(self.baseline))
        up = cloud.y_axis.span
        steep = up / cloud.x_axis.span
        readouts = [
            Readout("b0", "b₀", steady(b0, up), "fit"),
            Readout("b1", "b₁ (D)", steady(b1, up), "fit"),
            Readout("b2", "b₂ (x)", steady(b2, steep), "fit"),
            *([Readout("b3", "b₃ (Dx)", steady(b3, steep), "fit")] if free else []),
            Readout("sse", "SSE", steady(fit.sse, up * up / 10), "residual"),
        ]
        for code, (name, line) in enumerate(zip(self.order, fit.lines, strict=True)):
            name = _("{group} slope").format(group=label(name))
            shown = steady(line.slope, steep)
            readouts.append(Readout(f"slope{code}", name, shown, group_role(code)))
        return Screen(
            task=_("Drag a point, with parallel lines and then with free ones."),
            controls=[
                self.choice("lines", _("Lines"), {"parallel": _("parallel"), "free": _("free")}),
                self.group_choice("baseline", _("Baseline")),
                self.group_choice("adding", _("New points"), most_in_row=0),
            ],
            panels=[self.scene(self._layers(fit))],
            readouts=readouts,
            message=sentences(*self._remarks(fit), self.notes()),
            challenges=[
                Challenge(
                    _("Change the sign of b₃ without moving a point."),
                    free and not moved and self.baseline != self._first_baseline and abs(b3) > 0,
                ),
                Challenge(
                    _("Bring b₃ close to 0 while the lines stay apart."),
                    free and moved > 0 and abs(b3) < 0.04 * steep and abs(b1) > 0.1 * up,
                ),
                Challenge(
                    _("Bring b₂ close to 0 while one line clearly climbs."),
                    moved > 0 and abs(b2) < 0.04 * steep and b2 + b3 > 0.2 * steep,
                ),
            ],
        )

    def given(self) -> dict[str, Any]:
        groups = [*self.groups, *[None] * self.cloud.n_dropped]
        adding = None if self.adding == self.baseline else self.adding
        return super().given() | {"groups": groups, "adding": adding}
