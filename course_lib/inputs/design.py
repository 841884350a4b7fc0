"""The design matrix of a formula: formulaic makes a column for each coefficient."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from formulaic import FactorValues, SimpleFormula
from formulaic.parser.types import Factor as Lookup
from formulaic.parser.types import Term

from course_lib.inputs import Data, Floats, check_squares
from course_lib.inputs.factors import Factor, Table, place_of
from course_lib.inputs.formula import Formula
from course_lib.inputs.groups import without_empty
from course_lib.text import DataError, listing, number, quoted, refusal, say

MOST_COLUMNS = 150
MOST_CELLS = 10**8

Values = Mapping[Factor, Any]  # numbers, or places among the factor's levels
Terms = Sequence[Sequence[Factor]]


class Part(NamedTuple):
    """One factor of a column: its numbers, or the dummy of one of its levels."""

    factor: Factor
    level: str | None = None
    contrast: bool = False  # whether the baseline has no dummy here, and is compared with


class Column(NamedTuple):
    """The product of its parts. The intercept has none."""

    parts: tuple[Part, ...]

    @property
    def name(self) -> str:
        names = (
            factor.name if level is None else f"{factor.name}[{'T.' * contrast}{level}]"
            for factor, level, contrast in self.parts
        )
        return ":".join(names) or "Intercept"

    @property
    def numeric(self) -> tuple[Factor, ...]:
        return tuple(part.factor for part in self.parts if part.level is None)

    @property
    def dummies(self) -> tuple[Part, ...]:
        return tuple(part for part in self.parts if part.level is not None)


def matrix(terms: Terms, values: Values, n: int) -> tuple[Floats, list[Column]]:
    """The columns, and what each is. formulaic sees only stand-ins, never a user's text."""
    factors, known, parts = {f: f"f{i}" for i, f in enumerate(values)}, {}, {}
    for factor, name in factors.items():
        known[name], parts[name] = values[factor], Part(factor)
        if factor.levels:
            known[name] = FactorValues(
                {i: values[factor] == i for i in range(len(factor.levels))},
                kind="categorical",
                encoded=True,
                spans_intercept=True,
                drop_field=factor.levels.index(factor.baseline),
                format_reduced="{name}[T.{field}]",
            )
        for i, level in enumerate(factor.levels):
            parts |= {f"{name}[{t}{i}]": Part(factor, level, bool(t)) for t in ("", "T.")}
    looked_up = [[Lookup(factors[f], eval_method="lookup") for f in term] for term in terms]
    one = [Lookup("1", eval_method="literal")]
    found = SimpleFormula([Term(t or one) for t in looked_up], _ordering="none").get_model_matrix(
        pd.DataFrame(np.empty((n, 0))), context=known, output="numpy", na_action="ignore"
    )
    names = (name.removeprefix("Intercept").split(":") for name in found.model_spec.column_names)
    return np.asarray(found, float), [Column(tuple(parts[p] for p in ps if p)) for ps in names]


@dataclass(frozen=True, eq=False)
class Design:
    """How a formula turns rows of a table into rows of the design matrix."""

    response: Factor
    terms: Terms
    columns: list[Column]
    values: Values  # of the predictors, in the rows used
    index: "pd.Index[Any]"  # the labels of those rows
    n_dropped: int
    means: dict[str, float]  # what center(x) subtracted

    @property
    def numeric(self) -> list[Factor]:
        return [factor for factor in self.values if not factor.levels]

    @property
    def categorical(self) -> list[Factor]:
        return [factor for factor in self.values if factor.levels]

    @property
    def with_baseline(self) -> list[Factor]:
        """The factors whose coefficients are differences from a baseline."""
        compared = {part.factor for c in self.columns for part in c.parts if part.contrast}
        return [factor for factor in self.values if factor in compared]

    def groups(self) -> tuple[list[tuple[str, ...]], Floats]:
        """The levels of each group in the data, and its row of the matrix where each x is 1."""
        factors = self.categorical
        found = sorted(set(zip(*(self.values[f].tolist() for f in factors), strict=True))) or [()]
        values = dict.fromkeys(self.values, np.ones(len(found)))
        values |= zip(factors, np.array(found).T, strict=True)
        levels = [tuple(f.levels[i] for f, i in zip(factors, g, strict=True)) for g in found]
        return levels, matrix(self.terms, values, len(found))[0]

    @np.errstate(all="ignore")  # `_check_finite` explains what goes wrong
    def new_rows(self, data: Data) -> Floats:
        """The matrix for other data, with NaN in the rows that lack a value."""
        table = Table(data, self.means)
        values = {f: table.values(f.expression, not f.levels) for f in self.values}
        for factor in self.categorical:
            codes, labels = values[factor]
            places = np.full(len(labels) + 1, -1)
            for code in np.unique(codes[codes >= 0]):
                places[code] = place_of(labels[code], factor.levels, factor.source or factor.name)
            values[factor] = places[codes]
        _check_finite({f.name: values[f] for f in self.numeric}, table.missing)
        # If the model is just the mean, any column gives the number of rows.
        n = len(table.missing if values else table.column(next(iter(table.labels), "")))
        x = matrix(self.terms, values, n)[0]
        return np.where(np.reshape(table.missing, (-1, 1)), np.nan, x)

    def collinear(self, involved: Any) -> DataError:
        """The error for columns of which a mix is 0."""
        columns = [column for column, marked in zip(self.columns, involved, strict=True) if marked]
        names = [quoted(column.name) for column in columns if column.parts]
        if len(columns) == 1 or len(names) == 1:
            fault = "column of zeros" if len(columns) == 1 else "constant column"
        else:
            fault = "dummy trap" if len(names) < len(columns) else "collinear"
        message = say(fault, names=listing(names))
        if any(factor.transform == "other" for column in columns for factor in column.numeric):
            message += " " + say("centre the powers")
        elif len(columns) > 1 and any(column.numeric and column.dummies for column in columns):
            message += " " + say("slope of one x")
        return DataError(message)


@np.errstate(all="ignore")
def read_model(text: str, data: Data) -> tuple[Design, Floats, Floats]:
    """The layout, the design matrix and the response, in the complete rows."""
    if isinstance(data, str):
        raise refusal("data first")
    table = Table(data)
    formula = Formula(text, table.labels)
    read = {formula.response: table.values(formula.response, numeric=True)}
    read |= {expression: table.values(expression) for expression in formula.predictors}
    _check_finite({e.name: v for e, v in read.items() if not isinstance(v, tuple)}, table.missing)
    kept = ~table.missing
    if not (n := int(kept.sum())):
        raise refusal("no complete row")

    factors, values = {}, dict[Factor, Any]()
    for expression, found in read.items():
        found, labels = found if isinstance(found, tuple) else (found, ())
        found, levels = without_empty(found[kept], labels)[:2] if labels else (found[kept], ())
        if len(levels) == 1:
            raise refusal("one category", name=quoted(expression.name))
        factors[expression] = table.factor(expression, levels)
        values[factors[expression]] = found
    response = factors[formula.response]
    y = values.pop(response)

    # statsmodels' order: the terms of categories alone, then each set of slopes; the short first.
    families: dict[frozenset[Factor], list[list[Factor]]] = {frozenset(): []}
    for term in ([factors[e] for e in term] for term in formula.terms):
        families.setdefault(frozenset(f for f in term if not f.levels), []).append(term)
    terms = [term for family in families.values() for term in sorted(family, key=len)]
    _check_width(terms, n)
    x, columns = matrix(terms, values, n)
    for column, cells, squares in zip(columns, x.T, np.einsum("ij,ij->j", x, x), strict=True):
        check_squares(squares, cells, column.name)
    index = next(iter(table.read.values())).index[kept]
    layout = Design(response, terms, columns, values, index, len(kept) - n, table.means)
    return layout, x, y


def _check_finite(numbers: Mapping[str, Floats], missing: Any) -> None:
    """Refuse a transform that has no value in a complete row."""
    for name, values in numbers.items():
        if (bad := ~(np.isfinite(values) | missing)).any():
            fault = "no log" if re.search(r"\blog\w*\(", name) else "no finite value"
            raise refusal(fault, name=quoted(name), row=bad.argmax() + 1)


def _check_width(terms: Terms, n: int) -> None:
    """Count the coefficients before any column is made."""
    most, sizes = min(MOST_COLUMNS, MOST_CELLS // n), {}
    for term in terms:
        coded = [factor for factor in term if factor.levels]
        if math.prod(len(factor.levels) for factor in coded) > most:
            sizes[frozenset(term)] = most + 1
            break
        for left_out in (s for k in range(len(coded) + 1) for s in combinations(coded, k)):
            rest = frozenset(term).difference(left_out)
            sizes[rest] = math.prod(len(factor.levels) - 1 for factor in rest if factor.levels)
    if (k := sum(sizes.values())) > most:
        levels = {f"{quoted(f.name)} {len(f.levels)}": 0 for t in terms for f in t if f.levels}
        advice = say("too many dummies", sizes=listing(levels)) if levels else say("fewer terms")
        raise DataError(f"{say('too many coefficients', most=most, count=most)} {advice}")
    if k > n:
        raise refusal("too few rows", k=number(k), n=number(n))
