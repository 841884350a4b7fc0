"""The worked solution for a one-way analysis of variance."""

from course_lib.stats.anova import Anova
from course_lib.steps.board import Board, Cell, Columns, category, cited, picked, plus
from course_lib.steps.rounding import Number, Term, column, found, usual_places
from course_lib.text import _, number

MOST_VALUES, MOST_GROUPS = 24, 24


class AnovaBoard(Board):
    sections = ("means", "dummies", "variance", "test")
    result: Anova

    def begin(self) -> None:
        anova = self.result
        self.whole, self.k = anova.n <= MOST_VALUES, len(anova.groups)
        self.sizes = {g: Number(anova.sizes[g]) for g in picked(self.k, MOST_GROUPS)}
        self.values = column(anova.values) if self.whole else []
        self.places = usual_places((anova.sst / anova.n) ** 0.5)
        y, x = cited(anova.y_var), cited(anova.x_var.name)
        self.say("y in k groups", count=self.k, y=y, x=x, k=number(self.k), n=number(anova.n))
        self.notes(anova.notes)

    def by_group(self, columns: Columns) -> None:
        labels = (category(self.result.groups[g]) for g in self.sizes)
        self.sheet(_("Group"), labels, self.k, {"n_g": [*self.sizes.values()], **columns})

    def means(self) -> None:
        anova = self.result
        self.title(_("The group means"))
        if self.whole:
            pairs = list(zip(self.values, anova.codes, strict=True))
            sums = self.column(Term("+", *(y for y, c in pairs if c == g)) for g in self.sizes)
            total = self.compute(Term("+", *sums))
        else:
            sums = [found(anova.sizes[g] * anova.means[g]) for g in self.sizes]
            total = found(anova.n * anova.mean)
        terms = (s / n for s, n in zip(sums, self.sizes.values(), strict=True))
        self.group_means = self.column(terms, self.places)
        self.by_group({r"\sum y": column(sums), r"\bar y_g": self.group_means})
        rule = r"\bar y = \frac{\sum y}{n}"
        self.mean = self.work(rule, total / anova.n, anova.mean, self.places)

    def dummies(self) -> None:
        self.title(_("The same means, as a regression on dummies"), after="means")
        anova, means = self.result, self.group_means
        self.say("baseline and dummies", group=cited(anova.groups[0]))
        equation: list[Cell] = [r"\hat y = ", means[0]]
        self.math(r"b_0 = \bar y_0 = ", means[0])
        for g, mean in list(zip(self.sizes, means, strict=True))[1:]:
            self.say("for a group", group=cited(anova.groups[g]))
            b = self.work(rf"b_{{{g}}} = \bar y_{{{g}}} - \bar y_0", mean - means[0])
            equation += [*plus(b), f"D_{{{g}}}" if self.k > 2 else "D"]
        if self.k <= 4:
            self.math(*equation)

    def variance(self) -> None:
        self.title(_("The analysis of variance"), after="means")
        anova, means = self.result, self.group_means
        if not anova.sst:
            self.say("nothing to split")
            return
        self.say("SSR of groups")
        gaps = self.column(mean - self.mean for mean in means)
        sizes = self.sizes.values()
        parts = self.column(n * gap.squared() for n, gap in zip(sizes, gaps, strict=True))
        self.by_group({r"\bar y_g - \bar y": gaps, r"n_g (\bar y_g - \bar y)^2": parts})
        ssr = self.total(parts, anova.ssr, self.k)
        self.math(r"SSR = \sum n_g (\bar y_g - \bar y)^2 = ", ssr)
        self.say("SSE of groups")
        sse = found(anova.sse)
        if self.whole and anova.sse:
            e = self.column(y - means[g] for y, g in zip(self.values, anova.codes, strict=True))
            squares = self.column(gap.squared() for gap in e)
            columns = {"y": self.values, r"y - \bar y_g": e, r"(y - \bar y_g)^2": squares}
            labels = (category(anova.groups[g]) for g in anova.codes)
            self.sheet(_("Group"), labels, anova.n, columns)
            sse = self.compute(Term("+", *squares), anova.sse)
        self.math(r"SSE = \sum (y - \bar y_g)^2 = ", sse)
        sst = self.r_squared(ssr, sse)
        self.work("df_R = k - 1", Number(self.k) - 1)
        self.work("df_E = n - k", Number(anova.n) - self.k)
        self.anova_table(ssr, sse, sst)

    def test(self) -> None:
        self.title(_("The F test"), after="variance")
        if self.f is None:
            self.say("no F test of groups")
            return
        self.say("H₀ of groups")
        reject = self.decide_f(self.f, self.result.df_model, self.result.df)
        self.verdict(reject, self.result.x_var.name, self.result.y_var.name)
