"""A lesson that was run and saved, as handouts and the website read it."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from course_lib.text import DataError, language, refusal, set_language

LESSON_LINK = r"\[([^\]\n]*)\]\([^):\n]*\.ipynb[^)\n]*\)"
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
NAVIGATION = re.compile(rf"^(?:[←→· ]*{LESSON_LINK})+[→ ]*$", re.MULTILINE)


def read(path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8"), 4)
    except (OSError, ValueError, AttributeError, nbformat.ValidationError):
        raise refusal("not a notebook", path=path) from None
    if any(c.source.strip() and c.get("execution_count", 0) is None for c in notebook.cells):
        raise refusal("cells not run", path=path)
    return notebook


@contextmanager
def working_on(path: Path, code: str | None) -> Iterator[None]:
    """Work on one notebook, in its language if it has one. An error says which notebook it was."""
    ours = language().code
    set_language(code or ours)
    try:
        yield
    except DataError as error:
        raise DataError(f"{path}: {error}") from None
    finally:
        set_language(ours)


def for_readers(notebook: NotebookNode) -> list[NotebookNode]:
    """Without the cells that make sense only in Jupyter."""
    return [c for c in notebook.cells if "notebook-only" not in c.metadata.get("tags", [])]


def data_address(bundle: NotebookNode) -> str:
    """The picture among the forms in which Jupyter stored something, if there is one."""
    for kind, content in bundle.items():
        if kind.startswith("image/"):
            encoded = b64encode(content.encode()).decode() if "<svg" in content else content
            return escape(f"data:{kind};base64,{encoded}")
    return ""


def shown(output: NotebookNode, prose: Callable[[str], str], printed: Callable[[str], str]) -> str:
    """An output as HTML. The two functions set its Markdown and its plain text."""
    data = output.get("data", {})
    if picture := data_address(data):
        about = output.metadata.get("image/png", {})
        alt = escape(about.get("alt") or data.get("text/plain", ""))
        width = f' width="{escape(str(about["width"]))}"' if "width" in about else ""
        return f'<img alt="{alt}"{width} src="{picture}">'
    if markdown := data.get("text/markdown") or data.get("text/latex"):
        return prose(markdown)
    if "text/html" in data:
        return str(data["text/html"])
    text = output.get("text") or output.get("evalue") or data.get("text/plain", "")
    return printed(_COLOUR_CODE.sub("", text))
