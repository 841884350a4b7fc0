"""Rows of totals, means and the like. Arithmetic finds them, and a label only confirms them."""

import re
import warnings
from collections.abc import Sequence

import numpy as np

from course_lib.data.cells import is_word
from course_lib.data.columns import Column
from course_lib.inputs import Floats
from course_lib.inputs.doubts import Unsettled
from course_lib.inputs.tables import TOTAL_WORDS
from course_lib.text import _, listing, say

MOST = 8  # rows in one summary, as `describe` gives
_STATISTICS = "subtotal|mean|average|median|sd|std|min|max|середнє|медіана"
_TOTAL = re.compile(rf"(\S+ ){{0,2}}(sub-?)?({TOTAL_WORDS})\b\W*( \S+){{0,2}}", re.IGNORECASE)
_NAMED = re.compile(rf"\b({TOTAL_WORDS}|{_STATISTICS})\b", re.IGNORECASE)


def summary_rows(columns: Sequence[Column]) -> list[int]:
    """The file's numbers for the rows that sum up others. If no label confirms that, it asks."""
    if not (numeric := [column.values for column in columns if column.numeric]):
        return []
    table, places = np.array(numeric).T, range(len(numeric[0]))
    found: set[int] = set()
    for order, numbers in (places, table), (places[::-1], table[::-1]):  # below, or above
        ends = [_label(columns, i) for i in order[-MOST:]]
        with warnings.catch_warnings(action="ignore"):  # a mean of nothing matches nothing
            parts = [i for column in numbers.T for i in _subtotals(column)]
            found |= {order[i] for i in parts or _foot(numbers, ends)}
    unexplained = {i for column in columns for i in _called_totals(column)} - found
    rows: list[int] = columns[0].rows[sorted(found | unexplained)].tolist()
    if unexplained or any(_label(columns, i) in ("usual", "new") for i in found):
        answers = {_("Leave them out"): {"skip": rows}, _("They are data"): {"skip": []}}
        raise Unsettled(say("totals or data", rows=listing(map(str, rows)), skip=rows), answers)
    return rows


def _called_totals(column: Column) -> list[int]:
    """The rows with a label such as North total. A plain total that repeats may be a category."""
    called = np.flatnonzero(column.shaped(set(filter(_TOTAL.fullmatch, column.strays))))
    texts = {int(i): column.texts[i] for i in called}
    return [i for i, text in texts.items() if column.counts[text] == 1 or "sub" in text.lower()]


def _label(columns: Sequence[Column], i: int) -> str:
    """Whether row i is "named" as a summary or a "subtotal", or is "blank", "usual" or "new"."""
    cells = [(c.texts[i], c.counts[c.texts[i]]) for c in columns if c.strays]
    if named := [count for text, count in cells if _NAMED.search(text)]:
        return "named" if min(named) == 1 else "subtotal"
    if any(is_word(text) for text, _count in cells):
        return "usual" if all(count > 1 for _text, count in cells) else "new"
    few = min(MOST, len(columns[0].rows) / 3)
    return "blank" if any(not text and count <= few for text, count in cells) else "new"


def _subtotals(values: Floats) -> list[int]:
    """If the column is all runs that end in their own sum: those sums, and any grand total."""
    found, total, start, most = [], 0.0, 0, np.nanmax(values)
    for i, value in enumerate(values):
        if i - start > 1 and total and abs(value - total) < 1e-12 * total:
            found.append(i)
            total, start = 0, i + 1
        elif value < 0 or (total := total + np.nan_to_num(value)) > 1.001 * most:
            return []
    sums = values[found]
    if start == len(values) - 1 and np.isclose(total, sums.sum(), rtol=1e-9):
        return [*found, start] if len(found) > 1 else []
    return found if start == len(values) and len(set(sums)) > 1 else []


def _foot(numbers: Floats, labels: list[str]) -> range:
    """The last rows, if they are statistics of those above, by more than a coincidence."""
    n, found, best = len(numbers), range(0), 0
    second = np.partition(np.nan_to_num(numbers), n - 2, axis=0)[n - 2]  # a total is above it
    for k in range(1, min(MOST, n - 2) + 1):
        if labels[-k] in ("usual", "subtotal"):
            break
        body, named = numbers[:-k], np.array(labels[-k:]) == "named"
        sd = np.nanstd(body, 0, ddof=1)
        foot = np.where(sd > 0, numbers[-k:], np.nan)  # a constant column shows nothing
        digit, given = _last_digit(foot), ~np.isnan(foot)
        slack = np.minimum(np.minimum(digit, 1) / 2, sd / 20) + 1e-9 * abs(foot)  # for rounding
        main = np.nansum(body, 0), np.nanmean(body, 0), sd
        summed, averaged, spread = (abs(foot - value) <= slack for value in main)
        if not (summed | averaged | spread).any() and not named.any():
            continue
        if labels[-k] == "new":  # 1, 2, 3 is no sum, and a common row is no mean
            summed &= np.count_nonzero(np.nan_to_num(body), 0).max() > 2
            averaged &= len(body) > 2 and (body == numbers[-k]).all(1).sum() < 2
        fits, peak = summed | averaged, summed & (foot > second)
        other = np.any([((abs(foot - v) <= slack) == given).all(1) for v in _statistics(body)], 0)

        # A row is a summary if its label agrees with some of its numbers;
        named &= (4 * fits.sum(1) >= np.maximum(given.sum(1), 1)) | (other & (given.sum(1) > 1))
        # or if all its numbers fit, and they are several, or one that is hard to hit;
        whole = (fits == given).all(1) & (fits.sum(1) + (peak | (digit < sd / 200)).any(1) > 1)
        # or if one of them is a long sum, or fits with more digits than the data have.
        finer = (digit < 1e-5 * sd) | (digit < np.minimum(np.nanmin(_last_digit(body[:999]), 0), 1))
        telling = (peak & (foot >= 100 * digit) | (averaged | spread) & finer).sum(1)
        sure = named | whole | (telling > 0)

        # A row such as the minimum may open the summary, if the rest fits better without it.
        opens = sure[0] or (other[0] and (fits.sum() > best or (digit[0] < sd / 4).sum() > 1))
        if sure.any() and opens and ((sure | other).all() or named.any() or telling.sum() > 1):
            found, best = range(n - k, n), fits.sum()
    return found


def _statistics(body: Floats) -> list[Floats]:
    """What else a summary may list: spreads, counts, and quartiles with the two extremes."""
    sd, n = np.nanstd(body, 0, ddof=1), (~np.isnan(body)).sum(0)
    quartiles = np.nanquantile(body, [0, 0.25, 0.5, 0.75, 1], axis=0)
    return [sd, np.nanstd(body, 0), sd**2, sd / np.sqrt(n), n, *quartiles]


def _last_digit(values: Floats) -> Floats:
    """The place value of each number's last digit that is not 0: 0.01 for 1.58, and 10 for 680."""
    digit = np.full(values.shape, 1e-9)
    for places in range(8, -10, -1):
        digit[np.round(values, places) == values] = 10.0**-places
    return np.where(np.isnan(values), np.nan, digit)
