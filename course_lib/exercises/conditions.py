"""What a build-it question can ask of a lab's data: a named measure, and bounds on it."""

import operator
from collections.abc import Callable
from inspect import signature
from typing import Any

import numpy as np

from course_lib.exercises.fields import Field
from course_lib.exercises.questions import Condition, result_of
from course_lib.stats.dependence import Dependence, dependence
from course_lib.stats.line import LineFit, fit_line
from course_lib.stats.table import Contingency, chi_square
from course_lib.text import say


def _least_r_without_one(fit: LineFit) -> float:
    rests = [(np.delete(fit.x, i), np.delete(fit.y, i)) for i in range(fit.n)]
    return min((fit_line(x, y).r for x, y in rests if np.ptp(x) and np.ptp(y)), default=np.nan)


def _inner_gap_from_diagonal(fit: LineFit) -> float:
    """The largest |y − x| among the points that are extreme in neither x nor y."""
    x, y = fit.x, fit.y
    inner = (x > x.min()) & (x < x.max()) & (y > y.min()) & (y < y.max())
    return float(abs(y - x)[inner].max(initial=0))


def _sign_changes(fit: LineFit) -> int:
    """Of the residuals, from left to right."""
    signs = np.sign(fit.residuals[fit.x.argsort()])
    return int(np.count_nonzero(np.diff(signs[signs != 0])))


def _sides(fit: LineFit, split: float) -> list[tuple[Any, Any]]:
    return [(fit.x[side], fit.y[side]) for side in (fit.x < split, fit.x >= split)]


def _totals(table: Contingency) -> list[list[int]]:
    return [list(table.row_totals), list(table.column_totals)]


def _levels(table: Contingency) -> Dependence:
    """X and Y are 1, 2, 3 and so on, as DependenceLab opens."""
    x, y = (np.arange(1.0, size + 1) for size in table.counts.shape)
    return dependence(table, x, y)


# A measure takes the student's result. It may also take `start`, the result of the data that the
# lab opened with, or `split`, an x that the condition gives.
OF_POINTS: dict[str, Callable[..., Any]] = {
    "n": lambda fit: fit.n,
    "r": lambda fit: fit.r,
    "r2": lambda fit: fit.r2,
    "b0": lambda fit: fit.b0,
    "b1": lambda fit: fit.b1,
    "n-with-own-x": lambda fit: fit.n if len(set(fit.x)) == fit.n else 0,
    "same-values": lambda fit, start: (
        sorted(fit.x) == sorted(start.x) and sorted(fit.y) == sorted(start.y)
    ),
    "always-falls": lambda fit: (np.diff(fit.y[fit.x.argsort()]) < 0).all(),
    "sign-changes": _sign_changes,
    "least-r-without-one": _least_r_without_one,
    "least-gap-from-start": lambda fit, start: abs(fit.y - start.predict(fit.x)).min(),
    "points-near-diagonal": lambda fit: (abs(fit.y - fit.x) <= 1).sum(),
    "inner-gap-from-diagonal": _inner_gap_from_diagonal,
    "fewest-x-on-a-side": lambda fit, split: min(len(set(x)) for x, y in _sides(fit, split)),
    "greatest-r-on-a-side": lambda fit, split: np.max([fit_line(*s).r for s in _sides(fit, split)]),
}
OF_COUNTS: dict[str, Callable[..., Any]] = {
    "p": lambda table: chi_square(table).p,
    "v": lambda table: chi_square(table).cramers_v,
    "least-expected": lambda table: table.expected.min(),
    "share-of-row": lambda table: table.by_row[0, 0],
    "share-of-column": lambda table: table.by_column[0, 0],
    "independent": lambda table: table.independent,
    "mean-independent": lambda table: _levels(table).mean_independent,
    "mean": lambda table: _levels(table).mean,
    "same-totals": lambda table, start: _totals(table) == _totals(start),
    "same-shape": lambda table, start: (
        table.counts.shape == start.counts.shape and table.row_totals.all()
    ),
}
_BOUNDS = {
    "equals": operator.eq,
    "at_least": operator.ge,
    "at_most": operator.le,
    "above": operator.gt,
    "below": operator.lt,
}


def condition(name: str, fields: Field, start: tuple[Any, ...]) -> Condition:
    """For a lab that opens with `start`: (x, y), or (counts,)."""
    measures = OF_POINTS if len(start) == 2 else OF_COUNTS
    measure = measures[fields.only("measure", "split", "why", *_BOUNDS)["measure"].one_of(measures)]
    takes, more = signature(measure).parameters, dict[str, object]()
    if "start" in takes:
        with fields.blamed():
            more["start"] = result_of(start)
    if "split" in takes:
        more["split"] = fields["split"].number()
    bounds = [
        (_BOUNDS[key], bound.value if isinstance(bound.value, bool) else bound.number())
        for key, bound in fields.fields().items()
        if key in _BOUNDS
    ]
    if not bounds:
        raise fields.fault(say("entry no bound"))

    def holds(result: object) -> bool:
        value = measure(result, **more)
        return all(within(value, bound) for within, bound in bounds)

    return Condition(name, holds, fields["why"].text())
