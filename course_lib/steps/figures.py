"""Numbers that show just enough digits for a reader to redo the arithmetic.

Arithmetic on figures builds a `Term`, which can be both written in TeX and redone exactly from
the digits shown. `settle` adds digits until each term gives its figure, to one unit in the last.
"""

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from course_lib.text import number, tex

TEN = Fraction(10)
_WIDE = Context(prec=400)
_typed = lru_cache(4096)(Fraction)
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def _root(a: Fraction) -> Fraction:
    """Exact for a perfect square, and otherwise good to 60 digits."""
    return Fraction(math.isqrt(a.numerator * a.denominator << 400), a.denominator << 200)


_RULES: dict[str, Callable[..., Fraction]] = {
    "+": lambda *terms: sum(terms, Fraction()),
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": lambda *base: base[0] ** 2,
    "|": abs,
    "√": _root,
}


class Term:
    """An operation on figures, or on other terms."""

    def __init__(self, operation: str, *parts: "Term | float") -> None:
        self.operation = operation
        self.parts = [part if isinstance(part, Term) else Figure(part) for part in parts]

    def __add__(self, other: "Term | float") -> "Term":
        return Term("+", self, other)

    def __sub__(self, other: "Term | float") -> "Term":
        return Term("-", self, other)

    def __mul__(self, other: "Term | float") -> "Term":
        return Term("*", self, other)

    def __truediv__(self, other: "Term | float") -> "Term":
        return Term("/", self, other)

    @property
    def squared(self) -> "Term":
        return Term("^", self)

    @property
    def root(self) -> "Term":
        return Term("√", self)

    def figures(self) -> Iterator["Figure"]:
        for part in self.parts:
            yield from part.figures()

    def redo(self, read: Callable[["Figure"], Fraction]) -> Fraction:
        return _RULES[self.operation](*(part.redo(read) for part in self.parts))

    @property
    def tex(self) -> str:
        first, last = self.parts[0], self.parts[-1]
        match self.operation:
            case "+":
                return " + ".join([first.tex, *(part.bracketed("") for part in self.parts[1:])])
            case "-":
                return f"{first.tex} - {last.bracketed('+-')}"
            case "*":
                return rf"{first.bracketed('+-')} \cdot {last.bracketed('+-')}"
            case "/":
                return rf"\frac{{{first.tex}}}{{{last.tex}}}"
            case "^":
                return f"{first.bracketed('+-*/×')}^2"
            case "|":
                return rf"\lvert {first.tex} \rvert"
        return rf"\sqrt{{{first.tex}}}"

    def bracketed(self, looser: str) -> str:
        """The TeX, in brackets if it starts with a minus or its operation is one of `looser`."""
        written = self.tex
        power = "×" in looser and r"\times" in written
        if not (self.operation in looser or power or written.startswith("-")):
            return written
        return rf"\left({written}\right)" if r"\frac" in written else f"({written})"


@dataclass(eq=False)
class Precision:
    """Decimal places, shared by the figures of one column."""

    places: int


class Figure(Term):
    """A number on the board: given, or worked out by a term.

    `result` is what `stats` found. That is what is shown, unless the working goes on to digits
    that floating point has lost. A given value of up to `short` digits is shown in full.
    """

    def __init__(
        self,
        source: Term | Fraction | float,
        result: Fraction | float | None = None,
        places: int = -999,
        short: int = 12,
    ) -> None:
        super().__init__("=")
        self.term = source if isinstance(source, Term) else None
        self.value = source.redo(lambda f: f.value) if isinstance(source, Term) else exact(source)
        self.result = self.value if result is None or not math.isfinite(result) else exact(result)
        places = max(places, _natural_places(self.value, 6 if self.term else short))
        if self.term and not (self.value and self.result):
            # A zero is held to the scale of what cancelled.
            scale = max(usual_places(max(abs(f.value) for f in self.term.figures())), 0)
            if abs(self.value) < TEN**-scale / 10:
                self.value, places = Fraction(), scale
        self.precision = Precision(places)
        # Most figures are small whole numbers, which need no slow exact rounding.
        top, bottom = self.value.as_integer_ratio()
        self._whole = bottom == 1 and abs(top) < 10**15 and self.result == top
        self._rounded: dict[int, Fraction] = {}
        self._least = 1 - _decimal(self.value).adjusted() if self.value else 0

    def figures(self) -> Iterator["Figure"]:
        yield self

    def redo(self, read: Callable[["Figure"], Fraction]) -> Fraction:
        return read(self)

    @property
    def places(self) -> int:
        return max(self.precision.places, self._least)

    @property
    def shown(self) -> Fraction:
        if self._whole and self.places >= 0:
            return self.value
        if (places := self.places) not in self._rounded:
            unit = TEN**-places
            value = self.result if abs(self.result - self.value) < unit / 10 else self.value
            size = math.floor(abs(value) / unit + Fraction(1, 2)) * unit
            self._rounded[places] = -size if value < 0 else size
        return self._rounded[places]

    def __str__(self) -> str:
        if self._whole and self.places >= 0:
            return number(self.value.numerator, 0)
        shown, power = _decimal(self.shown), ""
        if abs(self.shown - self.value) <= abs(self.value) / 10**40:
            shown = shown.normalize(_WIDE)
        else:
            shown = _WIDE.quantize(shown, Decimal(1).scaleb(-self.places))
        if shown and (self.places < 0 or not -6 < shown.adjusted() < 16):
            power = "×10" + str(shown.adjusted()).translate(_RAISED)
            shown = shown.scaleb(-shown.adjusted(), _WIDE)
        return number(shown, max(-int(shown.as_tuple().exponent), 0)) + power

    @property
    def tex(self) -> str:
        return tex(str(self))

    def sharpen(self) -> bool:
        """Add a digit to the operand that spoils this figure most; False if none is needed."""
        term = self.term
        if not term or _miss(term, self.shown, lambda f: f.shown) <= TEN**-self.places:
            return False
        rounded = {f.precision: None for f in term.figures() if f.shown != f.value}

        def harm(precision: Precision) -> Fraction | float:
            return _miss(
                term, self.value, lambda f: f.shown if f.precision is precision else f.value
            )

        if not rounded or not harm(worst := max(rounded, key=harm)):
            return False
        worst.places += 1
        return True


def _miss(term: Term, aim: Fraction, read: Callable[[Figure], Fraction]) -> Fraction | float:
    try:
        return abs(term.redo(read) - aim)
    except (ZeroDivisionError, ValueError):  # rounding emptied a denominator, or a root
        return math.inf


def exact(value: Any) -> Fraction:
    """The number as it would be typed: 0.1 is one tenth."""
    return value if isinstance(value, Fraction) else _typed(str(value))


def _decimal(value: Fraction) -> Decimal:
    return _WIDE.divide(value.numerator, value.denominator)


def usual_places(value: Fraction | float) -> int:
    """Four significant digits; below 1,000 at least two decimals, below 10⁷ the whole part."""
    power = _decimal(exact(value)).adjusted()
    return max(3 - power, 2 if power < 3 else 0) if power < 7 else 3 - power


def _natural_places(value: Fraction, short: int) -> int:
    """The usual places, or all of them for a number with few digits."""
    digits = _decimal(value).normalize(_WIDE).as_tuple()
    if value.denominator == 1 and abs(value) < 10 ** (short + 4):
        return max(usual_places(value), 0)
    return max(usual_places(value), -int(digits.exponent) if len(digits.digits) <= short else -999)


def found(statistic: float) -> Figure:
    """A statistic taken on trust, without the noise in its last bits."""
    return Figure(Fraction(f"{statistic:.13g}"), short=6)


def column(figures: Sequence[Figure]) -> list[Figure]:
    """The figures, from now on rounded to the same place."""
    shared = Precision(max(figures, key=lambda f: abs(f.value)).places)
    if all(f.shown == f.value for f in figures):
        shared.places = max(f.places for f in figures)
    for figure in figures:
        figure.precision = shared
    return list(figures)


def settle(figures: Sequence[Figure]) -> None:
    """Add digits until every figure follows from the ones shown before it."""
    unsettled = True
    while unsettled:
        unsettled = False
        for figure in reversed(figures):
            while figure.sharpen():
                unsettled = True
