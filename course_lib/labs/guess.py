"""The game of section 5.7: guess r from the picture."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from course_lib import inputs
from course_lib.data.clouds import cloud
from course_lib.inputs import Floats
from course_lib.labs.core.lab import Lab, Screen, button, sentences
from course_lib.stats.sums import frozen
from course_lib.text import _, number, refusal, say
from course_lib.views.axis import Axis
from course_lib.views.lines import dots
from course_lib.views.scene import Handles, Readout, Scene, labels, points, segments

CLOSE = 0.1  # a guess this near to r is a hit


class Round(NamedTuple):
    x: Floats
    y: Floats
    r: float
    flat: bool


@lru_cache(maxsize=1024)
def deal(seed: int, i: int) -> Round:
    """Round i of a game. Every third cloud is squashed, which changes its look and not its r."""
    rng, flat = np.random.default_rng([seed, i]), i % 3 == 2
    r = int(rng.choice([-1, 1]) * rng.integers(70 if flat else 0, 99)) / 100
    x, y = cloud(r, 60, int(rng.integers(2**32)))
    y = y / 4 if flat else y
    frozen(x, y)
    return Round(x, y, r, flat)


class GuessLab(Lab):
    """Clouds, one after another, whose r stays hidden until you have guessed it.

    Each `seed` is another game. `earlier`, `guess` and `checked` resume one. `.x` and `.y` are
    the cloud on screen now.
    """

    def __init__(
        self,
        seed: int = 1,
        *,
        earlier: Sequence[float] = (),
        guess: float = 0,
        checked: bool = False,
    ) -> None:
        super().__init__()
        guesses = np.append(inputs.column(earlier, "earlier"), inputs.column([guess], "guess"))
        if not (abs(guesses) <= 1).all():
            raise refusal("bad guess")
        self.seed, self.checked = inputs.checked_seed(seed), bool(checked)
        self.earlier, self.guess = tuple(guesses[:-1].tolist()), float(guesses[-1])

    @property
    def _round(self) -> Round:
        return deal(self.seed, len(self.earlier))

    @property
    def x(self) -> Floats:
        """The x of the cloud on screen now."""
        return self._round.x

    @property
    def y(self) -> Floats:
        """The y of the cloud on screen now."""
        return self._round.y

    def _slide(self, i: int, x: float, y: float) -> None:
        if not self.checked:
            self.guess = min(max(y, -1.0), 1.0)

    def _next(self) -> None:
        self.earlier, self.guess, self.checked = (*self.earlier, self.guess), 0.0, False

    def _scale(self) -> Scene:
        layers = [segments((0, -1), (0, 1), "shade")]
        if self.checked:
            r = self._round.r
            layers += [points(0.8, r, weight=1.2), labels(1.3, r, ["r"], "start")]
        said = say("guess aloud", guess=number(self.guess, 2))
        place = np.zeros(1), np.array([self.guess])
        handles = Handles(*place, self._slide, ["guess"], upright=True, describe=lambda i: said)
        return Scene(Axis(-1, 2, _("guess"), ()), Axis(-1.1, 1.1, "r"), layers, "", handles, 0.4)

    def _verdict(self, misses: list[float]) -> str:
        if not self.checked:
            return say("sign first")
        miss, r = misses[-1], self._round.r
        if miss <= CLOSE:
            verdict = "guess hit"
        elif self.guess * r < 0:
            verdict = "guess of the wrong sign"
        elif abs(self.guess) < abs(r):
            verdict = "guess too weak"
        else:
            verdict = "guess too strong"
        flat = say("squashed cloud") if self._round.flat else ""
        return sentences(say(verdict, miss=number(miss, 2)), flat)

    def screen(self) -> Screen:
        guesses = [*self.earlier, *[self.guess] * self.checked]
        misses = [round(abs(guess - deal(self.seed, i).r), 2) for i, guess in enumerate(guesses)]
        hits = [miss <= CLOSE for miss in misses]
        reach = max(3.5, 1.05 * float(np.abs([self.x, self.y]).max()))
        axes = Axis(-reach, reach, "x"), Axis(-reach, reach, "y")
        score = _("{hits} of {rounds}").format(hits=number(sum(hits)), rounds=number(len(hits)))
        check = partial(setattr, self, "checked", True)
        return Screen(
            task=say("guess task"),
            controls=[
                button("check", _("Check"), check, not self.checked),
                button("next", _("Next cloud"), self._next, self.checked),
            ],
            panels=[Scene(*axes, [dots(self.x, self.y)]), self._scale()],
            readouts=[
                Readout("round", _("round"), number(len(self.earlier) + 1)),
                Readout("guess", _("your guess"), number(self.guess, 2), "guess"),
                Readout("r", "r", number(self._round.r, 2) if self.checked else "?", "data"),
                Readout("score", _("hits"), score),
            ],
            message=self._verdict(misses),
            goals={
                "three hits": any(sum(hits[i : i + 3]) == 3 for i in range(len(hits))),
                "hit a flat cloud": any(hits[2::3]),  # every third, as `deal` has it
            },
        )
