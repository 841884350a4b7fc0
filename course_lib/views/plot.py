"""`plot`: the picture of a result."""

from collections.abc import Mapping
from dataclasses import replace

from course_lib.inputs import DataError
from course_lib.stats.anova import Anova
from course_lib.stats.line import LineFit
from course_lib.stats.shuffle import ShuffleTest
from course_lib.stats.table import ChiSquare, Contingency
from course_lib.text import _, label, listing, number, quoted
from course_lib.views import lines, tables
from course_lib.views.axis import Axis
from course_lib.views.scene import Panel, Scene
from course_lib.views.still import Picture, picture

VIEWS: dict[type, tuple[str, ...]] = {  # the first is the default
    LineFit: ("line", "points", "residuals", "intervals"),
    Contingency: ("by_column", "by_row", "differences"),
    ChiSquare: ("test",),
    Anova: ("groups",),
    ShuffleTest: ("shuffles",),
}


def plot(result: object, view: str | None = None, *, same_axes: bool = False) -> Picture:
    """The picture of a result, or of several side by side, given as {title: result}.

    A line has the views "line", "points", "residuals" and "intervals"; a table has "by_column",
    "by_row" and "differences". The picture's `.figure` is a matplotlib figure.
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
    if type(result) not in VIEWS:
        raise DataError(_("plot takes a result, as in cl.plot(cl.fit_line(x, y))."))
    views = VIEWS[type(result)]
    if view is not None and view not in views:
        message = _("There is no view {view} of this result. Choose from {views}.")
        raise DataError(message.format(view=quoted(view), views=listing(map(quoted, views))))
    match result:
        case LineFit():
            return _of_line(result, view or "line")
        case Contingency():
            return _of_table(result, view or "by_column")
        case ChiSquare():
            alt = _("Heat map of O − E, and χ² = {chi2} on its curve; the critical value is {c}.")
            alt = alt.format(chi2=number(result.chi2, 3), c=number(result.critical, 3))
            return [tables.difference_grid(result.table), tables.chi2_scene(result)], alt
        case Anova():
            alt = _("{y} in each group of {x}, with the group means {means}.")
            means = listing(map(number, result.means))
            alt = alt.format(y=result.y_var, x=result.x_var, means=means)
            return [lines.groups_scene(result)], alt
    assert isinstance(result, ShuffleTest)
    alt = _("Histogram of {symbol} over {n} shuffles, with the observed {value} marked.")
    n, value = number(result.shuffles), number(result.observed, 3)
    return [tables.shuffle_scene(result)], alt.format(symbol=result.symbol, n=n, value=value)


def _of_line(fit: LineFit, view: str) -> tuple[list[Panel], str]:
    scene = lines.line_scene(fit, () if view == "points" else (view,))
    rows = lines.sample(fit.x, fit.y, 10 * lines.MOST_DRAWN)
    if len(rows) < len(fit.x):
        title = _("A sample of {drawn} of the {n} points")
        scene = replace(scene, title=title.format(drawn=number(len(rows)), n=number(len(fit.x))))
    if view == "line":  # one line among points needs no key
        scene = replace(scene, layers=[replace(layer, legend="") for layer in scene.layers])
    panels: list[Panel] = [scene]
    if view == "points":
        alt = _("Scatter plot of {y} against {x}.")
    elif view == "residuals":
        alt = _("Scatter plot of {y} against {x}, with the line {line}, and its residual plot.")
        panels.append(lines.residual_scene(fit.x[rows], fit.residuals[rows], scene.x))
    else:
        alt = _("Scatter plot of {y} against {x}, with the line {line}.")
    return panels, alt.format(y=fit.y_var, x=fit.x_var, line=fit.equation)


def _of_table(table: Contingency, view: str) -> tuple[list[Panel], str]:
    rows, columns = table.names
    if view == "differences":
        alt = _("Heat map of observed minus expected counts of {rows} by {columns}.")
        return [tables.difference_grid(table)], alt.format(rows=rows, columns=columns)
    parts, bars = (columns, rows) if view == "by_row" else (rows, columns)
    alt = _("Mosaic plot: the shares of {parts} within each category of {bars}.")
    return [tables.mosaic(table, view == "by_row")], alt.format(parts=parts, bars=bars)


def _on_same_axes(panels: list[Panel]) -> list[Panel]:
    """The scenes, with axes of the same label stretched to one range."""
    scenes = [panel for panel in panels if isinstance(panel, Scene)]

    def widest(axis: Axis, among: list[Axis]) -> Axis:
        alike = [other for other in among if other.label == axis.label]
        return replace(axis, low=min(a.low for a in alike), high=max(a.high for a in alike))

    xs, ys = [scene.x for scene in scenes], [scene.y for scene in scenes]
    return [
        replace(p, x=widest(p.x, xs), y=widest(p.y, ys)) if isinstance(p, Scene) else p
        for p in panels
    ]
