"""The worked solution for forecast errors."""

from course_lib.stats.forecast import ForecastErrors
from course_lib.steps.board import Board, cited, picked
from course_lib.steps.rounding import Number, Term, column
from course_lib.text import _, number, say

MOST_ROWS = 20


class ForecastBoard(Board):
    sections = ("errors",)
    result: ForecastErrors

    def errors(self) -> None:
        errors, n, rows = self.result, self.result.n, picked(self.result.n, MOST_ROWS)
        self.title(_("The forecast errors"))
        unnamed = str(errors.y_var) == "y"
        self.say("error of a value" if unnamed else "error of a variable", y=cited(errors.y_var))
        self.notes(errors.notes)
        y, forecast = column(errors.actual[rows]), column(errors.forecast[rows])
        e = self.column(a - b for a, b in zip(y, forecast, strict=True))
        total = self.total(e, n * errors.mean_error, n)
        mean = self.compute(total / n, errors.mean_error)
        summed = {
            r"\lvert e \rvert": (self.column(Term("|", v) for v in e), n * errors.mad),
            "e^2": (self.column(v.squared() for v in e), n * errors.mse),
            r"(e - \bar e)^2": (self.column((v - mean).squared() for v in e), errors.squares),
        }
        if errors.actual.all():
            shares = self.column(Term("|", a / b) for a, b in zip(e, y, strict=True))
            summed[r"\lvert e / y \rvert"] = shares, n * errors.mape
        sums = [self.total(cells, result, n) for cells, result in summed.values()]
        columns = {"y": y, r"\hat y": forecast, "e": e} | {k: v[0] for k, v in summed.items()}
        self.sheet("$i$", (number(i + 1) for i in rows), n, columns, total, *sums)
        self.write(r"\bar e = \frac{\sum e}{n}", mean)
        self.say("mean error is bias")
        self.work(r"MAD = \frac{\sum \lvert e \rvert}{n}", sums[0] / n, errors.mad)
        self.work(r"MSE = \frac{\sum e^2}{n}", sums[1] / n, errors.mse)
        if n > 1:
            rule = r"s^2 = \frac{\sum (e - \bar e)^2}{n - 1}"
            variance = self.work(rule, sums[2] / (Number(n) - 1), errors.variance)
            self.work("s", variance.root(), errors.sd)
        if errors.actual.all():
            rule = r"MAPE = \frac{\sum \lvert e / y \rvert}{n}"
            share = self.work(rule, sums[3] / n, errors.mape)
            mape = self.compute(share * 100, 100 * errors.mape)
            self.blocks.append(lambda: say("MAPE in percent", mape=f"{mape}%"))
