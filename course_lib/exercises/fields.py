"""Reading a YAML file field by field. Nothing in it is evaluated, and a fault says where it is."""

import math
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import yaml

from course_lib.text import (
    OWN_YAML,
    DataError,
    language,
    listing,
    number,
    quoted,
    refusal,
    say,
    tex,
)

_VERBATIM = r"\$+[^$]*\$+|`+[^`]*`+"  # formulas and code, whose braces are their own
_PLACEHOLDER = re.compile(rf"{_VERBATIM}|\{{(\w+)\}}")
_TAG = r"<(?=[A-Za-z/!?])"
_NUMERAL = re.compile(r"-?[0-9]+\.([0-9]+)")


def has_words(text: str) -> bool:
    """Whether there is anything in it to translate."""
    return bool(re.search(r"[^\W\d]{2}|°", re.sub(_VERBATIM, "", text)))


def _without_tags(text: str) -> str:
    """x<y and <b> show as they are typed: a tag cannot open with a space, even of no width."""
    pattern = rf"({_VERBATIM})|{_TAG}"
    return re.sub(pattern, lambda m: re.sub(_TAG, "< ", m[0]) if m[1] else "<\u200b", text)


def _as_written(numeral: re.Match[str]) -> str:
    """A decimal with the language's mark, and its final zeros."""
    return number(float(numeral[0]), len(numeral[1]))


@dataclass(frozen=True)
class Field:
    """A value from a file, the place that it comes from, and what its placeholders stand for."""

    value: object
    place: str  # the file, and the entry's id
    path: str = ""
    values: Mapping[str, str | float] = field(default_factory=dict)

    def fault(self, message: str) -> DataError:
        return DataError(": ".join(filter(None, [self.place, self.path, message])))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Gives this place to whatever the statistics refuse."""
        try:
            yield
        except DataError as error:
            raise self.fault(str(error)) from None

    def __contains__(self, name: str) -> bool:
        return self._mapping().get(name) is not None

    def __getitem__(self, name: str) -> "Field":
        if name not in self:
            raise self.get(name).fault(say("field missing"))
        return self.get(name)

    def get(self, name: str, default: object = None) -> "Field":
        return self.inner(name, self._mapping()[name] if name in self else default)

    def inner(self, name: object, value: object = None) -> "Field":
        return Field(value, self.place, f"{self.path}.{name}".lstrip("."), self.values)

    def _mapping(self) -> dict[str, object]:
        if not isinstance(self.value, dict):
            raise self.fault(say("field needs fields"))
        return self.value

    def fields(self) -> dict[str, "Field"]:
        return {str(name): self.inner(name, value) for name, value in self._mapping().items()}

    def only(self, *names: str) -> "Field":
        """Itself, if it has no other fields: a misspelt one must not pass unnoticed."""
        for name, inner in self.fields().items():
            if name not in names:
                raise inner.fault(say("field unknown", valid=listing(names, len(names))))
        return self

    def items(self, count: int = 0) -> list["Field"]:
        """Those of a list, which holds `count` of them, or else at least one."""
        if not isinstance(self.value, list) or not self.value:
            raise self.fault(say("field needs list"))
        if count and len(self.value) != count:
            raise self.fault(say("field list length", n=count))
        return [self.inner(i, value) for i, value in enumerate(self.value, 1)]

    def string(self) -> str:
        if not isinstance(self.value, str):
            raise self.fault(say("field needs text"))
        return self.value

    def one_of(self, names: Collection[str]) -> str:
        if self.string() not in names:
            valid = listing(names, len(names))
            raise self.fault(say("field not among", name=quoted(self.value), valid=valid))
        return self.string()

    def text(self) -> str:
        """In the course's language, with its placeholders filled. A list of sentences is joined."""
        if isinstance(self.value, list):
            return " ".join(item._sentence() for item in self.items())
        return self._sentence()

    def _sentence(self) -> str:
        if type(self.value) in (int, float):
            return number(self.number(), digits=10, grouped=abs(self.number()) >= 10_000)
        text = self.string().strip()
        if numeral := _NUMERAL.fullmatch(text):
            return _as_written(numeral)
        text = text and language().messages.gettext(text)
        return _without_tags(_PLACEHOLDER.sub(self._filled, text))

    def _filled(self, found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        if found[1] not in self.values:
            raise self.fault(say("field placeholder", placeholder=found[0]))
        value = self.values[found[1]]
        return value if isinstance(value, str) else number(value)

    def with_values(self) -> "Field":
        """Itself, with the placeholders that its own `values` define. Words go in as names."""
        own = {name: inner.text() for name, inner in self.get("values", {}).fields().items()}
        shown = {name: quoted(text) if has_words(text) else text for name, text in own.items()}
        return replace(self, values={**self.values, **shown})

    def latex(self) -> str:
        latex = re.sub(_TAG, "< ", re.sub(r"(?s)^\$+(.*?)\$+$", r"\1", self.string().strip()))
        return _NUMERAL.sub(lambda numeral: tex(_as_written(numeral)), latex)

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.fault(say("field needs flag"))
        return self.value

    def number(self) -> float:
        value = self.value
        if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e15:
            raise self.fault(say("field needs number"))
        return value

    def whole(self, least: int = 1, most: float = math.inf) -> int:
        if self.number() % 1 or not least <= self.number() <= most:
            raise self.fault(say("field needs whole", least=number(least), most=number(most)))
        return int(self.number())

    def texts(self) -> list[str]:
        return [item.text() for item in self.items()]

    def two_texts(self) -> tuple[str, str]:
        first, second = self.items(2)
        return first.text(), second.text()

    def numbers(self, count: int = 0) -> list[float]:
        return [item.number() for item in self.items(count)]

    def wholes(self, count: int) -> list[int]:
        return [item.whole() for item in self.items(count)]

    def rows(self) -> list[list[float]]:
        return [item.numbers() for item in self.items()]


def load(path: Path) -> Field:
    own = path.is_relative_to(Path(__file__).parent)
    try:
        return Field(yaml.load(path.read_bytes(), OWN_YAML if own else yaml.SafeLoader), path.name)
    except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
        raise refusal("yaml unreadable", file=path.name, cause=error) from None


def by_id(path: Path) -> dict[str, Field]:
    entries = {}
    for item in load(path).items():
        id = item["id"].string()
        entry = Field(item.value, f"{path.name}: {id}")
        if id in entries or not re.fullmatch(r"[\w.-]+", id):
            raise entry["id"].fault(say("entry id"))
        entries[id] = entry
    return entries


shipped = cache(by_id)  # the course's own files do not change while it runs
