"""Problems on tables as they come in files, with semicolons between the cells."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from course_lib.data.counts import block
from course_lib.exercises.answers import read_number
from course_lib.exercises.kinds.lines import regression
from course_lib.exercises.kinds.tables import chi_square_test
from course_lib.exercises.kinds.wording import Wording
from course_lib.exercises.problem import Task
from course_lib.exercises.questions import Mistake
from course_lib.inputs import Floats
from course_lib.stats.line import fit_line
from course_lib.stats.table import chi_square
from course_lib.text import DataError, _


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
    ask = _("How many rows does the line of `{y}` on `{x}` use?").format(x=use[0], y=use[1])
    n = Wording("files").number("n", fit.n, slips, f"{rows} - {rows - fit.n}")
    return Task({"n": replace(n, ask=ask)}, _fenced(file), result=fit)


def coded_gap(file: str, use: tuple[str, str], code: float) -> Task:
    """b1 and b0, from a file that writes a number for a missing value."""
    x, y = (_columns(file)[name] for name in use)
    spoilt = fit_line(x, y)
    task = regression(fit_line(*(np.where(v == code, np.nan, v) for v in (x, y)), names=use))
    why = Wording("files").fields["code-as-value"].text()
    questions = {
        name: task.numbers[name].also(Mistake("code-as-value", value, why))
        for name, value in [("b1", spoilt.b1), ("b0", spoilt.b0)]
    }
    return replace(task, questions=questions, data=_fenced(file))


def block_with_totals(file: str) -> Task:
    """chi2 and df, from a block of counts that comes with its margins."""
    found = block(file, whole=True)
    test = chi_square(found.counts, rows=found.rows, columns=found.columns)
    task, why = chi_square_test(test), Wording("files").fields["totals"].text()
    df = task.numbers["df"].also(Mistake("totals", test.observed.size, why))
    return replace(task, questions={"chi2": task.questions["chi2"], "df": df}, data=_fenced(file))
