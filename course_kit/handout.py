"""A saved lesson as one page to print, which needs no network."""

import mimetypes
import re
from base64 import b64encode
from collections.abc import Sequence
from contextlib import chdir
from functools import partial
from html import escape, unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

import nbformat
from nbformat import NotebookNode

from course_kit.copies import refuse_taken, write_all
from course_kit.notebooks import language_of
from course_lib.exercises import find
from course_lib.inputs import DataError
from course_lib.text import _, language, listing, number, quoted, set_language
from course_lib.views import markup

_FOLD = re.compile(r"<details>\s*<summary>.*?</summary>(.*?)</details>", re.DOTALL)
_OPTION = re.compile(r'<details class="cl-option.*?<summary>(.*?)</summary>(.*?)</details>', re.S)
_LESSON_LINK = r"\[([^\]\n]*)\]\([^):\n]*\.ipynb[^)\n]*\)"
NAVIGATION = re.compile(rf"^(?:[←→· ]*{_LESSON_LINK})+[→ ]*$", re.MULTILINE)
_PICTURE = re.compile(r"""(<img\b[^>]*?\ssrc\s*=\s*)("[^"]*"|'[^']*'|[^\s>]+)""", re.IGNORECASE)
_POSED = re.compile(r"\*\*[^*:(\n]* ([\w./-]+)(?: \(|:)")  # as in **Exercise 5.5-2 (standard): …
# A notebook may hold any HTML. Here it can neither run a script nor fetch anything.
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def write_handouts(notebooks: Sequence[Path], folder: Path, solutions: bool = False) -> list[Path]:
    """Write a handout for every notebook into `folder`, or else none at all."""
    names = [f"{path.stem}.html" for path in notebooks]
    if twice := sorted({name for name in names if names.count(name) > 1}):
        message = _("Several notebooks would be written as {files}. Give each its own --out.")
        raise DataError(message.format(files=listing(twice)))
    refuse_taken(folder, names)
    pages = [handout(path, solutions).encode() for path in notebooks]
    try:
        write_all(folder, dict(zip(names, pages, strict=True)))
    except OSError as error:
        message = _("The handouts could not be written to {folder}: {cause}. Name another folder.")
        raise DataError(message.format(folder=folder, cause=error.strerror)) from None
    return [folder / name for name in names]


def handout(path: Path, solutions: bool = False) -> str:
    """The page for a notebook, in the notebook's own language."""
    notebook, ours = read(path), language().code
    set_language(language_of(notebook) or ours)
    try:
        return _page(for_readers(notebook), path, solutions)
    except DataError as error:
        raise DataError(f"{path}: {error}") from None
    finally:
        set_language(ours)


def read(path: Path) -> NotebookNode:
    """A notebook that was run and saved."""
    try:
        notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8"), 4)
    except (OSError, ValueError, AttributeError, nbformat.ValidationError):
        message = _("{path} is not a notebook that can be read. Name a lesson's .ipynb file.")
        raise DataError(message.format(path=path)) from None
    if any(c.source.strip() and c.get("execution_count", 0) is None for c in notebook.cells):
        message = _("{path} has cells that were not run. Choose Run All Cells, and save it.")
        raise DataError(message.format(path=path))
    return notebook


def for_readers(notebook: NotebookNode) -> list[NotebookNode]:
    """Without the cells that make sense only in Jupyter."""
    return [c for c in notebook.cells if "notebook-only" not in c.metadata.get("tags", [])]


def _page(cells: Sequence[NotebookNode], path: Path, solutions: bool) -> str:
    """The text, code and stored outputs, with the folded answers moved to the end."""
    answers: list[str] = []

    def postpone(cell: NotebookNode, fold: re.Match[str]) -> str:
        n = number(len(answers) + 1)
        answer = _prose(f"**{_('Answer {n}.').format(n=n)}** {fold[1].strip()}")
        answers.append(_with_pictures(answer, cell, path.parent))
        return f"*{_('When you have decided, see answer {n} at the end.').format(n=n)}*"

    note = _("Labs are pictures here. To work them, and to check your answers, open the notebook.")
    body = [f'<p class="note">{note}</p>']
    for cell in cells:
        if cell.cell_type == "markdown":
            text = _prose(_FOLD.sub(partial(postpone, cell), _as_one_fold(cell.source)))
            body.append(_with_pictures(text, cell, path.parent))
        elif cell.cell_type == "code":
            body.append(_with_pictures(_code(cell), cell, path.parent))
    if answers:
        body += [f"<h2>{_('Answers')}</h2>", *answers]
    if solutions and (ids := dict.fromkeys(id for cell in cells for id in _posed(cell))):
        with chdir(path.parent):  # a lecturer's own exercises lie beside the notebook
            body += [f'<h2 class="apart">{_("Solutions")}</h2>', *map(_solution, ids)]
    style = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    return (
        f'<!doctype html>\n<html lang="{language().code}"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"<title>{escape(path.stem)}</title><style>{style}</style></head>"
        f"<body>{''.join(body)}</body></html>\n"
    )


def _posed(cell: NotebookNode) -> list[str]:
    """The ids of the problems that a cell showed."""
    forms = [o.data for o in cell.get("outputs", []) if "course_lib" in o.get("metadata", {})]
    return [found[1] for data in forms if (found := _POSED.match(data.get("text/markdown", "")))]


def _solution(id: str) -> str:
    problem = find(id)
    title = _("Solution to {id}: {title}").format(id=id, title=problem.title)
    return "".join(map(_prose, filter(None, [f"### {title}", *problem.solved()])))


def _as_one_fold(markdown: str) -> str:
    """A poll as its options, and then one fold with the answer to each."""
    answers = "".join(f"\n\n{option} — {why.strip()}" for option, why in _OPTION.findall(markdown))
    fold = answers and f"\n\n<details><summary></summary>{answers}</details>"
    return _OPTION.sub(r"\1", markdown) + fold


def _prose(markdown: str) -> str:
    unlinked = re.sub(_LESSON_LINK, r"\1", NAVIGATION.sub("", markdown))
    return markup.typeset(markup.html([unlinked]))


def _with_pictures(text: str, cell: NotebookNode, folder: Path) -> str:
    """The HTML, holding the pictures that were pasted into the cell or linked from it."""

    def embed(tag: re.Match[str]) -> str:
        address = urlsplit(unescape(tag[2].strip("\"'")))
        name = unquote(address.path)
        kind = mimetypes.guess_type(name)[0] or ""
        if address.scheme == "attachment" and name in cell.get("attachments", {}):
            return f'{tag[1]}"{data_address(cell.attachments[name])}"'
        if address.netloc or address.scheme == "data":
            return tag[0]  # nothing is fetched, so a picture on the web shows as its alt text
        if not kind.startswith("image/") or not (folder / name).is_file():
            message = _("There is no picture {name}. Correct its link, or remove it.")
            raise DataError(message.format(name=quoted(name)))
        return f'{tag[1]}"data:{kind};base64,{b64encode((folder / name).read_bytes()).decode()}"'

    return _PICTURE.sub(embed, text)


def data_address(bundle: NotebookNode) -> str:
    """The picture among the forms in which Jupyter stored something, if there is one."""
    for kind, content in bundle.items():
        if kind.startswith("image/"):
            encoded = b64encode(content.encode()).decode() if "<svg" in content else content
            return escape(f"data:{kind};base64,{encoded}")
    return ""


def _code(cell: NotebookNode) -> str:
    outputs = "".join(map(_output, cell.outputs))
    if cell.source.startswith(("cl.exercise(", "cl.practice(")):
        return f'<div class="exercise">{outputs}</div>'
    if not cell.source.strip() or cell.source.startswith("cl.check("):
        return ""
    return f'<pre class="code">{escape(cell.source)}</pre><div class="output">{outputs}</div>'


def _output(output: NotebookNode) -> str:
    data = output.get("data", {})
    if picture := data_address(data):
        about = output.metadata.get("image/png", {})
        more = [f' {key}="{escape(str(about[key]))}"' for key in ("alt", "width") if key in about]
        return f'<img{"".join(more)} src="{picture}">'
    if "text/markdown" in data:
        return _prose(data["text/markdown"])
    if "text/html" in data:
        return str(data["text/html"])
    text = output.get("text") or output.get("evalue") or data.get("text/plain", "")
    return f"<pre>{escape(text)}</pre>"
