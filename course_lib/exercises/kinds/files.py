"""Problems on tables as they come in files, with semicolons between the cells."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from course_lib.data.counts import block
from course_lib.exercises.answers import read_number
from course_lib.exercises.kinds.lines import regression
from course_lib.exercises.kinds.tables import chi_square_test
from course_lib.exercises.kinds.wording import WordedTask
from course_lib.exercises.problem import Task
from course_lib.inputs import Floats, Pair
from course_lib.stats.line import fit_line
from course_lib.stats.table import chi_square
from course_lib.text import DataError, say


def _fenced(file: str) -> list[str]:
    return [f"```text\n{file.strip()}\n```"]


def _columns(file: str) -> dict[str, Floats]:
    """With NaN for a cell that is no number. `read_data` would bring in pandas."""
    header, *rows = (line.split(";") for line in file.strip().splitlines())
    values = np.full((len(rows), len(header)), np.nan)
    for i, j in np.ndindex(values.shape):
        with suppress(DataError):
            values[i, j] = read_number(rows[i][j])
    return dict(zip(header, values.T, strict=True))


def complete_rows(file: str, use: tuple[str, str]) -> Task:
    """n, the number of rows that a line through two of the file's columns uses."""
    columns = _columns(file)
    x, y = (columns[name] for name in use)
    fit, rows = fit_line(x, y), len(x)
    slips = {
        "all-rows": rows,
        "twice": rows - np.isnan([x, y]).sum(),
        "any-column": np.isfinite(sum(columns.values())).sum(),
    }
    task = WordedTask("files", data=_fenced(file), result=fit)
    task.number("n", fit.n, slips, rows=rows)
    task.amend("n", ask=say("rows used by line", x=use[0], y=use[1]))
    return task


def coded_gap(file: str, use: tuple[str, str], code: float) -> Task:
    """b1 and b0, from a file that writes a number for a missing value."""
    x, y = (_columns(file)[name] for name in use)
    spoilt = fit_line(x, y)
    fit = fit_line(*(np.where(v == code, np.nan, v) for v in (x, y)), names=use)
    task = replace(regression(fit), subject="files", data=_fenced(file))
    task.also("b1", {"code-as-value": spoilt.b1})
    task.also("b0", {"code-as-value": spoilt.b0})
    return task


def block_with_totals(file: str, names: Pair = None) -> Task:
    """chi2 and df, from a block of counts that comes with its margins."""
    found = block(file, whole=True)
    test = chi_square(found.counts, rows=found.rows, columns=found.columns, names=names)
    task = replace(chi_square_test(test), subject="files", data=_fenced(file))
    task.also("df", {"totals": test.observed.size})
    return task.pick("chi2", "df")
