"""What a translation may not change: numbers, formulas, code, links and placeholders."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from babel import numbers
from babel.messages import Message

from course_lib.text import LOCALES
from tools.refresh_notebooks import sources
from tools.translate import catalogs

KEEPS_POINT = "code"  # a translator's comment: this message quotes Python, so its point stays
_CODE = re.compile(r"`[^`]+`")
_LINK = re.compile(r"(?<=\])\([^)\s]+\)|</?[a-z]+>")
_FORMULA = re.compile(r"\$\$.+?\$\$|\$[^$]+\$", re.DOTALL)
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\(\w+\)s")
_SECTION = re.compile(r"5\.(10|[1-9])")


def _numbers(text: str, decimal: str) -> tuple[str, list[str]]:
    """The text with every number in one spelling, and those that had the wrong decimal mark."""
    if decimal == ".":
        pattern = r"[1-9]\d{0,2}(?:(?:,|\{,\})\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?"
    else:
        whole = r"[1-9]\d{0,2}(?:(?:[\xa0\u202f]|\\,)\d{3})+(?!\d)"
        pattern = rf"(?:{whole}|\d+)(?:(?:[,.]|\{{,\}})\d+)?"
    pointed = [n for n in re.findall(pattern, text) if "." in n and not _SECTION.fullmatch(n)]

    def spelt(found: re.Match[str]) -> str:
        digits = found[0].replace(r"\,", "").replace(decimal, ".")
        return f"<{re.sub('[^0-9.]', '', digits)}>"

    return re.sub(pattern, spelt, text), [] if decimal == "." else pointed


def _formula(tex: str) -> str:
    """A formula apart from its words, its punctuation, and M(Y) for E(Y)."""
    tex = re.sub(r"\\text\{[^}]*\}", r"\\text", tex)
    tex = re.sub(r"\bM(?=\(|\\big|\[)", "E", tex)
    return re.sub(r"\s|\\[ ,;]", "", tex).replace(";", ",")


def _fixed(text: str, decimal: str) -> dict[str, Counter[str]]:
    code, text = _CODE.findall(text), _CODE.sub(" ", text)
    links, text = _LINK.findall(text), _LINK.sub(" ", text)
    placeholders = set(_PLACEHOLDER.findall(_FORMULA.sub(" ", text)))
    for placeholder in placeholders:
        text = text.replace(placeholder, " ")
    text, pointed = _numbers(text, decimal)
    return {
        "code": Counter(code),
        "links": Counter(links),
        "placeholders": Counter(placeholders),
        "formulas": Counter(map(_formula, _FORMULA.findall(text))),
        "numbers": Counter(re.findall(r"<([\d.]+)>", text)),
        "decimal marks": Counter(pointed),
        "table cells": Counter("|" * text.count("|")),
    }


def differences(source: str, translation: str, decimal: str) -> dict[str, str]:
    """For each kind of thing that differs, what was lost and what was added."""
    ours, theirs = _fixed(source, "."), _fixed(translation, decimal)
    return {
        kind: f"{[*(ours[kind] - theirs[kind])]} became {[*(theirs[kind] - ours[kind])]}"
        for kind in ours
        if ours[kind] != theirs[kind]
    }


def message_faults(message: Message, decimal: str, forms: int) -> Iterator[str]:
    source = message.id if isinstance(message.id, str) else message.id[-1]
    strings = [message.string] if isinstance(message.string, str) else list(message.string or [""])
    if not all(strings) or len(strings) != (forms if message.pluralizable else 1):
        yield "missing"
    elif message.fuzzy:
        yield "stale"
    else:
        for string in strings:
            found = differences(source, string, decimal)
            if KEEPS_POINT in message.user_comments:
                found.pop("decimal marks", None)
            yield from (f"{kind} {change}" for kind, change in found.items())


def file_faults(code: str, path: Path) -> Iterator[str]:
    """All that is wrong with one PO file."""
    if not path.exists():
        yield "missing: the whole file"
        return
    catalog, decimal = catalogs.read(path), numbers.get_decimal_symbol(code)
    messages = {m.id if isinstance(m.id, str) else tuple(m.id): m for m in catalog if m.id}
    if path == catalogs.labels_catalog(code):
        data = [*sources(), *(catalogs.ROOT / "course_lib" / "data").glob("*.csv")]
        used = "".join(file.read_text(encoding="utf-8") for file in data)
        wanted: list[catalogs.Id] = [id for id in messages if str(id) in used]
    else:
        wanted = list(catalogs.english(code).get(path, []))
    yield from (f"missing: {id!r:.70}" for id in wanted if id not in messages)
    for id, message in messages.items():
        faults = message_faults(message, decimal, catalog.num_plurals)
        yield from (f"{fault}: {id!r:.70}" for fault in (faults if id in wanted else ["orphaned"]))


def po_files(code: str) -> list[Path]:
    """Those that exist, and those that should."""
    return sorted({*catalogs.english(code), *(LOCALES / code).rglob("*.po")})
