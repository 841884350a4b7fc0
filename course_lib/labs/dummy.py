"""The lab of section 5.10: groups of points, and three ways to code them."""

from dataclasses import replace
from functools import partial

import numpy as np

from course_lib import inputs
from course_lib.inputs import Data, Floats, Pair
from course_lib.labs.core.groups import GroupsLab, Order
from course_lib.labs.core.lab import Control, Screen, action, attempt, button, one_of, sentences
from course_lib.labs.core.points import Cloud, steady
from course_lib.stats import coding as codings
from course_lib.stats.anova import Anova, split_by_group
from course_lib.text import _, label, listing, number, p_value, quoted, refusal, say
from course_lib.views.axis import Axis, round_step
from course_lib.views.codings import coefficient, design_grid, dummy_layers, step_layers
from course_lib.views.lines import spread
from course_lib.views.scene import Handles, Panel, Readout

MOST_GROUPS = 7


class DummyLab(GroupsLab):
    """Values in groups, fitted with "dummies", with "codes" 0, 1, 2…, or in the dummy "trap".

    `.anova` is the analysis of the points on screen now, with the baseline first. `.x` holds the
    codes, and `.fit` is the line on them. `order` lists the groups from left to right, and
    `intercept` is the b₀ to use in the trap.
    """

    position = "point in a group"

    def __init__(
        self,
        values: Data,
        groups: Data,
        *,
        names: Pair = None,
        units: Pair = None,
        order: Order = None,
        baseline: object = None,
        coding: str = "dummies",
        intercept: float | None = None,
        show_design: bool = False,
    ) -> None:
        y_var, x_var = inputs.variables(values, groups, names, units, ("y", _("group")))
        codes = self._coded(values, groups, (y_var.name, x_var.name), order)
        if not 2 <= len(self.order) <= MOST_GROUPS:
            k = number(len(self.order))
            raise refusal("groups for dummies", most=MOST_GROUPS, x=quoted(x_var.name), k=k)
        cloud = Cloud.of(codes, values, (x_var.name, y_var.name), (x_var.unit, y_var.unit), codes)
        super().__init__(cloud.on(Axis.of_categories(self.order, x_var), cloud.y_axis))
        first = int(cloud.groups.min()) if len(self.y) else 0
        self.baseline = self.order[first if baseline is None else self._code_of(baseline)]
        self.coding = one_of(coding, ("dummies", "codes", "trap"))
        middle = round(cloud.y_axis.at(0.5) / self._step) * self._step
        self.intercept = middle if intercept is None else self._place(0, intercept)[1]
        self.show_design = bool(show_design)
        self._first_b1 = codings.with_baseline(self._means, self._code_of(self.baseline)).coef[1]

    @property
    def _means(self) -> Floats:
        return codings.means_by_group(self.y, self.cloud.groups, len(self.order))

    @property
    def _step(self) -> float:
        return round_step(self.cloud.y_axis.span / 20)

    @property
    def anova(self) -> Anova:
        """The analysis of variance of the points on screen now, for `cl.steps`."""
        cloud, first = self.cloud, self._code_of(self.baseline)
        codes = np.where(cloud.groups == first, 0, cloud.groups + (cloud.groups < first))
        groups = (self.baseline, *self.order[:first], *self.order[first + 1 :])
        return split_by_group(cloud.y, codes, groups, cloud.x_var, cloud.y_var, cloud.n_dropped)

    def drag(self, i: int, x: float, y: float) -> None:
        """Moves a point up or down. It stays in its group."""
        super().drag(i, self.x[i], y)

    @action
    def add(self, x: float, y: float) -> None:
        """Adds the value y to the group whose code is nearest to x."""
        x, y = self._place(x, y)
        code = min(max(round(x), 0), len(self.order) - 1)
        self._append(code, y, code)

    def tools(self) -> list[Control]:
        # "Add point" goes beside the chosen one, which can never be in an empty group.
        middle, text = self.cloud.y_axis.at(0.5), _("Add point to {group}")
        refills = [
            button(f"add{i}", text.format(group=label(self.order[i])), partial(self.add, i, middle))
            for i in np.flatnonzero(np.isnan(self._means)).tolist()
        ]
        return [*refills, *super().tools()]

    def _add_nearby(self) -> None:
        self.add(self.x[self.chosen] if len(self.x) else 0, self._beside(self.cloud.y_axis, self.y))

    def handles(self) -> Handles:
        x = spread(self.cloud.groups[self.cloud.shown])
        return replace(super().handles(), x=x, upright=True)

    def _controls(self) -> list[Control]:
        codes = "/".join(map(str, range(len(self.order))))
        options = {"dummies": _("dummies"), "codes": codes, "trap": _("trap")}
        controls = []  # those that come and go stand first, so that the rest keep their place
        if self.coding == "dummies":
            control = self.choice if len(self.order) <= 3 else self.menu
            controls.append(control("baseline", _("Baseline"), self._options))
        elif self.coding == "trap":
            axis = self.cloud.y_axis
            for key, text, by in ("lower", _("Lower b₀"), -1), ("raise", _("Raise b₀"), 1):
                to = round(self.intercept + by * self._step, axis.decimals)
                room = to <= axis.high if by > 0 else to >= axis.low
                controls.append(button(key, text, partial(setattr, self, "intercept", to), room))
        controls.append(self.choice("coding", _("Coding"), options))
        return [*controls, self.toggle("show_design", _("Design matrix"))]

    def _fitted(self, means: Floats) -> tuple[codings.Coding, list[int], str]:
        """The fit under the chosen coding, the groups that have a dummy, and what to notice."""
        everyone = list(range(len(means)))
        if self.coding == "codes":
            return codings.with_one_column(self.cloud.fit, len(means)), [], say("equal steps")
        if self.coding == "trap":
            return codings.with_all_dummies(means, self.intercept), everyone, say("any b₀ fits")
        first = everyone.pop(self._code_of(self.baseline))
        remark = "empty baseline" if np.isnan(means[first]) else "b₀ is a mean"
        return codings.with_baseline(means, first), everyone, say(remark, group=self.cited(first))

    def screen(self) -> Screen:
        cloud, groups, means = self.cloud, self.order, self._means
        (fit, dummies, remark), span = self._fitted(means), cloud.y_axis.span
        anova = attempt(lambda: self.anova)
        test = cloud.fit if cloud.fit and self.coding == "codes" else anova
        caveat = test if isinstance(test, str) else test.caveat
        r2, f, p = (getattr(test, name, np.nan) for name in ("r2", "f", "p"))
        best = getattr(anova, "r2", np.nan)

        readouts = [
            Readout(f"b{j}", coefficient(j), steady(b, span), "fit") for j, b in enumerate(fit.coef)
        ]
        readouts += [Readout("r2", "R²", steady(r2, 1)), Readout("f", "F", number(f, 2))]
        readouts.append(Readout("p", "p", p_value(p)))
        if self.coding == "codes":
            readouts.append(Readout("best_r2", _("dummies' R²"), steady(best, 1)))
            layers = step_layers(fit, means)
        else:
            layers = dummy_layers(fit, dummies, cloud.x_axis)
        predictions = [steady(value, span) for value in fit.fitted]
        panels: list[Panel] = [self.scene(layers)]
        if self.show_design:
            panels.append(design_grid(fit, groups, dummies, predictions))

        pairs = listing(f"{label(group)} {y}" for group, y in zip(groups, predictions, strict=True))
        message = [remark, say("predictions by group", values=pairs), caveat]
        if empty := listing(map(self.cited, np.flatnonzero(np.isnan(means)).tolist())):
            message.append(say("empty groups", names=empty))
        return Screen(
            task=say("dummy task"),
            controls=self._controls(),
            panels=panels,
            readouts=readouts,
            message=sentences(*message, self.notes()),
            goals=self._goals(fit, best),
        )

    def _goals(self, fit: codings.Coding, best_r2: float) -> dict[str, object]:
        flipped = not self.moved and fit.coef[1] * self._first_b1 < 0
        matched = self.moved and self.cloud.stat("r2") > max(0.5, best_r2 - 0.01)
        goals: dict[str, object] = {"flip b₁": self.coding == "dummies" and flipped}
        if len(self.order) > 2:  # one step is always equal
            goals["match the dummies"] = self.coding == "codes" and matched
        return goals | {"all dummies negative": self.coding == "trap" and fit.coef[1:].max() < 0}

    def given(self) -> dict[str, object]:
        given, y, x = super().given(), self.cloud.y_var, self.cloud.x_var
        return {
            "values": given["y"],
            "groups": given["groups"],
            "names": (y.name, x.name),
            "units": given["units"] and (y.unit, x.unit),
            "intercept": self.intercept if self.coding == "trap" else None,
        }
