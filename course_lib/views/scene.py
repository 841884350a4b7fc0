"""A picture described once: axes and layers of plain marks, or a table of cells.

The labs' canvas draws these live, and `still` draws them with matplotlib.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from course_lib.inputs import Floats, Ints
from course_lib.views.axis import Axis

Kind = Literal["points", "segments", "curve", "area", "rects", "squares", "labels"]
Align = Literal["start", "middle", "end"]
Corner = tuple[ArrayLike, ArrayLike]


@dataclass(frozen=True, eq=False)
class Layer:
    """Marks of one kind and one role. Each row of `xy` is x, y or x₀, y₀, x₁, y₁."""

    kind: Kind
    xy: Floats
    role: str  # a key of palette.STYLES
    legend: str = ""
    weight: float = 1  # scales a point's size, a line's width, or an area's depth of colour
    texts: Sequence[str] = ()
    align: Align = "middle"


def _rows(*columns: ArrayLike) -> Floats:
    return np.column_stack(np.broadcast_arrays(*columns)).astype(float)


def _through(
    kind: Kind, x: ArrayLike, y: ArrayLike, role: str = "data", legend: str = "", weight: float = 1
) -> Layer:
    return Layer(kind, _rows(x, y), role, legend, weight)


def _between(
    kind: Kind, start: Corner, end: Corner, role: str, legend: str = "", weight: float = 1
) -> Layer:
    return Layer(kind, _rows(*start, *end), role, legend, weight)


points = partial(_through, "points")
curve = partial(_through, "curve")  # a line through the points in turn; NaN lifts the pen
area = partial(_through, "area")  # a filled polygon
segments = partial(_between, "segments")
rects = partial(_between, "rects")


def squares(x: ArrayLike, y0: ArrayLike, y1: ArrayLike, role: str, legend: str = "") -> Layer:
    """Squares, as the eye sees them, each with one side from (x, y₀) to (x, y₁).

    A square stands to the right of that side where y₁ is the higher end, and else to the left.
    """
    return Layer("squares", _rows(x, y0, x, y1), role, legend)


def labels(x: ArrayLike, y: ArrayLike, texts: Sequence[str], align: Align = "middle") -> Layer:
    return Layer("labels", _rows(x, y), "ink", texts=texts, align=align)


def point_size(n: int) -> float:
    """Smaller points for a bigger crowd."""
    return 1.0 if n <= 40 else 0.7 if n <= 400 else 0.45


@dataclass(frozen=True, eq=False)
class Handles:
    """The points of a scene that can be moved, and what moving them does."""

    x: Floats
    y: Floats
    move: Callable[[int, float, float], None]
    roles: Sequence[str] = ("data",)
    codes: Ints | None = None  # each handle's place in `roles`
    upright: bool = False  # they move only up and down
    drop: Callable[[], None] | None = None
    add: Callable[[float, float], None] | None = None
    remove: Callable[[int], None] | None = None
    describe: Callable[[int], str] | None = None  # for a screen reader, in place of x and y

    def layers(self) -> list[Layer]:
        """The handles as plain points."""
        codes = np.zeros(len(self.x)) if self.codes is None else self.codes
        size = point_size(len(self.x))
        return [
            points(self.x[codes == i], self.y[codes == i], role, weight=size)
            for i, role in enumerate(self.roles)
        ]


@dataclass(frozen=True, eq=False)
class Scene:
    x: Axis
    y: Axis
    layers: Sequence[Layer]
    title: str = ""
    handles: Handles | None = None
    width: float = 1  # its share of a row of panels


class Cell(NamedTuple):
    text: str = ""
    note: str = ""  # a smaller second line
    header: bool = False
    role: str = ""  # the colour of its tint
    tint: float = 0  # from 0 to 1
    lit: bool = False  # framed, to draw the eye
    warning: bool = False  # the note is a warning
    name: str = ""  # what a screen reader calls the field
    edit: Callable[[str], None] | None = None
    paste: Callable[[str], None] | None = None  # takes several cells at once
    invalid: bool = False
    remove: Callable[[], None] | None = None


@dataclass(frozen=True, eq=False)
class Grid:
    """A table. Its rows are of equal length."""

    rows: Sequence[Sequence[Cell]]
    title: str = ""
    legend: Sequence[tuple[str, str]] = ()  # each tint's role, and what it means
    names: Sequence[Cell] = ()  # fields for the names of its variables
    width: float = 1


Panel = Scene | Grid


class Readout(NamedTuple):
    """A live number beside the picture."""

    stat: str  # its `data-stat` in the page
    label: str
    text: str
    role: str = ""  # the colour of the mark that it measures
