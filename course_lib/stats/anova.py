"""One-way analysis of variance, or regression on dummies (section 5.10). F is in result.py."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from course_lib.inputs import Data, Floats, Ints, Pair, Variable
from course_lib.inputs.groups import at_least_two, values_by_group
from course_lib.stats.result import Split, words
from course_lib.stats.sums import NOISE, Deviations, unless_exact


def split_by_group(
    values: Floats,
    codes: Ints,
    labels: tuple[str, ...],
    x_var: Variable,
    y_var: Variable,
    n_dropped: int = 0,
) -> "Anova":
    """The variation between k groups and within them. `codes` gives each value's group."""
    codes, labels, sizes = at_least_two(codes, labels, x_var.name)
    n, k = len(values), len(labels)
    dy = Deviations(values, y_var.name)  # y − ȳ

    effects = np.bincount(codes, dy[:]) / sizes  # ȳⱼ − ȳ, for each group j
    residuals = dy[:] - effects[codes]  # y − ȳⱼ

    ssr = float(sizes @ effects**2)  # between groups: SSR = Σ nⱼ(ȳⱼ − ȳ)², with k − 1 df
    sse = float((residuals**2).sum())  # within groups: SSE = Σ(y − ȳⱼ)², with n − k df

    # Rounding must not pass for a spread, or for a gap between means. It grows with each addition.
    if not (sse := unless_exact(sse, dy, abs(dy.origin) + (n * dy.squares) ** 0.5)):
        residuals[:] = 0
    if ssr <= NOISE**2 * dy.squares:
        effects[:], ssr = 0, 0.0
    split = ssr, sse, k - 1, n - k, n, n_dropped
    return Anova(*split, values, codes, labels, x_var, y_var, sizes, dy.origin, effects, residuals)


@dataclass(frozen=True, eq=False, repr=False)
class Anova(Split):
    """A comparison of group means."""

    values: Floats
    codes: Ints  # each value's place in `groups`
    groups: tuple[str, ...]
    x_var: Variable
    y_var: Variable
    sizes: Ints
    mean: float
    effects: Floats
    residuals: Floats

    @property
    def means(self) -> Floats:
        return self.mean + self.effects

    @property
    def table(self) -> Any:
        """The ANOVA table, as a DataFrame."""
        return words().anova_table(self)


def anova(values: Data, groups: Data, *more: Data, names: Pair = None, units: Pair = None) -> Anova:
    """The test of whether the groups share one mean. `groups` names the group of each value.

    `names` and `units` follow the arguments: first the values', then the groups'.
    """
    return split_by_group(*values_by_group(values, groups, more, names, units))
