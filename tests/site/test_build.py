"""What `course site` writes, read without a browser."""

import json
import re
import socket
import sys
from base64 import b64encode
from urllib.parse import unquote, urljoin, urlsplit

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from course_kit.cli import main
from course_kit.copies import originals
from course_kit.notebooks import WIDGET_VIEW
from course_kit.site import preview
from course_kit.site.build import build
from course_kit.site.live import fetch
from course_kit.site.typesetting import parsed
from course_lib import DataError

NOTEBOOKS = originals() / "notebooks"
NAMES = sorted(
    path.relative_to(NOTEBOOKS).with_suffix("").as_posix()
    for path in NOTEBOOKS.rglob("*.ipynb")
    if ".ipynb_checkpoints" not in path.parts
)


def read(path):
    return parsed(path.read_text(encoding="utf-8"))


def cells_of(folder, name):
    return json.loads((folder / f"{name}.ipynb").read_bytes())["cells"]


@pytest.fixture(scope="module")
def pages(built):
    return {name: read(built / f"{name}.html") for name in NAMES}


def test_every_address_leads_to_a_file_of_the_site_and_to_a_place_in_it(built, pages):
    ids = {f"{name}.html": {tag["id"] for tag in p.select("[id]")} for name, p in pages.items()}
    for name, page in pages.items():
        for tag in page.select("[href], [src]"):
            link = tag.get("href") or tag["src"]
            if tag.name == "a" and link.startswith("https://"):
                continue
            address = urlsplit(urljoin(f"http://host/sub/{name}.html", link))
            assert address.netloc == "host" and address.path.startswith("/sub/"), (name, link)
            file = unquote(address.path.removeprefix("/sub/"))
            assert (built / file).is_file(), (name, link)
            assert not address.fragment or unquote(address.fragment) in ids[file], (name, link)


def test_a_page_has_its_notebooks_cells_but_those_for_jupyter_only(pages):
    left_out = 0
    for name, page in pages.items():
        ids = {tag["id"] for tag in page.find_all(id=True)}
        for cell in cells_of(NOTEBOOKS, name):
            found = f"cell-{cell['id']}" in ids
            if "notebook-only" in cell["metadata"].get("tags", []):
                left_out += 1
                assert not found, (name, cell["id"])
            elif not "".join(cell["source"]).startswith(("←", "[")):
                assert found, (name, cell["id"])
    assert left_out


def test_no_page_shows_a_labs_call_or_raw_latex(pages):
    for name, page in pages.items():
        code = "\n".join(source.get_text() for source in page.select(".source"))
        for call in ("cl.exercise(", "cl.practice(", "cl.progress(", "cl.check("):
            assert call not in code, name
        assert not page.select(".source + [data-live=lab]"), name
        prose = "".join(t for t in page.article.strings if not t.find_parent(["pre", "code"]))
        assert "\\" not in prose and "$$" not in prose, name


def test_a_coding_exercise_points_to_the_notebook_which_is_whole(built, pages):
    name = "further/5_your_own_data"
    cells = cells_of(NOTEBOOKS, name)
    (exercise,) = (cell for cell in cells if cell["source"] == ['cl.exercise("data-7")'])
    link = pages[name].select_one(f"#cell-{exercise['id']} .pointer a[download]")
    assert link["href"] == "5_your_own_data.ipynb"
    assert cells_of(built, name) == cells


def test_each_page_is_in_its_language_and_leads_to_its_translation(pages):
    for name, page in pages.items():
        ukrainian = name.startswith("uk/")
        other = name.removeprefix("uk/") if ukrainian else f"uk/{name}"
        words = " ".join(tag.get_text() for tag in page.select(".context, .toc-title, .caption"))
        assert bool(re.search("[a-z]", words)) != ukrainian, name
        assert page.html["lang"] == ("uk" if ukrainian else "en")
        assert urljoin(f"/{name}", page.select_one("[hreflang]")["href"]) == f"/{other}.html"


def test_a_lecturers_copy_is_published_with_what_it_links_to_and_nothing_else(
    small_course, tmp_path, capsys
):
    pasted = new_markdown_cell("![pasted](attachment:a.png) ![far](https://example.org/b.png)")
    pasted.attachments = {"a.png": {"image/png": b64encode(b"pasted").decode()}}
    shown = new_output("display_data", {WIDGET_VIEW: {}, "text/plain": "a widget"})
    printed = new_output("stream", text="<b>$5 and $6</b>")
    course = small_course(
        '# A "95%" band for $R^2$\n\n[data](../my%20data.csv) [a](#2.-Why?) [b](#cell-id=c2)',
        "## 2. Why?\n\nOne.\n\n## 2. Why?\n\nTwo.",
        new_code_cell('print("<b>")', execution_count=1, outputs=[printed, shown]),
        pasted,
        "See [a removed lesson](gone.ipynb#Recap).\n\n| Adelie | Gentoo |\n|-|-|\n| one | two |",
        new_markdown_cell("Run it. [Key](key.ipynb)", metadata={"tags": ["notebook-only"]}),
    )
    (course / "my data.csv").write_text("x,y")
    (course / "my-work.json").write_text("secret")
    nbformat.write(
        new_notebook(cells=[new_markdown_cell("secret")]), course / "notebooks/key.ipynb"
    )
    main(["site", str(course), "--out", str(out := tmp_path / "out")])

    unlinked, removed, _where = capsys.readouterr().out.splitlines()
    assert "key.ipynb" in unlinked and "gone.ipynb became plain text" in removed
    assert not [path for path in out.rglob("*.*") if b"secret" in path.read_bytes()]
    assert WIDGET_VIEW not in (out / "lesson.ipynb").read_text(encoding="utf-8")
    page = read(out / "lesson.html").article
    assert page.h1.get_text() == "A “95%” band for R2" and page.h1.math.msup
    data, heading, cell, far = (link["href"] for link in page.select(".cell a"))
    assert (out / unquote(data)).read_text() == "x,y"
    assert page.find(id=heading[1:]).p.get_text() == "One."
    assert page.find(id=cell[1:]).select_one(".output pre").get_text() == "<b>$5 and $6</b>\n"
    assert [(out / image["src"]).read_bytes() for image in page.select("img")] == [b"pasted"]
    assert far == "https://example.org/b.png"
    assert len({section["id"] for section in page.select("section")}) == 3
    assert not page.select("[hreflang]")
    assert page.find(id="cell-c4").p.decode_contents() == "See a removed lesson."
    (index,) = out.glob("static-*/searchindex.js")
    assert '"gentoo":' in index.read_text(encoding="utf-8")


def test_a_lecturers_exercises_are_offered_only_if_a_page_uses_them(small_course, tmp_path):
    course = small_course("# Lesson", new_code_cell('cl.exercise("bakery-1")', execution_count=1))
    (course / "notebooks" / "bakery.yaml").write_text("- id: bakery-1")
    (course / "notebooks" / "exam.yaml").write_text("- id: exam-1  # secret")
    build(course, out := tmp_path / "out")
    link = read(out / "lesson.html").find("a", string="bakery.yaml")
    assert (out / link["href"]).read_text() == "- id: bakery-1"
    assert not [path for path in out.rglob("*.*") if b"secret" in path.read_bytes()]


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("[data](gone.csv)", r"lesson\.ipynb: The link “gone\.csv” leads to no file"),
        ("![a plot](../img/none.png)", "none.png” leads to no file"),
        ("[notes](../../outside.txt)", "outside.txt” leads to no file"),
        (r"$\frac{1}$", r"lesson\.ipynb: This formula cannot be typeset"),
        (new_code_cell("1 + 1"), "cells that were not run"),
    ],
)
def test_a_fault_in_a_lesson_is_named_and_nothing_is_written(small_course, tmp_path, cell, message):
    (tmp_path / "outside.txt").touch()
    with pytest.raises(DataError, match=message):
        build(small_course(cell), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_wrong_folder_or_name_is_refused(small_course, tmp_path):
    with pytest.raises(DataError, match="is not a copy of the course"):
        build(tmp_path, tmp_path / "out")
    course = small_course("# Lesson")
    with pytest.raises(DataError, match="holds the lessons"):
        build(course, course / "notebooks" / "site")
    (small_course("[Search](search.ipynb)") / "notebooks" / "search.ipynb").touch()
    with pytest.raises(DataError, match=r"Rename .*search\.ipynb"):
        build(course, tmp_path / "out")


def test_without_the_extra_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "furo", None)
    with pytest.raises(SystemExit, match="--extra site"):
        main(["site", "--out", str(tmp_path)])


def test_without_npm_it_says_what_to_install(small_course, tmp_path, monkeypatch):
    monkeypatch.setattr(fetch, "CACHE", tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"Install Node\.js"):
        main(["site", str(small_course("# Lesson")), "--out", str(tmp_path / "out")])


def test_the_preview_is_for_this_computer_and_names_a_port_that_is_taken(tmp_path):
    with preview.server(tmp_path, 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(DataError, match="--port"):
        preview.server(tmp_path, taken.getsockname()[1])
