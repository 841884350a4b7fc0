"""Seeded draws. They use only `Random.random()`, whose sequence Python keeps in every version."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def whole(self, low: int, high: int) -> int:
        return low + int(self._random() * (high - low + 1))

    def between(self, low: float, high: float) -> float:
        return low + self._random() * (high - low)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.whole(0, len(items) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda item: self._random())

    def balanced(self, n: int, most: int) -> list[int]:
        """n whole numbers from −most to most that add up to 0."""
        while True:
            some = [self.whole(-most, most) for _i in range(n - 1)]
            if abs(sum(some)) <= most:
                return [*some, -sum(some)]
