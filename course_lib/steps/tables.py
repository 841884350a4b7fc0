"""The worked solutions for a table of counts, its χ² test, and a shuffle test."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import Any, ClassVar

from course_lib.inputs import Floats
from course_lib.stats.line import LineFit
from course_lib.stats.shuffle import ShuffleTest
from course_lib.stats.table import ChiSquare, Contingency
from course_lib.steps.board import Board, Cell, category, cited, picked, with_gap
from course_lib.steps.rounding import Number, Term, column, found
from course_lib.text import _, listing, number

MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 12, 7, 30
Grid = dict[tuple[int, int], Number]
Terms = dict[tuple[int, int], Term]


class TableBoard(Board):
    sections: ClassVar[tuple[str, ...]] = ("margins", "joint", "conditional", "expected")

    def begin(self) -> None:
        result = self.result
        counts = self.counts = result if isinstance(result, Contingency) else result.table
        self.r = {i: Number(counts.row_totals[i]) for i in picked(len(counts.rows), MOST_ROWS)}
        columns = picked(len(counts.columns), MOST_COLUMNS)
        self.c = {j: Number(counts.column_totals[j]) for j in columns}
        self.o = {cell: Number(counts.counts[cell]) for cell in product(self.r, self.c)}
        self.n = Number(counts.n)
        self.title(_("The counts and their totals"))
        x, y = map(cited, counts.names)
        self.say("rows and columns are", x=x, y=y, n=self.n)
        self.grid(self.o, lambda total: total)
        if len(self.o) < counts.counts.size:
            self.say("totals of hidden cells")
        self.notes(counts.notes if "test" in self.chosen else result.notes)  # it has the rest

    def margins(self) -> None:
        """Every solution begins with them."""

    def grid(self, cells: Grid, margin: Callable[[Number], Number] | None = None) -> None:
        """The cells under the table's labels, and what `margin` makes of each total."""
        counts = self.counts

        def line(label: str, values: Iterable[Cell]) -> list[Any]:
            return [label, *with_gap([*values], len(counts.columns))]

        header = line("", (category(counts.columns[j]) for j in self.c))
        rows = [
            line(category(counts.rows[i]), (cells.get((i, j), _("undefined")) for j in self.c))
            for i in self.r
        ]
        below = []
        if margin:
            header.append(_("Total"))
            rows = [[*row, margin(r)] for row, r in zip(rows, self.r.values(), strict=True)]
            below = [[*line(f"**{_('Total')}**", map(margin, self.c.values())), margin(self.n)]]
        self.table(header, with_gap(rows, len(counts.rows)) + below)

    def cells(self, rule: str, terms: Terms, results: Floats, places: int = 4) -> Grid:
        """A number for each cell, with the first one written out."""
        grid = {cell: self.compute(term, results[cell], places) for cell, term in terms.items()}
        if grid:
            column(grid.values())
            i, j = next(iter(grid))
            row, name = cited(self.counts.rows[i]), cited(self.counts.columns[j])
            self.say("one cell for example", row=row, column=name)
            self.write(rule, grid[i, j])
        return grid

    def joint(self) -> None:
        self.title(_("Joint and marginal probabilities"))
        self.say("divide by N")
        terms = {cell: o / self.n for cell, o in self.o.items()}
        cells = self.cells(r"P(A, B) = \frac{O}{N}", terms, self.counts.joint)
        self.grid(cells, lambda total: self.compute(total / self.n))

    def conditional(self) -> None:
        self.title(_("Conditional probabilities, by row"))
        self.say("divide by R")
        terms = {(i, j): o / self.r[i] for (i, j), o in self.o.items() if self.r[i].value}
        self.grid(self.cells(r"P(B \mid A) = \frac{O}{R}", terms, self.counts.by_row))
        self.title(_("Conditional probabilities, by column"))
        self.say("divide by C")
        terms = {(i, j): o / self.c[j] for (i, j), o in self.o.items() if self.c[j].value}
        self.grid(self.cells(r"P(A \mid B) = \frac{O}{C}", terms, self.counts.by_column))
        if not self.counts.expected.all():
            self.say("given an empty category")

    def expected(self) -> None:
        self.title(_("The expected counts"))
        self.say("a cell expects")
        terms = {(i, j): self.r[i] * self.c[j] / self.n for i, j in self.o}
        self.e = self.cells(r"E = \frac{R \cdot C}{N}", terms, self.counts.expected, 2)
        self.grid(self.e, lambda total: total)
        self.say("check of the totals")


class ChiSquareBoard(TableBoard):
    sections = (*TableBoard.sections, "statistic", "test", "strength")
    extras = ("joint", "conditional")
    result: ChiSquare

    def contributions(self, yates: bool) -> Number:
        """The table of what each cell adds to χ². Gives their sum."""
        test, e = self.result, self.e
        cells = [list(self.o)[k] for k in picked(len(self.o), MOST_CELLS)]
        gaps = self.column(self.o[cell] - e[cell] for cell in cells)
        columns = {"O": [self.o[cell] for cell in cells], "E": [e[cell] for cell in cells]}
        columns["O - E"], top = gaps, "(O - E)^2"
        if yates:
            self.say("Yates' gap")
            gaps = self.column(Term("|", g) - min(abs(float(g.value)), 0.5) for g in gaps)
            columns["g"], top = gaps, "g^2"
        parts = self.column((g.squared() / e[c] for g, c in zip(gaps, cells, strict=True)), 4)
        columns[f"{top} / E"] = parts
        whole, rule = len(cells) == test.observed.size, rf"\chi^2 = \sum \frac{{{top}}}{{E}}"
        result = test.chi2 if yates == test.yates else None
        pairs = ((category(test.table.rows[i]), category(test.table.columns[j])) for i, j in cells)
        self.sheet(_("Cell"), map(listing, pairs), test.observed.size, columns)
        if len(cells) == 4 and whole and max(part.value for part in parts) < 1e4:
            return self.work(rule, Term("+", *parts), result, 3)
        chi2 = self.compute(Term("+", *parts), result, 3) if whole else found(test.chi2)
        self.math(f"{rule} = ", chi2)
        return chi2

    def statistic(self) -> None:
        self.title(_("The χ² statistic"), after="expected")
        self.chi2 = self.contributions(self.result.yates)

    def test(self) -> None:
        self.title(_("The test of independence"), after="statistic")
        test, chi2 = self.result, self.chi2
        x, y = map(cited, test.table.names)
        self.say("H₀ of independence", x=x, y=y)
        self.say("assumptions of χ²")
        rows, columns = map(Number, test.observed.shape)
        self.say("df of a table")
        self.work("df", (rows - 1) * (columns - 1), test.df)
        reject = self.decide("χ²", chi2, test.critical, f"df = {number(test.df)}")
        self.notes(note for note in test.notes if note not in test.table.notes)
        if not test.small.any():
            self.say("check of E")
        self.verdict(reject, *test.table.names)

    def strength(self) -> None:
        self.title(_("The strength of the relation"), after="statistic")
        test, chi2 = self.result, self.chi2
        if test.yates:
            self.say("V without Yates")
            chi2 = self.contributions(yates=False)
        self.say("range of Cramér's V")
        term = (chi2 / (self.n * (Number(min(test.observed.shape)) - 1))).root()
        self.work(r"V = \sqrt{\frac{\chi^2}{N (k - 1)}}", term, test.cramers_v)


class ShuffleBoard(Board):
    sections = ("test",)
    result: ShuffleTest

    def test(self) -> None:
        test, of = self.result, self.result.result
        x, y = (of.x_var.name, of.y_var.name) if isinstance(of, LineFit) else of.table.names
        self.title(_("The shuffle test"))
        self.notes(of.notes if isinstance(of, LineFit) else of.table.notes)
        value = found(test.observed)
        self.say("any pairing", x=cited(x), y=cited(y), symbol=test.symbol, value=value)
        m, k = Number(test.shuffles), Number(test.extreme)
        self.say("k of m shuffles", count=test.shuffles, m=m, k=k)
        self.work(r"p = \frac{k + 1}{m + 1}", (k + 1) / (m + 1), test.p)
        reject = test.p <= self.alpha
        self.say("small p" if reject else "large p", alpha=number(self.alpha))
        self.verdict(reject, x, y)
