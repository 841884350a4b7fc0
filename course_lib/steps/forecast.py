"""The worked solution for forecast errors."""

from functools import cached_property

from course_lib.stats.forecast import ForecastErrors
from course_lib.steps.board import Board, Percent, cited, picked, with_gap
from course_lib.steps.figures import Figure, Term, column
from course_lib.text import _, number

MOST_ROWS = 20


class ForecastBoard(Board):
    sections = ("errors",)
    result: ForecastErrors

    @cached_property
    def errors(self) -> None:
        errors, n, rows = self.result, self.result.n, picked(self.result.n, MOST_ROWS)
        self.title(_("The forecast errors"))
        if str(errors.y_var) == "y":
            message = _("Each error is e = y − ŷ: the actual value minus its forecast.")
        else:
            message = _("Each error is e = y − ŷ: the actual {y} minus its forecast.")
        self.say(message, y=cited(errors.y_var))
        self.notes(errors.notes)
        y, forecast = (column([*map(Figure, v[rows])]) for v in (errors.actual, errors.forecast))
        e = self.column(a - b for a, b in zip(y, forecast, strict=True))
        total = self.total(e, n * errors.mean_error, n)
        mean = self.figure(total / n, errors.mean_error)
        columns = {
            "e": (e, n * errors.mean_error),
            r"\lvert e \rvert": (self.column(Term("|", v) for v in e), n * errors.mad),
            "e^2": (self.column(v.squared for v in e), n * errors.mse),
            r"(e - \bar e)^2": (self.column((v - mean).squared for v in e), errors.squares),
        }
        if errors.actual.all():
            shares = self.column(Term("|", a / b) for a, b in zip(e, y, strict=True))
            columns[r"\lvert e / y \rvert"] = shares, n * errors.mape
        sums = [total, *(self.total(*part, n) for part in list(columns.values())[1:])]
        cells = [y, forecast, *(part[0] for part in columns.values())]
        body = with_gap([*zip([number(i + 1) for i in rows], *cells, strict=True)], n)
        header = [f"${name}$" for name in ("i", "y", r"\hat y", *columns)]
        self.table(header, [*body, ["**Σ**", "", "", *sums]])
        self.write(r"\bar e = \frac{\sum e}{n}", mean)
        self.say(_("The mean error ē is the bias. It is positive if the forecasts run low."))
        self.work(r"MAD = \frac{\sum \lvert e \rvert}{n}", sums[1] / n, errors.mad)
        self.work(r"MSE = \frac{\sum e^2}{n}", sums[2] / n, errors.mse)
        if n > 1:
            rule = r"s^2 = \frac{\sum (e - \bar e)^2}{n - 1}"
            self.work(
                "s", self.work(rule, sums[3] / (Figure(n) - 1), errors.variance).root, errors.sd
            )
        if errors.actual.all():
            rule = r"MAPE = \frac{\sum \lvert e / y \rvert}{n}"
            mape = self.figure(self.work(rule, sums[4] / n, errors.mape) * 100, 100 * errors.mape)
            self.say(_("As a percentage of the actual values, MAPE = {mape}."), mape=Percent(mape))
