"""The blackboard: what every worked solution is written with."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from course_lib.stats.tails import f_critical
from course_lib.steps.rounding import ANY, Number, Term, column, found, settle
from course_lib.text import _, equals, label, number, p_value, quoted, say
from course_lib.views.document import Document, formula, heading, literal, table
from course_lib.views.summaries import both_df

GAP = "⋯"
WIDEST = 66  # characters of a formula that fit a column of 700 pixels
Cell = Number | str
Columns = Mapping[str, Sequence[Cell]]  # each under its heading, in TeX


class Board:
    """A solution in the making. A subclass has a method that writes each of its sections."""

    sections: ClassVar[tuple[str, ...]]  # in order
    extras: ClassVar[tuple[str, ...]] = ()  # those left out unless chosen
    f: Number | None = None  # F, once an ANOVA table has given one

    def __init__(self, result: Any, chosen: set[str], alpha: float, at: Any) -> None:
        self.result, self.chosen, self.alpha, self.at = result, chosen, alpha, at
        self.blocks: list[Callable[[], str]] = []  # put into words once the digits are settled
        self._numbers: list[Number] = []
        self._written: set[str] = set()

    def begin(self) -> None:
        """Whatever comes before the sections."""

    def need(self, section: str) -> None:
        """Write the section, unless it is on the board already."""
        if section not in self._written:
            self._written.add(section)
            getattr(self, section)()

    def document(self) -> Document:
        self.begin()
        for section in sorted(self.chosen, key=self.sections.index):
            self.need(section)
        settle(self._numbers)
        return Document([block() for block in self.blocks])

    def title(self, text: str, after: str | None = None) -> None:
        """Open a section, below the one whose working it uses."""
        if after:
            self.need(after)
        self.text(heading(text))

    def text(self, *pieces: Cell) -> None:
        self.blocks.append(lambda: "".join(map(str, pieces)))

    def say(self, name: str, /, **values: Any) -> None:
        self.blocks.append(lambda: say(name, **values))

    def notes(self, notes: Iterable[str]) -> None:
        self.text("\n\n".join(map(literal, notes)))

    def math(self, *pieces: Cell) -> None:
        self.blocks.append(
            lambda: formula("".join(p if isinstance(p, str) else p.tex() for p in pieces))
        )

    def compute(self, term: Term, result: float | None = None, places: int = ANY) -> Number:
        """A number that must follow from its term, though the term is not written out."""
        self._numbers.append(Number(term, result, places))
        return self._numbers[-1]

    def column(self, terms: Iterable[Term], places: int = ANY) -> list[Number]:
        return column(self.compute(term, places=places) for term in terms)

    def total(self, cells: Sequence[Number], result: float, n: int) -> Number:
        """The sum of a column of n cells, which is taken on trust if some are left out."""
        return self.compute(Term("+", *cells), result) if len(cells) == n else found(result)

    def work(self, rule: str, term: Term, result: float | None = None, places: int = ANY) -> Number:
        """One line: the rule, the numbers put in, and what comes out."""
        return self.write(rule, self.compute(term, result, places))

    def write(self, rule: str, answer: Number) -> Number:
        self.blocks.append(lambda: _laid_out(rule, answer))
        return answer

    def table(self, header: Sequence[str], rows: Sequence[Sequence[Cell]]) -> None:
        full = [[GAP] * len(header) if row == GAP else row for row in rows]
        self.blocks.append(lambda: table(header, [[*map(str, row)] for row in full]))

    def sheet(
        self, kind: str, labels: Iterable[str], n: int, columns: Columns, *totals: Cell
    ) -> None:
        """The rows picked from n of a kind. Any totals go under the last columns."""
        rows = with_gap([*zip(labels, *columns.values(), strict=True)], n)
        if totals:
            rows.append(["**Σ**", *[""] * (len(columns) - len(totals)), *totals])
        self.table([kind, *(f"${name}$" for name in columns)], rows)

    def decide(self, symbol: str, statistic: Number, critical: float, df: str) -> bool:
        """Compare a statistic with its critical value. True if H₀ is rejected."""
        limit = Number(critical, places=3 if critical < 1000 else ANY, short=0)
        reject = abs(statistic.value) > limit.value
        while (abs(statistic.shown) > limit.shown) != reject:
            min(statistic, limit, key=lambda n: n.places).precision.places += 1
        decision = "reject H₀" if reject else "keep H₀"
        facts: dict[str, Any] = {"df": df, "critical": limit, "symbol": symbol}
        facts |= {"alpha": number(self.alpha), "p": equals("p", p_value(self.result.p))}
        self.blocks.append(lambda: say(decision, value=str(statistic).lstrip("−"), **facts))
        return reject

    def decide_f(self, f: Number, top: int, bottom: int) -> bool:
        self.say("assumptions of F")
        return self.decide("F", f, f_critical(top, bottom, self.alpha), both_df(top, bottom))

    def verdict(self, reject: bool, x: str, y: str) -> None:
        self.say("related" if reject else "not shown related", x=cited(x), y=cited(y))

    def r_squared(self, ssr: Number, sse: Number) -> Number:
        """SST from its two parts, and then R². Gives SST."""
        sst = self.work("SST = SSR + SSE", ssr + sse, self.result.sst)
        if sst.value:
            self.work(r"R^2 = \frac{SSR}{SST}", ssr / sst, self.result.r2)
        return sst

    def anova_table(self, ssr: Number, sse: Number, sst: Number) -> None:
        """Mean squares, F and the table."""
        df_r, df_e = self.result.df_model, self.result.df
        msr = self.work(r"MSR = \frac{SSR}{df_R}", ssr / df_r)
        mse = self.work(r"MSE = \frac{SSE}{df_E}", sse / df_e) if df_e else None
        if mse and mse.value:
            self.f = self.work(r"F = \frac{MSR}{MSE}", msr / mse, self.result.f)
        rows: list[list[Cell]] = [
            [_("Explained (SSR)"), ssr, number(df_r), msr, self.f or _("undefined")],
            [_("Residual (SSE)"), sse, number(df_e), mse or _("undefined"), ""],
            [_("Total (SST)"), sst, number(df_r + df_e), "", ""],
        ]
        self.table([_("Source"), "SS", "df", "MS", "F"], rows)


def category(name: object) -> str:
    """A category, as a table shows it."""
    return literal(label(name))


def cited(name: object) -> str:
    """A category or a variable, as a sentence shows it."""
    return quoted(category(name))


def plus(b: Number) -> tuple[str, Number]:
    """A coefficient after another term of an equation: its own minus takes the place of +."""
    return " " if b.value < 0 else " + ", b


def picked(n: int, most: int) -> list[int]:
    """Which of n rows to show: all, or the first few and the last."""
    return list(range(n)) if n <= most else [*range(min(most - 2, 5)), n - 1]


def with_gap(items: Sequence[Any], n: int) -> list[Any]:
    """The items picked from n, with a mark where the others were."""
    return list(items) if len(items) == n else [*items[:-1], GAP, items[-1]]


def _laid_out(rule: str, answer: Number) -> str:
    """Rule = term = answer, on as few lines as fit the page."""
    name, term = rule.split(" = ")[0], answer.term or answer
    middle, end = term.tex(), f"= {answer.tex()}"
    start, above = f"{name} = {middle}", [rule] * (name != rule)
    layouts = [[f"{rule} = {middle} {end}"], [*above, f"{start} {end}"], [*above, start, end]]
    if term.operation in "+-":
        first = f"{name} = {term.parts[0].tex()}"
        layouts.append([*above, first, start.removeprefix(f"{first} "), end])
    fitting = (lines for lines in layouts if max(map(_width, lines)) <= WIDEST)
    return "\n\n".join(map(formula, next(fitting, layouts[-1])))


def _width(latex: str) -> float:
    """Roughly how many digits wide a formula is."""
    latex = re.sub(r"\\(left|right|bar|hat|text)|\{,\}|\\,|[_^]\{(\w+)\}|[_^]", r"\2", latex)
    latex = re.sub(r"\\sqrt\{([^{}]*)\}", r"√√\1", latex.replace(r"\times", "×××"))
    fraction = re.compile(r"\\frac\{([^{}]*)\}\{([^{}]*)\}")
    while fraction.search(latex):
        latex = fraction.sub(lambda parts: max(parts.groups(), key=len), latex)
    return len(re.sub(r"\\[a-z]+", "·", latex))
