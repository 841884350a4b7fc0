"""The worked solutions for a linear model, and for a comparison of two."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from course_lib.steps.board import Board, Cell, cited, picked, plus, with_gap
from course_lib.steps.rounding import Number, Term, found
from course_lib.text import _, listing, number, p_value, percent, say
from course_lib.views.document import literal

if TYPE_CHECKING:  # these load pandas
    from course_lib.inputs.design import Column
    from course_lib.stats.compare import Comparison
    from course_lib.stats.model import Model

MOST_TERMS, MOST_LINES = 24, 12
_BASES = {"log": math.e, "log10": 10, "log2": 2}
_READINGS = [  # of a coefficient: by how many slopes it multiplies, and then how many contrasts
    ["b is a prediction", "b is a gap", "b is a gap in gaps"],
    ["b is a slope", "b is a gap in slopes"],
    ["b is a slope of slopes"],
]


class ModelBoard(Board):
    sections = ("coefficients", "groups", "variance", "test")
    result: "Model"

    def begin(self) -> None:
        model = self.result
        self.b = [found(b) for b in model.b]
        self.rows = picked(len(self.b), MOST_TERMS)
        self.say("the model is", count=model.n, formula=cited(model.formula), n=number(model.n))
        self.notes(model.notes)
        for factor in model.layout.with_baseline:
            name = cited(factor.variable.name)
            self.say("the baseline is", name=name, level=cited(factor.baseline))

    def by_term(self, header: list[str], *columns: Sequence[Cell]) -> None:
        names = self.result.names
        labels = [f"$b_{{{j}}}$ {literal(names[j])}" for j in self.rows]
        rows = zip(labels, [self.b[j] for j in self.rows], *columns, strict=True)
        self.table([_("Term"), "b", *header], with_gap([*rows], len(names)))

    def coefficients(self) -> None:
        self.title(_("The coefficients"))
        self.by_term([])
        for j in self.rows:
            reading = " ".join(self.reading(self.result.layout.columns[j], float(self.b[j].value)))
            self.text(f"$b_{{{j}}}$ = ", self.b[j], f". {reading}")

    def reading(self, column: "Column", b: float) -> list[str]:
        """What one coefficient says, in sentences."""
        layout, y = self.result.layout, self.result.layout.response
        slopes, steps = column.numeric, [part for part in column.parts if part.contrast]
        own, varied = {p.factor for p in column.parts}, {*slopes, *(p.factor for p in steps)}
        sources = [factor.source for factor in layout.numeric]
        if any(f.source and sources.count(f.source) > 1 for f in slopes):
            return [say("b shares its variable")]
        if len(slopes) + len(steps) > 2:
            return [say("b is a deep interaction")]
        levels = [level for part in steps for level in (part.level, part.factor.baseline)]
        kind = _READINGS[len(slopes)][len(steps)]
        sentences = [say(kind, *map(cited, [*slopes, *levels]), y=cited(y))]
        # A term that interacts with others speaks only for where those others are 0.
        wider = [{part.factor for part in c.parts} for c in layout.columns]
        others = [f for f in layout.values if f not in own]
        pinned = [f for f in others if any({f} | varied <= factors for factors in wider)]
        places = [(part.factor, part.level) for part in column.dummies if not part.contrast]
        if places := places + [(factor, factor.baseline) for factor in pinned]:
            where = (
                f"{cited(f)} = 0" if level is None else f"{cited(f.variable.name)} = {cited(level)}"
                for f, level in places
            )
            sentences.append(say("b applies where", conditions=listing(where)))
        if others != pinned:
            sentences.append(say("others held fixed"))
        if y.logged and len(varied) == 1 and abs(b) < 100:
            factor = number(_BASES[y.transform] ** b)
            sentences.append(say("b as a factor", factor=factor, y=cited(y.variable.name)))
        return sentences

    def groups(self) -> None:
        layout, lines = self.result.layout, self.result.lines
        if not (lines and layout.categorical):
            if len(self.chosen) < len(self.sections):
                self.say("no lines of groups")
            return
        self.title(_("Each group's own line"), after="coefficients")
        self.say("set the dummies", x=cited(layout.numeric[0]), y=cited(layout.response))
        for line in (lines[i] for i in picked(len(lines), MOST_LINES)):
            self.say("for a group", group=listing(map(cited, line.levels)))
            group = set(zip(layout.categorical, line.levels, strict=True))
            terms: tuple[list[int], list[int]] = [], []
            for j, column in enumerate(layout.columns):
                if all((part.factor, part.level) in group for part in column.dummies):
                    terms[bool(column.numeric)].append(j)
            b0, b1 = self.net(terms[0], line.intercept), self.net(terms[1], line.slope)
            self.math(r"\hat y = ", b0, *plus(b1), "x")
        if len(lines) > MOST_LINES:
            self.say("other lines alike")

    def net(self, terms: list[int], result: float) -> Number:
        if len(terms) < 2:
            return self.b[terms[0]] if terms else Number(0)
        rule = " + ".join(f"b_{{{j}}}" for j in terms)
        return self.work(rule, Term("+", *(self.b[j] for j in terms)), result)

    def variance(self) -> None:
        model = self.result
        self.title(_("R² and the analysis of variance"))
        if not model.sst or not model.df_model:
            self.notes([model.caveat])
            return
        ssr, sse = found(model.ssr), found(model.sse)
        sst = self.r_squared(ssr, sse)
        kind = "centred R²" if model.centred else "uncentred R²"
        self.say(kind, share=percent(model.r2, 1), y=cited(model.layout.response))
        self.anova_table(ssr, sse, sst)

    def test(self) -> None:
        self.title(_("The tests"), after="variance")
        model = self.result
        if self.f is None:
            self.notes([model.caveat])
            return
        self.say("centred H₀" if model.centred else "uncentred H₀")
        if not self.decide_f(self.f, model.df_model, model.df):
            self.say("H₀ is not proved")
        self.say("t of a coefficient")
        errors = [found(se) for se in model.se.iloc[self.rows]]
        t = [self.compute(self.b[j] / se) for j, se in zip(self.rows, errors, strict=True)]
        p = [literal(p_value(p)) for p in model.p_values.iloc[self.rows]]
        self.by_term(["SE", "t", "p"], errors, t, p)
        self.say("small p is no cause")


class ComparisonBoard(Board):
    sections = ("test",)
    result: "Comparison"

    def test(self) -> None:
        test, models = self.result, (self.result.smaller, self.result.larger)
        self.title(_("The F test of nested models"))
        sse = [found(max(m.sse, test.larger.sse)) for m in models]  # F is never below 0
        for one in sse:
            if one.value < 10**12:  # written out, as in the summary
                one.precision.places = max(one.places, 0)
        rows = [(f"{i}: {literal(m.formula)}", sse[i], number(m.df)) for i, m in enumerate(models)]
        self.table([_("Model"), "SSE", "df"], rows)
        if test.caveat:
            self.notes([test.caveat])
            return
        self.say("H₀ of nested models")
        extra = self.work("q = df_0 - df_1", Number(test.smaller.df) - test.df)
        rule = r"F = \frac{SSE_0 - SSE_1}{q} \cdot \frac{df_1}{SSE_1}"
        f = self.work(rule, (sse[0] - sse[1]) / extra * (Number(test.df) / sse[1]), test.f)
        reject = self.decide_f(f, test.df_extra, test.df)
        self.say("more than chance" if reject else "within chance")
