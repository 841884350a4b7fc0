"""The blackboard: what every worked solution is written with."""

import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Any, ClassVar

from course_lib.inputs import Variable
from course_lib.stats.anova import both_df
from course_lib.steps.figures import Figure, Term, column, found, settle
from course_lib.text import _, equals, label, number, p_value, quoted
from course_lib.views.document import Document, formula, heading, literal, table

GAP = "⋯"
WIDEST = 66  # characters of a formula that fit a column of 700 pixels
Cell = Figure | str


class Board:
    """A solution in the making. Nothing is put into words until its digits are settled.

    A subclass has a cached property for each piece of working, so that it is written only once.
    """

    sections: ClassVar[tuple[str, ...]]  # the methods that a caller can choose, in order
    extras: ClassVar[tuple[str, ...]] = ()  # those left out unless chosen

    def __init__(self, result: Any, chosen: Sequence[str], alpha: float, at: Any) -> None:
        self.result, self.chosen, self.alpha, self.at = result, chosen, alpha, at
        self._figures: list[Figure] = []
        self._blocks: list[Callable[[], str]] = []

    def begin(self) -> None:
        """Whatever comes before the sections."""

    def document(self) -> Document:
        self.begin()
        for section in self.sections:
            if section in self.chosen:
                getattr(self, section)
        settle(self._figures)
        return Document([block() for block in self._blocks])

    def title(self, text: str) -> None:
        self._blocks.append(lambda: heading(text))

    def say(self, message: str, **values: object) -> None:
        self._blocks.append(lambda: message.format(**values))

    def notes(self, notes: Iterable[str]) -> None:
        for note in notes:
            self.say("{note}", note=literal(note))

    def math(self, *pieces: Cell) -> None:
        self._blocks.append(
            lambda: formula("".join(p if isinstance(p, str) else p.tex for p in pieces))
        )

    def figure(
        self, term: Term, result: Fraction | float | None = None, places: int = -999
    ) -> Figure:
        """A figure that must follow from its term, though the term is not written out."""
        self._figures.append(Figure(term, result, places))
        return self._figures[-1]

    def column(self, terms: Iterable[Term], places: int = -999) -> list[Figure]:
        return column([self.figure(term, places=places) for term in terms])

    def work(
        self, rule: str, term: Term, result: float | None = None, places: int = -999
    ) -> Figure:
        """One line: the rule, the numbers put in, and what comes out."""
        figure = self.figure(term, result, places)
        self.write(rule, figure)
        return figure

    def write(self, rule: str, figure: Figure) -> None:
        def written() -> str:
            name, term = rule.split(" = ")[0], figure.term or figure
            start, end = f"{name} = {term.tex}", f"= {figure.tex}"
            above = [rule] if name != rule else []
            layouts = [
                [f"{rule} = {term.tex} {end}"],
                [*above, f"{start} {end}"],
                [*above, start, end],
            ]
            if term.operation in "+-":
                first = f"{name} = {term.parts[0].tex}"
                layouts.append([*above, first, start.removeprefix(f"{first} "), end])
            fitting = (lines for lines in layouts if max(map(_width, lines)) <= WIDEST)
            return "\n\n".join(map(formula, next(fitting, layouts[-1])))

        self._blocks.append(written)

    def total(self, cells: Sequence[Figure], result: float | Fraction, n: int) -> Figure:
        """The sum of a column of n cells, which is taken on trust if some are left out."""
        if len(cells) == n:
            return self.figure(Term("+", *cells), result)
        return Figure(result, short=6) if isinstance(result, Fraction) else found(result)

    def equation(self, intercept: Figure, slope: Figure) -> None:
        self.math(r"\hat y = ", intercept, " " if slope.value < 0 else " + ", slope, "x")

    def table(self, header: Sequence[str], rows: Sequence[Sequence[Cell] | None]) -> None:
        """A row that is None marks where rows were left out."""
        gap = [GAP] * len(header)
        self._blocks.append(lambda: table(header, [[*map(str, row or gap)] for row in rows]))

    def decide(self, symbol: str, statistic: Figure, critical: float, df: str, p: float) -> bool:
        """Compare a statistic with its critical value. True if H₀ is rejected."""
        limit = Figure(critical, places=3 if critical < 1000 else -999, short=0)
        reject = abs(statistic.value) > limit.value
        while (abs(statistic.shown) > limit.shown) != reject:
            min(statistic, limit, key=lambda f: f.places).precision.places += 1
        if reject:
            message = _(
                "With {df} and α = {alpha}, the critical value is {critical}. "
                "Since {symbol} = {value} > {critical}, **reject H₀** ({p})."
            )
        else:
            message = _(
                "With {df} and α = {alpha}, the critical value is {critical}. "
                "Since {symbol} = {value} ≤ {critical}, **do not reject H₀** ({p})."
            )
        facts = {"df": df, "alpha": number(self.alpha), "p": equals("p", p_value(p))}
        self.say(message, symbol=symbol, value=Size(statistic), critical=limit, **facts)
        return reject

    def decide_f(self, f: Figure, top: int, bottom: int, critical: float, p: float) -> bool:
        self.say(_("The test assumes independent, normal errors of equal variance."))
        return self.decide("F", f, critical, both_df(top, bottom), p)

    def verdict(self, reject: bool, x: str, y: str) -> None:
        if reject:
            message = _(
                "The data give evidence that {y} is associated with {x} in the population. "
                "That alone does not show that one causes the other."
            )
        else:
            message = _(
                "The data do not give enough evidence that {y} is associated with {x}. "
                "That does not prove that they are unrelated."
            )
        self.say(message, x=cited(x), y=cited(y))

    def anova_table(self, ss: Sequence[Figure], df: Sequence[int], f: float) -> Figure | None:
        """Mean squares, F and the table, from SSR, SSE and SST. F is None if there is none."""
        squares: list[Cell] = [_("undefined")] * 2
        ratio = None
        msr = squares[0] = self.work(r"MSR = \frac{SSR}{df_R}", ss[0] / df[0])
        if df[1]:
            mse = squares[1] = self.work(r"MSE = \frac{SSE}{df_E}", ss[1] / df[1])
            if mse.value:
                ratio = self.work(r"F = \frac{MSR}{MSE}", msr / mse, f)
        rows: list[list[Cell]] = [
            [_("Explained (SSR)"), ss[0], number(df[0]), squares[0], ratio or _("undefined")],
            [_("Residual (SSE)"), ss[1], number(df[1]), squares[1], ""],
            [_("Total (SST)"), ss[2], number(sum(df)), "", ""],
        ]
        self.table([_("Source"), "SS", "df", "MS", "F"], rows)
        return ratio


class Size:
    """A figure as a sentence cites it, without its sign."""

    def __init__(self, figure: Figure) -> None:
        self.figure = figure

    def __str__(self) -> str:
        return str(self.figure).lstrip("−")


class Percent:
    """A figure as a sentence cites it, with a per cent sign."""

    def __init__(self, figure: Figure) -> None:
        self.figure = figure

    def __str__(self) -> str:
        return f"{self.figure}%"


def category(name: object) -> str:
    """A category, as a table shows it."""
    return literal(label(name))


def cited(name: object) -> str:
    """A category or a variable, as a sentence shows it."""
    return quoted(category(name))


def amount(variable: Variable, value: float, digits: int = 4) -> str:
    """A number with its unit, for a sentence."""
    return literal(variable.amount(number(value, digits=digits)))


def picked(n: int, most: int) -> list[int]:
    """Which of n rows to show: all, or the first few and the last."""
    return list(range(n)) if n <= most else [*range(min(most - 2, 5)), n - 1]


def with_gap(items: Sequence[Any], n: int, gap: Any = None) -> list[Any]:
    """The items picked from n, with a mark where the others were."""
    return list(items) if len(items) == n else [*items[:-1], gap, items[-1]]


def _width(latex: str) -> float:
    """Roughly how many digits wide a formula is."""
    latex = re.sub(r"\\(left|right|bar|hat|text)|\{,\}|\\,|[_^]\{(\w+)\}|[_^]", r"\2", latex)
    latex = re.sub(r"\\sqrt\{([^{}]*)\}", r"√√\1", latex.replace(r"\times", "×××"))
    fraction = re.compile(r"\\frac\{([^{}]*)\}\{([^{}]*)\}")
    while fraction.search(latex):
        latex = fraction.sub(lambda found: max(found.groups(), key=len), latex)
    return len(re.sub(r"\\[a-z]+", "·", latex))
