"""The lab on interactions: two groups of points, with parallel lines or free ones."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from course_lib import inputs
from course_lib.inputs import Data, DataError, Pair
from course_lib.labs.core.lab import Challenge, Screen, action, one_of
from course_lib.labs.core.points import Cloud, PointsLab, steady
from course_lib.stats.two_lines import TwoLines, two_lines
from course_lib.text import _, label, number, quoted
from course_lib.views.axis import Axis
from course_lib.views.lines import residual_sticks, sample, straight
from course_lib.views.palette import group_role
from course_lib.views.scene import Readout, Scene, points, segments

if TYPE_CHECKING:
    from course_lib.stats.model import Model


class InteractionLab(PointsLab):
    """Two groups of points under ŷ = b₀ + b₁D + b₂x + b₃Dx, with "parallel" or "free" `lines`.

    `.model` is the model on screen now, and `.groups` holds each point's group. `order` names the
    two groups, and `by` the variable that they are values of.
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
        order: Sequence[object] | None = None,
        baseline: object = None,
        lines: str = "parallel",
    ) -> None:
        super().__init__()
        x_var, y_var = inputs.variables(x, y, names, units)
        self._by = by or inputs.variable(groups, _("group")).name
        codes, found = inputs.categories(groups, self._by)
        self._labels = found if order is None else tuple(dict.fromkeys(map(str, order)))
        if len(self._labels) != 2:
            message = _("This lab takes two groups, and {name} has {k}. Keep the rows of two.")
            raise DataError(message.format(name=quoted(self._by), k=number(len(self._labels))))
        xs, ys, kept = inputs.complete_pairs(x, y, (x_var.name, y_var.name))
        inputs.check_paired(x, groups, (x_var.name, self._by), (len(kept), len(codes)))
        known = codes[kept] >= 0
        xs, ys = xs[known], ys[known]
        codes = np.array([*map(self._code_of, found)], dtype=np.int64)[codes[kept][known]]
        axes = Axis.around(xs, x_var, 0.2), Axis.around(ys, y_var, 0.2)
        if len(xs) and abs(xs.mean()) < 2 * np.ptp(xs):  # b₀ and b₁ can be seen at x = 0
            heights = [line.intercept for line in two_lines(xs, ys, codes, False).lines]
            heights = [ys.min(), ys.max(), *filter(math.isfinite, heights)]
            axes = Axis.around([0, xs.min(), xs.max()], x_var), Axis.around(heights, y_var, 0.2)
        dropped = len(kept) - len(xs)
        self.cloud = self.start = Cloud(xs, ys, codes, x_var, y_var, *axes, sample(xs, ys), dropped)
        self.baseline = self.adding = self._labels[
            0 if baseline is None else self._code_of(baseline)
        ]
        self.lines = one_of(lines, ("parallel", "free"))
        self._first_baseline = self.baseline

    def _code_of(self, group: object) -> int:
        return self._labels.index(one_of(str(group), self._labels))

    @property
    def groups(self) -> list[str]:
        """The group of each point on screen now."""
        return [self._labels[code] for code in self.cloud.groups]

    @property
    def model(self) -> "Model":
        """The model on screen now, for `cl.steps`. It is fitted when asked for."""
        import pandas as pd

        from course_lib.stats.model import fit_model

        names = [self.cloud.y_var.name, self._by, self.cloud.x_var.name]
        if len(set(names)) < 3 or "`" in "".join(names):
            names = ["y", "group", "x"]
        groups = pd.Categorical(self.groups, sorted(self._labels, key=self.baseline.__ne__))
        data = pd.DataFrame(dict(zip(names, [self.y, groups, self.x], strict=True)))
        y, group, x = (f"`{name}`" if not name.isidentifier() else name for name in names)
        return fit_model(f"{y} ~ {group} {'*' if self.lines == 'free' else '+'} {x}", data)

    @action
    def add(self, x: float, y: float, group: object = None) -> None:
        """Adds a point at (x, y) to this group, or else to the one chosen for new points."""
        code = self._code_of(self.adding if group is None else group)
        super().add(x, y)
        self.cloud = replace(self.cloud, groups=np.append(self.cloud.groups[:-1], code))

    def _picture(self, fit: TwoLines) -> Scene:
        cloud, (x, y), layers = self.cloud, self.cloud.drawn, []
        codes = cloud.groups[cloud.shown]
        fitted = np.where(codes, fit.lines[1].predict(x), fit.lines[0].predict(x))
        layers.append(residual_sticks(x, y, np.where(np.isnan(fitted), y, fitted)))
        for code, (name, line) in enumerate(zip(self._labels, fit.lines, strict=True)):
            layers.append(points([], [], group_role(code), name))
            if math.isfinite(line.intercept):
                through = line.x_mean, line.y_mean
                layers.append(straight(cloud.axes, through, line.slope, group_role(code)))
        heights = [line.intercept for line in fit.lines]
        if cloud.x_axis.low <= 0 <= cloud.x_axis.high and math.isfinite(sum(heights)):
            legend = _("b₁, the gap at x = 0")
            layers.append(segments((0, heights[0]), (0, heights[1]), "fit", legend, 1.6))
        handles = self.handles([group_role(0), group_role(1)])
        return Scene(*cloud.axes, layers, handles=replace(handles, describe=self._describe))

    def _describe(self, i: int) -> str:
        cloud, row = self.cloud, self.cloud.shown[i]
        return _("Point {i} of {n}, in {group}: {x_name} {x}, {y_name} {y}.").format(
            i=number(i + 1),
            n=number(len(cloud.shown)),
            group=quoted(label(self._labels[cloud.groups[row]])),
            x_name=cloud.x_var,
            x=number(cloud.x[row], digits=12),
            y_name=cloud.y_var,
            y=number(cloud.y[row], digits=12),
        )

    def _remarks(self, fit: TwoLines) -> list[str]:
        equation = "ŷ = b₀ + b₁D + b₂x" + " + b₃Dx" * (self.lines == "free")
        other = quoted(label(self._labels[1 - self._code_of(self.baseline)]))
        remarks = [
            _("{equation}, where D is 1 for {group}.").format(equation=equation, group=other)
        ]
        for code, (name, line) in enumerate(zip(self._labels, fit.lines, strict=True)):
            if code not in self.cloud.groups:
                remark = _("{group} has no points, so its line is undefined. Add some.")
            elif math.isnan(line.y_mean):
                remark = _("The values in {group} are too large or too small to square.")
            elif math.isnan(line.slope):
                remark = _("The slope of {group} is undefined: it needs two different x.")
            else:
                continue
            remarks.append(remark.format(group=quoted(label(name))))
        return remarks

    def screen(self) -> Screen:
        cloud, free = self.cloud, self.lines == "free"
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
        for code, (name, line) in enumerate(zip(self._labels, fit.lines, strict=True)):
            name = _("{group} slope").format(group=label(name))
            shown = steady(line.slope, steep)
            readouts.append(Readout(f"slope{code}", name, shown, group_role(code)))
        options, moved = {name: name for name in self._labels}, cloud.changes_from(self.start)
        return Screen(
            task=_("Drag a point, with parallel lines and then with free ones."),
            controls=[
                self.choice("lines", _("Lines"), {"parallel": _("parallel"), "free": _("free")}),
                self.choice("baseline", _("Baseline"), options),
                self.choice("adding", _("New points"), options)._replace(kind="menu"),
            ],
            panels=[self._picture(fit)],
            readouts=readouts,
            message=" ".join([*self._remarks(fit), *self.notes()]),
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

    def arguments(self) -> tuple[list[Any], dict[str, Any]]:
        values, keywords = super().arguments()
        keywords |= {"by": self._by, "order": list(self._labels), "baseline": self.baseline}
        return [*values, self.groups], keywords | {"lines": self.lines}
