"""Pictures of contingency tables and of tests, shared by `plot` and the labs."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from course_lib.inputs import Floats
from course_lib.stats.shuffle import ShuffleTest
from course_lib.stats.table import ChiSquare, Contingency
from course_lib.stats.tails import chi2_critical
from course_lib.text import _, equals, number
from course_lib.views.axis import Axis
from course_lib.views.palette import GROUPS, group_role
from course_lib.views.scene import Cell, Grid, Layer, Scene, area, curve, labels, rects, segments


def cell_grid(table: Contingency, cell: Callable[[int, int], Cell], title: str) -> Grid:
    """A cell for each pair of categories, under the table's labels."""
    head = [Cell(label, header=True) for label in ("", *table.columns)]
    body = [
        [Cell(label, header=True), *(cell(i, j) for j in range(len(table.columns)))]
        for i, label in enumerate(table.rows)
    ]
    return Grid([head, *body], title)


def with_totals(grid: Grid, table: Contingency) -> Grid:
    """The grid with a column and a row of totals."""
    total = Cell(_("Total"), header=True)
    right, below = ([Cell(number(n)) for n in ns] for ns in (table.row_totals, table.column_totals))
    rows = [[*row, end] for row, end in zip(grid.rows, [total, *right], strict=True)]
    return replace(grid, rows=[*rows, [total, *below, Cell(number(table.n))]])


def signed(value: float, decimals: int) -> str:
    """A difference, with its sign written out."""
    shown = number(value, decimals)
    return "+" + shown if round(value, decimals) > 0 else shown


def heat(table: Contingency) -> Callable[[Cell, int, int], Cell]:
    """Tints a cell by how far O lies from E, measured in √E as χ² measures it."""
    with np.errstate(invalid="ignore"):
        gaps = np.nan_to_num(table.differences / np.sqrt(table.expected))
    depth = abs(gaps) / max(abs(gaps).max(), 3)
    return lambda cell, i, j: cell._replace(
        role="above" if gaps[i, j] > 0 else "below", tint=round(float(depth[i, j]), 2)
    )


def heat_legend() -> list[tuple[str, str]]:
    return [("above", _("more than expected")), ("below", _("fewer than expected"))]


def difference_grid(table: Contingency) -> Grid:
    """The heat map of O − E."""
    tinted, differences = heat(table), table.differences

    def cell(i: int, j: int) -> Cell:
        note = equals("E", number(table.expected[i, j], 1))
        return tinted(Cell(signed(differences[i, j], 1), note), i, j)

    return cell_grid(table, cell, _("Observed minus expected, O − E"))


def mosaic(table: Contingency, by_row: bool = False) -> Scene:
    """A bar for each column (or row), as wide as its share of N and split as its counts are."""
    bars, parts = (table.rows, table.columns) if by_row else (table.columns, table.rows)
    widths = np.nan_to_num(table.row_marginal if by_row else table.column_marginal)
    shares = np.nan_to_num(table.by_row.T if by_row else table.by_column)
    gap, most = 0.06 / len(bars), len(GROUPS)
    right = np.cumsum(widths + gap)
    left, top = right - widths, 1 - np.cumsum(shares, axis=0) + shares
    layers = [
        rects((left, top[i] - shares[i]), (right, top[i]), group_role(i), part, 2.5)
        for i, part in enumerate(parts[:most])
    ]
    if len(parts) > most:
        layers.append(rects((left, 0), (right, top[most]), "shade", _("the rest")))
    bar_name, part_name = table.names if by_row else table.names[::-1]
    x_axis = Axis(0, 1.06 + gap, bar_name, tuple(zip((left + right) / 2, bars, strict=True)))
    share = _("share") if part_name in ("X", "Y") else _("{name} (share)").format(name=part_name)
    return Scene(x_axis, Axis(0, 1, share), layers)


def marker(x: float, axes: tuple[Axis, Axis], text: str) -> list[Layer]:
    """An upright line at the observed statistic. Past the axis' end it waits there, pointing on."""
    x_axis, y_axis = axes
    end = x_axis.high - 0.005 * x_axis.span
    x, text = (end, f"{text} →") if x > end else (x, text)
    on_the_right = x_axis.fraction(x) > 0.55
    beside = x + 0.015 * x_axis.span * (-1 if on_the_right else 1)
    words = labels(beside, 0.93 * y_axis.high, [text], "end" if on_the_right else "start")
    return [segments((x, 0), (x, y_axis.high), "data", weight=1.2), words]


def histogram(values: Floats, edges: Floats) -> Layer:
    """Bars whose areas are the shares of the shuffles."""
    density = np.histogram(values, edges)[0] / len(values) / np.diff(edges)
    seen = density > 0
    start, end = edges[:-1][seen], edges[1:][seen]
    return rects((start, 0), (end, density[seen]), "mean", _("shuffles"), 1.5)


def chi2_scene(test: ChiSquare, shuffled: Floats | None = None, with_curve: bool = True) -> Scene:
    """χ² on the curve that it would follow under independence, with the rejection region."""
    end = 1.1 * chi2_critical(test.df, min(0.001, test.alpha))

    def density(x: Floats) -> Floats:
        k = test.df / 2
        return np.asarray(np.exp((k - 1) * np.log(x / 2) - x / 2 - math.lgamma(k)) / 2)

    x, tail = np.linspace(end / 300, end, 150), np.linspace(test.critical, end, 40)
    top = 1.7 * float(density(np.array(max(test.df - 2, 0.5))))
    axes = Axis(0, end, "χ²"), Axis(0, top, _("density") if with_curve else _("shuffles"), ())
    layers = [
        curve(x, density(x), "fit", _("χ² curve, df = {df}").format(df=test.df)),
        area([tail[0], *tail, end], [0, *density(tail), 0], "alert", _("rejection region"), 2),
        segments((test.critical, 0), ([test.critical, end], [0.4 * top, 0]), "alert"),
        labels(test.critical, 0.47 * top, [number(test.critical, 2)]),
    ]
    observed = marker(test.chi2, axes, equals("χ²", number(test.chi2, 2)))
    layers = layers + observed if with_curve else observed
    if shuffled is not None and len(shuffled):
        layers.insert(0, histogram(shuffled, np.linspace(0, end, 13)))
    return Scene(*axes, layers)


def shuffle_scene(test: ShuffleTest) -> Scene:
    """The shuffled statistics, and the observed one among them."""
    if isinstance(test.result, ChiSquare):
        return chi2_scene(test.result, test.statistics)
    reach = 1.1 * max(float(abs(test.statistics).max()), abs(test.observed), 1e-6)
    bars = histogram(test.statistics, np.linspace(-reach, reach, 42))
    axes = Axis(-reach, reach, "r"), Axis(0, 1.2 * bars.xy[:, 3].max(), _("density"), ())
    ends, far = np.array([-1, 1]), _("at least as far from 0 as r")
    tails = rects((ends * abs(test.observed), 0), (ends * reach, axes[1].high), "data", far, 0.7)
    observed = marker(test.observed, axes, equals("r", number(test.observed, 3)))
    return Scene(*axes, [tails, bars, *observed])
