"""`plot`: the picture of a result."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from course_lib.stats.anova import Anova
from course_lib.stats.line import LineFit
from course_lib.stats.shuffle import ShuffleTest
from course_lib.stats.table import ChiSquare, Contingency
from course_lib.text import label, listing, number, quoted, refusal, say
from course_lib.views import lines, models, tables
from course_lib.views.axis import Axis
from course_lib.views.scene import Panel, Scene
from course_lib.views.still import Picture, picture

if TYPE_CHECKING:  # this loads pandas
    from course_lib.stats.model import Model

VIEWS = {  # the first is the default
    "LineFit": ("line", "points", "residuals", "intervals"),
    "Model": ("residuals", "quantiles", "influence"),
    "Contingency": ("by_column", "by_row", "differences"),
    "ChiSquare": ("test",),
    "Anova": ("groups",),
    "ShuffleTest": ("shuffles",),
}


def plot(result: object, view: str | None = None, *, same_axes: bool = False) -> Picture:
    """The picture of a result, or of several side by side, given as {title: result}.

    A line has the views "line", "points", "residuals" and "intervals"; a table has "by_column",
    "by_row" and "differences"; a model has "residuals", "quantiles" and "influence".
    The picture's `.figure` is a matplotlib figure.
    """
    titled = result if isinstance(result, Mapping) and result else {"": result}
    panels: list[Panel] = []
    words = []
    for title, one in titled.items():
        own, alt = describe(one, view)
        panels += [replace(panel, title=str(title) or panel.title) for panel in own]
        words.append(f"{label(title)}: {alt}" if title else alt)
    return picture(_on_same_axes(panels) if same_axes else panels, " ".join(words))


def describe(result: object, view: str | None) -> tuple[list[Panel], str]:
    """The result's panels, and the same in words."""
    if not (views := VIEWS.get(type(result).__name__)):
        raise refusal("plot needs a result")
    if view is not None and view not in views:
        raise refusal("no such view", view=quoted(view), views=listing(map(quoted, views)))
    view = view or views[0]
    match result:
        case LineFit():
            kind = {"points": "alt of points", "residuals": "alt of residuals"}.get(view)
            alt = say(kind or "alt of a line", y=result.y_var, x=result.x_var, line=result.equation)
            return _of_line(result, view), alt
        case Contingency(names=(rows, columns)) if view == "differences":
            alt = say("alt of differences", rows=rows, columns=columns)
            return [tables.difference_grid(result)], alt
        case Contingency(names=names):
            bars, parts = names if view == "by_row" else names[::-1]
            alt = say("alt of a mosaic", parts=parts, bars=bars)
            return [tables.mosaic(result, view == "by_row")], alt
        case ChiSquare():
            alt = say("alt of χ²", chi2=number(result.chi2, 3), c=number(result.critical, 3))
            return [tables.difference_grid(result.table), tables.chi2_scene(result)], alt
        case Anova():
            means = listing(map(number, result.means))
            alt = say("alt of groups", y=result.y_var, x=result.x_var, means=means)
            return [lines.groups_scene(result)], alt
        case ShuffleTest():
            n, value = number(result.shuffles), number(result.observed, 3)
            alt = say("alt of shuffles", symbol=result.symbol, n=n, value=value)
            return [tables.shuffle_scene(result)], alt
    scene, alt = models.model_scene(cast("Model", result), view)
    return [scene], alt


def _of_line(fit: LineFit, view: str) -> list[Panel]:
    scene, rows = lines.line_scene(fit, view), lines.sample(fit.x, fit.y, lines.MOST_STILL)
    if len(rows) < len(fit.x):
        title = say("sample drawn", drawn=number(len(rows)), n=number(len(fit.x)))
        scene = replace(scene, title=title)
    if view == "line":  # one line among points needs no key
        scene = replace(scene, layers=[replace(layer, legend="") for layer in scene.layers])
    if view == "residuals":
        return [scene, lines.residual_scene(fit.x[rows], fit.residuals[rows], scene.x)]
    return [scene]


def _on_same_axes(panels: list[Panel]) -> list[Panel]:
    """The scenes, with axes of the same label stretched to one range."""
    scenes = [panel for panel in panels if isinstance(panel, Scene)]

    def widest(axis: Axis, among: list[Axis]) -> Axis:
        alike = [other for other in among if other.label == axis.label]
        low, high = min(a.low for a in alike), max(a.high for a in alike)
        room = 0.02 * (high - low)  # a narrow scene's own margin is too small on the joint axis
        return replace(axis, low=low - room, high=high + room)

    xs, ys = [scene.x for scene in scenes], [scene.y for scene in scenes]
    return [
        replace(p, x=widest(p.x, xs), y=widest(p.y, ys)) if isinstance(p, Scene) else p
        for p in panels
    ]
