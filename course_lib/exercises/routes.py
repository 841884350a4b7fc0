"""Following a student's working: what the usual formulas give from rounded values."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from itertools import product

CARRY = 4  # the decimals that students are told to keep in their working

# A quantity's name, and one way to find it. The formula's parameters name the quantities that it
# is found from, as in ("b0", lambda b1, x_mean, y_mean: y_mean - b1 * x_mean).
Route = tuple[str, Callable[..., float]]


def given(**values: float) -> list[Route]:
    """Routes to the quantities that come straight from the data."""
    return [(name, lambda *, value=value: value) for name, value in values.items()]


def inputs(route: Route) -> tuple[str, ...]:
    code = route[1].__code__
    return code.co_varnames[: code.co_argcount]


def rounded(value: float, decimals: int) -> float:
    """With a half rounded away from zero, as by hand, whatever the value's last bit."""
    size: float = math.floor(abs(value) * 10**decimals + 0.5 + 1e-7) / 10**decimals
    return math.copysign(size, value) + 0.0  # never −0.0


def follow(
    routes: Sequence[Route], wanted: str, answers: Mapping[str, Collection[float]]
) -> set[float]:
    """The values of one quantity that the routes lead to, taken in their order.

    A step may start from any of the answers, or from any earlier step kept to CARRY decimals.
    """
    last = max((i for i, route in enumerate(routes) if route[0] == wanted), default=-1)
    held = defaultdict(set, {name: set(values) for name, values in answers.items()})
    reached: set[float] = set()
    for name, formula in routes[: last + 1]:
        needs, found = inputs((name, formula)), set()
        for values in product(*(held[need] for need in needs)):
            with suppress(ArithmeticError, ValueError):  # such as F from an R² rounded to 1
                found.add(float(formula(*values)))
        found = set(filter(math.isfinite, found))
        held[name] |= {rounded(value, CARRY) for value in found} | (set() if needs else found)
        if name == wanted:
            reached |= found
    return reached
