"""The lab of section 5.1: pick two columns, then break their pairing."""

import math
from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from course_lib import inputs
from course_lib.data import shipped
from course_lib.inputs import Data, DataError
from course_lib.inputs.groups import is_numeric
from course_lib.labs.core.lab import (
    Challenge,
    Control,
    Lab,
    Screen,
    attempt,
    button,
    one_of,
    required,
)
from course_lib.stats.anova import Anova
from course_lib.stats.line import LineFit
from course_lib.stats.relation import Analysis, analyse
from course_lib.stats.table import ChiSquare
from course_lib.text import _, number
from course_lib.views.axis import Axis
from course_lib.views.lines import MOST_DRAWN
from course_lib.views.pairs import alone_and_together
from course_lib.views.scene import Readout, Scene


def _outcome(frame: Data, x: Hashable, y: Hashable, shuffle: int) -> Analysis | str:
    """The analysis after the shuffle of this number (0 for none), or why there is none."""
    xs, ys = frame[x], frame[y]
    if shuffle:
        # Only complete rows swap values, or different values would be dropped each time.
        order, complete = np.arange(len(ys)), (xs.notna() & ys.notna()).to_numpy()
        order[complete] = np.random.default_rng(shuffle).permutation(order[complete])
        ys = ys.iloc[order].set_axis(ys.index)
    return attempt(analyse, xs, ys)


def _summaries(analysis: Analysis) -> list[Readout]:
    """A number for each column alone: its mean, or how many categories it has."""
    result = analysis.result
    if isinstance(result, LineFit):
        sides = [(result.x_var, result.x_mean), (result.y_var, result.y_mean)]
    elif isinstance(result, Anova):
        sides = [(result.x_var, len(result.groups)), (result.y_var, result.mean)]
    else:
        sides = [(inputs.Variable(""), k) for k in result.observed.shape]
    readouts = []
    for role, (variable, value) in zip("XY", sides[:: -1 if analysis.swapped else 1], strict=True):
        label = _("groups in {role}") if isinstance(value, int) else _("mean {role}")
        text = variable.amount(number(value))
        readouts.append(Readout(role.lower(), label.format(role=role), text))
    return readouts


def _aside(scene: Scene, title: str) -> Scene:
    """A narrow panel, with no room for an upright label."""
    return replace(scene, y=replace(scene.y, label=""), title=title, width=0.8)


class PairingLab(Lab):
    """Any two columns of a DataFrame, each alone and both together, with Y to shuffle.

    `.result` is the analysis on screen now. `shuffle` numbers the shuffles; 0 is the true pairs.
    """

    def __init__(
        self, data: Data, x: Hashable = None, y: Hashable = None, shuffle: int = 0
    ) -> None:
        import pandas as pd

        super().__init__()
        if not isinstance(data, pd.DataFrame) or data.shape[1] < 2 or not data.columns.is_unique:
            message = _(
                "The lab needs a DataFrame with two or more columns, each with its own name, "
                'as in cl.PairingLab(cl.load("penguins")).'
            )
            raise DataError(message)
        if not isinstance(shuffle, int) or shuffle < 0:
            raise DataError(_("shuffle must be a whole number, 0 or more."))
        self._data = data.copy()
        self._names: dict[Hashable, str] = {c: inputs.variable(data[c], "").name for c in data}
        self._outcome = lru_cache(4)(partial(_outcome, self._data))
        spare = sorted((c for c in data if c not in (x, y)), key=lambda c: not is_numeric(data[c]))
        self.x, self.y = (spare.pop(0) if c is None else one_of(c, self._names) for c in (x, y))
        self.shuffle = shuffle

    @property
    def result(self) -> LineFit | ChiSquare | Anova:
        """The line, the χ² test or the comparison of means for the pairs on screen now."""
        return required(self._outcome(self.x, self.y, self.shuffle)).result

    def _menu(self, name: str, label: str) -> Control:
        def pick(column: Hashable) -> None:
            vars(self).update({name: column, "shuffle": 0})

        return self.choice(name, label, self._names)._replace(kind="menu", act=pick)

    def _message(self, analysis: Analysis) -> str:
        result = analysis.result
        if math.isnan(analysis.strength):
            scale = _("One column never varies, so the strength is undefined.")
        elif isinstance(result, LineFit):
            scale = _("Strength runs from 0 (no overall rise or fall) to 1 (a perfect line).")
        elif isinstance(result, Anova):
            scale = _("Strength runs from 0 (equal means) to 1 (the group fixes the value).")
        else:
            scale = _("Strength runs from 0 (all bars split alike) to 1 (one fixes the other).")
        notes = [analysis.advice, scale]
        if dropped := len(self._data) - result.n:
            notes.append(inputs.dropped_note(dropped))
        if result.n > MOST_DRAWN and not isinstance(result, ChiSquare):
            note = _("The picture shows a sample of {drawn} points; the numbers use all {n}.")
            notes.append(note.format(drawn=number(MOST_DRAWN), n=number(result.n)))
        return " ".join(notes)

    def screen(self) -> Screen:
        now, true = (self._outcome(self.x, self.y, shuffle) for shuffle in (self.shuffle, 0))
        strength, unshuffled = (getattr(a, "strength", math.nan) for a in (now, true))
        readouts = [Readout("strength", _("strength"), number(strength, 2))]
        if isinstance(now, str):
            across, up = (Axis(0, 1, self._names[c], ()) for c in (self.x, self.y))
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
            task=_("Pick two columns, then shuffle Y."),
            controls=[
                self._menu("x", "X"),
                self._menu("y", "Y"),
                button("shuffle", _("Shuffle Y"), partial(shuffle, self.shuffle + 1)),
                button("restore", _("True pairs"), partial(shuffle, 0), self.shuffle > 0),
            ],
            panels=panels,
            readouts=readouts,
            message=message,
            challenges=[
                Challenge(
                    _("Bring a strength above 0.8 down below 0.1."),
                    unshuffled > 0.8 and strength < 0.1,
                ),
                Challenge(
                    _("Find true pairs where Y clearly falls as X rises."),
                    falling and not self.shuffle,
                ),
                Challenge(
                    _("Find true pairs with a strength below 0.05."),
                    strength < 0.05 and not self.shuffle,
                ),
            ],
        )

    @property
    def code(self) -> str:
        """The call that recreates the lab. It names the data, which the lab never changes."""
        rest = f"{self.x!r}, {self.y!r}" + f", shuffle={self.shuffle}" * bool(self.shuffle)
        for name in shipped.data_sets():
            if shipped.load(name).equals(self._data):
                return f"cl.PairingLab(cl.load({name!r}), {rest})"
        return f"cl.PairingLab(data, {rest})  # " + _("Put your DataFrame in place of data.")
