"""What the cells of a column mean: numbers, dates or labels."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from course_lib.data.cells import MISSING, MONEY, Cell, Form, form, is_word, tidy
from course_lib.inputs import MOST_GROUPS, Floats, Ints
from course_lib.inputs.doubts import Unsettled
from course_lib.text import _, listing, quoted

_ONES = str.maketrans("23456789", "11111111")
_CODE = re.compile(r"0\d+(\.\d+)?|\d{16,}|\+\d{11,}")  # 007, 01.03, a card, a telephone
_DATE = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:[\d.]+)?)?")
_DOTTED = re.compile(r"([0-2]?\d|3[01])(\.([0-5]?\d|(19|20)\d\d)?)?")  # a day, a time, a version
_UNIT = re.compile(r" [a-zа-яіїє°]\S*")
_ERROR = re.compile(r"#[A-ZА-ЯІ/0]+[!?]")  # of a formula, such as #DIV/0!


class Column:
    """A column of a file, judged by the few shapes of its cells: 27.5 and 34.9 are both 11.1."""

    def __init__(self, name: str, cells: Any, rows: Ints, missing: Collection[str]) -> None:
        self.name, self.rows, self.missing = name, rows, missing
        self.gap_values = [found.value(text, ".") for text in missing if (found := form(text))]
        self.codes, different = pd.factorize(cells)
        self.cells: list[Cell] = different.tolist()
        self.counts = np.bincount(self.codes)
        self.texts = list(map(tidy, self.cells))
        if missing:
            self.texts = ["" if self._is_code(text) else text for text in self.texts]
        shapes = "\n".join(self.texts).translate(_ONES).split("\n")
        stored = zip(shapes, self.cells, strict=True)  # a workbook's own numbers have no mark
        self.shapes = [shape and "1" if type(cell) is float else shape for shape, cell in stored]
        self.forms = {shape: form(shape) for shape in dict.fromkeys(self.shapes)}
        self.gaps = {shape for shape in self.forms if shape.lower() in MISSING}

        numbers = {shape: found for shape, found in self.forms.items() if found}
        self.unit, fitting = _unit(numbers)
        self.strays = set(self.forms) - fitting - self.gaps
        self.marks = {numbers[shape].mark for shape in fitting} - {""}
        texts = (t for t, shape in zip(self.texts, self.shapes, strict=True) if shape in fitting)
        dotted = "." in self.marks and all(map(_DOTTED.fullmatch, texts))
        self.proofs = set() if dotted else self.marks - {"?"}  # what other columns can go by
        coded = (dotted or not self.marks) and any(map(_CODE.fullmatch, fitting))
        # 5 kg among 500 g is an amount in the wrong unit, but 1st among 2nd is a label.
        amounts = fitting | {
            s for s, f in numbers.items() if not f.worded or _UNIT.fullmatch(f.unit)
        }
        words = self.strays - amounts
        self.numeric = bool(amounts) and not coded and self._count(amounts) >= self._count(words)
        self.mark = ""  # of a number such as 1,234

    def _is_code(self, text: str) -> bool:
        """Whether the user called it missing. −99.0 is −99, but 9,999 must wait for its mark."""
        found = form(text.translate(_ONES))
        plain = found and found.mark != "?" and found.value(text, ".") in self.gap_values
        return bool(plain) or text in self.missing

    def _count(self, shapes: Collection[str]) -> int:
        return int(self.counts[[shape in shapes for shape in self.shapes]].sum()) if shapes else 0

    def _first(self, shapes: Collection[str]) -> int:
        return next(i for i, shape in enumerate(self.shapes) if shape in shapes)

    def _question(self, message: str, i: int, answers: dict[str, Any], **more: str) -> Unsettled:
        row, cell = self.rows[(self.codes == i).argmax()], self.texts[i][:60]
        more |= {"name": quoted(self.name), "cell": quoted(cell), "code": repr(cell)}
        return Unsettled(message.format(row=row, column=repr(self.name), **more), answers)

    def _keep(self) -> dict[str, Any]:
        return {_("Keep {name} as text").format(name=quoted(self.name)): {"text": [self.name]}}

    def settle_mark(self, decimal: str | None, in_file: set[str], commas: bool) -> None:
        """In 1,234 the mark is `decimal`, or what the column or else the file proves.

        Failing that, a point is decimal in a file whose cells are separated by `commas`.
        """
        proofs = self.marks - {"?"} or in_file
        usual = "." if commas and not any("," in shape for shape in self.forms) else ""
        self.mark = decimal or (min(proofs) if len(proofs) == 1 else usual)

    @cached_property
    def values(self) -> Floats:
        """The number in each row, as written; NaN where there is none."""
        forms, mark = map(self.forms.get, self.shapes), self.mark or ","
        cells = zip(forms, self.cells, self.texts, strict=True)
        found = [
            f.value(c if type(c) is float else t, mark) if f else math.nan for f, c, t in cells
        ]
        return np.where(np.isin(found, self.gap_values), math.nan, found)[self.codes]

    def as_numbers(self) -> Any:
        if "?" in self.marks and not self.mark:
            message = _(
                "{name} holds {cell} in row {row}, and the mark in it may be a decimal mark or "
                'may separate thousands. Name the decimal mark: decimal="," or decimal=".".'
            )
            answers = {_("Decimal comma"): {"decimal": ","}, _("Decimal point"): {"decimal": "."}}
            unclear = {shape for shape, found in self.forms.items() if found and found.mark == "?"}
            raise self._question(message, self._first(unclear), answers | self._keep())
        values = self.values if self.unit != "%" else np.round(self.values / 100, 15)
        whole = ((values == np.floor(values)) & (abs(values) < 2**53)).all()
        return values.astype(np.int64) if whole else values

    def as_dates(self) -> Any:
        """The dates, if all are written year first (as a workbook's are), or else None."""
        if not self.strays or not all(map(_DATE.fullmatch, set(self.forms) - self.gaps)):
            return None
        dates = pd.Series([text if is_word(text) else None for text in self.texts])
        try:
            return pd.to_datetime(dates, format="ISO8601").array.take(self.codes)
        except ValueError:
            return None

    def as_labels(self, gaps: Iterable[str], merged: bool) -> Any:
        """The texts. NA is missing only if it is among `gaps`: it may be North America."""
        changed: dict[str, str | None] = {**(self.twins if merged else {})}
        changed |= dict.fromkeys(["", *gaps, *(self.gaps if self.numeric else ())])
        return np.array([changed.get(text, text) for text in self.texts], object)[self.codes]

    @cached_property
    def twins(self) -> dict[str, str]:
        """The labels that are a commoner one but for case, width or a full stop, each with it."""
        keys = [unicodedata.normalize("NFKC", t).lower().rstrip(".") or t for t in self.texts]
        usual: dict[str, str] = {}
        for i in np.argsort(-self.counts, kind="stable").tolist():
            usual.setdefault(keys[i], self.texts[i])
        return {t: usual[key] for t, key in zip(self.texts, keys, strict=True) if t != usual[key]}

    def twins_note(self, merged: bool) -> str:
        pairs = listing(f"{quoted(text)} / {quoted(usual)}" for text, usual in self.twins.items())
        one = _(
            "In {name}, labels that differ only in letter case or the like were merged: {pairs}."
        )
        two = _(
            "In {name}, labels that differ only in letter case or the like stay apart: {pairs}."
        )
        return (one if merged else two).format(name=quoted(self.name), pairs=pairs)

    def stray_doubt(self) -> tuple[Unsettled, list[str]] | None:
        """The question raised by a word among numbers or by a formula's error, and that cell."""
        strays = set(filter(_ERROR.fullmatch, self.strays)) or (self.numeric and self.strays)
        if not strays:
            return None
        cell = self.texts[i := self._first(strays)]
        if self.forms[self.shapes[i]]:
            message = _(
                "{name} holds {cell} in row {row}, whose unit differs from the others'. "
                "Write them all one way, or keep the column as text with text=[{column}]."
            )
        else:
            message = _(
                "{name} holds {cell} in row {row}, which is not a number. Correct it, treat it as "
                "missing with missing=[{code}], or keep the column as text with text=[{column}]."
            )
        gap = {_("Treat {cell} as missing").format(cell=quoted(cell[:60])): {"missing": [cell]}}
        return self._question(message, i, gap | self._keep()), [cell]

    def case_doubt(self) -> tuple[Unsettled, list[str]] | None:
        """The question raised by Day beside day, and those two cells."""
        if not self.twins or len(set(self.texts)) - len(self.twins) > MOST_GROUPS + 1:
            return None  # so many labels can never be categories
        cell, usual = next(iter(self.twins.items()))
        message = _(
            "{name} holds {cell} in row {row}, which differs from {usual} only in letter "
            'case or the like. Pass case="merge" to count such labels as one category, or '
            'case="keep" to count them as two.'
        )
        answers = {_("Merge them"): {"case": "merge"}, _("Keep them apart"): {"case": "keep"}}
        question = self._question(message, self.texts.index(cell), answers, usual=quoted(usual))
        return question, [cell, usual]


def _unit(numbers: dict[str, Form]) -> tuple[str, set[str]]:
    """A column's unit, and the shapes that are written in it."""
    written = Counter(f.unit.strip() for shape, f in numbers.items() if shape != "0")
    units = [unit for unit, _count in written.most_common()]
    signs = [unit for unit in units if re.fullmatch(f"{MONEY}|%", unit)]
    unit = (signs or ([""] if "" in units else units) or [""])[0]
    joined = any(f.worded and f.unit == unit for f in numbers.values())
    if joined and (len(units) > 1 or not unit.islower()):  # labels such as 1st and 2nd, or 5G
        return "", set()
    # Accountants write the currency in the first row only, and 0 needs no unit.
    allowed = {unit, unit if unit == "%" else ""}
    return unit, {s for s, f in numbers.items() if f.unit.strip() in allowed or s == "0"}
