"""The whole site: each edition through Sphinx, then the fonts, the runtime and offline use.

Only pages keep their addresses. Every other file's address changes with its content, so a page
can never meet a script or a picture of another version, whatever a browser or a host has cached.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any

import nbformat

from course_kit import saved
from course_kit.notebooks import keep_stills
from course_kit.site import folder
from course_kit.site.live.fetch import npm_package
from course_kit.site.live.runtime import write_runtime
from course_kit.site.pages import Page
from course_lib.text import languages, refusal, say

START = "0_start_here"
THEME = Path(__file__).with_name("theme")
TEXT_FONT = "@fontsource-variable/stix-two-text@5.3.0"
MATH_FONT = "@fontsource/stix-two-math@5.3.0"  # many phones have no font for formulas
VERSION = "@course-version@"  # in the pages and in offline.js, until the version is known


def build(course: Path, out: Path) -> list[str]:
    """Write the site of this copy of the course into `out`, and say what it lacks."""
    notebooks = course / "notebooks"
    roots = {code: notebooks if code == "en" else notebooks / code for code in languages()}
    roots = {code: root for code, root in roots.items() if (root / f"{START}.ipynb").is_file()}
    if "en" not in roots:
        raise refusal("not a course", folder=course, file=f"notebooks/{START}.ipynb")
    if out.is_relative_to(notebooks):
        raise refusal("folder of lessons", folder=notebooks)
    with tempfile.TemporaryDirectory() as temporary:
        site = Path(temporary, "site")
        pages, missing = _linked(course, [root / f"{START}.ipynb" for root in roots.values()], site)
        books: dict[str, dict[str, Page]] = {code: {} for code in roots}
        for path, page in pages.items():
            code = next(code for code in reversed(roots) if path.is_relative_to(roots[code]))
            books[code][path.relative_to(roots[code]).with_suffix("").as_posix()] = page
        exercises = [file for page in pages.values() for file in page.exercise_files()]
        common = _fonts(site) + [f"live/{name}" for name in write_runtime(site / "live", exercises)]
        contents = {code: list(book) for code, book in books.items()}
        for code, book in books.items():
            settings = {"code": code, "contents": contents, "common": common, "stamp": VERSION}
            _edition(
                book, settings, Path(temporary, code), site / roots[code].relative_to(notebooks)
            )
        _offline(site)
        folder.update(out, site)
    found = (path for path in notebooks.rglob("*.ipynb") if path.parent.name[0] != ".")
    notes = [say("page not linked", path=path) for path in sorted(set(found) - set(pages))]
    return notes + [say("links to nothing", path=path) for path in sorted(missing)]


def _linked(course: Path, starts: list[Path], site: Path) -> tuple[dict[Path, Page], set[Path]]:
    """The notebooks to which links lead from the start pages, in order, and any that are missing.

    A draft or an answer key, to which nothing links, stays private.
    """
    pages: dict[Path, Page] = {}
    waiting, missing = list(starts), set()
    while waiting:
        path = waiting.pop(0)
        if not (path.is_file() and path.is_relative_to(course / "notebooks")):
            missing.add(path)
        elif path.stem in ("index", "search"):
            raise refusal("name of the site's", path=path)
        elif path not in pages:
            notebook = saved.read(path)
            for i, cell in enumerate(notebook.cells):
                cell.setdefault("id", str(i))  # older formats have none
            pages[path] = Page(course, path, notebook, site, pages)
            waiting += pages[path].linked_notebooks()
    return pages, missing


def _fonts(site: Path) -> list[str]:
    """Copy the fonts with their licences, and list their stylesheets."""
    fonts = site / "fonts" / "stix"
    unused = shutil.ignore_patterns("*.woff", "*.ts", "*.json", "*.md", "scss")
    shutil.copytree(npm_package(TEXT_FONT), fonts / "text", ignore=unused)
    shutil.copytree(npm_package(MATH_FONT), fonts / "math", ignore=unused)
    shutil.copy(THEME / "math.css", fonts / "math" / "index.css")
    name = folder.versioned(fonts)
    return [f"fonts/{name}/{x}.css" for x in ("text/wght", "text/wght-italic", "math/index")]


def _edition(book: dict[str, Page], settings: dict[str, Any], work: Path, target: Path) -> None:
    source, html = work / "source", work / "html"
    for name, page in book.items():
        for place in (source, html):
            (place / name).parent.mkdir(parents=True, exist_ok=True)
        with saved.working_on(page.path, settings["code"]):
            (source / f"{name}.page").write_bytes(page.html().encode())
        keep_stills(page.notebook, labs_only=False)
        (html / f"{name}.ipynb").write_bytes(f"{nbformat.writes(page.notebook)}\n".encode())
    # Each edition has a process of its own, since Sphinx keeps the first language that it loads.
    command = ["-m", "sphinx", "-q", "-c", str(THEME), "-d", str(work), str(source), str(html)]
    downloads = {name: page.downloads() for name, page in book.items()}
    environment = os.environ | {"COURSE_EDITION": json.dumps(settings | {"downloads": downloads})}
    subprocess.run([sys.executable, *command], env=environment, check=True)

    (html / "searchindex.js").rename(html / "_static" / "searchindex.js")
    for unused in [*html.rglob("*.map"), html / "objects.inv", html / ".buildinfo"]:
        unused.unlink()
    static = folder.versioned(html / "_static")
    asset = r'((?:src|href)="(?:\.\./)*)(?:_static/|(?=searchindex\.js))([^"?]*)[^"]*'
    for path in html.rglob("*.html"):
        path.write_bytes(re.sub(asset, rf"\1{static}/\2", path.read_bytes().decode()).encode())
    shutil.copy(html / f"{START}.html", html / "index.html")
    shutil.copytree(html, target, dirs_exist_ok=True)


def _offline(site: Path) -> None:
    """Write the service worker, with the list of what it keeps."""
    shutil.copy(THEME / "offline.js", site)
    version, kept = folder.version(site), {}
    for name in folder.fingerprints(site):
        content = (site / name).read_bytes()
        if name.endswith(".html") and VERSION.encode() in content:
            (site / name).write_bytes(content.replace(VERSION.encode(), version.encode()))
            kept[name] = ""
        elif not name.endswith((".ipynb", "offline.js", "LICENSE")):
            kept[name] = f"sha256-{b64encode(sha256(content).digest()).decode()}"
    script = (site / "offline.js").read_text(encoding="utf-8").replace(VERSION, version)
    (site / "offline.js").write_bytes(script.replace("{/* files */}", json.dumps(kept)).encode())
