"""Pictures of many fitted lines: their fan, their slopes, and their intervals."""

import numpy as np
from numpy.typing import NDArray

from course_lib.inputs import Floats, Ints
from course_lib.stats.line import Interval, LineFit
from course_lib.stats.sampling import Lines
from course_lib.text import _
from course_lib.views.axis import Axis
from course_lib.views.scene import Layer, Scene, point_size, points, rects, segments

LATEST = 100  # more lines or intervals than this would merge into one patch


def fan(lines: Lines, x_axis: Axis) -> list[Layer]:
    """The earlier lines, thin, and the newest."""
    left, right = (lines.b0 + lines.b1 * x for x in (x_axis.low, x_axis.high))

    def drawn(rows: slice, role: str, legend: str, weight: float) -> Layer:
        return segments((x_axis.low, left[rows]), (x_axis.high, right[rows]), role, legend, weight)

    thin = 0.3 if len(left) <= 20 else 0.1
    earlier = drawn(slice(-LATEST, -1), "fit", _("earlier lines"), thin)
    return [earlier, drawn(slice(-1, None), "data", _("newest line"), 1.1)]


def picked(fit: LineFit, times: Ints) -> list[Layer]:
    """A sample's points. The area of each shows how often a resample drew it."""
    size, out = 0.8 * point_size(fit.n), times == 0
    layers = [points(fit.x[out], fit.y[out], "shade", _("left out"), size)]
    for k in np.unique(times[~out]):
        layers.append(points(fit.x[times == k], fit.y[times == k], weight=size * k**0.5))
    return layers


def slopes_scene(slopes: Floats, axis: Axis, centre: float, name: str) -> Scene:
    """A histogram, with the newest slope and the one that they all estimate."""
    counts, edges = np.histogram(slopes, np.linspace(axis.low, axis.high, 50))
    top, seen = 1.1 * max(counts.max(), 8), counts > 0
    layers = [
        rects((edges[:-1][seen], 0), (edges[1:][seen], counts[seen]), "fit", _("slopes"), 2.5),
        segments((centre, 0), (centre, top), "ink", name, 0.7),
        points(slopes[-1:], 0.03 * top, "data", _("newest slope"), 1.2),
    ]
    return Scene(axis, Axis(0, top, _("number of lines")), layers)


def intervals_scene(
    intervals: Interval, missed: NDArray[np.bool_], axis: Axis, truth: float
) -> Scene:
    """The latest intervals, one above another."""
    low, high, missed = intervals.low[-LATEST:], intervals.high[-LATEST:], missed[-LATEST:]
    row = np.arange(len(low)) + len(intervals.low) - len(low) + 1
    y_axis = Axis(row[0] - 1, row[0] + max(len(row), 10) * 1.01, _("sample"))
    width = 0.9 if len(row) <= 30 else 0.4

    def drawn(rows: NDArray[np.bool_], role: str, legend: str, weight: float) -> Layer:
        return segments((low[rows], row[rows]), (high[rows], row[rows]), role, legend, weight)

    layers = [
        drawn(~missed, "fit", _("covers"), width),
        drawn(missed, "alert", "", width + 0.4),
        points((low + high)[missed] / 2, row[missed], "alert", _("misses"), 0.7),
        segments((truth, y_axis.low), (truth, y_axis.high), "ink", _("true slope"), 0.7),
    ]
    return Scene(axis, y_axis, layers)
