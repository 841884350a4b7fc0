"""The factors of a formula, worked out from a user's table: numbers, or codes of categories."""

import ast
import difflib
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from course_lib import inputs
from course_lib.inputs import Data, Variable, groups
from course_lib.inputs.doubts import check_settled
from course_lib.inputs.expressions import LOGS, Expression, evaluate, function
from course_lib.text import DataError, listing, quoted, refusal, say

_NUMBER_AS_TEXT = re.compile(r"\s*[-+−]?[$€£₴]?[.,]?\d[\d\s.,']*(e[-+]?\d+)?[%$€£₴]?\s*", re.I)


@dataclass(frozen=True)
class Factor:
    """A variable as it enters a model."""

    expression: Expression
    name: str  # as it was written
    sources: frozenset[str]  # the columns that it is made from
    variable: Variable  # its column's name and unit; if `transform` is "other", the expression
    transform: str  # "", "log", "log10", "log2", "center" or "other"
    levels: tuple[str, ...] = ()  # none for a numeric factor
    baseline: str | None = None

    @property
    def source(self) -> str:
        """The one column that it is made from; empty if there are several."""
        return min(self.sources) if len(self.sources) == 1 else ""

    @property
    def logged(self) -> bool:
        return self.transform in LOGS

    def __str__(self) -> str:
        if self.logged:
            return f"{LOGS[self.transform]}({self.variable.name})"
        return self.name if self.transform else str(self.variable)


class Table:
    """A user's columns: the only place where a formula's names are looked up."""

    def __init__(self, data: Data, means: dict[str, float] | None = None) -> None:
        self.data = data.to_dict() if isinstance(data, pd.Series) else data  # one row of a frame
        if not isinstance(self.data, pd.DataFrame | Mapping):
            raise refusal("not data")
        self.labels = {str(label): label for label in self.data}
        self.fitting = means is None
        self.means = dict(means or {})  # predictions centre as the fit did
        self.read: dict[str, Any] = {}
        self.kinds: dict[str, str] = {}
        self.missing: Any = np.False_  # which rows lack a value in a column read so far

    def column(self, name: str) -> Any:
        """The column as a Series."""
        if name not in self.read:
            values = self.data[self._label(name)]
            if isinstance(values, pd.DataFrame):
                raise refusal("repeated column", name=quoted(name))
            self.read[name] = found = values if hasattr(values, "iloc") else self._series(name)
            check_settled(found)
            self.kinds[name] = pd.api.types.infer_dtype(found)
            other, first = next(iter(self.read.items()))
            inputs.check_paired(first, found, (other, name), (len(first), len(found)))
        return self.read[name]

    def _series(self, name: str) -> Any:
        """A dict's entry as a column. A single value stands for every row."""
        values = self.data[self._label(name)]
        lists = [other for other in self.data.values() if pd.api.types.is_list_like(other)]
        if not pd.api.types.is_list_like(values):
            values = [values] * (len(lists[0]) if lists else 1)
        values = groups.cells(values, name)
        indexes = (s.index for s in lists if isinstance(s, pd.Series) and len(s) == len(values))
        return pd.Series(values, next(indexes, None), name=name)

    def _label(self, name: str) -> Any:
        respelt = (text for text in self.labels if unicodedata.normalize("NFKC", text) == name)
        if (text := name if name in self.labels else next(respelt, None)) is not None:
            return self.labels[text]  # Python respells µ as μ
        folded = {text.casefold(): text for text in self.labels}
        if near := difflib.get_close_matches(name.casefold(), folded, 1):
            raise refusal("misspelt column", name=quoted(name), nearest=quoted(folded[near[0]]))
        raise refusal("unknown column", name=quoted(name), columns=listing(self.labels))

    def values(self, expression: Expression, numeric: bool | None = None) -> Any:
        """A factor's numbers, or else its codes and their labels. With None, its type decides."""
        name, tree, categorical, _baseline = expression
        if isinstance(tree, ast.Name):
            if numeric is None and not categorical:
                self._check_not_numbers(tree.id)
                numeric = self.kinds[tree.id] not in ("string", "boolean", "categorical")
            return self.numbers(tree.id) if numeric else self._codes(self.column(tree.id), tree.id)
        found = evaluate(tree, self)
        if np.ndim(found) != 1:
            raise refusal("one number", name=quoted(name))
        if numeric or not categorical:
            return inputs.column(found, name)
        if isinstance(tree, ast.Compare):
            return found.astype(np.int64), ("False", "True")
        return self._codes(found, name)

    def numbers(self, name: str) -> Any:
        self._check_not_numbers(name)
        numbers = inputs.column(self.column(name), name)
        self.missing = self.missing | ~inputs.present(numbers, name)
        return numbers

    def _codes(self, values: Data, name: str) -> Any:
        codes, labels = groups.categories(values, name)
        self.missing = self.missing | (codes < 0)
        return codes, labels

    def holds(self, name: str, level: str) -> Any:
        """Which rows have this level. New data need not have it, but the fitted data must."""
        codes, labels = self._codes(self.column(name), name)
        known = level in labels or self.fitting
        return codes == (place_of(level, labels, name) if known else len(labels))

    def factor(self, expression: Expression, levels: tuple[str, ...]) -> Factor:
        """The description of a factor whose values have been read."""
        (name, tree, _categorical, baseline), transform = expression, ""
        if levels:
            baseline = levels[0 if baseline is None else place_of(baseline, levels, name)]
        if isinstance(tree, ast.Call) and function(tree) in (*LOGS, "center"):
            transform, tree = function(tree), tree.args[0]
        names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} & set(self.read)
        if isinstance(tree, ast.Name):
            variable = inputs.variable(self.read[tree.id], tree.id)
        elif transform in LOGS:
            variable = Variable(ast.unparse(tree))
        else:
            variable, transform = Variable(name), "other"
        return Factor(expression, name, frozenset(names), variable, transform, levels, baseline)

    def _check_not_numbers(self, name: str) -> None:
        """Refuse text that is mostly numbers: each would get a dummy of its own."""
        values = self.column(name)
        if self.kinds[name] != "string":
            return
        first = [cell for cell in np.asarray(values)[:200] if isinstance(cell, str)]
        sample = set(first or values.dropna().iloc[:200])
        numeric = sorted(filter(_NUMBER_AS_TEXT.fullmatch, sample))
        if 2 * len(numeric) <= len(sample):
            return
        plain = name if name.isidentifier() else f"`{name}`"
        message = say("numbers as text", name=quoted(name), value=quoted(numeric[0]), plain=plain)
        for row, cell in enumerate(values.tolist(), 1):
            if isinstance(cell, str) and not _NUMBER_AS_TEXT.fullmatch(cell):
                raise DataError(f"{message} {say('stray text', row=row, value=quoted(cell))}")
        raise DataError(message)


def place_of(label: str, levels: tuple[str, ...], name: str) -> int:
    """Where a label is among the levels. 2 and 2.0 are one level."""
    if label in levels:
        return levels.index(label)
    with suppress(ValueError):
        return [float(level) for level in levels].index(float(label))
    known = listing(map(quoted, levels))
    raise refusal("unknown level", label=quoted(label), name=quoted(name), levels=known)
