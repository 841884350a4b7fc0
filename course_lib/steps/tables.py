"""The worked solutions for a table of counts, its χ² test, and a shuffle test."""

from functools import cached_property
from itertools import product
from typing import ClassVar

from course_lib.inputs import Floats
from course_lib.stats.chi_square import ChiSquare
from course_lib.stats.contingency import Contingency
from course_lib.stats.line import LineFit
from course_lib.stats.shuffle import ShuffleTest
from course_lib.steps.board import GAP, Board, Cell, category, cited, picked, with_gap
from course_lib.steps.figures import Figure, Term, column, found
from course_lib.text import _, listing, ngettext, number

MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 12, 7, 30
Grid = dict[tuple[int, int], Figure]


class TableBoard(Board):
    sections: ClassVar[tuple[str, ...]] = ("margins", "joint", "conditional", "expected")

    @property
    def counts(self) -> Contingency:
        return self.result if isinstance(self.result, Contingency) else self.result.table

    def begin(self) -> None:
        counts = self.counts
        self.r = {i: Figure(counts.row_totals[i]) for i in picked(len(counts.rows), MOST_ROWS)}
        columns = picked(len(counts.columns), MOST_COLUMNS)
        self.c = {j: Figure(counts.column_totals[j]) for j in columns}
        self.o = {cell: Figure(counts.counts[cell]) for cell in product(self.r, self.c)}
        self.n = Figure(counts.n)
        self.title(_("The counts and their totals"))
        x, y = map(cited, counts.names)
        self.say(_("The rows are {x}, and the columns are {y}. N = {n}."), x=x, y=y, n=self.n)
        self.grid(self.o, self.r, self.c, self.n)
        if len(self.o) < counts.counts.size:
            self.say(_("The totals include the cells that are not shown."))
        self.notes(counts.notes)

    margins = None  # every solution starts with them

    def grid(
        self,
        cells: Grid,
        right: dict[int, Figure] | None = None,
        below: dict[int, Figure] | None = None,
        corner: Cell = "",
    ) -> None:
        counts = self.counts

        def line(label: str, values: list[Cell], end: Cell) -> list[Cell]:
            return [label, *with_gap(values, len(counts.columns), GAP), *([end] if right else [])]

        rows = with_gap(
            [
                line(
                    category(counts.rows[i]),
                    [cells.get((i, j), _("undefined")) for j in self.c],
                    right[i] if right else "",
                )
                for i in self.r
            ],
            len(counts.rows),
        )
        if below:
            rows.append(line(f"**{_('Total')}**", [*below.values()], corner))
        header = line("", [category(counts.columns[j]) for j in self.c], _("Total"))
        self.table([*map(str, header)], rows)

    def cells(
        self, rule: str, terms: dict[tuple[int, int], Term], results: Floats, places: int = 4
    ) -> Grid:
        """A figure for each cell, with the first one written out."""
        grid: Grid = {}
        for (i, j), term in terms.items():
            if grid:
                grid[i, j] = self.figure(term, results[i, j], places)
            else:
                row, name = cited(self.counts.rows[i]), cited(self.counts.columns[j])
                self.say(_("For example, where {row} meets {column}:"), row=row, column=name)
                grid[i, j] = self.work(rule, term, results[i, j], places)
        if grid:
            column([*grid.values()])
        return grid

    @cached_property
    def joint(self) -> None:
        self.title(_("Joint and marginal probabilities"))
        self.say(_("Divide each count O by N. The totals give the marginal probabilities."))
        terms = {cell: o / self.n for cell, o in self.o.items()}
        cells = self.cells(r"P(A, B) = \frac{O}{N}", terms, self.counts.joint)
        right, below = (
            {k: self.figure(t / self.n) for k, t in m.items()} for m in (self.r, self.c)
        )
        self.grid(cells, right, below, "1")

    @cached_property
    def conditional(self) -> None:
        self.title(_("Conditional probabilities, by row"))
        self.say(_("Given its row A, divide each count by the row total R. Each row adds up to 1."))
        terms = {(i, j): o / self.r[i] for (i, j), o in self.o.items() if self.r[i].value}
        self.grid(self.cells(r"P(B \mid A) = \frac{O}{R}", terms, self.counts.by_row))
        self.title(_("Conditional probabilities, by column"))
        self.say(_("Given its column B, divide by the column total C. Each column adds up to 1."))
        terms = {(i, j): o / self.c[j] for (i, j), o in self.o.items() if self.c[j].value}
        self.grid(self.cells(r"P(A \mid B) = \frac{O}{C}", terms, self.counts.by_column))
        if not self.counts.expected.all():
            self.say(_("A probability given an empty row or column is undefined: it divides by 0."))

    @cached_property
    def expected(self) -> Grid:
        self.title(_("The expected counts"))
        self.say(_("Under independence, a cell with row total R and column total C expects RC/N."))
        terms = {(i, j): self.r[i] * self.c[j] / self.n for i, j in self.o}
        cells = self.cells(r"E = \frac{R \cdot C}{N}", terms, self.counts.expected, 2)
        self.grid(cells, self.r, self.c, self.n)
        self.say(_("Check: the expected counts have the same totals as the observed ones."))
        return cells


class ChiSquareBoard(TableBoard):
    sections = (*TableBoard.sections, "statistic", "test", "strength")
    extras = ("joint", "conditional")
    result: ChiSquare

    def chi2(self, yates: bool) -> Figure:
        test, e = self.result, self.expected
        cells = [list(self.o)[k] for k in picked(len(self.o), MOST_CELLS)]
        gaps = self.column(self.o[cell] - e[cell] for cell in cells)
        columns = {"O": [self.o[cell] for cell in cells], "E": [e[cell] for cell in cells]}
        columns["O - E"], top = gaps, "(O - E)^2"
        if yates:
            self.say(_("Yates' correction takes 0.5 from each gap, but stops at 0. That leaves g."))
            gaps = self.column(Term("|", g) - min(abs(float(g.value)), 0.5) for g in gaps)
            columns["g"], top = gaps, "g^2"
        parts = self.column((g.squared / e[c] for g, c in zip(gaps, cells, strict=True)), 4)
        columns[f"{top} / E"] = parts
        whole, rule = len(cells) == test.observed.size, rf"\chi^2 = \sum \frac{{{top}}}{{E}}"
        result = test.chi2 if yates == test.yates else None
        labels = [
            listing(map(category, (test.table.rows[i], test.table.columns[j]))) for i, j in cells
        ]
        rows = with_gap([*zip(labels, *columns.values(), strict=True)], test.observed.size)
        self.table([_("Cell"), *(f"${name}$" for name in columns)], rows)
        if len(cells) == 4 and whole and max(part.value for part in parts) < 1e4:
            return self.work(rule, Term("+", *parts), result, 3)
        chi2 = self.figure(Term("+", *parts), result, 3) if whole else found(test.chi2)
        self.math(f"{rule} = ", chi2)
        return chi2

    @cached_property
    def statistic(self) -> Figure:
        self.expected  # noqa: B018
        self.title(_("The χ² statistic"))
        return self.chi2(self.result.yates)

    @cached_property
    def test(self) -> None:
        test, chi2 = self.result, self.statistic
        self.title(_("The test of independence"))
        x, y = map(cited, test.table.names)
        self.say(_("H₀: {x} and {y} are independent. H₁: they are not."), x=x, y=y)
        rows, columns = map(Figure, test.observed.shape)
        self.say(_("Take one from the number of rows, and one from the number of columns:"))
        self.work("df", (rows - 1) * (columns - 1), test.df)
        reject = self.decide("χ²", chi2, test.critical, f"df = {number(test.df)}", test.p)
        if test.small.any():
            self.notes(test.notes[len(test.table.notes) :])
        else:
            self.say(_("Check: every E is at least 5, so the χ² curve is a fair guide."))
        self.verdict(reject, *test.table.names)

    @cached_property
    def strength(self) -> None:
        test, chi2 = self.result, self.statistic
        self.title(_("The strength of the relation"))
        if test.yates:
            self.say(_("Cramér's V uses χ² without the correction."))
            chi2 = self.chi2(yates=False)
        self.say(
            _(
                "Cramér's V runs from 0 (no relation) to 1 (a perfect one). "
                "Here k is the number of rows or of columns, whichever is smaller."
            )
        )
        term = (chi2 / (self.n * (Figure(min(test.observed.shape)) - 1))).root
        self.work(r"V = \sqrt{\frac{\chi^2}{N (k - 1)}}", term, test.cramers_v)


class ShuffleBoard(Board):
    sections = ("test",)
    result: ShuffleTest

    @cached_property
    def test(self) -> None:
        test, of = self.result, self.result.result
        x, y = (of.x_var.name, of.y_var.name) if isinstance(of, LineFit) else of.table.names
        self.title(_("The shuffle test"))
        self.notes(of.notes if isinstance(of, LineFit) else of.table.notes)
        message = _(
            "H₀: {x} and {y} are independent. Then any pairing of their values is as likely as "
            "the one observed, which gives {symbol} = {value}."
        )
        self.say(message, x=cited(x), y=cited(y), symbol=test.symbol, value=found(test.observed))
        m, k = Figure(test.shuffles), Figure(test.extreme)
        # Translators: the form follows m, so word the rest to suit any k.
        message = ngettext(
            "Of m = {m} shuffle, k = {k} gave a value at least as far from 0. "
            "The data count as one more, so p is never 0.",
            "Of m = {m} shuffles, k = {k} gave a value at least as far from 0. "
            "The data count as one more, so p is never 0.",
            test.shuffles,
        )
        self.say(message, m=m, k=k)
        self.work(r"p = \frac{k + 1}{m + 1}", (k + 1) / (m + 1), test.p)
        if reject := test.p <= self.alpha:
            message = _("Since p ≤ α = {alpha}, **reject H₀**.")
        else:
            message = _("Since p > α = {alpha}, **do not reject H₀**.")
        self.say(message, alpha=number(self.alpha))
        self.verdict(reject, x, y)
