"""Which of a file's first rows name the columns."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate, takewhile, zip_longest
from typing import Any

from course_lib.data.cells import is_number, is_word
from course_lib.data.rows import usual
from course_lib.inputs.doubts import Unsettled
from course_lib.text import _, listing, quoted, refusal, say

Header = bool | int | Sequence[int] | None

_CODED = re.compile(r"[\d@]")  # an id, a date or an address
_YEAR = re.compile(r"(19|20)\d\d")
# A class list may have no numbers and no repeated label, and then only its words can tell.
_HEADING = re.compile(
    r"\b((sur|user|first|last|full)?names?|ids?|students?|e-?mail|group|login|п\.?і\.?[бп]"
    r"|прізвище|ім['’ʼ]я|студенти?|група|номер|код)\b(?!.*[\d@])",
    re.IGNORECASE,
)


class Head:
    """The first rows of a file, as tidy text. Rows count from 0 here, and from 1 for the user."""

    def __init__(self, lines: list[list[str]]) -> None:
        self.widths = list(map(len, lines))
        self.filled = [sum(map(bool, line)) for line in lines]
        self.usual = usual([count for count in self.filled if count])
        self.columns = list(zip_longest(*lines, fillvalue=""))
        self.rows = list(zip(*self.columns, strict=True))
        self.numeric = [j for j, column in enumerate(self.columns) if _mostly_numbers(column)]

    def find(self, header: Header, measured: bool) -> range:
        """The rows that name the columns; the data follow. A `measured` table may have several."""
        if not isinstance(header, bool | None):
            rows: Any = header if isinstance(header, list | tuple) and header else [header]
            if not all(row in range(1, len(self.rows) + 1) for row in rows):
                raise refusal("wrong header")
            return range(int(min(rows)) - 1, int(max(rows)))
        if header is False or (top := self._words_above_numbers()) is None:
            top = self._first_wide()
            if not (self._is_header(top) if header is None else header):
                # A row with gaps just above the table is data; a title has no separators.
                while top and self.filled[top - 1] and self.widths[top - 1] == self.widths[top]:
                    top -= 1
                return range(top, top)
        return self._with_neighbours(top) if measured and not header else range(top, top + 1)

    def names(self, rows: range) -> list[str]:
        """The top row, if it names each column. Else all the rows, with merged cells filled in."""
        top = self.rows[rows[0]][: max(self.widths[i] for i in rows)]
        used = [name for j, name in enumerate(top) if any(self.columns[j][rows[0] :])]
        if len(rows) == 1 or len(set(used) - {""}) == len(used):
            return list(top)
        spread: Iterable[str] = accumulate(top, lambda left, name: name or left)
        parts = zip(spread, *(self.rows[i] for i in rows[1:]), strict=False)
        return [" ".join(filter(None, part)) for part in parts]

    def _labels(self, i: int) -> int:
        """How many columns of numbers row i has a word of its own in; 0 if it has a number."""
        row = self.rows[i]
        if any(is_number(row[j]) for j in self.numeric):
            return 0
        return sum(is_word(row[j]) for j in self.numeric)

    def _words_above_numbers(self) -> int | None:
        """The widest row that has a word over each column of numbers."""
        found: list[int] = []
        data: list[int] = []
        for i, row in enumerate(self.rows if self.numeric else []):
            unnamed = not row[0] and 0 in self.numeric  # an exported index
            if self._labels(i) < max(len(self.numeric) - unnamed, 1):
                worded = any(is_word(row[j]) for j in self.numeric)
                data += [i] * (self.filled[i] >= self.usual and not worded)
            elif not data or not self.filled[i - 1] or (len(data) == 1 and not found):
                found += [i] * (self.filled[i] >= min(self.usual, 2) - (not row[0]))
        if not found:
            return None
        widest = [i for i in found if self.filled[i] == max(self.filled[k] for k in found)]
        apart = [i for i in widest if i - 1 not in widest]
        if self.filled[widest[0]] == 1:
            return widest[-1]
        if len(apart) > 1:
            raise _which(apart[0] + 1, apart[1] + 1)
        # Under a title such as Prices;2026 it is a header. Under A;5 it may be B;absent.
        above = self.rows[top - 1] if (top := apart[0]) - 1 in data else ()
        if len(self.numeric) == 1 and above and not any(map(_YEAR.search, above)):
            raise self._header_or_data(top, top + 1)
        return top

    def _first_wide(self) -> int:
        if self.usual == 1 and not self.numeric:
            named = [i for i, row in enumerate(self.rows[:5]) if _HEADING.match("".join(row))]
            if named:
                return named[0]
        least = max(min(self.usual, 2), (self.usual + 1) // 2)
        top = next(i for i, count in enumerate(self.filled) if count >= least)
        dated = not self.numeric and any(map(_YEAR.fullmatch, self.rows[top]))  # Survey;2026
        return top + (dated and min(self.filled[top + 1 : top + 3], default=0) >= least)

    def _years(self, i: int) -> int:
        """How many years row i has over other numbers; 0 if any number of it is not one."""
        numbers = [j for j in self.numeric if is_number(self.rows[i][j])]
        years = [list(map(_YEAR.fullmatch, self.columns[j][i:])) for j in numbers]
        return len(years) * all(own and not any(below) for own, *below in years)

    def _is_header(self, i: int) -> bool:
        """Whether row i names the columns, where it is not plainly words above numbers."""
        top, below = self.rows[i], [list(filter(None, column[i + 1 :])) for column in self.columns]
        used = [j for j, cells in enumerate(below) if cells and top[j]]
        coded = [j for j in used if all(map(_CODED.search, below[j]))]
        if numbers := [top[j] for j in self.numeric if is_number(top[j])]:
            worded = any(is_word(top[j]) for j in self.numeric)
            years = self._years(i) > (not worded)
            if years and not is_number(top[0]):
                return True
            counting = [[str(k + first) for k in range(len(numbers))] for first in (0, 1)]
            counting = counting[: 1 + (len(numbers) > 2 and 0 not in self.numeric)]
            if not (years or worded or (len(numbers) > 1 and numbers in counting)):
                return False
        elif any(map(_HEADING.search, top)) or not any(below):
            return True
        elif any(top[j] in below[j] for j in used):
            return False
        elif not all(_CODED.search(top[j]) for j in coded):
            return True
        elif coded and all(_pattern(top[j]) in map(_pattern, below[j]) for j in coded):
            return False
        elif (shares := [len(set(below[j])) / len(below[j]) for j in used]) and (
            min(shares) <= 0.5 or (len(shares) > 1 and max(shares) < 1)
        ):
            return True
        raise self._header_or_data(i, True)

    def _with_neighbours(self, top: int) -> range:
        """The header, with merged names above it, or years, units or descriptions under it."""
        names, under = self.rows[top], top + 1
        used = [j for j, column in enumerate(self.columns) if any(column[under:])]
        unclear = [j for j in used if not names[j] or names[j] in names[:j]]
        above = self.rows[top - 1] if top and not self._years(top - 1) else ()
        if any(above[1:]) and any(names[j] or above[j] for j in unclear):
            return range(top - 1, under)
        if under + 1 >= len(self.rows) or not self.filled[under]:
            return range(top, under)
        more = list(takewhile(self._labels, range(under, len(self.rows))))
        more = [i for i in more if not any(_recurs(self.columns[j], i) for j in used)]
        merged = sum(j > 0 and j in self.numeric for j in unclear)
        blank = any(all(self.columns[j][under + 1 :]) and not self.rows[under][j] for j in used)
        years = self._years(under)
        if years and merged:
            return range(top, under + 1)
        if more or years + blank > 1 or (merged and len(unclear) + blank > 1):
            raise _which(top + 1, max([under, *more]) + 1, together=True)
        return range(top, under)

    def _header_or_data(self, i: int, yes: int) -> Unsettled:
        cells = listing((quoted(text[:30]) for text in self.rows[i] if text), 4)
        answers = {_("It names the columns"): {"header": yes}, _("It is data"): {"header": False}}
        return Unsettled(say("header or data", row=i + 1, cells=cells, yes=yes), answers)


def _which(first: int, last: int, together: bool = False) -> Unsettled:
    answers: dict[str, Any] = {_("Row {row}").format(row=i): {"header": i} for i in (first, last)}
    if together:
        answers = {_("Rows {0} to {1}").format(first, last): {"header": [first, last]}} | answers
    return Unsettled(say("several headers" if together else "which header", first, last), answers)


def _pattern(code: str) -> str:
    return re.sub(r".*@.*|\d+", "0", code)


def _recurs(column: Sequence[str], i: int) -> bool:
    return is_word(column[i]) and column[i] in column[i + 1 :]


def _mostly_numbers(column: Sequence[str]) -> bool:
    """Judged from the first number down, so that titles do not count."""
    kinds = [is_word(text) for text in column if is_word(text) or is_number(text)]
    below = kinds[kinds.index(False) :] if False in kinds else []
    return 2 * sum(below) < len(below) and (len(kinds) < 4 or 3 * len(below) > len(kinds))
