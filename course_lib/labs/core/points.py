"""The base of every lab whose data are points to drag."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from course_lib import inputs
from course_lib.inputs import Data, Floats, Ints, Pair, Variable
from course_lib.labs.core.lab import Control, Lab, action, attempt, button, required, sentences
from course_lib.stats.line import LineFit, least_squares
from course_lib.stats.sums import frozen
from course_lib.text import _, number, refusal, say
from course_lib.views.axis import Axis
from course_lib.views.lines import residual_scene, sample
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
    def of(
        cls, x: Data, y: Data, names: Pair = None, units: Pair = None, groups: Ints | None = None
    ) -> "Cloud":
        """The rows that have an x and a y, and a group if there are groups: −1 stands for none."""
        x_var, y_var = inputs.variables(x, y, names, units)
        xs, ys, kept = inputs.complete_pairs(x, y, (x_var.name, y_var.name))
        groups = np.zeros(len(xs), dtype=np.int64) if groups is None else groups[kept]
        xs, ys, groups = xs[groups >= 0], ys[groups >= 0], groups[groups >= 0]
        axes = Axis.around(xs, x_var, 0.2), Axis.around(ys, y_var, 0.2)
        return cls(xs, ys, groups, x_var, y_var, *axes, sample(xs, ys), len(kept) - len(xs))

    def on(self, x_axis: Axis, y_axis: Axis) -> "Cloud":
        """The same points on these axes."""
        same = (x_axis, y_axis) == self.axes
        return self if same else replace(self, x_axis=x_axis, y_axis=y_axis)

    @property
    def axes(self) -> tuple[Axis, Axis]:
        return self.x_axis, self.y_axis

    @property
    def spans(self) -> tuple[float, float]:
        return self.x_axis.span, self.y_axis.span

    @property
    def drawn(self) -> tuple[Floats, Floats]:
        return self.x[self.shown], self.y[self.shown]

    @property
    def largest_residual(self) -> float:
        return float(abs(self.fit.residuals).max()) if self.fit else 0.0

    @cached_property
    def outcome(self) -> LineFit | str:
        """The least-squares line, or why there is none."""
        return attempt(least_squares, self.x, self.y, self.x_var, self.y_var, None, self.n_dropped)

    @property
    def fit(self) -> LineFit | None:
        return None if isinstance(self.outcome, str) else self.outcome

    def stat(self, name: str) -> float:
        """An attribute of the fit, such as "r"; NaN if there is no fit."""
        return float(getattr(self.fit, name, math.nan))

    def arguments(self) -> dict[str, object]:
        """What `of` takes to make these points. Dropped rows stay, so that their note does."""
        names, units = (self.x_var.name, self.y_var.name), (self.x_var.unit, self.y_var.unit)
        return {
            "x": self.x.tolist() + [None] * self.n_dropped,
            "y": self.y.tolist() + [None] * self.n_dropped,
            "names": None if names == ("x", "y") else names,
            "units": units if any(units) else None,
        }


def steady(value: float, scale: float) -> str:
    """The value, to places that depend on the picture's scale, so that digits keep their place."""
    scale = min(max(scale, 1e-300), 1e300)  # a span's square may be 0 or infinite
    decimals = max(3 - math.floor(math.log10(scale)), 2 if scale < 1e4 else 0)
    return number(value, decimals) if decimals <= 7 and not abs(value) >= 1e15 else number(value)


def left_out(n_dropped: int, drawn: int, n: int) -> str:
    """Which of the given rows are not in the picture."""
    sampled = say("sample in a lab", drawn=number(drawn), n=number(n)) if drawn < n else ""
    return sentences(inputs.dropped_note(n_dropped) if n_dropped else "", sampled)


class PointsLab(Lab):
    def __init__(self, cloud: Cloud, chosen: int = 0) -> None:
        super().__init__()
        self.cloud = self.start = cloud
        if chosen:
            self._choose(chosen)

    @property
    def view(self) -> Cloud:
        """The points as they are drawn."""
        return self.cloud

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
        return required(self.view.outcome)

    @property
    def moved(self) -> float:
        """How many points were moved; infinite if some were added or removed."""
        if len(self.x) != len(self.start.x):
            return math.inf
        return int(np.count_nonzero((self.x != self.start.x) | (self.y != self.start.y)))

    @property
    def chosen(self) -> int:
        """The row of the point last touched."""
        shown = self.cloud.shown
        return int(shown[min(self._chosen, len(shown) - 1)]) if len(shown) else 0

    def _choose(self, i: int) -> None:
        self._chosen = int(np.searchsorted(self.cloud.shown, self._row(i)))

    @action
    def move(self, i: int, x: float, y: float) -> None:
        """Puts point i, counted from 0, at (x, y)."""
        self.drag(self._row(i), *self._place(x, y))
        self._choose(i)
        self.drop()

    def drag(self, i: int, x: float, y: float) -> None:
        """Moves a point while the axes hold still."""
        xs, ys = self.x.copy(), self.y.copy()
        xs[i], ys[i] = x, y
        self.cloud = replace(self.cloud, x=xs, y=ys)

    def drop(self) -> None:
        """Lets go of a point. If it reached an edge, the axes make room to go further."""
        view = self.view
        self.cloud = self.cloud.on(view.x_axis.holding(view.x), view.y_axis.holding(view.y))

    @action
    def add(self, x: float, y: float) -> None:
        """Adds a point at (x, y)."""
        self._append(*self._place(x, y))

    def _append(self, x: float, y: float, group: int = 0) -> None:
        cloud = self.cloud
        xs, ys = np.append(cloud.x, x), np.append(cloud.y, y)
        groups, shown = np.append(cloud.groups, group), np.append(cloud.shown, len(cloud.x))
        self.cloud = replace(cloud, x=xs, y=ys, groups=groups, shown=shown)
        self._chosen = len(cloud.shown)
        self.drop()

    @action
    def remove(self, i: int) -> None:
        """Removes point i, counted from 0."""
        cloud, i = self.cloud, self._row(i)
        x, y, groups = np.delete(cloud.x, i), np.delete(cloud.y, i), np.delete(cloud.groups, i)
        shown = cloud.shown[cloud.shown != i]
        self.cloud = replace(cloud, x=x, y=y, groups=groups, shown=shown - (shown > i))
        self.drop()

    def _row(self, i: int) -> int:
        n = len(self.x)
        if not isinstance(i, int | np.integer) or not -n <= i < n:
            raise refusal("no such point", i=i, n=number(n))
        return int(i) % n

    def _place(self, x: float, y: float) -> tuple[float, float]:
        place = inputs.column([x, y], "(x, y)")
        if not np.isfinite(place).all():
            raise refusal("point not finite")
        return float(place[0]), float(place[1])

    def _beside(self, axis: Axis, values: Floats) -> float:
        """A place beside the chosen point, towards the middle."""
        along = float(axis.fraction(values[self.chosen])) if len(values) else 0.45
        return axis.at(along + (0.05 if along < 0.75 else -0.31))

    def _add_nearby(self) -> None:
        self.add(*map(self._beside, self.cloud.axes, (self.x, self.y)))

    def tools(self) -> list[Control]:
        return [
            button("add", _("Add point"), self._add_nearby),
            button("remove", _("Remove point"), lambda: self.remove(self.chosen), len(self.x) > 0),
            *super().tools(),
        ]

    def handles(self) -> Handles:
        """The drawn points, free to be moved, added and removed."""
        shown = self.cloud.shown
        return Handles(
            *self.view.drawn,
            move=lambda i, x, y: self.drag(shown[i], x, y),
            drop=self.drop,
            add=self.add,
            remove=lambda i: self.remove(shown[i]),
        )

    def scene(self, layers: Sequence[Layer], width: float = 1) -> Scene:
        """The points as handles, over these layers."""
        return Scene(*self.cloud.axes, layers, handles=self.handles(), width=width)

    def residual_plot(self, reach: float, width: float = 1) -> Scene:
        """The residuals, from −reach to reach. It has no title, which would shift it down."""
        view = self.view
        x, e = (view.drawn[0], view.fit.residuals[view.shown]) if view.fit else np.empty((2, 0))
        return replace(residual_scene(x, e, view.x_axis, reach), title="", width=width)

    def readouts(self, *stats: str) -> list[Readout]:
        """The usual readouts, by name."""
        view = self.view
        across, up = view.spans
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
        readouts = {"n": Readout("n", "n", number(len(view.x)), "data")}
        for stat in known.keys() & stats:
            label, scale, role = known[stat]
            readouts[stat] = Readout(stat, label, steady(view.stat(stat), scale), role)
        return [readouts[stat] for stat in stats]

    def message(self, usual: str = "") -> str:
        """Why something is undefined, or else the usual message; and what is not drawn."""
        outcome = self.cloud.outcome
        if isinstance(outcome, str):
            usual = outcome
        elif not outcome.syy:
            usual = say("all y equal")
        elif outcome.n == 2:
            usual = say("two points")
        return sentences(usual, self.notes())

    def notes(self) -> str:
        return left_out(self.cloud.n_dropped, len(self.cloud.shown), len(self.x))

    def given(self) -> dict[str, object]:
        return self.cloud.arguments()
