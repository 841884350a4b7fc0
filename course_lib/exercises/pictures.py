"""Plots to be read in a question."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from course_lib.text import _, listing, number, say
from course_lib.views.axis import Axis
from course_lib.views.scene import Scene, curve, points
from course_lib.views.still import Picture, picture

Cloud = tuple[Sequence[float], Sequence[float]]


class Plots(NamedTuple):
    scenes: Sequence[Scene]
    alt: str

    def __call__(self) -> Picture:
        return picture(self.scenes, self.alt)


def plots(x_label: str, y_label: str, *clouds: Cloud, role: str = "data") -> Plots:
    """Bare scatter plots on one scale, lettered if there are several.

    The alternative text reads out the points, which lets a listener try but describes no pattern.
    """
    across = Axis.around([x for xs, ys in clouds for x in xs], x_label)
    up = Axis.around([y for xs, ys in clouds for y in ys], y_label)
    signed = min(min(ys) for xs, ys in clouds) < 0
    zero = [curve([across.low, across.high], 0, "mean")] if signed else []
    scenes, alt = [], [_("Across: {x}. Up: {y}.").format(x=x_label, y=y_label)]
    for letter, (xs, ys) in zip(ascii_uppercase, clouds, strict=False):
        title = _("Plot {letter}").format(letter=letter) if len(clouds) > 1 else ""
        scenes.append(Scene(across, up, [*zero, points(xs, ys, role)], title))
        pairs = [f"({listing(map(number, pair))})" for pair in zip(xs, ys, strict=True)]
        said = "points of a lettered plot" if title else "points of a plot"
        alt.append(say(said, letter=letter, points=listing(pairs, len(pairs))))
    return Plots(scenes, " ".join(alt))
