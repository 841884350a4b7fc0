"""The lab inside a build-it task."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import course_lib
from course_lib.exercises.answers import read_number
from course_lib.exercises.questions import Build
from course_lib.labs import scatter, shapes
from course_lib.labs.core.lab import Lab, Screen
from course_lib.labs.core.points import PointsLab
from course_lib.text import DataError, _, number, say
from course_lib.views.scene import Cell, Grid


class _Typed(PointsLab):
    """With its points in a table too, since a task may need exact values.

    Each such lab keeps its name, so that Copy as code gives a call that works.
    """

    def screen(self) -> Screen:
        screen, points = super().screen(), range(len(self.x))
        heads = [Cell(text, header=True) for text in ["", *(number(i + 1) for i in points)]]
        rows = [[Cell(a, header=True), *(self._cell(a, i) for i in points)] for a in "xy"]
        return replace(screen, panels=[*screen.panels, Grid([heads, *rows], _("The points"))])

    def _cell(self, axis: str, i: int) -> Cell:
        name = f"{_('Point {i}').format(i=i + 1)}, {axis}"
        text = number(getattr(self, axis)[i], digits=8, grouped=False)
        return Cell(text, name=name, edit=partial(self._type, axis, i))

    def _type(self, axis: str, i: int, text: str) -> None:
        with suppress(DataError):  # half a number, such as "-", moves nothing
            self.move(i, **{"x": self.x[i], "y": self.y[i], axis: read_number(text)})


class ScatterLab(_Typed, scatter.ScatterLab):
    pass


class ShapesLab(_Typed, shapes.ShapesLab):
    """For a task that comes before r and the line: it shows only the means and the SDs."""

    def screen(self) -> Screen:
        return replace(super().screen(), task=say("typing task"), controls=[], goals={})


def lab_for(question: Build, kept: object = None) -> Lab:
    """The question's lab, holding the data that were kept. Reset leads to the question's own."""
    name = question.lab_name
    typed = {"ScatterLab": ScatterLab, "ShapesLab": ShapesLab}
    make: Callable[..., Lab] = typed.get(name) or getattr(course_lib, name)
    lab = make(*question.start, **question.labels)
    match kept:
        case {"arguments": {"counts": list()} | {"x": list(), "y": list()} as arguments}:
            own = {"names", *lab.arguments()}  # `check` takes any lab, with any other arguments
            with suppress(ValueError, TypeError), lab.changing():
                lab.resume(make(**{n: value for n, value in arguments.items() if n in own}))
    return lab
