"""The lab of section 5.6: the shapes that a scatter plot can show and a summary cannot."""

from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
import yaml

from course_lib.data import shipped
from course_lib.inputs import Data, Pair, two
from course_lib.labs.core.lab import Screen, action, one_of, sentences
from course_lib.labs.core.points import Cloud, PointsLab, steady
from course_lib.stats.scatter import mean_and_sd
from course_lib.text import _, say
from course_lib.views.axis import Axis
from course_lib.views.lines import fitted_line
from course_lib.views.scene import Readout

ANSCOMBE = ("I", "II", "III", "IV")


@cache
def preset(shape: str) -> Cloud:
    """A made-up shape, or one of Anscombe's sets. Each family shares its axes."""
    if shape in ANSCOMBE:
        data = shipped.columns("anscombe")
        x, y = np.array([data["x"], data["y"]])[:, np.array(data["set"]) == shape]
        return Cloud.of(x, y).on(Axis(2, 21, "x"), Axis(1, 15, "y"))
    made_up = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return Cloud.of(**made_up[shape]).on(Axis(0, 10, "x"), Axis(0, 10, "y"))


class ShapesLab(PointsLab):
    """Typical scatter plots to reshape, with their summaries beside them.

    `shape` is "line", "curve", "fan", "clusters", "outlier", or one of Anscombe's "I" to "IV".
    `points=(x, y)` are that shape's points after they were moved. Points of your own, given as
    `x` and `y`, join the menu. `.x`, `.y` and `.fit` are what is on screen now.
    """

    def __init__(
        self,
        x: Data = (),
        y: Data = (),
        *,
        names: Pair = None,
        units: Pair = None,
        shape: str | None = None,
        points: tuple[Data, Data] | None = None,
        show_line: bool = False,
    ) -> None:
        super().__init__(Cloud.of(x, y, names, units))
        self._own = self.cloud
        self._has_own = bool(len(self.x) or self.cloud.n_dropped or shape == "own")
        self.show_line = bool(show_line)
        self._pick(one_of(shape or ("own" if self._has_own else "line"), self._shapes()))
        if points is not None:
            self.cloud = Cloud.of(*two(points, "points")).on(*self.cloud.axes)
            self.drop()

    def _shapes(self) -> dict[str, str]:
        return {
            **({"own": _("Your points")} if self._has_own else {}),
            "line": _("Line"),
            "curve": _("Curve"),
            "fan": _("Fan"),
            "clusters": _("Clusters"),
            "outlier": _("Outlier"),
            **{name: _("Anscombe {set}").format(set=name) for name in ANSCOMBE},
        }

    def _pick(self, shape: str) -> None:
        self.shape = shape
        self.cloud = self.start = self._own if shape == "own" else preset(shape)

    @action
    def reset(self) -> None:
        """Goes back to the opening state, but keeps the chosen shape."""
        shape = self.shape
        super().reset()
        if self.shape != shape:
            self._pick(shape)

    def resume(self, saved: Self) -> None:
        self._pick(saved.shape)
        super().resume(saved)

    def _summaries(self) -> list[Readout]:
        (x_mean, sx), (y_mean, sy) = mean_and_sd(self.x), mean_and_sd(self.y)
        across, up = self.cloud.spans
        return [
            *self.readouts("n"),
            Readout("x_mean", _("mean of x"), steady(x_mean, across)),
            Readout("y_mean", _("mean of y"), steady(y_mean, up)),
            Readout("sx", _("SD of x"), steady(sx, across)),
            Readout("sy", _("SD of y"), steady(sy, up)),
            *(self.readouts("r") if self.show_line else []),
        ]

    def screen(self) -> Screen:
        fit = self.cloud.fit if self.show_line else None
        r, kept, had = self.cloud.stat("r"), len(self.x), len(self.start.x)
        plain = sentences(say("too few for an SD") if len(self.x) < 2 else "", self.notes())
        return Screen(
            task=say("shapes task"),
            controls=[
                self.menu("shape", _("Shape"), self._shapes(), self._pick),
                self.toggle("show_line", _("Show r and the line")),
            ],
            panels=[self.scene([fitted_line(fit, self.cloud.axes)] if fit else [])],
            readouts=self._summaries(),
            message=self.message() if self.show_line else plain,
            goals={
                "mend the outlier": self.shape == "outlier" and self.moved == 1 and r > 0.95,
                "keep one cluster": self.shape == "clusters" and 6 <= kept < had and abs(r) < 0.3,
                "remove the line": self.shape == "IV" and kept == had - 1 and not self.cloud.fit,
            },
        )

    def given(self) -> dict[str, object]:
        if self.shape == "own":
            return self.cloud.arguments() | {"points": None}
        own = self._own.arguments() | ({} if self._has_own else {"x": (), "y": ()})
        return own | {"points": [self.x, self.y] if self.moved else None}
