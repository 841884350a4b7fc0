"""What can be shuffled, and how often."""

from typing import Any

import numpy as np

from course_lib.inputs import checked_seed
from course_lib.text import number, refusal

MOST_SHUFFLES = 10**7
MOST_MOVES = 10**10  # values or cells shuffled in all: a few minutes' work
MOST_IN_TABLE = 10**9  # NumPy's limit for hypergeometric draws
MOST_GROUPED = 10**7


def size_of_shuffle(result: Any, shuffles: object) -> int:
    """How many values or cells one shuffle of this line or χ² test moves."""
    if hasattr(result, "chi2"):
        size = result.observed.size
        if result.n >= MOST_IN_TABLE:
            raise refusal("too many to shuffle", most=number(MOST_IN_TABLE))
    elif hasattr(result, "sxy"):
        size = result.n
        if not result.syy:
            raise refusal("nothing to shuffle")
        if result.counts is not None and size > MOST_GROUPED:
            raise refusal("too many grouped", most=number(MOST_GROUPED))
    else:
        raise refusal("cannot shuffle")
    most = max(min(MOST_SHUFFLES, MOST_MOVES // size), 1)
    if shuffles is True or not isinstance(shuffles, int | np.integer) or not 1 <= shuffles <= most:
        raise refusal("number of shuffles", most=number(most))
    return int(size)


def generator(seed: int | np.random.Generator | None) -> np.random.Generator:
    if seed is not None and not isinstance(seed, np.random.Generator):
        seed = checked_seed(seed)
    return np.random.default_rng(seed)
