"""Tables in which a row stands for many observations, and a column says how many."""

import math
import re

import numpy as np
import pandas as pd

from course_lib.inputs import whole_counts
from course_lib.inputs.doubts import Unsettled, check_settled
from course_lib.text import _, listing, number, quoted, refusal, say

MOST_REPEATED = 5_000_000
_NAMES = re.compile(r"counts?|n|freq(uency)?|кількість|частота", re.IGNORECASE)


def countable(data: pd.DataFrame, *taken: object) -> list[str]:
    """The other columns that could hold counts."""
    numbers = data.select_dtypes("number", exclude="timedelta").astype(float).fillna(0)
    doubts = data.attrs.get("doubts", ())
    whole = numbers.columns[((numbers >= 0) & (numbers % 1 == 0)).all()]
    return [n for n in data.columns if n not in taken and n in {*whole, *doubts}]


def ask_for_counts(data: pd.DataFrame, x: str, y: str) -> None:
    """Asks, if a column is named like counts, or if each combination of labels has one row."""
    levels = data.nunique().to_dict()
    few = [name for name in data.columns if levels[name] <= max(len(data) / 2, 2)]
    labelled = all(data[name].dtype.kind not in "iuf" for name in (x, y))
    crossed = labelled and max(levels[x], levels[y]) < len(data)  # neither is an identifier
    once = crossed and not data.duplicated([x, y]).any()
    likely = []
    for name in countable(data, x, y):
        labels = [other for other in few if other != name]
        full = {x, y} <= set(labels) and math.prod(levels[n] for n in labels) <= 2 * len(data)
        serial = data[name].tolist()[:99] == list(range(1, len(data) + 1))[:99]
        listed = once or (full and not data.duplicated(labels).any())
        if _NAMES.fullmatch(name) or (listed and not serial):
            likely.append(name)
    if likely:
        yes = {_("{name} holds counts").format(name=quoted(n)): {"counts": n} for n in likely}
        message = say(
            "counts or observations", names=listing(map(quoted, likely)), column=repr(likely[0])
        )
        raise Unsettled(message, yes | {_("Each row is one observation"): {"counts": False}})


def checked_counts(counts: "pd.Series[float]", repeated: bool) -> None:
    check_settled(counts)
    if counts.dtype.kind not in "iuf":
        raise refusal("text for counts", name=quoted(counts.name))
    if whole_counts(np.asarray(counts, np.float64)).sum() > MOST_REPEATED and repeated:
        raise refusal("too many repeats", most=number(MOST_REPEATED))
