"""Which English texts need translating, and the PO files that hold them."""

import ast
import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import nbformat
import yaml
from babel.messages import Catalog, pofile

from course_lib.exercises.fields import has_words
from course_lib.text import LABELS, LOCALES
from tools.refresh_notebooks import NOTEBOOKS, sources
from tools.translate import code_cells

ROOT = NOTEBOOKS.parent
Id = str | tuple[str, ...]  # a message, or its singular and plural
_DATE = datetime(2027, 1, 1, tzinfo=UTC)  # fixed, so that an update with no news changes no file
# The fields of the exercises' files that hold names and code, and not text for a reader.
_UNTRANSLATED = {
    "id",
    "tier",
    "kind",
    "lab",
    "measure",
    "code",
    "from",
    "takes",
    "setup",
    "file",
    "use",
    "formulas",
    "sections",
    "stories",
    "rehearses",
    "notebook",
}


def paragraphs(markdown: str) -> list[str]:
    """A cell's paragraphs, with the breaks between them as items too."""
    return re.split(r"(\n{2,})", markdown)


def needs_translating(paragraph: str) -> bool:
    return bool(paragraph.strip()) and paragraph != "</details>" and not paragraph.startswith("```")


def _notebook_texts(path: Path) -> Iterator[str]:
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "markdown":
            yield from filter(needs_translating, paragraphs(cell.source))
        else:
            yield from code_cells.texts(cell.source)
        if "alt" in cell.metadata:
            yield cell.metadata.alt


def _yaml_texts(value: object, key: str = "") -> Iterator[str]:
    match value:
        case dict():
            for name, inner in value.items():
                # Under these two, the keys are names that the author chose.
                if name not in _UNTRANSLATED or key in ("questions", "mistakes"):
                    yield from _yaml_texts(inner, name)
        case list() if key != "questions":
            for inner in value:
                yield from _yaml_texts(inner)
        case str() if has_words(value) or (key == "unit" and value.isalpha()):
            yield value.strip()


def _messages(path: Path) -> Iterator[Id]:
    """Those in a source file. Babel's own extractor misses some inside f-strings."""
    if path.parent.name == "words":
        for entry in yaml.safe_load(path.read_bytes()).values():
            yield entry if isinstance(entry, str) else tuple(entry)
        return
    if path.suffix == ".yaml":
        yield from _yaml_texts(yaml.safe_load(path.read_bytes()))
        return
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call:
            case ast.Call(ast.Name("_"), [ast.Constant(str() as message)]):
                yield message


def _precedence(path: Path) -> tuple[object, ...]:
    """A message that several files use goes to the PO file of the first."""
    in_library = path.is_relative_to(ROOT / "course_lib")
    return "bank" in path.parts, path.suffix, not in_library, path


def _library_files() -> dict[Path, str]:
    """Each source file, with the name of the PO file that its messages go to."""

    def home(path: Path) -> str:
        parts = path.relative_to(ROOT).parts
        if "bank" in parts:
            return f"exercises_{path.stem}"
        if parts[0] == "course_kit":
            return "kit"
        if "words" in parts:
            return path.stem
        return parts[1] if len(parts) > 2 else "general"

    patterns = "course_*/**/*.py", "course_*/**/*.yaml", "tools/figures.py"
    files = [path for pattern in patterns for path in ROOT.glob(pattern)]
    return {path: home(path) for path in sorted(files, key=_precedence)}


@cache
def english(code: str) -> dict[Path, dict[Id, list[str]]]:
    """For each PO file of a language, its messages and the files that use them."""
    found: dict[Path, dict[Id, list[str]]] = {}
    users: dict[Id, list[str]] = {}
    for path, name in _library_files().items():
        for message in _messages(path):
            if message not in users:  # each is translated once, wherever it is used
                found.setdefault(LOCALES / code / f"{name}.po", {})[message] = users[message] = []
            users[message].append(path.relative_to(ROOT).as_posix())
    for path in sources():
        found[notebook_catalog(code, path)] = {text: [] for text in _notebook_texts(path)}
    return found


def notebook_catalog(code: str, source: Path) -> Path:
    return LOCALES / code / "notebooks" / f"{source.stem}.po"


def labels_catalog(code: str) -> Path:
    """The one PO file that is kept by hand: no tool can tell a label from other strings in code."""
    return LOCALES / code / f"{LABELS}.po"


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write(path: Path, catalog: Catalog) -> None:
    for message in catalog:
        message.flags &= {"fuzzy"}  # Babel takes "5% of" for a printf format
        # It also reads the earlier text of a fuzzy entry as a translator's comment.
        message.user_comments = [line for line in message.user_comments if line[:1] != "|"]
    text = io.BytesIO()
    pofile.write_po(text, catalog, width=100, include_previous=True, ignore_obsolete=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.getvalue())


def blank(code: str) -> Catalog:
    return Catalog(
        code,
        header_comment="# Regression and correlation. The first translation was made by a model.",
        project="regression-course",
        version="",
        creation_date=_DATE,
        revision_date=_DATE,
        last_translator="none",
        language_team="none",
        msgid_bugs_address="none",
        fuzzy=False,
    )


def update(code: str) -> None:
    """Adds new messages and drops unused ones. A changed one keeps its old text, marked fuzzy."""
    old = {path: read(path) for path in (LOCALES / code).rglob("*.po") if path.stem != LABELS}
    anywhere = {m.id: m for catalog in old.values() for m in catalog if m.id and not m.fuzzy}
    for path, messages in english(code).items():
        template, catalog = blank(code), old.pop(path, None) or blank(code)
        for id, users in messages.items():
            template.add(id, locations=[(user, 0) for user in dict.fromkeys(users)])
            if id not in catalog and id in anywhere:  # it has moved here
                catalog.add(id, anywhere[id].string, user_comments=anywhere[id].user_comments)
        catalog.update(template)
        write(path, catalog)
    for path in old:
        path.unlink()
    if not labels_catalog(code).exists():
        write(labels_catalog(code), blank(code))
