"""What nbval does not check: the prose, the links, and how the outputs are stored."""

import re
from decimal import Decimal
from functools import cache
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from course_kit.notebooks import WIDGET_VIEW
from tools.refresh_notebooks import find

ROOT = Path(__file__).parents[1]
NOTEBOOKS = find(ROOT / "notebooks")
PAGES = [*NOTEBOOKS, *sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
NUMBER = re.compile(
    r"(?:(?<![\w)])-)?(?<![\d.])(?<![A-Za-z_])"  # a sign, but no hyphen; no digit of a name
    r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:e[-+]?\d+)?%?"
)
MACHINE_PATH = re.compile(
    r"(?<![\w./])/(?:home|Users|root|tmp|usr|opt|var|work)/|\b[A-Z]:\\\w|site-packages"
)


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda p: p.relative_to(ROOT).as_posix())


@cache
def read(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".md":
        return new_notebook(cells=[new_markdown_cell(text)])
    return nbformat.reads(text, as_version=4)


def cells(notebook, kind):
    return [cell for cell in notebook.cells if cell.cell_type == kind]


def outputs(notebook):
    return [output for cell in cells(notebook, "code") for output in cell.outputs]


def shown_text(output):
    """What a reader sees of an output, without its markup."""
    data = output.get("data", {})
    html = re.sub(r"(?s)<style.*?</style>|</?[a-zA-Z][^>]*>", " ", data.get("text/html", ""))
    texts = [data.get(f"text/{kind}", "") for kind in ("plain", "markdown", "latex")]
    text = "\n".join([output.get("text", ""), output.get("evalue", ""), unescape(html), *texts])
    return re.sub(r"<Figure size .*?>", "", text)


def numbers(text):
    """The numbers in a text, written alike whether they came as prose or as TeX."""
    for form, plain in {"−": "-", "{,}": ",", r"\%": "%"}.items():
        text = text.replace(form, plain)
    return NUMBER.findall(re.sub(r"\\[a-zA-Z]+", " ", text))


def value(written):
    return Decimal(written.replace(",", "").removesuffix("%"))


def rounds_to(shown, quote):
    """Whether the output `shown` gives `quote`, to the quote's last digit."""
    scales = [1]
    if quote.endswith("%") != shown.endswith("%"):
        scales.append(100 if quote.endswith("%") else Decimal("0.01"))
    half = Decimal("0.5").scaleb(value(quote).as_tuple().exponent)
    return any(abs(value(shown) * scale - value(quote)) <= half for scale in scales)


def quote_faults(notebook):
    shown = {number for output in outputs(notebook) for number in numbers(shown_text(output))}
    for cell in cells(notebook, "markdown"):
        for quote in cell.metadata.get("quotes", []):
            found = numbers(quote)
            if len(found) != 1:
                yield f"{quote} is not one number"
            elif found[0] not in numbers(cell.source):
                yield f"{quote} is not in the prose"
            elif not any(rounds_to(number, found[0]) for number in shown):
                yield f"{quote} is in no output"


@cache
def rendered(path):
    render = MarkdownWithMath(renderer=IPythonRenderer(escape=False, exclude_anchor_links=True))
    html = "".join(render.render(cell.source) for cell in cells(read(path), "markdown"))
    return BeautifulSoup(html, "html.parser")


def anchors(path):
    """What JupyterLab finds in a notebook, and GitHub in a Markdown file."""
    page = rendered(path)
    headings = page.find_all(re.compile(r"^h\d$"))
    titles = [heading.get_text().strip().replace(" ", "-") for heading in headings]
    if path.suffix == ".md":
        titles = [re.sub(r"[^\w-]", "", title.lower()) for title in titles]
    else:
        # JupyterLab looks up the fragment as the browser encoded it, and splits it at "=".
        titles = [title for title in titles if title.isascii() and not re.search('["<>`=]', title)]
        titles += [f"cell-id={cell.id}" for cell in read(path).cells]
    return {*titles, *(tag.get("id") or tag.get("name") for tag in page.find_all("a"))}


def broken_links(path):
    for tag in rendered(path).select("a[href], img[src]"):
        link = tag.get("href") or tag["src"]
        url = urlsplit(link)
        if url.scheme:
            continue
        target = path.parent / unquote(url.path) if url.path else path
        if not target.exists() or (url.fragment and unquote(url.fragment) not in anchors(target)):
            yield link


@each(NOTEBOOKS)
def test_quoted_results_are_in_the_prose_and_in_an_output(path):
    assert list(quote_faults(read(path))) == []


@each(NOTEBOOKS)
def test_every_cell_was_run(path):
    # nbval does not compare a cell that has no count. A blank cell cannot get one.
    code = [cell for cell in cells(read(path), "code") if cell.source.strip()]
    assert [cell.source for cell in code if cell.execution_count is None] == []


@each(NOTEBOOKS)
def test_no_live_widget_is_stored(path):
    assert "widgets" not in read(path).metadata
    assert not any(WIDGET_VIEW in output.get("data", {}) for output in outputs(read(path)))


@each(NOTEBOOKS)
def test_no_warning_or_machine_path_is_stored(path):
    notebook = read(path)
    assert [output.text for output in outputs(notebook) if output.get("name") == "stderr"] == []
    texts = [cell.source for cell in notebook.cells]
    for output in outputs(notebook):
        texts += [shown_text(output), *output.get("traceback", [])]
    assert [text for text in texts if MACHINE_PATH.search(text)] == []


@each(PAGES)
def test_pictures_have_alt_text(path):
    assert [tag["src"] for tag in rendered(path)("img") if not tag.get("alt", "").strip()] == []
    for cell in cells(read(path), "code"):
        for output in cell.outputs:
            if "image/png" in output.get("data", {}):
                assert output.metadata.get("image/png", {}).get("alt", "").strip(), cell.source


@each(PAGES)
def test_links_resolve(path):
    assert list(broken_links(path)) == []


@each(NOTEBOOKS)
def test_links_stay_within_what_a_student_is_given(path):
    for tag in rendered(path).select("a[href], img[src]"):
        url = urlsplit(tag.get("href") or tag["src"])
        if url.path and not url.scheme:
            target = (path.parent / unquote(url.path)).resolve()
            assert target.relative_to(ROOT.resolve()).parts[0] in ("notebooks", "img"), url.path


@pytest.mark.parametrize(
    ("quote", "prose", "printed", "fault"),
    [
        ("6.36", "The slope is 6.36.", "b1 = 6.3600", None),
        ("−0.235", "$r = -0.235$", "-0.23505", None),
        ("1,272", "$1{,}272$", "[1272, 200]", None),
        ("98%", r"$98\%$", "R² = 0.9842", None),
        ("6.36", "The slope is 6.36.", "6.37", "is in no output"),
        ("6.36", "The slope is 6.36.", "16.36", "is in no output"),
        ("0.235", "r is 0.235", "−0.235", "is in no output"),
        ("98%", "98% of it", "0.9742", "is in no output"),
        ("1", "It is 1.", "b1", "is in no output"),
        ("6.36", "The slope is 6.4.", "6.36", "is not in the prose"),
        ("6.36", "The slope is 16.36, or 6.365, or −6.36.", "6.36", "is not in the prose"),
        ("six", "six", "6", "is not one number"),
    ],
)
def test_the_quote_check_tells_right_from_wrong(quote, prose, printed, fault):
    code = new_code_cell(outputs=[new_output("stream", text=printed)])
    notebook = new_notebook(cells=[code, new_markdown_cell(prose, metadata={"quotes": [quote]})])
    assert list(quote_faults(notebook)) == ([f"{quote} {fault}"] if fault else [])


def test_a_link_to_a_heading_outside_ascii_is_broken_and_one_to_its_cell_is_not(tmp_path):
    links = "[a](a.ipynb#Вправи) [b](a.ipynb#cell-id=tasks) [c](a.ipynb#cell-id=gone)"
    lesson = new_notebook(cells=[new_markdown_cell(f"## Вправи\n{links}", id="tasks")])
    nbformat.write(lesson, tmp_path / "a.ipynb")
    broken = [unquote(link) for link in broken_links(tmp_path / "a.ipynb")]
    assert broken == ["a.ipynb#Вправи", "a.ipynb#cell-id=gone"]


def test_the_link_check_tells_right_from_wrong(tmp_path):
    lesson = new_notebook(cells=[new_markdown_cell("## Least squares\n$a[i](x)$")])
    nbformat.write(lesson, tmp_path / "a.ipynb")
    page = tmp_path / "page.md"
    page.write_text(
        "# Why χ, then?\n[a](a.ipynb#Least-squares) [b](#why-χ-then) `[c](code)`\n"
        "[d](a.ipynb#Recap) ![e](gone.png)",
        encoding="utf-8",
    )
    assert list(broken_links(page)) == ["a.ipynb#Recap", "gone.png"]
    assert list(broken_links(tmp_path / "a.ipynb")) == []
