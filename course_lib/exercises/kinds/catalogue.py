"""The kinds that an entry can name. A kind's parameters are the fields of the entry's `data`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from inspect import signature
from typing import Any

import numpy as np

from course_lib.exercises.fields import Field
from course_lib.exercises.kinds import files, forecasts, interactions, lines, logs, matrices, tables
from course_lib.exercises.kinds.groups import dummies, dummy_count, grouped
from course_lib.exercises.problem import Task
from course_lib.stats.line import fit_line
from course_lib.stats.table import chi_square, contingency
from course_lib.text import DataError, refusal, say


def _indices(places: Sequence[int], sizes: Sequence[int]) -> list[int]:
    if any(place > size for place, size in zip(places, sizes, strict=True)):
        raise refusal("kind outside data")
    return [place - 1 for place in places]


def _table(kind: Callable[..., Task]) -> Callable[..., Task]:
    def task(counts: Any, rows: Any, columns: Any, names: Any, cell: Any = (1, 1)) -> Task:
        table = contingency(counts, rows=rows, columns=columns, names=names)
        return kind(table, *_indices(cell, table.counts.shape))

    return task


def _chi_square(
    counts: Any, rows: Any, columns: Any, names: Any, cell: Any = (1, 1), alpha: float = 0.05
) -> Task:
    test = chi_square(counts, alpha, rows=rows, columns=columns, names=names)
    if not contingency(counts, rows=rows, columns=columns).expected.all():
        raise refusal("kind empty line")  # or `cell` would point at another
    return tables.chi_square_test(test, *_indices(cell, test.observed.shape))


KINDS: dict[str, Callable[..., Task]] = {
    "probabilities": _table(tables.probabilities),
    "expected-counts": _table(tables.expected_counts),
    "chi-square": _chi_square,
    "table-shape": tables.degrees_of_freedom,
    "line": lambda x, y, names=None, units=None, at=None, alpha=0.05: lines.whole_fit(
        fit_line(x, y, names=names, units=units), at, alpha
    ),
    "sums": lambda n, sxx, sxy, syy, means=(0, 0), names=("x", "y"), at=None, alpha=0.05: (
        lines.whole_fit(lines.from_sums(n, sxx, sxy, syy, means, names), at, alpha)
    ),
    "dummies": lambda groups, samples, names, units=("", ""), baseline=1: dummies(
        grouped(groups, samples, names, units), *_indices([baseline], [len(groups)])
    ),
    "dummy-count": dummy_count,
    "matrix-entries": lambda x, y: matrices.entries(fit_line(x, y)),
    "cramer": lambda x, y: matrices.cramer(fit_line(x, y)),
    "parabola": lambda n, sxx, sxy, syy, slope: matrices.parabola(
        lines.from_sums(n, sxx, sxy, syy), slope
    ),
    "correlation-table": forecasts.correlation_table,
    "forecast-errors": forecasts.accuracy,
    "two-lines": interactions.free_lines,
    "two-dummies": interactions.two_dummies,
    "nested-models": interactions.nested,
    "growth": logs.growth,
    "power-law": logs.power_law,
    "complete-rows": files.complete_rows,
    "coded-gap": files.coded_gap,
    "block-with-totals": files.block_with_totals,
}


def _alpha(field: Field) -> float:
    if not 0 < field.number() < 0.5:
        raise field.fault(say("kind alpha"))
    return field.number()


# How each field is read. Any other is one number.
_READERS: dict[str, Callable[[Field], object]] = {
    **dict.fromkeys(["n", "baseline", "categories", "span"], Field.whole),
    **dict.fromkeys(["x", "y", "x_edges", "y_edges", "actual", "forecast"], Field.numbers),
    **dict.fromkeys(["counts", "samples", "cell_means"], Field.rows),
    **dict.fromkeys(["rows", "columns", "groups"], Field.texts),
    **dict.fromkeys(["names", "units"], Field.two_texts),
    **dict.fromkeys(["cell", "shape", "sizes"], lambda field: field.wholes(2)),
    **dict.fromkeys(["means", "sse"], lambda field: field.numbers(2)),
    **dict.fromkeys(["use", "formulas"], lambda field: tuple(map(Field.string, field.items(2)))),
    "coefficients": lambda field: field.numbers(4),
    "file": Field.string,
    "alpha": _alpha,
}


def task(entry: Field) -> Task:
    """Every question that the entry's kind can ask of its data."""
    kind = KINDS[entry["kind"].one_of(KINDS)]
    takes = signature(kind).parameters
    data = entry["data"].only(*takes)
    wanted = [name for name, it in takes.items() if name in data or it.default is it.empty]
    arguments = {name: _READERS.get(name, Field.number)(data[name]) for name in wanted}
    with suited(data), data.blamed():
        return kind(**arguments)


@contextmanager
def suited(data: Field) -> Iterator[None]:
    """Formulas that fail on an entry's data show a fault in the entry."""
    try:
        with np.errstate(all="ignore"):  # a mistake may well divide by zero
            yield
    except DataError:
        raise
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise data.fault(say("kind unsuited", cause=error)) from error
