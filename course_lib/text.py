"""Messages, and the one way to write a number."""

import gettext
import io
import math
import os
from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

LOCALES = Path(__file__).with_name("locale")
# Much faster, but only for the course's own files: deep nesting would crash it.
OWN_YAML = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
LANGUAGE_VARIABLE = "COURSE_LANGUAGE"  # how `course lab --lang` reaches a new notebook
LABELS = "labels"  # the PO file, and the gettext context, of the lessons' names for their data
BY_HAND = Context(prec=400, rounding=ROUND_HALF_UP)
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_IN_TEX = str.maketrans({"−": "-", ",": "{,}", "∞": r"\infty", "\xa0": r"\,", "\u202f": r"\,"})
_LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


class DataError(ValueError):
    """The data cannot answer the question. The message names the cause and the mend."""

    def _render_traceback_(self) -> list[str]:
        return [f"DataError: {self}"]


class Language(NamedTuple):
    code: str
    messages: gettext.NullTranslations
    decimal: str  # the mark
    thousands: str


_language = _ENGLISH = Language("en", gettext.NullTranslations(), ".", ",")


def language() -> Language:
    return _language


def languages() -> list[str]:
    """The codes of the course's editions."""
    return ["en", *sorted({path.parent.name for path in LOCALES.glob("*/*.po")})]


def set_language(code: str) -> None:
    """The language of all output from now on: "en" or "uk"."""
    global _language
    if code not in languages():
        raise refusal("no such language", code=quoted(code), codes=listing(languages()))
    _language = language_named(code)


@cache
def language_named(code: str) -> Language:
    if code == "en":
        return _ENGLISH
    messages, decimal, thousands = compiled(code)
    return Language(code, gettext.GNUTranslations(io.BytesIO(messages)), decimal, thousands)


def compiled(code: str) -> tuple[bytes, str, str]:
    """Messages and marks, read from the PO files themselves, so a correction needs no build."""
    from babel import numbers
    from babel.messages import Catalog, mofile, pofile

    merged, written = Catalog(code, fuzzy=False), io.BytesIO()
    for path in sorted((LOCALES / code).glob("*.po")):
        with path.open("rb") as file:
            for message in list(pofile.read_po(file))[1:]:
                message.context = LABELS if path.stem == LABELS else None
                merged[message.id] = message
    mofile.write_mo(written, merged)
    return written.getvalue(), numbers.get_decimal_symbol(code), numbers.get_group_symbol(code)


def _(message: str) -> str:
    """The message in the course's language."""
    return _language.messages.gettext(message)


def words_beside(module: str) -> dict[str, Any]:
    """The English sentences in a `words/` folder, by name. A list is a singular and its plural."""
    files = Path(module).with_name("words").glob("*.yaml")
    return {k: v for file in files for k, v in yaml.load(file.read_bytes(), OWN_YAML).items()}


@cache
def wording() -> dict[str, Any]:
    """All that `say` can say. The `course` command and the website add their own."""
    return words_beside(__file__)


def say(name: str, /, *items: object, **values: Any) -> str:
    """A sentence from `words/`, translated and filled in. `count` chooses among plurals."""
    english, messages = wording()[name], _language.messages
    if isinstance(english, str):
        text = messages.gettext(english)
    else:
        text = messages.ngettext(english[0], english[1], values["count"])
    return text.format(*items, **values) if items or values else text


def refusal(name: str, /, *items: object, **values: Any) -> DataError:
    """The error whose message is that sentence."""
    return DataError(say(name, *items, **values))


def label(name: object) -> str:
    """A lesson's name for a variable, a unit or a category, in the course's language.

    Any other name stays as it is.
    """
    return _language.messages.pgettext(LABELS, str(name))


def number(
    value: float | Decimal, decimals: int | None = None, *, digits: int = 4, grouped: bool = True
) -> str:
    """The value for a reader, with halves rounded up as they are by hand.

    It has exactly `decimals` places, or else up to `digits` significant digits: then a whole
    part is never cut, and extreme values take a power of ten.
    """
    if math.isnan(value):
        return _("undefined")
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    exact, power = value if isinstance(value, Decimal) else Decimal(repr(float(value))), ""
    if max(digits, exact.adjusted() + (decimals or 0)) <= 10:
        exact = Decimal(f"{float(value):.14g}")  # a half computed as 0.12499999999999999 is a half
    if decimals is None and value and not 1e-5 <= abs(float(value)) < 1e15:
        exact = Context(prec=digits, rounding=ROUND_HALF_UP).plus(exact)
        power = times_ten(exact.adjusted())
        exact = exact.scaleb(-exact.adjusted())
    places = max(digits - 1 - exact.adjusted(), 0) if decimals is None else decimals
    rounded = BY_HAND.quantize(exact, Decimal(1).scaleb(-places))
    if decimals is None:
        rounded = rounded.normalize(BY_HAND)
    marks = {ord("-"): "−", ord("."): _language.decimal, ord(","): _language.thousands}
    return format(rounded or abs(rounded), ",f" if grouped else "f").translate(marks) + power


def times_ten(power: int) -> str:
    return "×10" + str(power).translate(_RAISED)


def tex(shown: str) -> str:
    """A number written by `number`, as it goes into a formula."""
    mantissa, _times, power = shown.partition("×10")
    mantissa = mantissa.translate(_IN_TEX)
    return rf"{mantissa}\times 10^{{{power.translate(_LOWERED)}}}" if power else mantissa


def percent(share: float, decimals: int = 0) -> str:
    """A share of 1 as a percentage."""
    return number(100 * share, decimals) + ("" if math.isnan(share) else "%")


def p_value(p: float) -> str:
    """A p-value, which is never shown as 0."""
    return f"< {number(0.001)}" if p < 0.001 else number(p, digits=3)


def equals(symbol: str, shown: str) -> str:
    """A statistic and its shown value: "r = 0.99", "p < 0.001", "t undefined"."""
    bare = shown.startswith("<") or shown == _("undefined")
    return f"{symbol} {shown}" if bare else f"{symbol} = {shown}"


def listing(items: Iterable[str], most: int = 12) -> str:
    """Items in a row, parted so that no comma reads as a decimal one. A long row is cut short."""
    items, between = list(items), "; " if _language.decimal == "," else ", "
    return between.join(items if len(items) <= most else [*items[:most], "…"])


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """The lines of a plain-text table: labels to the left, numbers to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
    ]


def quoted(name: object) -> str:
    """A user's name for something, as a sentence cites it."""
    return _("“{name}”").format(name=name)


set_language(os.environ.get(LANGUAGE_VARIABLE, "en"))
