"""Numbers that show just enough digits for a reader to redo the arithmetic.

Arithmetic on a `Number` builds a `Term`, which can be both written in TeX and redone exactly from
the digits shown. `settle` adds digits until each term gives its number, to one unit in the last.
"""

import math
import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction

from course_lib.text import BY_HAND, number, tex, times_ten

TEN = Fraction(10)
ANY = -999  # as the least number of decimal places: no demand
_OPERATIONS: dict[str, Callable[..., Fraction]] = {
    "+": lambda *terms: sum(terms, Fraction()),
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": lambda base: base**2,
    "|": abs,
    # Exact for a perfect square, and otherwise good to 60 digits.
    "√": lambda a: Fraction(math.isqrt(a.numerator * a.denominator << 400), a.denominator << 200),
}


class Term:
    """An operation on numbers, or on other terms."""

    def __init__(self, operation: str, *parts: "Term | float") -> None:
        self.operation = operation
        self.parts = [part if isinstance(part, Term) else Number(part) for part in parts]

    def __add__(self, other: "Term | float") -> "Term":
        return Term("+", self, other)

    def __sub__(self, other: "Term | float") -> "Term":
        return Term("-", self, other)

    def __mul__(self, other: "Term | float") -> "Term":
        return Term("*", self, other)

    def __truediv__(self, other: "Term | float") -> "Term":
        return Term("/", self, other)

    def squared(self) -> "Term":
        return Term("^", self)

    def root(self) -> "Term":
        return Term("√", self)

    def numbers(self) -> list["Number"]:
        return [self] if isinstance(self, Number) else [n for p in self.parts for n in p.numbers()]

    def redo(self, read: Callable[["Number"], Fraction]) -> Fraction:
        """The term's value, with each of its numbers read in this way."""
        if isinstance(self, Number):
            return read(self)
        return _OPERATIONS[self.operation](*(part.redo(read) for part in self.parts))

    def tex(self) -> str:
        match self.operation, self.parts:
            case "+", [a, *rest]:
                return " + ".join([a.tex(), *(b.bracketed("") for b in rest)])
            case "-", [a, b]:
                return f"{a.tex()} - {b.bracketed('+-')}"
            case "*", [a, b]:
                return rf"{a.bracketed('+-')} \cdot {b.bracketed('+-')}"
            case "/", [a, b]:
                return rf"\frac{{{a.tex()}}}{{{b.tex()}}}"
            case "^", [a]:
                return f"{a.bracketed('+-*/×')}^2"
            case "|", [a]:
                return rf"\lvert {a.tex()} \rvert"
            case "√", [a]:
                return rf"\sqrt{{{a.tex()}}}"
        return tex(str(self))

    def bracketed(self, looser: str) -> str:
        """The TeX, in brackets if it starts with a minus or its operation is one of `looser`."""
        written = self.tex()
        power = "×" in looser and r"\times" in written
        if not (self.operation in looser or power or written.startswith("-")):
            return written
        return rf"\left({written}\right)" if r"\frac" in written else f"({written})"


@dataclass(eq=False)
class Precision:
    """Decimal places, shared by the numbers of one column."""

    places: int


class Number(Term):
    """A number on the board: given, or worked out by a term.

    `result` is what `stats` found: if that is 0, a trace left by rounded totals is shown as 0 too.
    A given value of up to `short` digits is shown in full.
    """

    def __init__(
        self, source: Term | float, result: float | None = None, places: int = ANY, short: int = 12
    ) -> None:
        super().__init__("=")
        self.term = source if isinstance(source, Term) else None
        # A float is read as it would be typed: 0.1 is one tenth.
        self.value = self.term.redo(lambda n: n.value) if self.term else Fraction(str(source))
        places = max(places, _natural_places(self.value, 6 if self.term else short))
        if self.term and 0 in (self.value, result):
            # A zero is held to the scale of what cancelled.
            scale = max(usual_places(max(abs(n.value) for n in self.term.numbers())), 0)
            if abs(self.value) < TEN**-scale / 10:
                self.value, places = Fraction(), scale
        self.precision = Precision(places)
        self._digits = _decimal(self.value)
        self._two_digits = 1 - self._digits.adjusted() if self.value else 0

    @property
    def places(self) -> int:
        return max(self.precision.places, self._two_digits)

    @property
    def rounded(self) -> Decimal:
        return BY_HAND.quantize(self._digits, Decimal(1).scaleb(-self.places))

    @property
    def shown(self) -> Fraction:
        return Fraction(self.rounded)

    def __str__(self) -> str:
        shown, power = self.rounded, ""
        if shown == Context(prec=40).plus(self._digits):  # exact: no trailing zeros
            shown = shown.normalize(BY_HAND)
        if shown and (self.places < 0 or not -6 < shown.adjusted() < 16):
            power = times_ten(shown.adjusted())
            shown = shown.scaleb(-shown.adjusted(), BY_HAND)
        return number(shown, max(-int(shown.as_tuple().exponent), 0)) + power

    def sharpen(self) -> bool:
        """Add a digit to the operand that spoils this number most; False if none is needed."""
        term = self.term
        if not term or _miss(term, self.shown, lambda n: n.shown) <= TEN**-self.places:
            return False
        harm = {
            p: _miss(term, self.value, lambda n, p=p: n.shown if n.precision is p else n.value)
            for p in (n.precision for n in term.numbers() if n.shown != n.value)
        }
        if not any(harm.values()):
            return False
        max(harm, key=harm.__getitem__).places += 1
        return True


def _miss(term: Term, aim: Fraction, read: Callable[..., Fraction]) -> Fraction | float:
    try:
        return abs(term.redo(read) - aim)
    except (ZeroDivisionError, ValueError):  # rounding emptied a denominator, or a root
        return math.inf


def _decimal(value: Fraction) -> Decimal:
    return BY_HAND.divide(value.numerator, value.denominator)


def usual_places(value: Fraction | float) -> int:
    """Four significant digits; below 1,000 at least two decimals, below 10⁷ the whole part."""
    power = (_decimal(value) if isinstance(value, Fraction) else Decimal(str(value))).adjusted()
    return max(3 - power, 2 if power < 3 else 0) if power < 7 else 3 - power


def _natural_places(value: Fraction, short: int) -> int:
    """The usual places, or all of them for a number with few digits."""
    digits = _decimal(value).normalize(BY_HAND).as_tuple()
    if value.denominator == 1 and abs(value) < 10 ** (short + 4):
        return max(usual_places(value), 0)
    return max(usual_places(value), -int(digits.exponent) if len(digits.digits) <= short else ANY)


def found(statistic: float) -> Number:
    """A statistic taken on trust, without the noise in its last bits."""
    return Number(float(f"{statistic:.14g}"), short=6)


def column(values: Iterable[Number | float]) -> list[Number]:
    """The values as numbers that are rounded to the same place."""
    numbers = [v if isinstance(v, Number) else Number(v) for v in values]
    shared = Precision(max(numbers, key=lambda n: abs(n.value)).places)
    if all(n.shown == n.value for n in numbers):
        shared.places = max(n.places for n in numbers)
    for one in numbers:
        one.precision = shared
    return numbers


def settle(numbers: Sequence[Number]) -> None:
    """Add digits until every number follows from the ones shown before it."""
    while sum(one.sharpen() for one in reversed(numbers)):
        pass
