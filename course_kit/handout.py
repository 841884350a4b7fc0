"""A saved lesson as one page to print, which needs no network."""

import os
import re
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from course_kit.copies import write_all
from course_kit.exam import markup
from course_lib.inputs import DataError
from course_lib.text import _, language, listing, number

_FOLD = re.compile(r"<details>\s*<summary>.*?</summary>(.*?)</details>", re.DOTALL)
_LESSON_LINK = r"\[([^\]\n]*)\]\([^):\n]*\.ipynb[^)\n]*\)"
_NAVIGATION = re.compile(rf"^(?:[←→· ]*{_LESSON_LINK})+[→ ]*$", re.MULTILINE)
# A notebook may hold any HTML. Here it can neither run a script nor fetch anything.
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def write_handouts(notebooks: Sequence[Path], folder: Path) -> list[Path]:
    """Write a handout for every notebook into `folder`, or else none at all."""
    names = [f"{path.stem}.html" for path in notebooks]
    if twice := sorted({name for name in names if names.count(name) > 1}):
        message = _("Several notebooks would be written as {files}. Give each its own --out.")
        raise DataError(message.format(files=listing(twice)))
    if taken := [name for name in names if os.path.lexists(folder / name)]:
        message = _("{folder} already holds {files}. Name another folder with --out.")
        raise DataError(message.format(folder=folder, files=listing(taken)))
    pages = [handout(_cells(path), path.stem).encode() for path in notebooks]
    try:
        write_all(folder, dict(zip(names, pages, strict=True)))
    except OSError as error:
        message = _("The handouts could not be written to {folder}: {cause}. Name another folder.")
        raise DataError(message.format(folder=folder, cause=error.strerror)) from None
    return [folder / name for name in names]


def _cells(path: Path) -> list[NotebookNode]:
    try:
        cells: list[NotebookNode] = nbformat.reads(path.read_text(encoding="utf-8"), 4).cells
    except (OSError, ValueError, AttributeError, nbformat.ValidationError):
        message = _("{path} is not a notebook that can be read. Name a lesson's .ipynb file.")
        raise DataError(message.format(path=path)) from None
    if any(cell.source.strip() and cell.get("execution_count", 0) is None for cell in cells):
        message = _("{path} has cells that were not run. Choose Run All Cells, and save it.")
        raise DataError(message.format(path=path))
    return cells


def handout(cells: Sequence[NotebookNode], title: str) -> str:
    """The text, code and stored outputs, with the folded answers moved to the end."""
    answers: list[str] = []

    def postpone(fold: re.Match[str]) -> str:
        n = number(len(answers) + 1)
        answers.append(f"**{_('Answer {n}.').format(n=n)}** {fold[1].strip()}")
        return f"*{_('When you have decided, see answer {n} at the end.').format(n=n)}*"

    note = _("Labs are pictures here. To work them, and to check your answers, open the notebook.")
    body = [f'<p class="note">{note}</p>']
    for cell in cells:
        if cell.cell_type == "markdown":
            body.append(_prose(_FOLD.sub(postpone, cell.source)))
        elif cell.cell_type == "code":
            body += _code(cell)
    if answers:
        body.append(_prose("\n\n".join([f"## {_('Answers')}", *answers])))
    style = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    return (
        f'<!doctype html>\n<html lang="{language().code}"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"<title>{escape(title)}</title><style>{style}</style></head>"
        f"<body>{''.join(body)}</body></html>\n"
    )


def _prose(markdown: str) -> str:
    unlinked = re.sub(_LESSON_LINK, r"\1", _NAVIGATION.sub("", markdown))
    return markup.typeset(markup.html([unlinked]))


def _code(cell: NotebookNode) -> Iterator[str]:
    outputs = "".join(map(_output, cell.outputs))
    if cell.source.startswith("cl.exercise("):
        yield f'<div class="exercise">{outputs}</div>'
    elif cell.source.strip() and not cell.source.startswith("cl.check("):
        yield f'<pre class="code">{escape(cell.source)}</pre><div class="output">{outputs}</div>'


def _output(output: NotebookNode) -> str:
    data = output.get("data", {})
    if "image/png" in data:
        about = output.metadata.get("image/png", {})
        attributes = {name: about[name] for name in ("alt", "width") if name in about}
        attributes["src"] = f"data:image/png;base64,{data['image/png']}"
        return "<img{}>".format("".join(f' {k}="{escape(str(v))}"' for k, v in attributes.items()))
    if "text/markdown" in data:
        return _prose(data["text/markdown"])
    if "text/html" in data:
        return str(data["text/html"])
    text = output.get("text") or output.get("evalue") or data.get("text/plain", "")
    return f"<pre>{escape(text)}</pre>"
