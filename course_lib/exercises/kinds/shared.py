"""What several kinds of problem have in common."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import product
from typing import Any

from course_lib.exercises.kinds.wording import Wording
from course_lib.exercises.questions import Choice, Mistake, Number
from course_lib.steps.solution import steps
from course_lib.text import _, number, tex
from course_lib.views.document import Document, table

TAILS = (0.05, 0.025, 0.01, 0.005)


def working(
    result: object, sections: Mapping[str, str], **options: Any
) -> Callable[[Iterable[str]], Document]:
    """Just the steps that some answers need. `sections` lists the answers that each one serves."""

    def worked(names: Iterable[str]) -> Document:
        needed = [section for section, served in sections.items() if {*served.split()} & {*names}]
        at = {} if "prediction" in needed else {"at": None}
        return steps(result, *needed, **options | at)

    return worked


def put(value: float) -> str:
    """A number as it is put into a formula: with digits to spare, and in brackets if negative."""
    shown = tex(number(round(value, 10), digits=6))
    return f"({shown})" if shown.startswith("-") else shown


def over(top: float, bottom: float) -> str:
    return f"{put(top)} / {put(bottom)}"


def looked_up(
    question: Number,
    symbol: str,
    point: Callable[[int, float], float],
    dfs: range,
    at: tuple[int, float],
) -> Number:
    """A critical value with its table, in which every other entry is a known mistake.

    `point` takes df and the area of the upper tail; `at` holds the right two.
    """
    (right_df, right_tail), tails = at, sorted({*TAILS, at[1]}, reverse=True)
    named = {question.value, *(mistake.value for mistake in question.mistakes)}
    unprinted = [(df, right_tail) for df in range(1, min(dfs.start, 30))]
    misread = []
    for df, tail in [*product(dfs, tails), *unprinted]:
        if df == right_df:
            name, key = f"tail-{tail}", "tail"
        else:
            name, key = (
                (f"df-{df}", "df") if tail == right_tail else (f"df-{df}-tail-{tail}", "both")
            )
        if (value := point(df, tail)) not in named:
            why = Wording("shared", df=number(df)).fields["misread"][key]
            misread.append(Mistake(name, value, why.text()))
    caption = _("Critical values of {symbol}:").format(symbol=symbol)
    header = [_("Area of the upper tail"), *(f"df = {number(df)}" for df in dfs)]
    rows = [[number(tail), *(number(point(df, tail), 3) for df in dfs)] for tail in tails]
    return replace(question.also(*misread), lookup=f"{caption}\n\n{table(header, rows)}")


def decision(reject: bool, alpha: float) -> Choice:
    """The conclusion of a test whose null hypothesis is that there is no association."""
    return Wording("shared", alpha=number(alpha)).choice("reject" if reject else "keep")
