"""The lab of section 5.1: pick two columns, then break their pairing."""

from collections.abc import Hashable, Mapping, Sequence
from copy import copy
from dataclasses import astuple, replace
from functools import lru_cache, partial
from numbers import Real
from typing import Any, Self

import numpy as np

from course_lib import inputs
from course_lib.data import shipped
from course_lib.inputs import Data, Variable
from course_lib.inputs.groups import cells, is_numeric
from course_lib.labs.core.lab import Lab, Screen, attempt, button, one_of, required, sentences
from course_lib.labs.core.points import left_out
from course_lib.stats.anova import Anova
from course_lib.stats.line import LineFit
from course_lib.stats.relation import Analysis, analyse
from course_lib.stats.table import ChiSquare
from course_lib.text import _, label, number, refusal, say
from course_lib.views.axis import Axis
from course_lib.views.lines import MOST_DRAWN
from course_lib.views.pairs import alone_and_together
from course_lib.views.scene import Readout, Scene
from course_lib.views.summaries import advice

ByColumn = Mapping[Hashable, Sequence[str]]
SCALES = {LineFit: "scale of r", Anova: "scale of groups", ChiSquare: "scale of V"}


def _listed(column: Data) -> list[float | str | None]:
    """A column as plain data: amounts, or else text."""
    numeric = is_numeric(column)
    return [
        None if inputs.is_missing(v) else float(v) if numeric and isinstance(v, Real) else str(v)
        for v in column
    ]


def _shuffled(x: Data, y: Data, seed: int) -> Data:
    """Y in another order. Only complete rows swap, or other values would be dropped each time."""
    order = np.arange(len(y))
    complete = [None not in pair for pair in zip(_listed(x), _listed(y), strict=True)]
    order[complete] = np.random.default_rng(seed).permutation(order[complete])
    return [y[i] for i in order] if isinstance(y, list) else y.iloc[order].set_axis(y.index)


def _summaries(analysis: Analysis) -> list[Readout]:
    """A number for each column alone: its mean, or how many categories it has."""
    result = analysis.result
    if isinstance(result, LineFit):
        sides = [(result.x_var, result.x_mean), (result.y_var, result.y_mean)]
    elif isinstance(result, Anova):
        sides = [(result.x_var, len(result.groups)), (result.y_var, result.mean)]
    else:
        sides = [(Variable(""), k) for k in result.observed.shape]
    readouts = []
    for role, (variable, value) in zip("XY", sides[:: -1 if analysis.swapped else 1], strict=True):
        text = _("groups in {role}") if isinstance(value, int) else _("mean {role}")
        named = Variable(text.format(role=role), variable.unit)
        readouts.append(Readout(role.lower(), str(named), number(value)))
    return readouts


def _aside(scene: Scene, title: str) -> Scene:
    """A narrow panel, with no room for an upright label."""
    return replace(scene, y=replace(scene.y, label=""), title=title, width=0.8)


class PairingLab(Lab):
    """Any two columns of a DataFrame, each alone and both together, with Y to shuffle.

    `.result` is the analysis on screen now. `shuffle` numbers the shuffles; 0 is the true pairs.
    The data may also be a shipped set's name, or a dictionary of lists. For any column, `labels`
    gives its name and unit, and `order` its categories.
    """

    def __init__(
        self,
        data: Data,
        x: Hashable = None,
        y: Hashable = None,
        *,
        shuffle: int = 0,
        labels: ByColumn | None = None,
        order: ByColumn | None = None,
    ) -> None:
        super().__init__()
        known: dict[Any, Variable] = {c: Variable(*pair) for c, pair in (labels or {}).items()}
        if isinstance(data, str):
            data, known = shipped.columns(data), shipped.data_sets()[data] | known
        elif order:  # only a DataFrame has ordered categories, so pandas is at hand
            import pandas as pd

            types = {one_of(c, data): pd.CategoricalDtype([*order[c]]) for c in order}
            data = pd.DataFrame(data).astype(types)
        table = isinstance(data, dict) or hasattr(data, "columns")
        if not table or not 2 <= len(set(data)) == len(list(data)):
            raise refusal("nothing to pair")
        if not isinstance(shuffle, int) or shuffle < 0:
            raise refusal("bad shuffle number")
        self._data = {c: copy(cells(data[c], c)) for c in data}
        self._variables = {c: known.get(c) or inputs.variable(data[c], label(c)) for c in data}
        self._outcome = lru_cache(4)(self._analysed)
        spare = [c for c in data if c not in (x, y)]
        spare.sort(key=lambda c: not is_numeric(self._data[c]))
        self.x, self.y = (spare.pop(0) if c is None else one_of(c, self._data) for c in (x, y))
        self.shuffle = shuffle

    def resume(self, saved: Self) -> None:
        columns = {str(column): column for column in self._data}  # saved names are all text
        self.x, self.y, self.shuffle = columns[str(saved.x)], columns[str(saved.y)], saved.shuffle

    def _analysed(self, x: Hashable, y: Hashable, shuffle: int) -> Analysis | str:
        """The analysis after the shuffle of this number, or why there is none."""
        xs, ys = self._data[x], self._data[y]
        names, units = zip(astuple(self._variables[x]), astuple(self._variables[y]), strict=True)
        if shuffle and len(xs) == len(ys):
            ys = _shuffled(xs, ys, shuffle)
        return attempt(analyse, xs, ys, names, units)

    @property
    def result(self) -> LineFit | ChiSquare | Anova:
        """The line, the χ² test or the comparison of means for the pairs on screen now."""
        return required(self._outcome(self.x, self.y, self.shuffle)).result

    def _pick(self, role: str, column: Hashable) -> None:
        vars(self).update({role: column, "shuffle": 0})

    def _message(self, analysis: Analysis) -> str:
        result = analysis.result
        scale = "no strength" if np.isnan(analysis.strength) else SCALES[type(result)]
        drawn = result.n if isinstance(result, ChiSquare) else MOST_DRAWN
        notes = left_out(len(self._data[self.x]) - result.n, drawn, result.n)
        return sentences(advice(analysis), say(scale), notes)

    def screen(self) -> Screen:
        now, true = (self._outcome(self.x, self.y, shuffle) for shuffle in (self.shuffle, 0))
        strength, unshuffled = (getattr(a, "strength", np.nan) for a in (now, true))
        names = {column: variable.name for column, variable in self._variables.items()}
        readouts = [Readout("strength", _("strength"), number(strength, 2))]
        if isinstance(now, str):
            across, up = (Axis(0, 1, names[c], ()) for c in (self.x, self.y))
            panels, message, falling = [Scene(across, up, [])], now, False
        else:
            left, middle, right = alone_and_together(now)
            title = _("Together, with Y shuffled") if self.shuffle else _("Together")
            panels = [
                _aside(left, _("X alone")),
                replace(middle, title=title, width=2),
                _aside(right, _("Y alone")),
            ]
            readouts[:0] = [Readout("n", _("pairs"), number(now.result.n)), *_summaries(now)]
            message, falling = self._message(now), getattr(now.result, "r", 0) < -0.2
        shuffle = partial(setattr, self, "shuffle")
        return Screen(
            task=say("pairing task"),
            controls=[
                self.menu("x", "X", names, partial(self._pick, "x")),
                self.menu("y", "Y", names, partial(self._pick, "y")),
                button("shuffle", _("Shuffle Y"), partial(shuffle, self.shuffle + 1)),
                button("restore", _("True pairs"), partial(shuffle, 0), self.shuffle > 0),
            ],
            panels=panels,
            readouts=readouts,
            message=message,
            goals={
                "break a strong pair": unshuffled > 0.8 and strength < 0.1,
                "find a falling pair": falling and not self.shuffle,
                "find a weak pair": strength < 0.05 and not self.shuffle,
            },
        )

    def given(self) -> dict[str, object]:
        data = {str(c): _listed(column) for c, column in self._data.items()}
        picked = {"x": str(self.x), "y": str(self.y)}
        for name, variables in shipped.data_sets().items():
            if variables == self._variables and data == shipped.columns(name):
                return picked | {"data": name, "labels": None, "order": None}
        labels = {str(c): astuple(v) for c, v in self._variables.items() if v != Variable(str(c))}
        ordered = {c: column.cat for c, column in self._data.items() if hasattr(column, "cat")}
        order = {str(c): [*map(str, cat.categories)] for c, cat in ordered.items()}
        return picked | {"data": data, "labels": labels or None, "order": order or None}
