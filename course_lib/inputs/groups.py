"""Columns of categories, and values sorted into groups by them."""

from collections.abc import Iterable, Mapping, Set
from itertools import repeat
from numbers import Real

import numpy as np

from course_lib import inputs
from course_lib.inputs import MOST_GROUPS, Data, Floats, Ints, Pair, Variable
from course_lib.text import _, number, quoted, refusal

MOSTLY_UNIQUE = 0.9  # with more categories per row than this, a column names its rows


def cells(values: Data, name: str) -> Data:
    """One column of any kind of value: a Series or a Categorical as it is, and else a list."""
    if hasattr(values, "columns") and values.shape[1] == 1:
        values = values.iloc[:, 0]
    listed = isinstance(values, Iterable) and not isinstance(values, str | bytes | Mapping | Set)
    if not listed or getattr(values, "ndim", 1) != 1:
        raise inputs.not_a_list(name)
    if hasattr(values, "factorize"):
        return values
    return values.tolist() if hasattr(values, "tolist") else list(values)


def is_numeric(values: Data) -> bool:
    """Whether a column holds amounts. Text, True and False, and pandas' categories do not."""
    if hasattr(values, "infer_objects"):
        return values.infer_objects().dtype.kind in "iufmM"
    kinds = set(map(type, values)) - {type(None)}
    return (
        isinstance(values, list) and bool not in kinds and all(issubclass(k, Real) for k in kinds)
    )


def categories(values: Data, name: str) -> tuple[Ints, tuple[str, ...]]:
    """Each value's place among the sorted categories (−1 if missing), and their labels."""
    values = cells(values, name)
    levels: Data
    try:
        if isinstance(values, list):
            found = (value for value in set(values) if not inputs.is_missing(value))
            levels = sorted(found, key=lambda level: (isinstance(level, str), level))
            places = {level: i for i, level in enumerate(levels)}
            codes = np.fromiter(map(places.get, values, repeat(-1)), np.int64)
        else:
            import pandas as pd

            is_text = isinstance(values.dtype, pd.StringDtype)  # which is quicker as a plain array
            codes, levels = pd.factorize(np.asarray(values) if is_text else values, sort=True)
    except TypeError:  # a list of lists
        raise inputs.not_a_list(name) from None
    if len(levels) > MOST_GROUPS:
        raise refusal(
            "too many categories",
            name=quoted(name),
            k=number(len(levels)),
            most=MOST_GROUPS,
            count=len(levels),
        )
    labels = tuple(map(str, levels))
    if len(set(labels)) < len(labels):
        twice = max(labels, key=labels.count)
        raise refusal("number and text", name=quoted(name), value=quoted(twice))
    return codes, labels


def true_groups(values: Data, name: str) -> tuple[Ints, tuple[str, ...]]:
    """The column's categories, if they sort its rows into groups."""
    codes, labels = categories(values, name)
    k, n = len(labels), int((codes >= 0).sum())
    if k < 2:
        raise refusal("one value", name=quoted(name))
    if k > max(MOSTLY_UNIQUE * n, 2):
        raise refusal("no groups", name=quoted(name), k=number(k), n=number(n), count=k)
    return codes, labels


def without_empty(codes: Ints, labels: tuple[str, ...]) -> tuple[Ints, tuple[str, ...], Ints]:
    """The codes, labels and sizes of the groups that have values."""
    sizes = np.bincount(codes, minlength=len(labels))
    if sizes.all():
        return codes, labels, sizes
    labels = tuple(label for label, size in zip(labels, sizes, strict=True) if size)
    return (np.cumsum(sizes > 0) - 1)[codes], labels, sizes[sizes > 0]


def at_least_two(
    codes: Ints, labels: tuple[str, ...], name: str
) -> tuple[Ints, tuple[str, ...], Ints]:
    codes, labels, sizes = without_empty(codes, labels)
    if len(labels) < 2:
        raise refusal("one group", x=quoted(name))
    return codes, labels, sizes


def values_by_group(
    values: Data, groups: Data, more: Data, names: Pair, units: Pair
) -> tuple[Floats, Ints, tuple[str, ...], Variable, Variable, int]:
    """The complete rows' values and codes, the labels, both variables, and the rows dropped."""
    y_var, x_var = inputs.variables(values, groups, names, units, ("y", _("group")))
    y, groups = inputs.column(values, y_var.name), cells(groups, x_var.name)
    codes, labels = categories(groups, x_var.name)
    if more or (is_numeric(groups) and (len(y) != len(codes) or _are_measured(codes, labels))):
        raise refusal("separate samples")
    inputs.check_paired(values, groups, (y_var.name, x_var.name), (len(y), len(codes)))
    kept = inputs.present(y, y_var.name) & (codes >= 0)
    if not kept.all():
        y, codes = y[kept], codes[kept]
    return y, codes, labels, x_var, y_var, len(kept) - len(y)


def _are_measured(codes: Ints, labels: tuple[str, ...]) -> bool:
    """Numbers that name groups repeat: as codes 0, 1, 2…, equally often, or many times."""
    sizes = np.bincount(codes[codes >= 0])
    if len(sizes) < 2 or sizes.mean() >= 5:
        return False
    counted = {label.removesuffix(".0") for label in labels} <= set(map(str, range(len(sizes) + 1)))
    return bool(sizes.max() == 1 or not (counted or sizes.min() == sizes.max()))
