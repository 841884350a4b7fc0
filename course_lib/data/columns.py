"""What the cells of a column mean: numbers, dates or labels."""

import math
from collections import Counter
from collections.abc import Collection
from itertools import compress
from typing import Any

import numpy as np
import pandas as pd

from course_lib.data.cells import (
    _DATE,
    _ERROR,
    CODE,
    NUMBER,
    Cell,
    Unsettled,
    is_word,
    only_mark,
    tidy,
    value,
)
from course_lib.inputs import MOST_GROUPS, DataError, Floats, Ints
from course_lib.text import _, listing, quoted


class Column:
    """A column of a file. Each different cell is looked at once."""

    def __init__(self, name: str, cells: Any, rows: Ints, missing: Collection[str]) -> None:
        self.name, self.rows = name, rows
        self.codes, different = pd.factorize(cells)
        self.cells: list[Cell] = different.tolist()
        self.texts = list(map(str, self.cells))
        if self.texts != self.cells or tidy(joined := " ".join(self.texts)) != joined:
            self.texts = list(map(tidy, self.cells))
        if missing:
            self.texts = ["" if text in missing else text for text in self.texts]
        self.numbers = list(compress(range(len(self.texts)), map(NUMBER.fullmatch, self.texts)))
        typed = (i for i in self.numbers if isinstance(self.cells[i], str))
        self.marks = {i: mark for i in typed if (mark := only_mark(self.texts[i]))}

    def place(self, i: int) -> dict[str, object]:
        """Where the i-th different cell first occurs, for a message."""
        row = self.rows[(self.codes == i).argmax()]
        found = {"name": quoted(self.name), "cell": quoted(self.texts[i][:60]), "row": row}
        return found | {"code": repr(self.texts[i][:60]), "column": repr(self.name)}

    def holds_numbers(self) -> bool:
        """Whether it does. A stray word among numbers, or a formula's error, is refused."""
        stray = [i for i, text in enumerate(self.texts) if "#" in text and _ERROR.fullmatch(text)]
        if not stray:
            if not self.numbers or (not self.marks and any(map(CODE.fullmatch, self.texts))):
                return False
            others = sorted(set(range(len(self.texts))).difference(self.numbers))
            stray = [i for i in others if is_word(self.texts[i])]
            counts = np.bincount(self.codes)
            if not stray or counts[stray].sum() > counts[self.numbers].sum():
                return not stray
        message = _(
            "{name} holds {cell} in row {row}, which is not a number. Correct it, treat it as "
            "missing with missing=[{code}], or keep the column as text with text=[{column}]."
        )
        raise Unsettled(message.format(**self.place(stray[0])), "missing", [self.texts[stray[0]]])

    def as_numbers(self, decimal: str | None, in_file: set[str], commas: bool) -> Floats:
        """The values. In 1,234 the mark is `decimal`, or what the column or else the file proves.

        Failing that, a point is decimal in a file whose cells are separated by `commas`.
        """
        proofs = set(self.marks.values()) - {"?"} or in_file
        mark = decimal or (min(proofs) if len(proofs) == 1 else "")
        values = np.full(len(self.texts), math.nan)
        for i in self.numbers:
            proved = self.marks.get(i, ".")
            if proved == "?":
                proved = mark or ("." if commas and "," not in self.texts[i] else "")
                if not proved:
                    message = _(
                        "{name} holds {cell} in row {row}, and the mark in it may be a decimal "
                        'mark or may separate thousands. Name the decimal mark: decimal="," or '
                        'decimal=".".'
                    )
                    raise Unsettled(message.format(**self.place(i)), "decimal", ",.")
            values[i] = value(self.texts[i], proved)
        plain = [i for i in self.numbers if self.texts[i][-1] != "%"]
        if len(plain) < len(self.numbers) and (odd := [i for i in plain if values[i]]):
            message = _(
                "{name} holds percentages, but {cell} in row {row} has no % sign. "
                "Write them all one way, or keep the column as text with text=[{column}]."
            )
            raise DataError(message.format(**self.place(odd[0])))
        return np.asarray(values[self.codes])

    def as_dates(self) -> Any:
        """The dates, if all are written year first (as a workbook's are), or else None."""
        if not all(_DATE.fullmatch(text) or not is_word(text) for text in self.texts):
            return None
        dates = [text if _DATE.fullmatch(text) else None for text in self.texts]
        if self.numbers or not any(dates):
            return None
        try:
            return pd.to_datetime(pd.Series(dates), format="ISO8601").array.take(self.codes)
        except ValueError:
            return None

    def as_labels(self, case: str | None, notes: list[str]) -> Any:
        """The texts. Only an empty cell is missing: NA may be North America."""
        texts = self.texts
        folded = list(map(str.lower, texts))
        if folded != texts and (kinds := len(set(folded))) < len(set(texts)):
            seen: Counter[str] = Counter()
            for text, count in zip(texts, np.bincount(self.codes).tolist(), strict=True):
                seen[text] += count
            usual: dict[str, str] = {}
            for text, _count in seen.most_common():
                usual.setdefault(text.lower(), text)
            odd = [i for i, text in enumerate(texts) if text != usual[folded[i]]]
            if case is None and kinds <= MOST_GROUPS + 1:  # more can never be categories
                message = _(
                    "{name} holds {cell} in row {row}, which differs from {usual} only in letter "
                    'case. Pass case="merge" to count such labels as one category, or '
                    'case="keep" to count them as two.'
                )
                message = message.format(**self.place(odd[0]), usual=quoted(usual[folded[odd[0]]]))
                raise Unsettled(message, "case", ("merge", "keep"))
            pairs = listing(f"{quoted(texts[i])} / {quoted(usual[folded[i]])}" for i in odd[:13])
            if case == "merge":
                note = _("In {name}, labels that differ only in letter case were merged: {pairs}.")
                texts = [usual[text] for text in folded]
            else:
                note = _("In {name}, labels that differ only in letter case stay apart: {pairs}.")
            notes.append(note.format(name=quoted(self.name), pairs=pairs))
        return pd.array([text or None for text in texts], dtype="str").take(self.codes)
