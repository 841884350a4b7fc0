"""Two columns of any types, pictured together and each alone."""

from dataclasses import replace

import numpy as np

from course_lib.inputs import Floats, Ints
from course_lib.stats.anova import Anova
from course_lib.stats.relation import Analysis
from course_lib.stats.table import ChiSquare
from course_lib.text import _, number
from course_lib.views.axis import Axis
from course_lib.views.lines import MOST_DRAWN, dots, group_means, line_scene, sample, spread
from course_lib.views.scene import Scene, labels, rects
from course_lib.views.tables import mosaic

BINS = 16
MOST_NAMED = 15  # more categories than this have no room for their names


def _turned(scene: Scene) -> Scene:
    """The scene with its axes swapped."""
    layers = [
        replace(layer, xy=layer.xy.reshape(-1, 2)[:, ::-1].reshape(layer.xy.shape))
        for layer in scene.layers
    ]
    return replace(scene, x=scene.y, y=scene.x, layers=layers)


def _histogram(values: Floats, axis: Axis) -> Scene:
    edges = np.linspace(axis.low, axis.high, BINS + 1)
    counts = np.histogram(values, edges)[0]
    bars = rects((edges[:-1], 0), (edges[1:], counts), "data", weight=2)
    return Scene(axis, Axis(0, max(1.1 * counts.max(), 5), _("count"), ()), [bars])


def _bars(names: tuple[str, ...], counts: Ints, label: object) -> Scene:
    places, end = np.arange(len(names)), max(1.1 * counts.max(), 5)
    layers = [rects((0, places - 0.3), (counts, places + 0.3), "data", weight=2)]
    axis = Axis.of_categories(names, label)
    if len(names) > MOST_NAMED:
        axis = replace(axis, named=())
    else:
        layers.append(labels(0.06 * end, places, list(map(number, counts)), "start"))
    return Scene(Axis(0, end, _("count"), ()), axis, layers)


def alone_and_together(analysis: Analysis) -> tuple[Scene, Scene, Scene]:
    """X alone, both together, and Y alone."""
    result = analysis.result
    if isinstance(result, ChiSquare):
        table = result.table
        return (
            _bars(table.rows, table.row_totals, table.names[0]),
            mosaic(table, by_row=True),
            _bars(table.columns, table.column_totals, table.names[1]),
        )
    if isinstance(result, Anova):
        rows = sample(result.values, result.values)
        across = Axis.of_categories(result.groups, result.x_var)
        up = Axis.around(result.values, result.y_var)
        points = dots(spread(result.codes[rows]), result.values[rows])
        together = Scene(across, up, [points, group_means(result.means)])
        groups = _bars(result.groups, result.sizes, result.x_var)
        values = _histogram(result.values, up)
        if analysis.swapped:
            return values, replace(_turned(together), y=groups.y), groups
        return groups, together, _turned(values)
    together = line_scene(result, "points", MOST_DRAWN)
    return _histogram(result.x, together.x), together, _turned(_histogram(result.y, together.y))
