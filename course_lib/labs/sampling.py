"""The lab of "How sure is the line?": the slope varies from sample to sample."""

from dataclasses import replace
from functools import partial

import numpy as np

from course_lib import inputs
from course_lib.inputs import Data, Floats, Ints, Pair
from course_lib.labs.core.lab import (
    Control,
    Goals,
    Lab,
    Screen,
    button,
    one_of,
    required,
    sentences,
)
from course_lib.labs.core.points import Cloud, left_out, steady
from course_lib.stats.line import LineFit
from course_lib.stats.sampling import Lines, lines, noisy, resampled_rows
from course_lib.text import _, number, percent, refusal, say
from course_lib.views.axis import Axis
from course_lib.views.lines import dots, straight
from course_lib.views.sampling import fan, intervals_scene, picked, slopes_scene
from course_lib.views.scene import Readout, Scene

BETA0, BETA1 = 30, 3  # the true line
SIZES, NOISES, LEVELS = (6, 24, 96), (4, 8, 16), (0.8, 0.95, 0.99)
SPREADS = {2: "5–7", 4: "4–8", 8: "2–10"}  # the width of the range of x
MOST_SAMPLES, MOST_POINTS = 5000, 1000  # every screen fits all the samples again
GOALS = ["falling sample", "steady with six", "interval that misses", "far resample"]


class SamplingLab(Lab):
    """Samples from a true line, and then resamples of one of them. Given x and y, only resamples.

    `simple` leaves just the buttons that draw. `.fit` is the line of the sample on screen now,
    and `.slopes` are those in the histogram.
    """

    def __init__(
        self,
        x: Data = None,
        y: Data = None,
        *,
        names: Pair = None,
        units: Pair = None,
        n: int = 24,
        noise: float = 8,
        spread: int = 8,
        samples: int = 1,
        resamples: int = 0,
        show_intervals: bool = False,
        level: float = 0.95,
        simple: bool = False,
        seed: int = 3,
    ) -> None:
        super().__init__()
        self.data = None if x is None and y is None else Cloud.of(x, y, names, units)
        if self.data and not 3 <= required(self.data.outcome).n <= MOST_POINTS:
            raise refusal("points to resample", most=number(MOST_POINTS))
        if self.data and ((n, noise, spread, samples) != (24, 8, 8, 1) or show_intervals):
            raise refusal("settings without a true line")
        if samples not in range(1, MOST_SAMPLES + 1) or resamples not in range(MOST_SAMPLES + 1):
            raise refusal("number of samples", most=number(MOST_SAMPLES))
        self.samples, self.resamples = int(samples), max(int(resamples), 1 if self.data else 0)
        self.n, self.noise = one_of(n, SIZES), one_of(noise, NOISES)
        self.spread, self.level = one_of(spread, SPREADS), one_of(level, LEVELS)
        self.show_intervals, self.simple = bool(show_intervals), bool(simple)
        self.seed = inputs.checked_seed(seed)

    def _drawn(self) -> tuple[Floats, Floats]:
        """Every sample has the same x, evenly spaced about 6, and new errors."""
        x = 6 + self.spread * ((np.arange(self.n) + 0.5) / self.n - 0.5)
        y = noisy(BETA0 + BETA1 * x, self.noise, self.samples, self.seed)
        return np.broadcast_to(x, y.shape), y

    def _sample(self) -> Cloud:
        if self.data:
            return self.data
        x, y = self._drawn()
        cloud = Cloud.of(x[-1], y[-1], ("study time", "score"), ("hours", "points"))
        y_axis = Axis(0, 100, cloud.y_axis.label).holding(cloud.y)
        return cloud.on(Axis(0, 12, cloud.x_axis.label), y_axis)

    def _rows(self, sample: Cloud) -> Ints:
        return resampled_rows(len(sample.x), self.resamples, self.seed)

    def _lines(self) -> Lines:
        if not self.resamples:
            return lines(*self._drawn())
        rows = self._rows(sample := self._sample())
        return lines(sample.x[rows], sample.y[rows])

    @property
    def fit(self) -> LineFit:
        """The line of the newest sample, or of the one that is being resampled."""
        return required(self._sample().outcome)

    @property
    def slopes(self) -> Floats:
        """The slope of each sample or resample so far. It is NaN where all x are equal."""
        return self._lines().b1

    def _controls(self) -> list[Control]:
        counter, count = "samples", self.samples
        labels = {"one": _("Draw 1 sample"), "hundred": _("Draw 100")}
        if self.resamples:
            counter, count = "resamples", self.resamples
            labels = {"one": _("Resample once"), "hundred": _("Resample 100 times")}
        controls = [
            button(key, labels[key], partial(setattr, self, counter, total), total <= MOST_SAMPLES)
            for key, total in {"one": count + 1, "hundred": count + 100}.items()
        ]
        if self.simple or self.data:
            return controls
        kept = self.resamples > 0
        controls += [
            self.toggle("show_intervals", _("Intervals"))._replace(enabled=not kept),
            self.toggle("resamples", _("Bootstrap"), self._keep_sample)._replace(value=kept),
        ]
        if kept:
            return controls
        controls += [
            self.choice("n", "n", {n: number(n) for n in SIZES}),
            self.choice("noise", _("noise σ"), {sd: number(sd) for sd in NOISES}),
            self.choice("spread", _("range of x"), SPREADS),
        ]
        level = self.choice("level", _("level"), {level: percent(level) for level in LEVELS})
        return [*controls, level] if self.show_intervals else controls

    def _keep_sample(self, kept: bool) -> None:
        self.resamples = int(kept)

    def _slope_axis(self, slopes: Floats, centre: float, fit: LineFit) -> Axis:
        """It holds still while it can, so that a narrower histogram looks narrower."""
        least = (4 * fit.se_b1 or abs(fit.b1) or 1) if self.data else 6
        reach = max(least, 1.05 * abs(slopes - centre).max(initial=0))
        return Axis(centre - reach, centre + reach, _("slope b₁"))

    def _sampled(self, sample: Cloud, fit: LineFit, fitted: Lines) -> Screen:
        axis = self._slope_axis(fitted.b1, BETA1, fit)
        intervals = fitted.slope_intervals(self.level)
        missed = (intervals.low > BETA1) | (intervals.high < BETA1)
        truth = straight(sample.axes, (0, BETA0), BETA1, "ink", _("true line"))
        layers = [*fan(fitted, sample.x_axis), replace(truth, weight=0.7), dots(fit.x, fit.y)]
        beside = slopes_scene(fitted.b1, axis, BETA1, _("true slope"))
        readouts = [
            Readout("drawn", _("samples"), number(self.samples), "fit"),
            Readout("sd", _("SD of slopes"), _sd(fitted.b1, 10), "fit"),
            Readout("b1", _("newest b₁"), number(fit.b1, 2), "data"),
            *([] if self.simple else [Readout("se", _("its SE"), number(fit.se_b1, 2), "data")]),
        ]
        message = say("the true line", b0=number(BETA0), b1=number(BETA1))
        if self.show_intervals:
            beside = intervals_scene(intervals, missed, axis, BETA1)
            readouts.append(Readout("covered", _("cover β₁"), percent(1 - missed.mean(), 1), "fit"))
            ends = {"low": number(intervals.low[-1], 2), "high": number(intervals.high[-1], 2)}
            message = say("interval misses" if missed[-1] else "interval covers", **ends)
        goals: Goals = {
            "falling sample": fit.b1 < 0,
            "steady with six": self.n == 6 and self.samples >= 100 and fitted.b1.std(ddof=1) < 1,
            "interval that misses": self.show_intervals and missed[-1],
        }
        panels = [Scene(*sample.axes, layers), beside]
        return Screen(say("sampling task"), panels, readouts, self._controls(), message, goals)

    def _resampled(self, sample: Cloud, fit: LineFit, fitted: Lines) -> Screen:
        slopes, scale = fitted.b1[~np.isnan(fitted.b1)], 100 * (fit.se_b1 or abs(fit.b1) or 1)
        times = np.bincount(self._rows(sample)[-1], minlength=fit.n)
        own = straight(sample.axes, (fit.x_mean, fit.y_mean), fit.b1, "ink", _("sample's line"))
        layers = [*fan(fitted, sample.x_axis), replace(own, weight=0.7), *picked(fit, times)]
        beside = slopes_scene(slopes, self._slope_axis(slopes, fit.b1, fit), fit.b1, "b₁")
        readouts = [
            Readout("drawn", _("resamples"), number(self.resamples), "fit"),
            Readout("sd", _("SD of slopes"), _sd(slopes, scale), "fit"),
            Readout("newest", _("newest b₁"), steady(fitted.b1[-1], scale), "data"),
            Readout("b1", _("sample's b₁"), steady(fit.b1, scale), "ink"),
            Readout("se", _("its SE"), steady(fit.se_b1, scale), "ink"),
        ]
        words = [say("points left out", out=number(sum(times == 0)), n=number(fit.n))]
        if len(slopes) >= 100:
            low, high = (steady(end, scale) for end in np.quantile(slopes, [0.025, 0.975]))
            words.append(say("middle of the slopes", low=low, high=high))
        if lost := self.resamples - len(slopes):
            words.append(say("resamples without a line", n=number(lost)))
        message = sentences(*words, left_out(sample.n_dropped, fit.n, fit.n))
        goals: Goals = {"far resample": abs(fitted.b1[-1] - fit.b1) > fit.se_b1 > 0}
        panels = [Scene(*sample.axes, layers), beside]
        return Screen(say("resampling task"), panels, readouts, self._controls(), message, goals)

    def screen(self) -> Screen:
        sample, describe = self._sample(), self._resampled if self.resamples else self._sampled
        screen = describe(sample, required(sample.outcome), self._lines())
        names = GOALS[-1:] if self.data else GOALS[:1] if self.simple else GOALS
        return replace(screen, goals={name: screen.goals.get(name) for name in names})

    def given(self) -> dict[str, object]:
        return self.data.arguments() if self.data else dict.fromkeys(["x", "y", "names", "units"])


def _sd(slopes: Floats, scale: float) -> str:
    return steady(slopes.std(ddof=1), scale) if len(slopes) > 1 else "–"
