"""The lab of section 5.10: groups of points, and three ways to code them."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from course_lib import inputs
from course_lib.inputs import Data, DataError, Floats, Pair
from course_lib.labs.core.lab import Challenge, Control, Screen, action, button, one_of
from course_lib.labs.core.points import Cloud, PointsLab, steady
from course_lib.stats import coding as codings
from course_lib.stats.anova import Anova, split_by_group
from course_lib.stats.coding import Coding
from course_lib.text import _, label, listing, number, p_value, quoted
from course_lib.views.axis import Axis, round_step
from course_lib.views.codings import coefficient, design_grid, dummy_layers, step_layers
from course_lib.views.lines import sample, spread
from course_lib.views.palette import group_role
from course_lib.views.scene import Handles, Panel, Readout, Scene

MOST_GROUPS = 7


class DummyLab(PointsLab):
    """Values in groups, fitted with "dummies", with "codes" 0, 1, 2…, or in the dummy "trap".

    `.anova` is the analysis of the points on screen now, with the baseline first. `.x` holds the
    codes, and `.fit` is the line on them. `order` lists the groups from left to right, and
    `intercept` is the b₀ to use in the trap.
    """

    def __init__(
        self,
        values: Data,
        groups: Data,
        *,
        names: Pair = None,
        units: Pair = None,
        order: Sequence[object] | None = None,
        baseline: object = None,
        coding: str = "dummies",
        intercept: float | None = None,
        show_design: bool = False,
    ) -> None:
        super().__init__()
        y_var, x_var = inputs.variables(values, groups, names, units, ("y", _("group")))
        y, (codes, found) = inputs.column(values, y_var.name), inputs.categories(groups, x_var.name)
        inputs.check_paired(values, groups, (y_var.name, x_var.name), (len(y), len(codes)))
        self._groups = found if order is None else tuple(dict.fromkeys(map(str, order)))
        if not 2 <= len(self._groups) <= MOST_GROUPS:
            message = _(
                "This lab takes 2 to {most} groups, and {x} has {k}. "
                "Choose another column, or regroup its values."
            )
            k = number(len(self._groups))
            raise DataError(message.format(most=MOST_GROUPS, x=quoted(x_var.name), k=k))
        kept = inputs.present(y, y_var.name) & (codes >= 0)
        y, codes = y[kept], np.array([*map(self._code_of, found)], dtype=np.int64)[codes[kept]]
        x = codes.astype(np.float64)
        axes = Axis.of_categories(self._groups, x_var), Axis.around(y, y_var, 0.2)
        dropped = len(kept) - len(y)
        self.cloud = self.start = Cloud(x, y, codes, x_var, y_var, *axes, sample(x, y), dropped)
        first = int(codes.min()) if len(codes) else 0
        self.baseline = self._groups[first if baseline is None else self._code_of(baseline)]
        self.coding = one_of(coding, ("dummies", "codes", "trap"))
        middle = round(axes[1].at(0.5) / self._step) * self._step
        self.intercept = middle if intercept is None else self._place(0, intercept)[1]
        self.show_design = show_design
        self._first_b1 = codings.with_baseline(self._means, self._code_of(self.baseline)).coef[1]

    def _code_of(self, group: object) -> int:
        return self._groups.index(one_of(str(group), self._groups))

    @property
    def _means(self) -> Floats:
        return codings.means_by_group(self.y, self.cloud.groups, len(self._groups))

    @property
    def _step(self) -> float:
        return round_step(self.cloud.y_axis.span / 20)

    @property
    def anova(self) -> Anova:
        """The analysis of variance of the points on screen now, for `cl.steps`."""
        cloud, first = self.cloud, self._code_of(self.baseline)
        codes = np.where(cloud.groups == first, 0, cloud.groups + (cloud.groups < first))
        groups = (self.baseline, *self._groups[:first], *self._groups[first + 1 :])
        return split_by_group(cloud.y, codes, groups, cloud.x_var, cloud.y_var, cloud.n_dropped)

    def drag(self, i: int, x: float, y: float) -> None:
        """Moves a point up or down. It stays in its group."""
        super().drag(i, self.x[i], y)

    @action
    def add(self, x: float, y: float) -> None:
        """Adds the value y to the group whose code is nearest to x."""
        super().add(min(max(round(self._place(x, y)[0]), 0), len(self._groups) - 1), y)
        self.cloud = replace(self.cloud, groups=self.x.astype(np.int64))

    def tools(self) -> list[Control]:
        # "Add point" goes beside the chosen one, which can never be in an empty group.
        middle, text = self.cloud.y_axis.at(0.5), _("Add point to {group}")
        refills = [
            button(
                f"add{i}", text.format(group=label(self._groups[i])), partial(self.add, i, middle)
            )
            for i in np.flatnonzero(np.isnan(self._means)).tolist()
        ]
        return [*refills, *super().tools()]

    def _add_nearby(self) -> None:
        i, axis = self.chosen, self.cloud.y_axis
        along = 0.45 if i is None else float(axis.fraction(self.y[i]))
        self.add(0 if i is None else self.x[i], axis.at(along + (0.05 if along < 0.75 else -0.31)))

    def _handles(self) -> Handles:
        cloud = self.cloud

        def describe(i: int) -> str:
            row = cloud.shown[i]
            return _("Point {i} of {n}, in {group}: {y_name} {y}.").format(
                i=number(i + 1),
                n=number(len(cloud.shown)),
                group=quoted(label(self._groups[cloud.groups[row]])),
                y_name=cloud.y_var,
                y=number(cloud.y[row], digits=12),
            )

        handles = self.handles([group_role(i) for i in range(len(self._groups))])
        return replace(
            handles, x=spread(cloud.groups[cloud.shown]), upright=True, describe=describe
        )

    def _controls(self) -> list[Control]:
        codes = "/".join(map(str, range(len(self._groups))))
        options = {"dummies": _("dummies"), "codes": codes, "trap": _("trap")}
        controls = []  # those that come and go stand first, so that the rest keep their place
        if self.coding == "dummies":
            choice = self.choice("baseline", _("Baseline"), {name: name for name in self._groups})
            controls.append(choice if len(self._groups) <= 3 else choice._replace(kind="menu"))
        elif self.coding == "trap":
            axis = self.cloud.y_axis
            for key, text, by in ("lower", _("Lower b₀"), -1), ("raise", _("Raise b₀"), 1):
                to = round(self.intercept + by * self._step, axis.decimals)
                room = to <= axis.high if by > 0 else to >= axis.low
                controls.append(button(key, text, partial(self._setter("intercept"), to), room))
        controls.append(self.choice("coding", _("Coding"), options))
        return [*controls, self.toggle("show_design", _("Design matrix"))]

    def _fitted(self, means: Floats) -> tuple[Coding, list[int], str]:
        """The fit under the chosen coding, the groups that have a dummy, and what to notice."""
        everyone = list(range(len(means)))
        if self.coding == "codes":
            remark = _("One slope forces equal steps from group to group.")
            return codings.with_one_column(self.cloud.fit, len(means)), [], remark
        if self.coding == "trap":
            remark = _(
                "The dummies add up to the intercept's column, so every b₀ fits equally well."
            )
            return codings.with_all_dummies(means, self.intercept), everyone, remark
        first = everyone.pop(self._code_of(self.baseline))
        remark = _("b₀ is the mean of {group}.").format(group=quoted(label(self.baseline)))
        if math.isnan(means[first]):
            remark = _("The baseline is empty, so every coefficient is undefined.")
        return codings.with_baseline(means, first), everyone, remark

    def screen(self) -> Screen:
        cloud, groups, means = self.cloud, self._groups, self._means
        (fit, dummies, remark), span = self._fitted(means), cloud.y_axis.span
        try:
            anova: Anova | None = self.anova
            caveat = anova.caveat if anova else ""
        except DataError as error:
            anova, caveat = None, str(error)
        test = cloud.fit if self.coding == "codes" else anova
        r2, f, p = (test.r2, test.f, test.p) if test else (math.nan,) * 3
        best = anova.r2 if anova else math.nan

        readouts = [
            Readout(f"b{j}", coefficient(j), steady(b, span), "fit") for j, b in enumerate(fit.coef)
        ]
        readouts += [Readout("r2", "R²", steady(r2, 1)), Readout("f", "F", number(f, 2))]
        readouts.append(Readout("p", "p", p_value(p)))
        if self.coding == "codes":
            readouts.append(Readout("best_r2", _("dummies' R²"), steady(best, 1)))
            layers = step_layers(fit, means)
            caveat = cloud.fit.caveat if cloud.fit else caveat
        else:
            layers = dummy_layers(fit, dummies, cloud.x_axis)
        predictions = [steady(value, span) for value in fit.fitted]
        panels: list[Panel] = [Scene(*cloud.axes, layers, handles=self._handles())]
        if self.show_design:
            panels.append(design_grid(fit, groups, dummies, predictions))

        pairs = listing(f"{label(group)} {y}" for group, y in zip(groups, predictions, strict=True))
        message = [remark, _("Predictions: {values}.").format(values=pairs), caveat]
        if empty := [
            quoted(label(g)) for g, mean in zip(groups, means, strict=True) if math.isnan(mean)
        ]:
            message.append(
                _("With no points, {names} can have no mean.").format(names=listing(empty))
            )
        return Screen(
            task=_("Drag a point up or down."),
            controls=self._controls(),
            panels=panels,
            readouts=readouts,
            message=" ".join(filter(None, [*message, *self.notes()])),
            challenges=self._challenges(fit, best),
        )

    def _challenges(self, fit: Coding, best_r2: float) -> list[Challenge]:
        moved = self.cloud.changes_from(self.start)
        challenges = [
            Challenge(
                _("With dummies, change the sign of b₁ without moving a point."),
                self.coding == "dummies" and not moved and fit.coef[1] * self._first_b1 < 0,
            ),
            Challenge(
                _("Under 0/1/2, get R² above 0.5 and within 0.01 of the dummies' R²."),
                self.coding == "codes"
                and moved > 0
                and self.cloud.stat("r2") > max(0.5, best_r2 - 0.01),
            ),
            Challenge(
                _("In the trap, make every dummy's coefficient negative."),
                self.coding == "trap" and bool((fit.coef[1:] < 0).all()),
            ),
        ]
        return challenges if len(self._groups) > 2 else challenges[::2]  # one step is always equal

    def arguments(self) -> tuple[list[Any], dict[str, Any]]:
        y_var, x_var = self.cloud.y_var, self.cloud.x_var
        groups = [self._groups[code] for code in self.cloud.groups]
        keywords: dict[str, Any] = {"names": (y_var.name, x_var.name)}
        if y_var.unit or x_var.unit:
            keywords["units"] = y_var.unit, x_var.unit
        keywords |= {"order": list(self._groups), "baseline": self.baseline}
        if self.coding != "dummies":
            keywords["coding"] = self.coding
        if self.coding == "trap":
            keywords["intercept"] = self.intercept
        return [self.y, groups], keywords
