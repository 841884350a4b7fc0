"""The lab on regression to the mean: a class takes two tests, and each score is skill plus luck."""

from functools import partial
from math import sqrt

import numpy as np

from course_lib.inputs import Floats, Ints, checked_seed
from course_lib.labs.core.lab import Lab, Screen, button, one_of
from course_lib.stats.line import LineFit, fit_line
from course_lib.text import _, number, percent, say
from course_lib.views.axis import Axis
from course_lib.views.lines import fitted_line, straight
from course_lib.views.scene import Readout, Scene, labels, points, segments

STUDENTS, MEAN, SD = 400, 60, 10
LUCK = 0.0, 0.25, 0.5, 0.75, 1.0  # its share of the scores' variance
RANKS = {"all": (0, 400), "bottom": (0, 40), "middle": (180, 220), "top": (360, 400)}


def deal(luck: float, seed: int) -> tuple[Floats, Floats]:
    """Each student's skill, and each one's luck on the two tests, in points."""
    draws = np.random.default_rng(seed).normal(size=(STUDENTS, 3))
    # The columns lose their chance correlations, so that r is exactly 1 − luck.
    parts = SD * sqrt(STUDENTS - 1) * np.linalg.qr(draws - draws.mean(axis=0))[0].T
    return MEAN + sqrt(1 - luck) * parts[0], sqrt(luck) * parts[1:]


class RetestLab(Lab):
    """Two tests of one class. Pick a group by one test, and see its mean on the other.

    `luck` is luck's share of the variance. `swapped` picks by the second test, and each `seed` is
    another class. `.x` is the test that picks, `.y` the other, and `.fit` their line.
    """

    def __init__(
        self,
        *,
        luck: float = 0.5,
        group: str = "all",
        swapped: bool = False,
        show_line: bool = False,
        seed: int = 20,
    ) -> None:
        super().__init__()
        self.luck, self.group = one_of(luck, LUCK), one_of(group, RANKS)
        self.swapped, self.show_line, self.seed = bool(swapped), bool(show_line), checked_seed(seed)

    @property
    def _scores(self) -> Floats:
        skill, luck = deal(self.luck, self.seed)
        return skill + luck

    @property
    def x(self) -> Floats:
        """The scores on the test that picks the group."""
        return np.asarray(self._scores[1 if self.swapped else 0])

    @property
    def y(self) -> Floats:
        """The scores on the other test."""
        return np.asarray(self._scores[0 if self.swapped else 1])

    @property
    def fit(self) -> LineFit:
        """The least-squares line of y on x."""
        return fit_line(self.x, self.y)

    def _cloud(self, fit: LineFit, picked: Ints, axis: Axis) -> Scene:
        names = _("score on test 1"), _("score on test 2")
        across, up = (Axis(axis.low, axis.high, n) for n in names[:: -1 if self.swapped else 1])
        x, y = fit.x, fit.y
        layers = [
            points(np.delete(x, picked), np.delete(y, picked), "shade", weight=0.45),
            points(x[picked], y[picked], weight=0.55),
            straight((across, up), (MEAN, MEAN), 1, "mean", _("same score twice")),
        ]
        if self.show_line:
            tenths = np.argsort(x).reshape(10, -1)
            means = x[tenths].mean(axis=1), y[tenths].mean(axis=1)
            layers += [fitted_line(fit, (across, up)), points(*means, "ink", _("slice means"))]
        centre = x[picked].mean(), y[picked].mean()
        layers.append(points(*centre, "residual", _("group mean"), 1.4))
        return Scene(across, up, layers, _("Each dot is a student"), width=1.3)

    def _paths(self, scores: Floats, axis: Axis) -> Scene:
        tests = Axis(-0.45, 1.45, named=((0, _("test 1")), (1, _("test 2"))))
        means, thin = scores.mean(axis=1), 0.08 if self.group == "all" else 0.2
        layers = [
            segments((0, scores[0]), (1, scores[1]), "data", weight=thin),
            segments((-0.07, MEAN), (1.07, MEAN), "mean", _("class mean"), 0.6),
            segments((0, means[0]), (1, means[1]), "residual", weight=1.6),
            points([0, 1], means, "residual", weight=1.4),
            labels(-0.1, means[0], [number(means[0], 1)], "end"),
            labels(1.1, means[1], [number(means[1], 1)], "start"),
        ]
        return Scene(tests, axis, layers, _("The group, from test to test"))

    def _message(self, picked: Ints, means: Floats) -> str:
        if self.group == "all":
            return say("whole class", mean=number(MEAN), sd=number(SD))
        skill = round(deal(self.luck, self.seed)[0][picked].mean(), 1)
        first, second = (number(mean - skill, 1) for mean in means)
        return say("skill and luck", skill=number(skill, 1), first=first, second=second)

    def screen(self) -> Screen:
        scores, fit = self._scores, self.fit
        picked = np.argsort(fit.x)[slice(*RANKS[self.group])]
        means = scores[:, picked].mean(axis=1).round(1)  # so that the numbers shown add up
        first, second = means
        change = round(second - first, 1)
        axis = Axis.around([28, 92, *scores.flat], _("score"), margin=0.03)
        readouts = [
            Readout("first", _("mean, test 1"), number(first, 1), "residual"),
            Readout("second", _("mean, test 2"), number(second, 1), "residual"),
            Readout("change", _("change"), number(change, 1)),
        ]
        if self.show_line:
            readouts.append(Readout("r", "r", number(fit.r, 2)))
            readouts.append(Readout("b1", _("slope"), number(fit.b1, 2), "fit"))
        groups = _("All"), _("Bottom"), _("Middle"), _("Top")
        return Screen(
            task=say("retest task"),
            controls=[
                self.choice("group", _("Group"), dict(zip(RANKS, groups, strict=True))),
                self.choice("luck", _("Luck"), {share: percent(share) for share in LUCK}),
                self.toggle("swapped", _("Pick by test 2")),
                self.toggle("show_line", _("Show the line")),
                button("new", _("New class"), partial(setattr, self, "seed", self.seed + 1)),
            ],
            panels=[self._cloud(fit, picked, axis), self._paths(scores[:, picked], axis)],
            readouts=readouts,
            message=self._message(picked, means),
            goals={
                "gain with no lesson": self.group == "bottom" and change > 12,
                "top group rises": self.group == "top" and change > 5,
                "group that stays": self.group != "all" and self.luck >= 0.5 and abs(change) < 2,
            },
        )
