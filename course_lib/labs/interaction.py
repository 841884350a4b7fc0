"""The lab on interactions: two groups of points, with parallel lines or free ones."""

from typing import TYPE_CHECKING

import numpy as np

from course_lib import inputs
from course_lib.inputs import Data, Pair
from course_lib.labs.core.groups import GroupsLab, Order
from course_lib.labs.core.lab import Screen, action, one_of, sentences
from course_lib.labs.core.points import Cloud, steady
from course_lib.stats.line_by_eye import Line
from course_lib.stats.two_lines import coefficients, two_lines
from course_lib.text import _, label, number, quoted, refusal, say
from course_lib.views.axis import Axis
from course_lib.views.lines import residual_sticks, straight
from course_lib.views.palette import group_role
from course_lib.views.scene import Layer, Readout, points, segments

if TYPE_CHECKING:
    from course_lib.stats.model import Model


def _holding_lines(cloud: Cloud) -> Cloud:
    """The cloud, on a y axis that holds both ends of its lines, whether parallel or free."""
    if not len(cloud.y):
        return cloud
    x, y, sides = cloud.x, cloud.y, np.array([cloud.x_axis.low, cloud.x_axis.high])
    lines = [*two_lines(x, y, cloud.groups, True), *two_lines(x, y, cloud.groups, False)]
    ends = np.concatenate([line.predict(sides) for line in lines])
    # Room for a nearly vertical line would leave the points too close together to drag.
    near = abs(ends - np.median(y)) < 3 * np.ptp(y)
    return cloud.on(cloud.x_axis, cloud.y_axis.holding(ends[near]))


class InteractionLab(GroupsLab):
    """Two groups of points under ŷ = b₀ + b₁D + b₂x + b₃Dx, with "parallel" or "free" `lines`.

    `.model` is the model on screen now, and `.groups` holds each point's group. `order` names the
    two groups, `by` the variable that they are values of, and `adding` the group for new points.
    """

    position = "point on two lines"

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
            raise refusal("groups for two lines", name=quoted(self.by), k=number(len(self.order)))
        cloud = Cloud.of(x, y, names, units, codes)
        x, y = cloud.x, cloud.y
        if len(x) and abs(x.mean()) < 2 * np.ptp(x):  # b₀ and b₁ can be seen at x = 0
            heights = [line.b0 for line in two_lines(x, y, cloud.groups, False)]
            heights = [y.min(), y.max(), *filter(np.isfinite, heights)]
            across = Axis.around([0, x.min(), x.max()], x_var)
            cloud = cloud.on(across, Axis.around(heights, y_var, 0.2))
        super().__init__(_holding_lines(cloud))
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

    def drop(self) -> None:
        super().drop()
        self.cloud = _holding_lines(self.cloud)

    def _layers(self, lines: list[Line]) -> list[Layer]:
        cloud, (x, y) = self.cloud, self.cloud.drawn
        codes = cloud.groups[cloud.shown]
        fitted = np.where(codes, lines[1].predict(x), lines[0].predict(x))
        layers = [residual_sticks(x, y, np.where(np.isnan(fitted), y, fitted))]
        for code, (name, line) in enumerate(zip(self.order, lines, strict=True)):
            layers.append(points([], [], group_role(code), name))
            if np.isfinite(line.b0):
                through = line.x_mean, line.height
                layers.append(straight(cloud.axes, through, line.b1, group_role(code)))
        heights = [line.b0 for line in lines]
        if cloud.x_axis.low <= 0 <= cloud.x_axis.high and np.isfinite(sum(heights)):
            legend = _("b₁, the gap at x = 0")
            layers.append(segments((0, heights[0]), (0, heights[1]), "fit", legend, 1.6))
        return layers

    def _remarks(self, lines: list[Line]) -> list[str]:
        equation = "ŷ = b₀ + b₁D + b₂x" + " + b₃Dx" * (self.lines == "free")
        other = self.cited(1 - self._code_of(self.baseline))
        remarks = [say("meaning of D", equation=equation, group=other)]
        for code, line in enumerate(lines):
            if code not in self.cloud.groups:
                remark = "group without points"
            elif np.isnan(line.height):
                remark = "group beyond squaring"
            elif np.isnan(line.b1):
                remark = "group without a slope"
            else:
                continue
            remarks.append(say(remark, group=self.cited(code)))
        return remarks

    def screen(self) -> Screen:
        cloud, moved, free = self.cloud, self.moved, self.lines == "free"
        lines = list(two_lines(cloud.x, cloud.y, cloud.groups, not free))
        first = self._code_of(self.baseline)
        b0, b1, b2, b3 = coefficients(lines[first], lines[1 - first])
        across, up = cloud.spans
        steep = up / across
        readouts = [
            Readout("b0", "b₀", steady(b0, up), "fit"),
            Readout("b1", "b₁ (D)", steady(b1, up), "fit"),
            Readout("b2", "b₂ (x)", steady(b2, steep), "fit"),
            *([Readout("b3", "b₃ (Dx)", steady(b3, steep), "fit")] if free else []),
            Readout("sse", "SSE", steady(lines[0].sse + lines[1].sse, up * up / 10), "residual"),
        ]
        for code, (name, line) in enumerate(zip(self.order, lines, strict=True)):
            name = _("{group} slope").format(group=label(name))
            shown = steady(line.b1, steep)
            readouts.append(Readout(f"slope{code}", name, shown, group_role(code)))
        turned = self.baseline != self._first_baseline
        level = 0.04 * steep  # a slope that looks like none
        return Screen(
            task=say("interaction task"),
            controls=[
                self.choice("lines", _("Lines"), {"parallel": _("parallel"), "free": _("free")}),
                self.choice("baseline", _("Baseline"), self._options),
                self.menu("adding", _("New points"), self._options),
            ],
            panels=[self.scene(self._layers(lines))],
            readouts=readouts,
            message=sentences(*self._remarks(lines), self.notes()),
            goals={
                "flip b₃": free and not moved and turned and abs(b3) > 0,
                "apart but parallel": free and moved and abs(b3) < level and abs(b1) > 0.1 * up,
                "level the baseline": moved and abs(b2) < level and b2 + b3 > 0.2 * steep,
            },
        )

    def given(self) -> dict[str, object]:
        return super().given() | {"adding": None if self.adding == self.baseline else self.adding}
