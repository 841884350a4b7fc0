"""A saved notebook as the HTML of a page. Nothing is run: the outputs are the stored ones."""

import hashlib
import mimetypes
import os
import re
from base64 import b64decode, b64encode
from collections.abc import Container, Iterator
from dataclasses import dataclass
from html import escape
from io import BytesIO
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup, Tag
from nbformat import NotebookNode
from PIL import Image

from course_kit import saved
from course_kit.site.live.cells import Live, live_cells
from course_kit.site.typesetting import coloured, parsed, printed, prose
from course_lib.exercises.bank import own
from course_lib.text import _, quoted, refusal
from course_lib.views import markup
from course_lib.views.still import CAPTION, DPI

HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_EXERCISE = re.compile(r"cl\.exercise\(\s*.([\w.-]+)")
_CHECK = re.compile(r"cl\.check\(\s*.([\w.-]+)")


def anchor(heading: str) -> str:
    """A heading's id. The theme's scripts use it as a CSS selector, so it holds only a name."""
    return re.sub(r"^(?=\d|$)", "_", re.sub(r"\W+", "-", heading).strip("-"))


@dataclass
class Page:
    course: Path  # the folder that holds notebooks/ and img/
    path: Path
    notebook: NotebookNode
    site: Path  # where pictures and linked files go
    published: Container[Path]  # the notebooks that have a page

    def linked_notebooks(self) -> Iterator[Path]:
        texts = [cell.source for cell in self._cells() if cell.cell_type == "markdown"]
        for link in parsed(markup.html(t for t in texts if ".ipynb" in t)).select("a[href]"):
            address = urlsplit(str(link["href"]))
            if address.path.endswith(".ipynb") and not (address.scheme or address.netloc):
                yield self._target(address.path)

    def exercise_files(self) -> list[Path]:
        """The lecturer's own files whose exercises it uses. They hold answers, so no others."""
        code = "\n".join(c.source for c in self._cells() if c.cell_type == "code")
        used = set(_EXERCISE.findall(code))
        return [path for path, ids in own.files(self.path.parent).items() if used & set(ids)]

    def downloads(self) -> dict[str, str]:
        """What the notebook needs beside it: the address of each file, by its name."""
        return {
            path.name: self._stored(path.read_bytes(), path.name) for path in self.exercise_files()
        }

    def html(self) -> str:
        """Headings and cells in a row, from which Sphinx makes sections."""
        cells = self._cells()
        name = self.path.relative_to(self.course).as_posix()
        live = live_cells({"cells": cells}, name, self.exercise_files())
        parts = []
        for cell in cells:
            if cell.cell_type == "markdown":
                parts.append(self._text(cell))
            elif cell.cell_type == "code" and cell.source.strip():
                parts.append(self._code(cell, live.get(cell.id)))
        titled = parts and parts[0].startswith("<h1")
        return "".join(parts if titled else [f"<h1>{escape(self.path.stem)}</h1>", *parts])

    def _cells(self) -> list[NotebookNode]:
        return saved.for_readers(self.notebook)

    def _text(self, cell: NotebookNode) -> str:
        # The theme has its own links to the pages before and after.
        soup = self._placed(prose(saved.NAVIGATION.sub("", cell.source)), cell)
        for option in soup.select("details.cl-option"):
            option["name"] = cell.id  # opening one closes the others, with no script
        blocks: list[Tag] = []
        for node in list(soup.children):
            if isinstance(node, Tag) and node.name in HEADINGS:
                blocks.append(node)
            elif str(node).strip():
                if not blocks or blocks[-1].name in HEADINGS:
                    blocks.append(soup.new_tag("div", attrs={"class": "cell"}))
                blocks[-1].append(node)
        if blocks:
            blocks[0]["id"] = f"cell-{cell.id}"
        return "".join(map(str, blocks))

    def _code(self, cell: NotebookNode, live: Live | None) -> str:
        comes_alive = live and live.kind == "lab"
        stored = map(_without_caption, cell.outputs) if comes_alive else cell.outputs
        outputs = "".join(saved.shown(output, prose, printed) for output in stored)
        is_lab = any(o.get("metadata", {}).get("course_lib", {}).get("lab") for o in cell.outputs)
        hidden = live.hides_code if live else is_lab
        marks = live.attributes if live else {}
        attributes = "".join(f' {name}="{escape(value)}"' for name, value in marks.items())
        return (
            f'<div class="cell code" id="cell-{escape(cell.id)}">'
            + ("" if hidden else f'<div class="source">{coloured(cell.source)}</div>')
            + f'<div class="output"{attributes}>{self._placed(outputs, cell)}</div>'
            + (self._pointer() if (is_lab and not live) or self._asks_for_code(cell) else "")
            + "</div>"
        )

    def _asks_for_code(self, cell: NotebookNode) -> bool:
        """Whether it shows an exercise that a later cell checks."""
        checked = _CHECK.findall("\n".join(c.source for c in self.notebook.cells))
        return any(id in checked for id in _EXERCISE.findall(cell.source))

    def _pointer(self) -> str:
        link = f'<a href="{quote(self.path.name)}" download>{_("Download the notebook")}</a>'
        return f'<p class="pointer">{_("This part needs JupyterLab.")} {link}</p>'

    def _placed(self, html: str, cell: NotebookNode) -> BeautifulSoup:
        """The HTML with its links and pictures led to the site's own files."""
        soup = parsed(html)
        for link in soup.select("a[href]:not([download])"):
            link["href"] = self._link(str(link["href"]))
            if not link["href"]:  # such as to a lesson that the lecturer has removed
                link.unwrap()
        for picture in soup.select("img[src]"):
            self._picture(picture, cell)
        for table in soup.find_all("table"):
            table.wrap(soup.new_tag("div", attrs={"class": "wide"}))
        for style in soup.select("style[scoped]"):  # pandas' own, which would fight the book's
            style.decompose()
        return soup

    def _link(self, target: str) -> str:
        address = urlsplit(target)
        if address.scheme or address.netloc:
            return target
        place = unquote(address.fragment)
        if place:
            by_id = place.startswith("cell-id=")
            place = "#" + quote(place.replace("-id=", "-", 1) if by_id else anchor(place))
        if address.path.endswith(".ipynb"):
            page = f"{address.path.removesuffix('.ipynb')}.html{place}"
            return page if self._target(address.path) in self.published else ""
        if address.path:
            return self._copied(address.path)
        return place

    def _picture(self, picture: Tag, cell: NotebookNode) -> None:
        source = str(picture["src"])
        if pasted := cell.get("attachments", {}).get(unquote(source).removeprefix("attachment:")):
            source = saved.data_address(pasted)
        if urlsplit(source).netloc:  # the site asks nothing of another host
            picture.name, picture.string = "a", str(picture.get("alt") or source)
            picture.attrs = {"href": source}
            return
        if found := re.match(r"data:([^;,]+);base64,(.*)", source, re.DOTALL):
            name = f"picture{mimetypes.guess_extension(found[1]) or ''}"
            picture["src"] = self._stored(b64decode(found[2]), name)
        elif not source.startswith("data:"):
            picture["src"] = self._copied(urlsplit(source).path)
        picture.attrs.setdefault("alt", "")

    def _target(self, link: str) -> Path:
        return Path(os.path.normpath(self.path.parent / unquote(link)))

    def _copied(self, link: str) -> str:
        file = self._target(link)
        if not (file.is_relative_to(self.course) and file.is_file()):
            raise refusal("no linked file", link=quoted(unquote(link)), folder=self.course)
        return self._stored(file.read_bytes(), file.name)

    def _stored(self, content: bytes, name: str) -> str:
        """The address of a copy. It changes with the content, so no cache can hold a stale one."""
        address = f"files/{hashlib.sha256(content).hexdigest()[:16]}/{name}"
        (self.site / address).parent.mkdir(parents=True, exist_ok=True)
        (self.site / address).write_bytes(content)
        depth = len(self.path.relative_to(self.course / "notebooks").parts) - 1
        return "../" * depth + quote(address)


def _without_caption(output: NotebookNode) -> NotebookNode:
    """A lab's picture tells the reader to run its cell, and the site has none to run."""
    if "image/png" not in output.get("data", {}):
        return output
    picture, cut = Image.open(BytesIO(b64decode(output.data["image/png"]))), BytesIO()
    picture.crop((0, 0, picture.width, picture.height - round(CAPTION * DPI))).save(cut, "png")
    data = output.data | {"image/png": b64encode(cut.getvalue()).decode()}
    return NotebookNode(output, data=data)
