"""What the cells of a column mean: numbers, dates or labels."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from itertools import compress
from typing import Any

import numpy as np
import pandas as pd

from course_lib.data.cells import MISSING, MONEY, Cell, Form, form, tidy
from course_lib.inputs import MOST_GROUPS, Floats
from course_lib.inputs.doubts import Unsettled
from course_lib.text import _, quoted, say

Doubt = dict[str, Any]  # a question's message and answers, and the cells that raise it

_ONES = str.maketrans("23456789", "11111111")
_CODE = re.compile(r"0\d+(\.\d+)?|\d{16,}|\+\d{11,}")  # 007, 01.03, a card, a telephone
_DATE = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:[\d.]+)?)?")
_DOTTED = re.compile(r"([0-2]?\d|3[01])(\.([0-5]?\d|(19|20)\d\d)?)?")  # a day, a time, a version
_UNIT = re.compile(r" [a-zа-яіїє°]\S*")
_ERROR = re.compile(r"#[A-ZА-ЯІ/0]+[!?]")  # of a formula, such as #DIV/0!


class Column:
    """A column of a file, judged by the few shapes of its cells: 27.5 and 34.9 are both 11.1."""

    def __init__(self, cells: "pd.Series[Any]", missing: Collection[str]) -> None:
        self.name, self.rows, self.missing = str(cells.name), cells.index, missing
        self.gap_values = [found.value(text, ".") for text in missing if (found := form(text))]
        self.cells = _each(self._blanked, cells.to_numpy()) if missing else cells.to_numpy()
        written = self.cells.tolist()
        if pd.api.types.infer_dtype(self.cells) != "string":  # a stored number has no mark
            written = [cell if isinstance(cell, str) else "1" for cell in written]
        shapes = np.fromiter("\0".join(written).translate(_ONES).split("\0"), object)
        self.codes, self.untidy_shapes = pd.factorize(shapes)
        self.shapes = list(map(tidy, self.untidy_shapes))
        self.gaps = {shape for shape in self.shapes if shape.lower() in MISSING}
        self.forms = {shape: found for shape in self.shapes if (found := form(shape))}
        self.unit, fitting = _unit(self.forms)
        self.strays = set(self.shapes) - fitting - self.gaps
        self.marks = {self.forms[shape].mark for shape in fitting} - {""}
        self.mark = ""  # of a number such as 1,234

        texts = map(tidy, compress(self.cells, self.shaped(fitting)))
        dotted = "." in self.marks and all(map(_DOTTED.fullmatch, texts))
        self.proofs = set() if dotted else self.marks - {"?"}  # what other columns can go by
        coded = (dotted or not self.marks) and any(map(_CODE.fullmatch, fitting))
        # 5 kg among 500 g is an amount in the wrong unit, but 1st among 2nd is a label.
        measured = {s for s, f in self.forms.items() if not f.worded or _UNIT.fullmatch(f.unit)}
        amounts, words = self.shaped(fitting | measured), self.shaped(self.strays - measured)
        self.numeric = not coded and amounts.sum() >= max(words.sum(), 1)

    def shaped(self, shapes: Collection[str]) -> Any:
        """Whether the cell in each row has one of these shapes."""
        return np.array([shape in shapes for shape in self.shapes])[self.codes]

    def _blanked(self, cell: Cell) -> Cell:
        """Empty if the user called it missing. −99.0 is −99, but 9,999 must wait for its mark."""
        found = form((text := tidy(cell)).translate(_ONES))
        by_value = found and found.mark != "?" and found.value(text, ".") in self.gap_values
        return "" if by_value or text in self.missing else cell

    def settle_mark(self, decimal: str | None, in_file: set[str], commas: bool) -> None:
        """In 1,234 the mark is `decimal`, or what the column or else the file proves.

        Failing that, a point is decimal in a file whose cells are separated by `commas`.
        """
        proofs = self.marks - {"?"} or in_file
        usual = "." if commas and not any("," in shape for shape in self.shapes) else ""
        self.mark = decimal or (min(proofs) if len(proofs) == 1 else usual)

    @cached_property
    def values(self) -> Floats:
        """The number in each row, as written; NaN where there is none."""
        mark, cells = self.mark or ",", self.cells.copy()

        def value(cell: str) -> float:
            found = form((text := tidy(cell)).translate(_ONES))
            return found.value(text, mark) if found else math.nan

        # NumPy converts the plain numbers, which is many times quicker.
        pattern = re.compile(rf"-?\d+([{mark}]\d+)?")
        plain = np.array([bool(pattern.fullmatch(s)) for s in self.untidy_shapes])[self.codes]
        commas = plain & self.shaped({shape for shape in self.forms if "," in shape})
        cells[commas] = [cell.replace(",", ".") for cell in cells[commas]]
        cells[~plain] = _each(value, cells[~plain])
        values = cells.astype(np.float64)
        return np.where(np.isin(values, self.gap_values), math.nan, values)

    @cached_property
    def texts(self) -> Any:
        return _each(tidy, self.cells)

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(self.texts)

    @cached_property
    def twins(self) -> dict[str, str]:
        """The labels that are a commoner one but for case, width or a full stop, each with it."""
        keys = {t: unicodedata.normalize("NFKC", t).lower().rstrip(".") or t for t in self.counts}
        usual = {keys[text]: text for text, _count in reversed(self.counts.most_common())}
        return {text: usual[key] for text, key in keys.items() if text != usual[key]}

    def as_numbers(self) -> Any:
        if "?" in self.marks and not self.mark:
            unclear = {shape for shape, found in self.forms.items() if found.mark == "?"}
            message = say("which decimal mark", **self._cited(self.shaped(unclear).argmax()))
            answers = {_("Decimal comma"): {"decimal": ","}, _("Decimal point"): {"decimal": "."}}
            raise Unsettled(message, answers | self._keep())
        values = self.values if self.unit != "%" else np.round(self.values / 100, 15)
        whole = ((values == np.floor(values)) & (abs(values) < 2**53)).all()
        return values.astype(np.int64) if whole else values

    def as_dates(self) -> Any:
        """The dates, if all are written year first (as a workbook's are), or else None."""
        if not self.strays or not all(map(_DATE.fullmatch, set(self.shapes) - self.gaps)):
            return None
        try:
            return pd.to_datetime(self.as_labels(self.gaps, merged=False), format="ISO8601")
        except ValueError:
            return None

    def as_labels(self, gaps: Iterable[str], merged: bool) -> Any:
        """The texts. NA is missing only if it is among `gaps`: it may be North America."""
        changed: dict[str, str | None] = {**(self.twins if merged else {})}
        changed |= dict.fromkeys(["", *gaps, *(self.gaps if self.numeric else ())])
        return _each(lambda text: changed.get(text, text), self.texts)

    def stray_doubt(self) -> Doubt | None:
        """The question raised by a word among numbers, or by a formula's error."""
        strays = set(filter(_ERROR.fullmatch, self.strays)) or (self.numeric and self.strays)
        if not strays:
            return None
        i = self.shaped(strays).argmax()
        cell, cited = self.texts[i], self._cited(i)
        gap = {_("Treat {cell} as missing").format(**cited): {"missing": [cell]}}
        message = say("stray unit" if form(cell) else "stray word", **cited)
        return {"message": message, "answers": gap | self._keep(), "cells": [cell]}

    def case_doubt(self) -> Doubt | None:
        """The question raised by Day beside day."""
        if not self.twins or len(self.counts) - len(self.twins) > MOST_GROUPS + 1:
            return None  # so many labels can never be categories
        cell, usual = next(iter(self.twins.items()))
        cited = self._cited((self.texts == cell).argmax())
        message = say("which case", usual=quoted(usual), **cited)
        answers = {_("Merge them"): {"case": "merge"}, _("Keep them apart"): {"case": "keep"}}
        return {"message": message, "answers": answers, "cells": [cell, usual]}

    def _cited(self, i: int) -> dict[str, Any]:
        """How a question names cell i, in words and in code."""
        cell = self.texts[i][:60]
        words = {"name": quoted(self.name), "cell": quoted(cell), "row": self.rows[i]}
        return words | {"column": repr(self.name), "code": repr(cell)}

    def _keep(self) -> dict[str, Any]:
        return {_("Keep {name} as text").format(name=quoted(self.name)): {"text": [self.name]}}


def _each(function: Callable[[Any], object], cells: Any) -> Any:
    """The function of each cell. It is called once for equal cells."""
    codes, different = pd.factorize(cells)
    return np.fromiter(map(function, different), object)[codes]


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
