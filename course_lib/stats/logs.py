"""Reading a line that was fitted to logarithms."""

import math

import numpy as np

DOUBLING = math.log(2)  # what doubling a value adds to its log


def factor(slope: float, step: float = 1) -> float:
    """What y is multiplied by, when ln y has this slope and the predictor takes this step."""
    with np.errstate(over="ignore"):
        return float(np.exp(slope * step))
