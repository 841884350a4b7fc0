"""Checks on what users pass in, so that the formulas in `stats` read like the lecture."""

import math
import numbers as abstract
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from course_lib.inputs.doubts import check_settled
from course_lib.text import DataError as DataError
from course_lib.text import _, label, ngettext, number, quoted

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
Data: TypeAlias = Any  # a list, an array, a Series or a DataFrame, checked here
Pair: TypeAlias = Sequence[str] | None

MOST_COUNTED = 10**15  # beyond this, floats no longer hold every whole number
MOST_GROUPS = 200


@dataclass(frozen=True)
class Variable:
    """What a column of data is called, and its unit: words to show, never to look data up by."""

    name: str
    unit: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.unit})" if self.unit else self.name


def variable(values: Data, default: str) -> Variable:
    """A Series' own name, or the label that `load` gave its column."""
    name = getattr(values, "name", None)
    if name is None:
        return Variable(default)
    check_settled(values)
    known = getattr(values, "attrs", {}).get("labels", {}).get(name)
    if known and "range" in known:
        # pandas hands the label on to mass / 1000 and log(mass), which are not in grams.
        low, high = known["range"]
        numeric = np.asarray(values)
        if numeric.dtype.kind not in "iuf" or ((numeric < low) | (numeric > high)).any():
            known = None
    return Variable(known["name"], known.get("unit", "")) if known else Variable(label(name))


def two_texts(pair: Pair, argument: str) -> tuple[str, str]:
    """The two strings of `names=` or `units=`, as shown; both are empty if it was left out."""
    if pair is None:
        return "", ""
    if isinstance(pair, str) or not hasattr(pair, "__len__") or len(pair) != 2:
        message = _('{argument} takes two texts, one for each variable: {argument}=("…", "…").')
        raise DataError(message.format(argument=argument))
    first, second = ("" if text is None else label(text) for text in pair)
    return first, second


def variables(
    x: Data, y: Data, names: Pair, units: Pair, defaults: tuple[str, str] = ("x", "y")
) -> tuple[Variable, Variable]:
    """Both variables, as named by the caller or else by the data."""
    found = variable(x, defaults[0]), variable(y, defaults[1])
    given = zip(found, two_texts(names, "names"), two_texts(units, "units"), strict=True)
    first, second = (
        Variable(name or own.name, own.unit if units is None else unit) for own, name, unit in given
    )
    return first, second


def floats(values: Data, name: str) -> Floats:
    """A new array of any shape, with NaN for what is missing. Text is never taken as a number."""
    if isinstance(values, np.ma.MaskedArray):
        values = values.tolist()  # None where masked
    elif hasattr(values, "__next__"):
        values = list(values)
    elif hasattr(values, "iloc"):
        values = values.to_numpy()
    try:
        array = np.asarray(values)
    except ValueError:
        message = _("The rows of {name} differ in length. Give each the same number of values.")
        raise DataError(message.format(name=quoted(name))) from None
    if array.dtype.kind in "biuf":
        return array.astype(float)
    if array.dtype.kind in "mM":
        message = _("{name} holds dates or times. Turn them into numbers, such as days, first.")
        raise DataError(message.format(name=quoted(name)))
    if array.ndim == 0:
        raise not_a_list(name)
    cells = np.atleast_1d(np.asarray(values, dtype=object))
    per_row = max(cells.size // max(len(cells), 1), 1)
    found = [_float(cell, name, i // per_row + 1) for i, cell in enumerate(cells.flat)]
    return np.array(found, dtype=float).reshape(array.shape)


def _float(cell: object, name: str, row: int) -> float:
    if isinstance(cell, abstract.Real | Decimal | np.bool_):
        try:
            return float(cell)
        except OverflowError:
            return math.inf
    if not hasattr(cell, "__len__") and is_missing(cell):
        return math.nan
    message = _(
        "{name} holds {value} in row {row}, which is not a number. "
        "Write numbers without quotes, as in 1.5, and None for a missing value."
    )
    raise DataError(message.format(name=quoted(name), value=quoted(cell), row=row))


def not_a_list(name: str) -> DataError:
    message = _("{name} must be one list or column of values, such as [2, 4, 5].")
    return DataError(message.format(name=quoted(name)))


def is_missing(cell: object) -> bool:
    """None, NaN, and pandas' NA and NaT."""
    return cell is None or type(cell).__name__ == "NAType" or cell != cell


def column(values: Data, name: str) -> Floats:
    """One column of numbers."""
    array = floats(values, name)
    if array.ndim == 2 and array.shape[1] == 1:
        return array[:, 0]
    if array.ndim != 1:
        raise not_a_list(name)
    return array


def check_paired(first: Data, second: Data, names: tuple[str, str], sizes: tuple[int, int]) -> None:
    """Refuse two columns whose rows do not belong together."""
    if sizes[0] != sizes[1]:
        message = _(
            "{x} and {y} differ in length: {nx} and {ny}. "
            "Each observation needs one value of each; write None for a missing one."
        )
    elif (
        hasattr(first, "iloc") and hasattr(second, "iloc") and not first.index.equals(second.index)
    ):
        message = _(
            "{x} and {y} have different indexes, so their rows may not be pairs. "
            "Take both from one DataFrame, after any filtering or sorting."
        )
    else:
        return
    x, y = map(quoted, names)
    raise DataError(message.format(x=x, y=y, nx=number(sizes[0]), ny=number(sizes[1])))


def present(values: Floats, name: str) -> NDArray[np.bool_]:
    """Which values are not missing. Infinity is refused."""
    finite = np.isfinite(values)
    if not finite.all() and (infinite := np.isinf(values)).any():
        message = _(
            "{name} is infinite in row {row}. Look for a division by zero or the log of 0, "
            "and correct or remove that row."
        )
        raise DataError(message.format(name=quoted(name), row=infinite.argmax() + 1))
    return finite


def complete_pairs(
    x: Data, y: Data, names: tuple[str, str]
) -> tuple[Floats, Floats, NDArray[np.bool_]]:
    """The pairs that have both values, and which rows they came from."""
    xs, ys = column(x, names[0]), column(y, names[1])
    check_paired(x, y, names, (len(xs), len(ys)))
    kept = present(xs, names[0]) & present(ys, names[1])
    return (xs, ys, kept) if kept.all() else (xs[kept], ys[kept], kept)


def dropped_note(n: int) -> str:
    """What a result says about rows with a missing value."""
    message = ngettext(
        "{n} row with a missing value was dropped.", "{n} rows with missing values were dropped.", n
    )
    return message.format(n=number(n))


def counted_pairs(
    x: Data, y: Data, counts: Data, names: tuple[str, str]
) -> tuple[Floats, Floats, Ints | None, int]:
    """The complete pairs, how often each was seen if they are grouped, and the rows dropped."""
    if counts is None:
        xs, ys, kept = complete_pairs(x, y, names)
        return xs, ys, None, len(kept) - len(xs)
    table, xs, ys = floats(counts, "counts"), column(x, names[0]), column(y, names[1])
    if table.ndim == 1:
        check_paired(x, counts, (names[0], "counts"), (len(xs), len(table)))
    elif table.shape == (len(xs), len(ys)):
        x, y = np.repeat(xs, len(ys)), np.tile(ys, len(xs))
    else:
        message = _(
            "counts must be a list with one count for each pair, or a table with a row for each "
            "x ({rows}) and a column for each y ({columns}), without totals."
        )
        raise DataError(message.format(rows=len(xs), columns=len(ys)))
    (xs, ys, kept), times = complete_pairs(x, y, names), whole_counts(table).ravel()
    seen = times[kept] > 0
    return xs[seen], ys[seen], times[kept][seen], int(times[~kept].sum())


def forecasts(actual: Data, forecast: Data) -> tuple[Floats, Floats, int]:
    """The rows that have both values, and how many do not."""
    ys, forecast, kept = complete_pairs(actual, forecast, ("actual", "forecast"))
    if not len(ys):
        raise DataError(_("No row has both an actual value and a forecast. Add some."))
    return ys, forecast, len(kept) - len(ys)


def enough_points(x: Floats, counts: Ints | None) -> int:
    """How many points there are, if they can have a line."""
    if (n := len(x) if counts is None else int(counts.sum())) < 2:
        message = _("A line needs at least two complete points, and there are {n}. Add more.")
        raise DataError(message.format(n=n))
    return n


def check_varies(sxx: float, name: str) -> None:
    if not sxx:
        message = _(
            "All values of {x} are equal, so the slope and r are undefined: both divide by "
            "the spread of x. At least one point needs a different x."
        )
        raise DataError(message.format(x=quoted(name)))


def check_squares(squares: float, values: Floats, name: str) -> None:
    """Refuse values whose sum of squared deviations has left the range of a float."""
    if not 1e-200 < squares < 1e200 and values.min() < values.max():
        message = _("{name} is too large or too small to square. Measure it in other units.")
        raise DataError(message.format(name=quoted(name)))


def whole_counts(values: Floats) -> Ints:
    """The values as counts: whole, present and not negative."""
    if not (good := (values >= 0) & (values == np.floor(values))).all():
        place = np.argwhere(~good)[0]
        raise DataError(_no_count(values[tuple(place)], place + 1))
    if values.max(initial=0) > MOST_COUNTED or values.sum() > MOST_COUNTED:
        message = _("The counts add up to more than {most}, the limit. Check them for a typo.")
        raise DataError(message.format(most=number(MOST_COUNTED)))
    return values.astype(np.int64)


def _no_count(value: float, place: Any) -> str:
    if math.isnan(value):
        in_list = _("The count in row {0} is missing.")
        in_table = _("The count in row {0}, column {1} is missing.")
        mend = _("Write 0 if nothing was observed there.")
    elif value < 0:
        in_list = _("The count in row {0} is {value}.")
        in_table = _("The count in row {0}, column {1} is {value}.")
        mend = _("A count cannot be negative.")
    else:
        in_list = _("The count in row {0} is {value}, not a whole number.")
        in_table = _("The count in row {0}, column {1} is {value}, not a whole number.")
        mend = _("Give counts of observations, not proportions or percentages.")
    fault = in_table if len(place) == 2 else in_list
    return f"{fault.format(*place, value=number(value, digits=17))} {mend}"


def probability(value: float, name: str) -> float:
    """A significance or confidence level."""
    if not isinstance(value, (float, abstract.Real)) or not 0 < float(value) < 1:
        message = _("{name} must lie between 0 and 1: write 5% as 0.05, and 95% as 0.95.")
        raise DataError(message.format(name=name))
    return float(value)


def checked_seed(seed: int) -> int:
    if not isinstance(seed, int | np.integer) or seed < 0:
        raise DataError(_("seed must be a whole number, 0 or more, such as seed=1."))
    return int(seed)
