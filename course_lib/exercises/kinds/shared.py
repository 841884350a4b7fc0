"""What several kinds of problem have in common."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from course_lib.exercises.questions import Choice, Mistake, choice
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


def lost_sign(value: float, advice: str) -> list[Mistake]:
    return [Mistake("sign", -value, _("The sign has gone astray.") + " " + advice)] if value else []


def as_percentage(share: float) -> Mistake:
    message = _(
        "This looks like a percentage. Give a share of 1, or add the per cent sign and quotes, as "
        'in "12.5%".'
    )
    return Mistake("percentage", 100 * share, message)


def critical_values(symbol: str, dfs: Sequence[int], point: Callable[[int, float], float]) -> str:
    """An extract from a statistical table; `point` takes df and the area of the upper tail."""
    caption = _("Critical values of {symbol}:").format(symbol=symbol)
    rows = [[number(tail), *(number(point(df, tail), 3) for df in dfs)] for tail in TAILS]
    header = [_("Area of the upper tail"), *(f"df = {number(df)}" for df in dfs)]
    return f"{caption}\n\n{table(header, rows)}"


def other_levels(alpha: float, point: Callable[[float], float]) -> list[Mistake]:
    """Reading the right column of the table in a row that is neither α nor α / 2."""
    message = _("This is the critical value for another α. Check which row of the table you read.")
    others = [tail for tail in TAILS if tail not in (alpha, alpha / 2)]
    return [Mistake(f"tail-{tail}", point(tail), message) for tail in others]


def decision(reject: bool, alpha: float) -> Choice:
    """The conclusion of a test whose null hypothesis is that there is no association."""
    rejected = _("Reject H₀: the data give enough evidence of an association.")
    kept = _("Do not reject H₀: the evidence of association is too weak.")
    if reject:
        right = rejected, _("The statistic is beyond the critical value: under H₀ that is rare.")
    else:
        right = (
            kept,
            _(
                "The statistic is short of the critical value: under H₀, a value of this size is "
                "not rare enough to reject at this α."
            ),
        )
    again = _(
        "Set the size of the statistic beside the critical value again. Which side of it counts "
        "against H₀?"
    )
    return choice(
        _("What do you conclude at α = {alpha}?").format(alpha=number(alpha)),
        right,
        (kept if reject else rejected, again),
        (
            _("Do not reject H₀: the data prove that there is no association."),
            _("No test can prove H₀. A weak association in a small sample often goes unnoticed."),
        ),
        (
            _("Reject H₀: the data show that one acts on the other."),
            _(
                "The test sees only whether the variables go together. Whatever its result, it "
                "cannot say why."
            ),
        ),
    )
