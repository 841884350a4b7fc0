"""The lab on confounding: fertiliser and harvest, with the soil acting on both."""

from functools import partial

import numpy as np

from course_lib.inputs import Floats, checked_seed
from course_lib.labs.core.lab import Lab, Screen, button, one_of, sentences
from course_lib.stats.line import LineFit, fit_line
from course_lib.text import _, number, say
from course_lib.views.axis import Axis
from course_lib.views.lines import straight
from course_lib.views.palette import group_role
from course_lib.views.scene import Readout, Scene, curve, points

EACH = 100  # fields of each soil
SOIL = np.repeat([-1, 0, 1], EACH)  # poor, average, rich
OWN_CHOICE = np.tile(np.linspace(-2.8, 2.8, EACH), 3)  # bags, spread alike on every soil
EXTRA_BAGS = {"poor": -2, "neither": 0, "rich": 2}  # for each step up in soil
EFFECTS = -2, -1, 0, 1, 2  # tonnes for each bag
STRENGTHS = 0, 4, 8, 12  # tonnes for each step up in soil


def within_soil(values: Floats) -> Floats:
    """Each value, measured from the mean of the fields with the same soil."""
    by_soil = values.reshape(-1, EACH)
    return np.asarray(by_soil - by_soil.mean(axis=1, keepdims=True)).ravel()


class ConfoundingLab(Lab):
    """Simulated fields, whose true `effect` of fertiliser you set, and then try to measure.

    Farmers give more to the soil that they `favour`, and `strength` is the soil's own effect.
    `.x`, `.y`, `.soil` and `.fit` are the survey, and `.experiment` the line under random
    assignment. Each `seed` is another year.
    """

    def __init__(
        self,
        *,
        effect: int = 1,
        favour: str = "neither",
        strength: int = 8,
        hold_soil: bool = False,
        show_experiment: bool = False,
        seed: int = 1,
    ) -> None:
        super().__init__()
        self.effect, self.strength = one_of(effect, EFFECTS), one_of(strength, STRENGTHS)
        self.favour, self.seed = one_of(favour, EXTRA_BAGS), checked_seed(seed)
        self.hold_soil, self.show_experiment = bool(hold_soil), bool(show_experiment)

    def _harvest(self, bags: Floats) -> Floats:
        chance = np.random.default_rng([self.seed, 0]).normal(0, 2, len(SOIL))
        return 35 + self.effect * bags + self.strength * self.soil + chance

    @property
    def soil(self) -> Floats:
        """Each field's soil: −1 is poor, 0 average and 1 rich."""
        return SOIL.astype(float)

    @property
    def x(self) -> Floats:
        """The bags that the farmers chose."""
        return 5 + EXTRA_BAGS[self.favour] * self.soil + OWN_CHOICE

    @property
    def y(self) -> Floats:
        """Their harvests."""
        return self._harvest(self.x)

    @property
    def fit(self) -> LineFit:
        """The crude line, which ignores the soil."""
        return fit_line(self.x, self.y)

    @property
    def experiment(self) -> LineFit:
        """The line if the same bags are dealt to the fields at random, before anything grows."""
        bags = np.random.default_rng([self.seed, 1]).permutation(self.x)
        return fit_line(bags, self._harvest(bags))

    def _scene(self, fit: LineFit, harvest: Axis, title: str, slope: float | None = None) -> Scene:
        """The fields and their line. A `slope` is drawn through each soil, if soils are shown."""
        axes, centre = (Axis(-0.3, 10.3, _("fertiliser (bags)")), harvest), (fit.x_mean, fit.y_mean)
        layers = [] if self.hold_soil else [points(fit.x, fit.y, weight=0.5)]
        soils = _("poor soil"), _("average soil"), _("rich soil")
        for i, name in enumerate(soils if self.hold_soil else ()):
            x, y = fit.x.reshape(-1, EACH)[i], fit.y.reshape(-1, EACH)[i]
            layers.append(points(x, y, group_role(i), name, 0.5))
            if slope is not None:
                ends = np.array([x.min(), x.max()])
                heights = y.mean() + slope * (ends - x.mean())
                layers.append(curve(ends, heights, "ink", _("one soil") if i == 2 else ""))
        layers.append(straight(axes, centre, fit.b1, "fit", _("all fields")))
        layers.append(straight(axes, centre, self.effect, "mean", _("true effect")))
        return Scene(*axes, layers, title)

    def _message(self) -> str:
        if self.favour == "neither":
            verdict = "soil does not pick"
        elif not self.strength:
            verdict = "soil does not matter"
        else:
            verdict = "slope too low" if self.favour == "poor" else "slope too high"
        return sentences(say(verdict), say("chance picks") if self.show_experiment else "")

    def screen(self) -> Screen:
        crude, experiment = self.fit, self.experiment
        adjusted = fit_line(within_soil(crude.x), within_soil(crude.y)).b1
        usual = crude.y_mean + np.array([-18, 18])  # so that the scale seldom changes
        harvest = Axis.around([*usual, *crude.y, *experiment.y], _("harvest (tonnes)"), 0.04)
        panels = [self._scene(crude, harvest, _("Survey: the farmers choose"), adjusted)]
        readouts = [
            Readout("effect", _("true effect"), number(self.effect, 2), "mean"),
            Readout("crude", _("crude slope"), number(crude.b1, 2), "fit"),
        ]
        if self.hold_soil:
            readouts.append(Readout("adjusted", _("adjusted slope"), number(adjusted, 2), "ink"))
        if self.show_experiment:
            panels.append(self._scene(experiment, harvest, _("Experiment: chance chooses")))
            readouts.append(Readout("experiment", _("experiment"), number(experiment.b1, 2), "fit"))
        favoured = {"poor": _("Poor soil"), "neither": _("None"), "rich": _("Rich soil")}
        hidden = self.effect != 0 and abs(crude.b1) < 0.3
        return Screen(
            task=say("confounding task"),
            controls=[
                self.choice("favour", _("Extra bags"), favoured),
                self.choice("effect", _("Effect of a bag"), {b: number(b) for b in EFFECTS}),
                self.choice("strength", _("Effect of soil"), {c: number(c) for c in STRENGTHS}),
                self.toggle("hold_soil", _("Hold the soil fixed")),
                self.toggle("show_experiment", _("Assign at random")),
                button("new", _("Another year"), partial(setattr, self, "seed", self.seed + 1)),
            ],
            panels=panels,
            readouts=readouts,
            message=self._message(),
            goals={
                "useless looks useful": self.effect == 0 and crude.b1 > 1.5,
                "hide an effect": hidden and self.show_experiment,
                "unfair but right": self.favour != "neither" and abs(crude.b1 - self.effect) < 0.3,
            },
        )
