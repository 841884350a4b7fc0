"""Questions made of a kind's numbers and the words in its YAML file."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from course_lib.exercises.fields import Field, load
from course_lib.exercises.questions import Choice, Mistake, Number, choice


def read_choice(fields: Field) -> Choice:
    options = fields.only("ask", "values", "right", "wrong")["right"], *fields["wrong"].items()
    pairs = [(one.only("text", "why")["text"].text(), one["why"].text()) for one in options]
    return choice(fields["ask"].text(), *pairs)


@cache
def _words(name: str) -> object:
    return load(Path(__file__).with_name(f"{name}.yaml")).value


class Wording:
    """The words of one file, and what their placeholders stand for."""

    def __init__(self, name: str, /, **values: str) -> None:
        self.fields = Field(_words(name), f"{name}.yaml", values=values)

    def choice(self, key: str) -> Choice:
        return read_choice(self.fields[key])

    def number(
        self,
        key: str,
        value: float,
        slips: Mapping[str, float],
        setup: str = "",
        drift: float = Number.drift,
    ) -> Number:
        """`slips` has the value of each mistake. "sign/falling" is a second wording of "sign"."""
        words = self.fields[key]
        why = words["mistakes"]
        mistakes = [Mistake(k.split("/")[0], float(v), why[k].text()) for k, v in slips.items()]
        ask, decimals, rule = words.get("ask", "").text(), words["decimals"].whole(0), words["rule"]
        return Number(ask, float(value), decimals, mistakes, rule.text(), setup, drift)
