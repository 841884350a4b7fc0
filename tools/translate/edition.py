"""An English notebook, turned into that of another edition."""

import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from tools.refresh_notebooks import NOTEBOOKS
from tools.translate import catalogs, code_cells

IMPORT = "import course_lib as cl"


def destination(code: str, source: Path) -> Path:
    return NOTEBOOKS / code / source.relative_to(NOTEBOOKS)


def _texts(code: str, source: Path) -> dict[str, str]:
    catalog = catalogs.read(catalogs.notebook_catalog(code, source))
    return {str(message.id): str(message.string) for message in catalog if message.id}


def _relinked(code: str, source: Path, target: str) -> str:
    """A link as translators leave it, led to this edition's picture or to a heading's cell."""
    path, _hash, anchor = target.partition("#")
    if "://" in target:
        return target
    if "../img/" in path:
        return "../" + path.replace("../img/", f"../img/{code}/")
    if anchor:
        # JupyterLab finds no heading whose anchor the browser has to percent-encode.
        page = path or source.name
        cells = nbformat.read(source.parent / page, 4).cells
        (cell,) = (c for c in cells if c.cell_type == "markdown" and anchor in _anchors(c.source))
        return f"{page}#cell-id={cell.id}"
    return target


def _anchors(markdown: str) -> list[str]:
    return [heading.replace(" ", "-") for heading in re.findall(r"(?m)^#+ (.+)$", markdown)]


def translated(code: str, source: Path) -> NotebookNode:
    """The same cells in another language, not yet run."""
    notebook: NotebookNode = nbformat.read(source, 4)
    texts = _texts(code, source)
    for cell in notebook.cells:
        cell.metadata.pop("quotes", None)  # its numbers are checked against the English ones
        if "alt" in cell.metadata:
            cell.metadata.alt = texts[cell.metadata.alt]
        if cell.cell_type == "markdown":
            parts = catalogs.paragraphs(cell.source)
            text = "".join(texts[p] if catalogs.needs_translating(p) else p for p in parts)
            cell.source = re.sub(
                r"(?<=\]\()[^)\s]+(?=\))", lambda link: _relinked(code, source, link[0]), text
            )
        elif cell.cell_type == "code":
            text = code_cells.translated(cell.source, texts.__getitem__)
            cell.source = text.replace(IMPORT, f'{IMPORT}\n\ncl.set_language("{code}")', 1)
    return notebook
