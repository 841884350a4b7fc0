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
from course_lib.text import label, number, quoted, refusal, say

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


def two(pair: Any, argument: str, fault: str = "not two values") -> tuple[Any, Any]:
    if isinstance(pair, str) or not hasattr(pair, "__len__") or len(pair) != 2:
        raise refusal(fault, argument=argument)
    first, second = pair
    return first, second


def two_texts(pair: Pair, argument: str) -> tuple[str, str]:
    """The two strings of `names=` or `units=`, as shown; both are empty if it was left out."""
    if pair is None:
        return "", ""
    first, second = ("" if t is None else label(t) for t in two(pair, argument, "not two texts"))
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
        raise refusal("ragged rows", name=quoted(name)) from None
    if array.dtype.kind in "biuf":
        return array.astype(float)
    if array.dtype.kind in "mM":
        raise refusal("dates", name=quoted(name))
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
    raise refusal("not a number", name=quoted(name), value=quoted(cell), row=row)


def not_a_list(name: str) -> DataError:
    return refusal("not a list", name=quoted(name))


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
        (x, y), (nx, ny) = map(quoted, names), map(number, sizes)
        raise refusal("unequal lengths", x=x, y=y, nx=nx, ny=ny)
    if hasattr(first, "iloc") and hasattr(second, "iloc") and not first.index.equals(second.index):
        raise refusal("different indexes", x=quoted(names[0]), y=quoted(names[1]))


def present(values: Floats, name: str) -> NDArray[np.bool_]:
    """Which values are not missing. Infinity is refused."""
    finite = np.isfinite(values)
    if not finite.all() and (infinite := np.isinf(values)).any():
        raise refusal("infinite", name=quoted(name), row=infinite.argmax() + 1)
    return finite


def complete_pairs(
    x: Data, y: Data, names: tuple[str, str]
) -> tuple[Floats, Floats, NDArray[np.bool_]]:
    """The pairs that have both values, and which rows they came from."""
    xs, ys = column(x, names[0]), column(y, names[1])
    check_paired(x, y, names, (len(xs), len(ys)))
    if math.isfinite(np.einsum("i,i", xs, ys)):  # so nothing is missing
        return xs, ys, np.ones(len(xs), bool)
    kept = present(xs, names[0]) & present(ys, names[1])
    return xs[kept], ys[kept], kept


def dropped_note(n: int) -> str:
    """What a result says about rows with a missing value."""
    return say("rows dropped", n=number(n), count=n)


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
        raise refusal("counts of another shape", rows=len(xs), columns=len(ys))
    (xs, ys, kept), times = complete_pairs(x, y, names), whole_counts(table).ravel()
    seen = times[kept] > 0
    return xs[seen], ys[seen], times[kept][seen], int(times[~kept].sum())


def forecasts(actual: Data, forecast: Data) -> tuple[Floats, Floats, int]:
    """The rows that have both values, and how many do not."""
    ys, forecast, kept = complete_pairs(actual, forecast, ("actual", "forecast"))
    if not len(ys):
        raise refusal("no forecasts")
    return ys, forecast, len(kept) - len(ys)


def enough_points(x: Floats, counts: Ints | None) -> int:
    """How many points there are, if they can have a line."""
    if (n := len(x) if counts is None else int(counts.sum())) < 2:
        raise refusal("too few points", n=n)
    return n


def check_varies(sxx: float, name: str) -> None:
    if not sxx:
        raise refusal("constant x", x=quoted(name))


def check_squares(squares: float, values: Floats, name: str) -> None:
    """Refuse values whose sum of squared deviations has left the range of a float."""
    if not 1e-200 < squares < 1e200 and values.min() < values.max():
        raise refusal("cannot square", name=quoted(name))


def whole_counts(values: Floats) -> Ints:
    """The values as counts: whole, present and not negative."""
    if not (good := (values >= 0) & (values == np.floor(values))).all():
        place = np.argwhere(~good)[0]
        if math.isnan(value := values[tuple(place)]):
            *faults, mend = "missing count", "missing cell", "write 0"
        elif value < 0:
            *faults, mend = "negative count", "negative cell", "not negative"
        else:
            *faults, mend = "fractional count", "fractional cell", "give counts"
        fault = say(faults[len(place) > 1], *place + 1, value=number(value, digits=17))
        raise DataError(f"{fault} {say(mend)}")
    if values.max(initial=0) > MOST_COUNTED or values.sum() > MOST_COUNTED:
        raise refusal("too many counted", most=number(MOST_COUNTED))
    return values.astype(np.int64)


def probability(value: float, name: str) -> float:
    """A significance or confidence level."""
    if not isinstance(value, (float, abstract.Real)) or not 0 < float(value) < 1:
        raise refusal("not a probability", name=name)
    return float(value)


def checked_seed(seed: int) -> int:
    if not isinstance(seed, int | np.integer) or seed < 0:
        raise refusal("not a seed")
    return int(seed)
