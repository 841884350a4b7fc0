"""The base of every lab whose data are points to drag."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from course_lib import inputs
from course_lib.inputs import Data, DataError, Floats, Ints, Pair, Variable
from course_lib.labs.core.lab import Control, Lab, action, button
from course_lib.stats.line import LineFit, least_squares
from course_lib.stats.sums import frozen
from course_lib.text import _, number
from course_lib.views.axis import Axis
from course_lib.views.lines import sample
from course_lib.views.scene import Handles, Layer, Readout, Scene


@dataclass(frozen=True, eq=False)
class Cloud:
    """Points, and the axes that they are seen on."""

    x: Floats
    y: Floats
    groups: Ints  # each point's group; all 0 in a lab without groups
    x_var: Variable
    y_var: Variable
    x_axis: Axis
    y_axis: Axis
    shown: Ints  # the rows that are drawn
    n_dropped: int = 0

    def __post_init__(self) -> None:
        frozen(self.x, self.y, self.groups)

    @classmethod
    def of(cls, x: Data, y: Data, names: Pair = None, units: Pair = None) -> "Cloud":
        x_var, y_var = inputs.variables(x, y, names, units)
        xs, ys, kept = inputs.complete_pairs(x, y, (x_var.name, y_var.name))
        axes = Axis.around(xs, x_var, 0.2), Axis.around(ys, y_var, 0.2)
        groups = np.zeros(len(xs), dtype=np.int64)
        return cls(xs, ys, groups, x_var, y_var, *axes, sample(xs, ys), len(kept) - len(xs))

    @property
    def axes(self) -> tuple[Axis, Axis]:
        return self.x_axis, self.y_axis

    @property
    def drawn(self) -> tuple[Floats, Floats]:
        return self.x[self.shown], self.y[self.shown]

    @cached_property
    def outcome(self) -> LineFit | str:
        """The least-squares line, or why there is none."""
        try:
            return least_squares(self.x, self.y, self.x_var, self.y_var, None, self.n_dropped)
        except DataError as error:
            return str(error)

    @property
    def fit(self) -> LineFit | None:
        return None if isinstance(self.outcome, str) else self.outcome

    def stat(self, name: str) -> float:
        """An attribute of the fit, such as "r"; NaN if there is no fit."""
        return float(getattr(self.fit, name, math.nan))

    def changes_from(self, other: "Cloud") -> float:
        """How many points were moved; infinite if some were added or removed."""
        if len(self.x) != len(other.x):
            return math.inf
        return int(np.count_nonzero((self.x != other.x) | (self.y != other.y)))


def steady(value: float, scale: float) -> str:
    """The value, to places that depend on the picture's scale, so that digits keep their place."""
    decimals = max(3 - math.floor(math.log10(scale)), 2 if scale < 1e4 else 0)
    return number(value, decimals) if decimals <= 7 and not abs(value) >= 1e15 else number(value)


class PointsLab(Lab):
    def __init__(
        self, x: Data = (), y: Data = (), *, names: Pair = None, units: Pair = None
    ) -> None:
        super().__init__()
        self.cloud = self.start = Cloud.of(x, y, names, units)

    @property
    def x(self) -> Floats:
        """The x of the points on screen now."""
        return self.cloud.x

    @property
    def y(self) -> Floats:
        """The y of the points on screen now."""
        return self.cloud.y

    @property
    def fit(self) -> LineFit:
        """The least-squares line of the points on screen now."""
        outcome = self.cloud.outcome
        if isinstance(outcome, str):
            raise DataError(outcome)
        return outcome

    @property
    def chosen(self) -> int | None:
        """The row of the point last touched."""
        shown = self.cloud.shown
        return int(shown[min(self._chosen, len(shown) - 1)]) if len(shown) else None

    @action
    def move(self, i: int, x: float, y: float) -> None:
        """Puts point i, counted from 0, at (x, y)."""
        self.drag(self._row(i), *self._place(x, y))
        self._chosen = int(np.searchsorted(self.cloud.shown, self._row(i)))
        self.drop()

    def drag(self, i: int, x: float, y: float) -> None:
        """Moves a point while the axes hold still."""
        xs, ys = self.x.copy(), self.y.copy()
        xs[i], ys[i] = x, y
        self.cloud = replace(self.cloud, x=xs, y=ys)

    def drop(self) -> None:
        """Lets go of a point. If it reached an edge, the axes make room to go further."""
        axes = self.cloud.x_axis.holding(self.x), self.cloud.y_axis.holding(self.y)
        if axes != self.cloud.axes:
            self.cloud = replace(self.cloud, x_axis=axes[0], y_axis=axes[1])

    @action
    def add(self, x: float, y: float) -> None:
        """Adds a point at (x, y), in the group of the point last touched."""
        cloud, (x, y) = self.cloud, self._place(x, y)
        group = 0 if self.chosen is None else cloud.groups[self.chosen]
        self.cloud = replace(
            cloud,
            x=np.append(cloud.x, x),
            y=np.append(cloud.y, y),
            groups=np.append(cloud.groups, group),
            shown=np.append(cloud.shown, len(cloud.x)),
        )
        self._chosen = len(cloud.shown)
        self.drop()

    @action
    def remove(self, i: int) -> None:
        """Removes point i, counted from 0."""
        cloud, i = self.cloud, self._row(i)
        x, y, groups = np.delete(cloud.x, i), np.delete(cloud.y, i), np.delete(cloud.groups, i)
        shown = cloud.shown[cloud.shown != i]
        self.cloud = replace(cloud, x=x, y=y, groups=groups, shown=shown - (shown > i))

    def _row(self, i: int) -> int:
        n = len(self.x)
        if not isinstance(i, int | np.integer) or not -n <= i < n:
            message = _("There is no point {i}. The {n} points are counted from 0.")
            raise DataError(message.format(i=i, n=number(n)))
        return int(i) % n

    def _place(self, x: float, y: float) -> tuple[float, float]:
        place = inputs.column([x, y], "(x, y)")
        if not np.isfinite(place).all():
            raise DataError(_("A point needs a finite x and a finite y."))
        return float(place[0]), float(place[1])

    def _add_nearby(self) -> None:
        """Adds a point beside the chosen one, towards the middle."""
        i, place = self.chosen, []
        for axis, values in zip(self.cloud.axes, (self.x, self.y), strict=True):
            along = 0.45 if i is None else float(axis.fraction(values[i]))
            place.append(axis.at(along + (0.05 if along < 0.75 else -0.31)))
        self.add(*place)

    def tools(self) -> list[Control]:
        i = self.chosen
        return [
            button("add", _("Add point"), self._add_nearby),
            button("remove", _("Remove point"), lambda: self.remove(i or 0), i is not None),
            *super().tools(),
        ]

    def handles(self, roles: Sequence[str] = ("data",)) -> Handles:
        """The drawn points, free to be moved, added and removed."""
        shown = self.cloud.shown
        return Handles(
            *self.cloud.drawn,
            move=lambda i, x, y: self.drag(shown[i], x, y),
            roles=roles,
            codes=self.cloud.groups[shown] if len(roles) > 1 else None,
            drop=self.drop,
            add=self.add,
            remove=lambda i: self.remove(shown[i]),
        )

    def scene(self, layers: Sequence[Layer], title: str = "") -> Scene:
        """The points as handles, over these layers."""
        return Scene(*self.cloud.axes, layers, title, self.handles())

    def readouts(self, *stats: str) -> list[Readout]:
        """The usual readouts, by name."""
        cloud = self.cloud
        across, up = cloud.x_axis.span, cloud.y_axis.span
        known = {  # label, the scale that sets the decimals, role
            "r": ("r", 1, ""),
            "r2": ("R²", 1, ""),
            "b0": ("b₀", up, "fit"),
            "b1": ("b₁", up / across, "fit"),
            "sxy": ("Sxy", up * across, ""),
            "covariance": (_("covariance"), up * across / 10, ""),
            "sst": ("SST", up * up, "mean"),
            "ssr": ("SSR", up * up, "fit"),
            "sse": ("SSE", up * up, "residual"),
        }

        def readout(stat: str) -> Readout:
            if stat == "n":
                return Readout("n", "n", number(len(cloud.x)), "data")
            label, scale, role = known[stat]
            return Readout(stat, label, steady(cloud.stat(stat), scale), role)

        return [readout(stat) for stat in stats]

    def message(self, usual: str = "") -> str:
        """Why something is undefined, or else the usual message; and what is not drawn."""
        outcome = self.cloud.outcome
        if isinstance(outcome, str):
            usual = outcome
        elif not outcome.syy:
            usual = _("All y are equal, so r and R² are undefined: both divide by the spread of y.")
        elif outcome.n == 2:
            usual = _("Any two points lie on a line, so r is ±1 and no test exists. Add a third.")
        return " ".join([usual, *self.notes()]).strip()

    def notes(self) -> list[str]:
        """Which of the given rows are not on screen."""
        cloud = self.cloud
        notes = [inputs.dropped_note(cloud.n_dropped)] if cloud.n_dropped else []
        if len(cloud.shown) < len(cloud.x):
            note = _("The picture shows a sample of {drawn} points; the numbers use all {n}.")
            notes.append(note.format(drawn=number(len(cloud.shown)), n=number(len(cloud.x))))
        return notes

    def arguments(self) -> tuple[list[Any], dict[str, Any]]:
        x_var, y_var = self.cloud.x_var, self.cloud.y_var
        keywords: dict[str, Any] = {}
        if (x_var.name, y_var.name) != ("x", "y"):
            keywords["names"] = x_var.name, y_var.name
        if x_var.unit or y_var.unit:
            keywords["units"] = x_var.unit, y_var.unit
        return [self.x, self.y], keywords
