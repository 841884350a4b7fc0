"""Questions made of a kind's numbers and the words in its YAML file."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from course_lib.exercises.fields import Field, load
from course_lib.exercises.problem import Task
from course_lib.exercises.questions import Choice, Mistake, Number, Option
from course_lib.steps.solution import steps
from course_lib.text import _, number, say, tex
from course_lib.views.document import Document, table

TAILS = (0.05, 0.025, 0.01, 0.005)
Slips = Mapping[str, float]  # the value that each known mistake leads to


@dataclass
class WordedTask(Task):
    """A task, to which a kind adds its questions one by one.

    A question or a mistake takes the words that the file has under its name. To take others, it
    goes by "name/words", as in "decision/reject".
    """

    subject: str  # the name of the YAML file
    values: dict[str, Any] = field(default_factory=dict)  # for {name} in a text, $name in a setup

    def words(self, key: str, **values: Any) -> Field:
        file = Field(_words(self.subject), f"{self.subject}.yaml", values=self.values | values)
        return file[key.split("/")[-1]]

    def choice(self, key: str, **values: Any) -> None:
        self.questions[_name(key)] = read_choice(self.words(key, **values))

    def among(self, key: str, right: str, **values: Any) -> None:
        """A choice among the same options in every problem, of which the data make one right."""
        words = self.words(key, **values)
        listed = words["options"].fields()
        in_order = enumerate([listed.pop(right), *listed.values()])
        options = [Option(one["text"].text(), one["why"].text(), place) for place, one in in_order]
        self.questions[_name(key)] = Choice(words["ask"].text(), options)

    def number(
        self, key: str, value: float, slips: Slips, drift: float = Number.drift, **values: Any
    ) -> None:
        words = self.words(key, **values)
        ask, decimals, rule = words.get("ask", "").text(), words["decimals"].whole(0), words["rule"]
        setup = self.latex(words.get("setup", ""))
        question = Number(ask, float(value), decimals, (), rule.text(), setup, drift)
        self.questions[_name(key)] = question
        self.also(key, slips, **values)

    def also(self, key: str, slips: Slips, **values: Any) -> None:
        """More known mistakes for a number."""
        why = self.words(key, **values)["mistakes"]
        more = [Mistake(_name(k), float(v), why[k.split("/")[-1]].text()) for k, v in slips.items()]
        self.questions[_name(key)] = self.numbers[_name(key)].also(*more)

    def amend(self, name: str, **changes: Any) -> None:
        self.questions[name] = replace(self.questions[name], **changes)

    def latex(self, setup: Field) -> str:
        """With each $name put in: one of the values, or else an attribute of the result."""

        def filled(found: re.Match[str]) -> str:
            name = found[1]
            value = setup.values[name] if name in setup.values else getattr(self.result, name)
            return value if isinstance(value, str) else put(value)

        return re.sub(r"\$(\w+)", filled, setup.string())

    def lookup(
        self, symbol: str, point: Callable[[int, float], float], dfs: range, at: tuple[int, float]
    ) -> None:
        """A table for the question `critical`, in which every other entry is a known mistake.

        `point` takes df and the area of the upper tail; `at` holds the right two.
        """
        question = self.numbers["critical"]
        (right_df, right_tail), tails = at, sorted({*TAILS, at[1]}, reverse=True)
        named = {question.value, *(mistake.value for mistake in question.mistakes)}
        unprinted = [(df, right_tail) for df in range(1, min(dfs.start, 30))]
        for df, tail in [*product(dfs, tails), *unprinted]:
            if df == right_df:
                name, key = f"tail-{tail}", "tail"
            elif tail == right_tail:
                name, key = f"df-{df}", "df"
            else:
                name, key = f"df-{df}-tail-{tail}", "both"
            if (value := point(df, tail)) not in named:
                why = self.words("misread", df=df)[key]
                question = question.also(Mistake(name, value, why.text()))
        caption = _("Critical values of {symbol}:").format(symbol=symbol)
        header = [_("Area of the upper tail"), *(f"df = {number(df)}" for df in dfs)]
        rows = [[number(tail), *(number(point(df, tail), 3) for df in dfs)] for tail in tails]
        self.questions["critical"] = replace(question, lookup=f"{caption}\n\n{table(header, rows)}")


def _name(key: str) -> str:
    return key.split("/")[0]


@cache
def _words(subject: str) -> dict[str, Any]:
    """Those of a kind's own file, and those that all kinds share."""
    files = (load(Path(__file__).with_name(f"{name}.yaml")) for name in ("shared", subject))
    return {key: words.value for file in files for key, words in file.fields().items()}


def read_choice(fields: Field) -> Choice:
    listed = fields.only("ask", "values", "right", "wrong")["right"], *fields["wrong"].items()
    options = [
        Option(one.only("text", "why")["text"].text(), one["why"].text(), place)
        for place, one in enumerate(listed)
    ]
    if len({option.text for option in options}) < len(options):
        raise fields["wrong"].fault(say("entry option twice"))
    return Choice(fields["ask"].text(), options)


def working(subject: str, result: object, **options: Any) -> Callable[[Collection[str]], Document]:
    """Just the steps that some answers need, as the `sections` of the kind's file list them."""

    def worked(names: Collection[str]) -> Document:
        sections = _words(subject)["sections"]
        needed = [section for section, served in sections.items() if {*served} & {*names}]
        at = {} if "prediction" in needed else {"at": None}
        return steps(result, *needed, **options | at)

    return worked


def put(value: float) -> str:
    """A number as it is put into a formula: with digits to spare, and in brackets if negative."""
    shown = tex(number(round(value, 10), digits=6))
    return f"({shown})" if shown.startswith("-") else shown
