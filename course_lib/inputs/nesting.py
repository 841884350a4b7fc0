"""Which two models can be compared."""

from typing import Any

import numpy as np

from course_lib.text import DataError, _, number, quoted


def smaller_first(one: Any, other: Any) -> tuple[Any, Any]:
    """Two models of one response, fitted to the same rows."""
    if not hasattr(one, "layout") or not hasattr(other, "layout"):
        raise DataError(_("compare_models takes two results of fit_model."))
    names, same_y = (
        (one.layout.response.name, other.layout.response.name),
        np.array_equal(one.y, other.y),
    )
    if names[0] != names[1] and not same_y:
        message = _(
            "The models have different responses, {0} and {1}, so their SSE cannot be compared. "
            "Give both the same left side."
        )
        raise DataError(message.format(*map(quoted, names)))
    if not same_y or not one.layout.index.equals(other.layout.index):
        message = _(
            "The models were fitted to different rows ({0} and {1} of them). Fit both to one "
            "table, after dropping the rows that either would drop: data.dropna(subset=[…])."
        )
        raise DataError(message.format(number(one.n), number(other.n)))
    return (other, one) if one.df < other.df else (one, other)


def check_nested(smaller: Any, larger: Any, contained: bool) -> None:
    if not contained:
        message = _(
            "The models are not nested, so the F test does not apply. "
            "Make the larger one by adding terms to the smaller."
        )
        raise DataError(message)
    if smaller.df == larger.df:
        raise DataError(_("The two formulas give the same model. Add a term to one of them."))
