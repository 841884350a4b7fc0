"""Shuffle tests: break the pairing many times, and see how often chance does as well."""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from course_lib.inputs import Floats, Ints
from course_lib.inputs import shuffles as limits
from course_lib.stats.line import LineFit
from course_lib.stats.result import Result
from course_lib.stats.table import ChiSquare, Contingency, contributions

BATCH = 2**18  # values held at once, which bounds the memory


def shuffled_tables(table: Contingency, shuffles: int, rng: np.random.Generator) -> Ints:
    """Tables that shuffling one variable would give. All have this table's margins."""
    tables = np.empty((shuffles, *table.counts.shape), dtype=np.int64)
    deck = np.tile(table.column_totals, (shuffles, 1))
    # Each row is dealt its total from the cards still in the deck, one suit at a time.
    for i, row_total in enumerate(table.row_totals):
        wanted, others = np.full(shuffles, row_total), deck.sum(axis=1)
        for j in range(len(table.columns)):
            others -= deck[:, j]
            tables[:, i, j] = rng.hypergeometric(deck[:, j], others, wanted)
            wanted -= tables[:, i, j]
        deck -= tables[:, i]
    return tables


def _shuffled(result: LineFit | ChiSquare, shuffles: int, rng: np.random.Generator) -> Floats:
    """χ² or r, after each shuffle."""
    if isinstance(result, ChiSquare):
        tables = shuffled_tables(result.table, shuffles, rng)
        return np.asarray(contributions(tables, result.expected, result.yates).sum(axis=(1, 2)))
    dx, dy = result.dx, result.dy
    if result.counts is not None:
        dx, dy = np.repeat(dx, result.counts), np.repeat(dy, result.counts)
    deals = rng.permuted(np.tile(dy, (shuffles, 1)), axis=1)
    return np.asarray(np.einsum("ij,j", deals, dx) / (sqrt(result.sxx) * sqrt(result.syy)))


def shuffle_test(
    result: LineFit | ChiSquare, shuffles: int = 9999, seed: int | np.random.Generator | None = None
) -> "ShuffleTest":
    """The p-value of r or χ² found by shuffling, with no curve assumed."""
    step = max(BATCH // limits.size_of_shuffle(result, shuffles), 1)
    rng = limits.generator(seed)
    sizes = [min(step, shuffles - done) for done in range(0, shuffles, step)]
    return compared(result, np.concatenate([_shuffled(result, size, rng) for size in sizes]))


def compared(result: LineFit | ChiSquare, statistics: Floats) -> "ShuffleTest":
    """How the data's own statistic stands among the shuffled ones."""
    symbol, observed = ("r", result.r) if isinstance(result, LineFit) else ("χ²", result.chi2)
    # A tie must count, though its sum was rounded in another order.
    extreme = int((abs(statistics) >= abs(observed) * (1 - 1e-10) - 1e-14).sum())
    p = (extreme + 1) / (len(statistics) + 1)  # the data count as one more shuffle: p is never 0
    return ShuffleTest(result, symbol, observed, statistics, len(statistics), extreme, p)


@dataclass(frozen=True, eq=False, repr=False)
class ShuffleTest(Result):
    result: LineFit | ChiSquare
    symbol: str
    observed: float
    statistics: Floats
    shuffles: int
    extreme: int  # how many came at least as far from 0 as the data did
    p: float
