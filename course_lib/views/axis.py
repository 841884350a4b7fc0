"""An axis: its range, its ticks, and the round values that a dragged point lands on."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from course_lib.inputs import Floats
from course_lib.text import number

Ticks = tuple[tuple[float, str], ...]


def round_step(least: float) -> float:
    """The smallest of 1, 2, 5, 10, 20… (or their tenths, and so on) that reaches `least`."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(m * power for m in (1, 2, 5, 10) if m * power >= least * (1 - 1e-9))


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    label: str = ""
    named: Ticks | None = None  # ticks to use in place of round numbers; () for none

    @classmethod
    def around(cls, values: ArrayLike, label: object = "", margin: float = 0.1) -> "Axis":
        """An axis that holds the values, with room to spare."""
        values = np.asarray(values, dtype=float)
        low, high = (float(values.min()), float(values.max())) if values.size else (1.0, 9.0)
        room = margin * (high - low)
        if room <= 4 * math.ulp(high):
            room = abs(high) / 2 or 1.0
        return cls(low - room, high + room, str(label))

    @classmethod
    def of_categories(cls, labels: Sequence[str], label: object = "") -> "Axis":
        """An axis with the categories at 0, 1, 2…"""
        return cls(-0.5, len(labels) - 0.5, str(label), tuple(enumerate(labels)))

    @property
    def span(self) -> float:
        return self.high - self.low

    @cached_property
    def ticks(self) -> Ticks:
        if self.named is not None:
            return self.named
        step, size = round_step(self.span / 8), max(abs(self.low), abs(self.high))
        decimals = max(-math.floor(math.log10(step) + 1e-9), 0)
        first, last = math.ceil(self.low / step), math.floor(self.high / step)
        values = [i * step for i in range(first, last + 1)]
        if decimals > 6 or size >= 1e15:
            return tuple((v, number(v, digits=2 + int(math.log10(size / step)))) for v in values)
        # Four digits go without a separator, so that years read as years.
        return tuple((v, number(v, decimals, grouped=size >= 1e4)) for v in values)

    @property
    def decimals(self) -> int:
        """Places fine enough that a drag looks smooth, and no finer."""
        return -math.floor(math.log10(self.span / 200))

    def fraction(self, values: ArrayLike) -> Floats:
        """How far along the axis the values lie, from 0 to 1."""
        return np.asarray((np.asarray(values) - self.low) / self.span)

    def at(self, fraction: float) -> float:
        """The round value that lies this far along."""
        return round(self.low + min(max(fraction, 0.0), 1.0) * self.span, self.decimals) + 0.0

    def stepped(self, value: float, steps: int) -> float:
        """The value after so many presses of an arrow key."""
        if not steps:
            return value
        return self.at((value + steps * round_step(self.span / 200) - self.low) / self.span)

    def holding(self, values: Floats) -> "Axis":
        """This axis, made longer at any end that a value has reached."""
        if not len(values) or self.named is not None:
            return self
        low, high, edge = float(values.min()), float(values.max()), 0.02 * self.span
        return replace(
            self,
            low=low - 8 * edge if low < self.low + edge else self.low,
            high=high + 8 * edge if high > self.high - edge else self.high,
        )
