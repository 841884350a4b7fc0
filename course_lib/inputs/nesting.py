"""Which two models can be compared."""

from typing import Any

import numpy as np

from course_lib.text import number, quoted, refusal


def smaller_first(one: Any, other: Any) -> tuple[Any, Any]:
    """Two models of one response, fitted to the same rows."""
    if not hasattr(one, "layout") or not hasattr(other, "layout"):
        raise refusal("not models")
    names, same_y = (
        (one.layout.response.name, other.layout.response.name),
        np.array_equal(one.y, other.y),
    )
    if names[0] != names[1] and not same_y:
        raise refusal("different responses", *map(quoted, names))
    if not same_y or not one.layout.index.equals(other.layout.index):
        raise refusal("different rows", number(one.n), number(other.n))
    return (other, one) if one.df < other.df else (one, other)


def check_nested(smaller: Any, larger: Any, contained: bool) -> None:
    if not contained:
        raise refusal("not nested")
    if smaller.df == larger.df:
        raise refusal("same model")
