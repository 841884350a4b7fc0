"""The worked solution for a one-way analysis of variance."""

from functools import cached_property

from course_lib.stats.anova import Anova
from course_lib.steps.board import Board, Cell, category, cited, picked, with_gap
from course_lib.steps.figures import Figure, Term, column, exact, found, usual_places
from course_lib.text import _, ngettext, number

MOST_VALUES, MOST_GROUPS = 24, 24


class AnovaBoard(Board):
    sections = ("means", "dummies", "variance", "test")
    result: Anova

    def begin(self) -> None:
        anova = self.result
        self.whole, self.k = anova.n <= MOST_VALUES, len(anova.groups)
        self.sizes = {g: Figure(anova.sizes[g]) for g in picked(self.k, MOST_GROUPS)}
        self.values = column([*map(Figure, anova.values)]) if self.whole else []
        self.places = usual_places((anova.sst / anova.n) ** 0.5 or 1e300)
        # Translators: the form follows k, so word the number of values to suit any n.
        message = ngettext(
            "Here y is {y}, in k = {k} group of {x}, with n = {n} values in all.",
            "Here y is {y}, in k = {k} groups of {x}, with n = {n} values in all.",
            self.k,
        )
        y, x = cited(anova.y_var), cited(anova.x_var.name)
        self.say(message, y=y, x=x, k=number(self.k), n=number(anova.n))
        self.notes(anova.notes)

    def by_group(self, columns: dict[str, list[Figure]]) -> None:
        labels = [category(self.result.groups[g]) for g in self.sizes]
        rows = [*zip(labels, self.sizes.values(), *columns.values(), strict=True)]
        self.table(
            [_("Group"), *(f"${name}$" for name in ["n_g", *columns])], with_gap(rows, self.k)
        )

    @cached_property
    def means(self) -> tuple[list[Figure], Figure]:
        """Each group's mean, and the mean of all values."""
        anova = self.result
        self.title(_("The group means"))
        if self.whole:
            pairs = list(zip(self.values, anova.codes, strict=True))
            sums = self.column(Term("+", *(y for y, c in pairs if c == g)) for g in self.sizes)
            total = self.figure(Term("+", *sums))
        else:
            mean = exact(anova.mean)
            sums = [
                Figure(n.value * (mean + exact(anova.effects[g])), short=6)
                for g, n in self.sizes.items()
            ]
            total = Figure(anova.n * mean, short=6)
        terms = (s / n for s, n in zip(sums, self.sizes.values(), strict=True))
        means = self.column(terms, self.places)
        self.by_group({r"\sum y": column(sums), r"\bar y_g": means})
        return means, self.work(
            r"\bar y = \frac{\sum y}{n}", total / anova.n, anova.mean, self.places
        )

    @cached_property
    def dummies(self) -> None:
        anova, (means, _overall) = self.result, self.means
        self.title(_("The same means, as a regression on dummies"))
        message = _(
            "The baseline is {group}: b₀ is its mean. Each other group has a dummy D, which is "
            "1 in that group and 0 elsewhere. Its coefficient is the difference from the baseline."
        )
        self.say(message, group=cited(anova.groups[0]))
        equation: list[Cell] = [r"\hat y = ", means[0]]
        self.math(r"b_0 = \bar y_0 = ", means[0])
        for g, mean in list(zip(self.sizes, means, strict=True))[1:]:
            self.say(_("For {group}:"), group=cited(anova.groups[g]))
            b = self.work(rf"b_{{{g}}} = \bar y_{{{g}}} - \bar y_0", mean - means[0])
            equation += [" " if b.value < 0 else " + ", b, f"D_{{{g}}}" if self.k > 2 else "D"]
        if self.k <= 4:
            self.math(*equation)

    @cached_property
    def variance(self) -> Figure | None:
        """F, if there is one."""
        anova, (means, overall) = self.result, self.means
        self.title(_("The analysis of variance"))
        if not anova.sst:
            self.say(_("R² and F are undefined: SST = 0, so there is no variation to split."))
            return None
        self.say(_("SSR measures how far the group means lie from the overall mean."))
        gaps = self.column(mean - overall for mean in means)
        parts = self.column(
            n * gap.squared for n, gap in zip(self.sizes.values(), gaps, strict=True)
        )
        self.by_group({r"\bar y_g - \bar y": gaps, r"n_g (\bar y_g - \bar y)^2": parts})
        ssr = self.total(parts, anova.ssr, self.k)
        self.math(r"SSR = \sum n_g (\bar y_g - \bar y)^2 = ", ssr)
        self.say(_("SSE measures how far the values lie from the mean of their own group."))
        sse = found(anova.sse)
        if self.whole and anova.sse:
            e = self.column(y - means[g] for y, g in zip(self.values, anova.codes, strict=True))
            squares = self.column(gap.squared for gap in e)
            labels = [category(anova.groups[g]) for g in anova.codes]
            header = [_("Group"), "$y$", r"$y - \bar y_g$", r"$(y - \bar y_g)^2$"]
            self.table(header, [*zip(labels, self.values, e, squares, strict=True)])
            sse = self.figure(Term("+", *squares), anova.sse)
        self.math(r"SSE = \sum (y - \bar y_g)^2 = ", sse)
        sst = self.work("SST = SSR + SSE", ssr + sse, anova.sst)
        if sst.value:
            self.work(r"R^2 = \frac{SSR}{SST}", ssr / sst, anova.r2)
        self.work("df_R = k - 1", Figure(self.k) - 1)
        self.work("df_E = n - k", Figure(anova.n) - self.k)
        return self.anova_table([ssr, sse, sst], [anova.df_between, anova.df_within], anova.f)

    @cached_property
    def test(self) -> None:
        anova, f = self.result, self.variance
        self.title(_("The F test"))
        if f is None:
            self.say(_("There is no test: F needs some variation within the groups."))
            return
        self.say(_("H₀: all groups have the same mean in the population."))
        critical = anova.critical(self.alpha)
        reject = self.decide_f(f, anova.df_between, anova.df_within, critical, anova.p)
        self.verdict(reject, anova.x_var.name, anova.y_var.name)
