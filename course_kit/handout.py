"""A saved lesson as one page to print, which needs no network."""

import mimetypes
import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import chdir
from functools import partial
from html import escape, unescape
from itertools import starmap
from pathlib import Path
from urllib.parse import unquote, urlsplit

from nbformat import NotebookNode

from course_kit import saved
from course_kit.copies import refuse_taken, write_all
from course_kit.notebooks import language_of
from course_kit.printing import page
from course_lib.exercises import find
from course_lib.exercises.posing import to_read
from course_lib.text import _, listing, number, quoted, refusal, say
from course_lib.views import markup

_FOLD = re.compile(r"<details>\s*<summary>.*?</summary>(.*?)</details>", re.DOTALL)
_OPTION = re.compile(r'<details class="cl-option.*?<summary>(.*?)</summary>(.*?)</details>', re.S)
_PICTURE = re.compile(r"""(<img\b[^>]*?\ssrc\s*=\s*)("[^"]*"|'[^']*'|[^\s>]+)""", re.IGNORECASE)
_POSED = re.compile(r"\*\*[^*:(\n]* ([\w./-]+)(?: \(|:)")  # as in **Exercise 5.5-2 (standard): …


def write_handouts(notebooks: Sequence[Path], folder: Path, solutions: bool = False) -> list[Path]:
    """Write a handout for every notebook into `folder`, or else none at all."""
    names = [f"{path.stem}.html" for path in notebooks]
    if twice := sorted({name for name in names if names.count(name) > 1}):
        raise refusal("handouts of one name", files=listing(twice))
    refuse_taken(folder, names)
    write_all(folder, {f"{path.stem}.html": handout(path, solutions) for path in notebooks})
    return [folder / name for name in names]


def handout(path: Path, solutions: bool = False) -> bytes:
    """The page for a notebook, in the notebook's own language."""
    notebook = saved.read(path)
    with saved.working_on(path, language_of(notebook)):
        return page(path.stem, _body(saved.for_readers(notebook), path, solutions), "handout.css")


def _body(cells: Sequence[NotebookNode], path: Path, solutions: bool) -> list[str]:
    """The text, code and stored outputs, with the folded answers moved to the end."""
    answers: list[str] = []

    def postpone(cell: NotebookNode, fold: re.Match[str]) -> str:
        n = number(len(answers) + 1)
        answer = _prose(f"**{_('Answer {n}.').format(n=n)}** {fold[1].strip()}")
        answers.append(_with_pictures(answer, cell, path.parent))
        return f"*{say('see the answer', n=n)}*"

    body = [f'<p class="note">{say("labs are pictures")}</p>']
    for cell in cells:
        if cell.cell_type == "markdown":
            text = _prose(_FOLD.sub(partial(postpone, cell), _as_one_fold(cell.source)))
            body.append(_with_pictures(text, cell, path.parent))
        elif cell.cell_type == "code":
            body.append(_with_pictures(_code(cell), cell, path.parent))
    if answers:
        body += [f"<h2>{_('Answers')}</h2>", *answers]
    if solutions and (posed := dict(pair for cell in cells for pair in _posed(cell))):
        with chdir(path.parent):  # a lecturer's own exercises lie beside the notebook
            body += [f'<h2 class="apart">{_("Solutions")}</h2>', *starmap(_solution, posed.items())]
    return body


def _posed(cell: NotebookNode) -> Iterator[tuple[str, str]]:
    """The id of each problem that a cell showed, and the cell's text."""
    forms = [o.data for o in cell.get("outputs", []) if "course_lib" in o.get("metadata", {})]
    texts = [data.get("text/markdown", "") for data in forms]
    return ((found[1], "".join(texts)) for found in map(_POSED.match, texts) if found)


def _solution(id: str, posed: str) -> str:
    problem = find(id)
    if not all(block in posed for block in [*problem.given(), *to_read(problem)]):
        raise refusal("exercise has changed", id=quoted(id))
    title = _("Solution to {id}: {title}").format(id=id, title=problem.title)
    return "".join(map(_prose, filter(None, [f"### {title}", *problem.solved(problem.lettered)])))


def _as_one_fold(markdown: str) -> str:
    """A poll as its options, and then one fold with the answer to each."""
    answers = "".join(f"\n\n{option} — {why.strip()}" for option, why in _OPTION.findall(markdown))
    fold = answers and f"\n\n<details><summary></summary>{answers}</details>"
    return _OPTION.sub(r"\1", markdown) + fold


def _prose(markdown: str) -> str:
    unlinked = re.sub(saved.LESSON_LINK, r"\1", saved.NAVIGATION.sub("", markdown))
    return markup.typeset(markup.html([unlinked]))


def _with_pictures(text: str, cell: NotebookNode, folder: Path) -> str:
    """The HTML, holding the pictures that were pasted into the cell or linked from it."""

    def embed(tag: re.Match[str]) -> str:
        address = urlsplit(unescape(tag[2].strip("\"'")))
        name = unquote(address.path)
        kind = mimetypes.guess_type(name)[0] or ""
        if address.scheme == "attachment" and name in cell.get("attachments", {}):
            return f'{tag[1]}"{saved.data_address(cell.attachments[name])}"'
        if address.netloc or address.scheme == "data":
            return tag[0]  # nothing is fetched, so a picture on the web shows as its alt text
        if not kind.startswith("image/") or not (folder / name).is_file():
            raise refusal("no such picture", name=quoted(name))
        return f'{tag[1]}"data:{kind};base64,{b64encode((folder / name).read_bytes()).decode()}"'

    return _PICTURE.sub(embed, text)


def _code(cell: NotebookNode) -> str:
    outputs = "".join(saved.shown(output, _prose, _printed) for output in cell.outputs)
    if cell.source.startswith(("cl.exercise(", "cl.practice(")):
        return f'<div class="exercise">{outputs}</div>'
    if not cell.source.strip() or cell.source.startswith("cl.check("):
        return ""
    return f'<pre class="code">{escape(cell.source)}</pre><div class="output">{outputs}</div>'


def _printed(text: str) -> str:
    return f"<pre>{escape(text)}</pre>"
