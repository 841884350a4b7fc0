"""The lessons on a projector."""

import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from tools.browser import PATIENCE_MS, LabView, Notebook

PROJECTOR = {"width": 1280, "height": 720}
SHOWN = ".jp-Deck .jp-deck-mod-visible"
NOTEBOOK = "jupyterapp.shell.currentWidget.content"
SHOW = f"""(index) => {{
    {NOTEBOOK}.activeCellIndex = index;
    return {NOTEBOOK}.widgets[index].node.matches("{SHOWN}");
}}"""
REPLACE = f"""(cells) => {{
    const model = {NOTEBOOK}.model.sharedModel;
    const old = model.cells.length;
    model.insertCells(old, cells);
    model.deleteCellRange(0, old);
}}"""
# The most pixels that are out of sight: on the slide as a whole, or in a part that scrolls.
OVERFLOW = f"""async () => {{
    const all = (selector) => [...document.querySelectorAll(`{SHOWN}${{selector}}`)];
    const text = (cell) => cell.querySelector(".jp-MarkdownOutput");
    // JupyterLab may not yet have drawn the text, or typeset its formulas.
    const raw = (cell) => /^\\s*$|\\$.*\\$/.test(text(cell)?.textContent ?? "");
    const due = (cell) => cell.node.matches("{SHOWN}") && cell.isPlaceholder();
    const waiting = () => all(".jp-MarkdownCell").some(raw) || {NOTEBOOK}.widgets.some(due)
        || all(" img").some((picture) => !picture.complete);
    for (let wait = 0; waiting(); wait++) {{
        if (wait > 600) throw new Error(`not drawn: ${{all("")[0].textContent}}`);
        await new Promise((later) => setTimeout(later, 50));
    }}
    for (const fold of all(" details:is(.cl-right, :not(.cl-option))")) fold.open = true;
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const slide = document.querySelector(".jp-Deck .jp-WindowedPanel-outer");
    const scrolls = (node) => /auto|scroll/.test(getComputedStyle(node).overflow);
    const parts = [slide, ...all(" *").filter(scrolls)];
    const {{ right, bottom }} = slide.getBoundingClientRect();
    return {{
        down: Math.max(bottom - innerHeight, ...parts.map((n) => n.scrollHeight - n.clientHeight)),
        across: Math.max(right - innerWidth, ...parts.map((n) => n.scrollWidth - n.clientWidth)),
    }};
}}"""


def present(notebook):
    notebook.page.get_by_role("button", name="Present", exact=True).click()
    notebook.page.locator(SHOWN).first.wait_for()
    running = f"{NOTEBOOK}.widgets.some((cell) => cell.model.executionState === 'running')"
    notebook.page.wait_for_function(f"() => !{running}", polling=200, timeout=3 * PATIENCE_MS)


def slide_type(cell):
    return cell.metadata.get("slideshow", {}).get("slide_type")


def test_a_lesson_is_presented_with_its_lab_live(browser, server):
    path = "notebooks/5_09_r_squared.ipynb"
    with Notebook.open(browser, server, path, viewport=PROJECTOR) as notebook:
        page, shown = notebook.page, notebook.page.locator(SHOWN)
        press, cells = page.keyboard.press, page.evaluate(f"{NOTEBOOK}.widgets.length")
        present(notebook)
        expect(shown.first).to_contain_text("Predict.")
        answer = shown.locator("details p:visible")
        expect(answer).to_have_count(0)
        shown.locator("summary", has_text="About 5%").click()
        expect(answer).to_have_text([re.compile("Not quite.*twenty students")])
        press("Space")
        expect(answer).to_have_text([re.compile("Yes. Five random points")])
        expect(answer).to_be_in_viewport()
        for key in "b", "x", "x", "PageDown", "PageDown":
            press(key)
        assert page.evaluate(f"{NOTEBOOK}.widgets.length") == cells

        lab = LabView(shown.locator(".cl-lab"))
        opening = lab.number("r2")
        lab.drag(2, 0, -100)
        dragged = lab.number("r2")
        assert dragged < opening
        assert dragged == pytest.approx(notebook.python("lab.fit.r2"), abs=0.001)
        lab.keys(["ArrowUp"] * 3)
        assert lab.number("r2") < dragged
        assert page.evaluate(OVERFLOW) == {"down": 0, "across": 0}
        press("PageDown")
        expect(lab.root).to_have_count(0)

        deck = "jupyterapp.serviceManager.settings.fetch('@deathbeds/jupyterlab-deck:plugin')"
        assert not page.evaluate(deck)["settings"], "the next JupyterLab would open as slides"
        press("Escape")
        expect(page.locator(".jp-Deck")).to_have_count(0)
        expect(page.locator(".jp-Cell.jp-mod-active")).to_be_in_viewport()
        assert notebook.errors == []


@pytest.fixture
def talk(browser, server, request):
    """A short talk that is being presented. One cell fails, and another is meant to."""
    slide, skip = ({"slideshow": {"slide_type": kind}} for kind in ["slide", "skip"])
    lab = "import course_lib as cl\ncl.ScatterLab([1, 2, 3], [4, 2, 5])"
    cells = [
        new_markdown_cell(
            "<details><summary>Answer</summary>\n\nIt is B.\n\n</details>", metadata=slide
        ),
        new_code_cell(lab, metadata=slide),
        new_code_cell("int('x')", metadata=skip | {"tags": ["raises-exception"]}),
        *(new_markdown_cell("Reading.\n\n" * 20, metadata=skip) for _ in range(8)),
        new_markdown_cell("Counting", metadata=slide),
        new_code_cell("runs = globals().get('runs', 0) + 1\nprint('Run', runs)"),
        new_code_cell(getattr(request, "param", ""), metadata=skip),
        new_code_cell("6 * 7", metadata=slide),
        *(new_markdown_cell("Reading.\n\n" * 20, metadata=skip) for _ in range(8)),
    ]
    name = f"talk{len(list(server.folder.iterdir()))}.ipynb"
    kernel = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), server.folder / name)
    with Notebook.open(browser, server, name, viewport=PROJECTOR) as notebook:
        present(notebook)
        yield notebook


def turn_to(page, text):
    """Presses the clicker until the slide with this text shows."""
    for _ in range(5):
        if not page.locator(SHOWN, has_text=text).count():
            page.keyboard.press("PageDown")
            page.evaluate("new Promise(requestAnimationFrame)")
    expect(page.locator(SHOWN, has_text=text)).to_be_in_viewport()


def test_the_remote_does_not_cover_a_labs_full_screen_button(talk):
    page = talk.page
    turn_to(page, "ScatterLab")
    lab = LabView(page.locator(f"{SHOWN} .cl-lab")).settle()
    box, remote = lab.root.bounding_box(), page.locator(".jp-Deck-Remote").bounding_box()
    assert box["x"] + box["width"] <= remote["x"]
    lab.press("Full screen")
    expect(page.locator(".cl-lab:fullscreen")).to_be_visible()


def test_a_second_present_folds_the_polls_answer(talk):
    page, answer = talk.page, talk.page.locator("details p")
    page.keyboard.press("Space")
    expect(answer).to_be_visible()
    page.keyboard.press("Escape")
    present(talk)
    expect(page.locator(SHOWN)).to_contain_text("Answer")
    expect(answer).to_be_hidden()
    expect(page.get_by_role("alert").filter(has_text="failed")).to_have_count(0)


@pytest.mark.parametrize("talk", ["1 / 0"], indirect=True)
def test_a_failing_cell_is_announced_and_later_slides_are_filled(talk):
    notice = talk.page.get_by_text(re.compile(r"Cell \[4\] failed.*ZeroDivisionError"))
    notice.click()  # which needs it in sight, and on top
    turn_to(talk.page, "6 * 7")
    expect(talk.page.locator(f"{SHOWN} .jp-OutputArea-output")).to_have_text("42")


def test_keys_in_a_slides_last_cell_stay_on_the_slide(talk):
    page = talk.page
    turn_to(page, "Counting")
    page.locator(f"{SHOWN} .cm-line").last.click()
    for key in "ArrowDown", "ArrowDown", "Shift+Enter":
        page.keyboard.press(key)
    expect(page.locator(f"{SHOWN} .jp-OutputArea-output")).to_have_text("Run 2")
    page.keyboard.press("PageDown")
    expect(page.locator(SHOWN)).to_contain_text("6 * 7")


def test_stopping_keeps_the_place(talk):
    page, text = talk.page, talk.page.locator(".jp-MarkdownOutput", has_text="Counting")
    turn_to(page, "Counting")
    for stop in [lambda: page.keyboard.press("Escape"), page.get_by_title("Exit Deck").click]:
        stop()
        expect(page.locator(".jp-Deck")).to_have_count(0)
        expect(text).to_be_in_viewport()
        page.get_by_title("Toggle Deck").click()
        expect(page.locator(SHOWN).first).to_contain_text("Counting")


def for_slides(lesson):
    """Its cells, less their outputs and what no slide needs."""
    cells = nbformat.read(lesson, 4).cells
    for cell in cells:
        cell.get("outputs", []).clear()
    sets_up = [c for c in cells if c.cell_type == "code" and not c.source.startswith("cl.")]
    return [cell for cell in cells if slide_type(cell) != "skip" or cell in sets_up]


def overflows(notebook, cells):
    """Presents these cells in place of the notebook's own, and tells what is out of sight."""
    page, faults = notebook.page, []
    page.evaluate(REPLACE, cells)
    notebook.command("notebook:render-all-markdown")
    present(notebook)
    expect(page.locator("[data-mime-type='application/vnd.jupyter.error']")).to_have_count(0)
    for i, cell in enumerate(cells):
        if slide_type(cell) == "slide":
            page.wait_for_function(SHOW, arg=i)
            if "Lab(" in cell.source:
                LabView(page.locator(f"{SHOWN} .cl-lab")).settle()
            hidden = page.evaluate(OVERFLOW).items()
            faults += [f"{cell.source[:50]!r}, {px} px {way}" for way, px in hidden if px > 1]
    page.keyboard.press("Escape")
    expect(page.locator(".jp-Deck")).to_have_count(0)
    return faults


@pytest.mark.parametrize("part", ["", "/further"])
@pytest.mark.parametrize("edition", ["notebooks", "notebooks/uk"])
def test_no_slide_overflows(browser, server, edition, part):
    # One page and one kernel serve all the lessons in turn.
    paths = sorted((server.folder / (edition + part)).glob("[0-9]*.ipynb"))
    lessons = {path.stem: for_slides(path) for path in paths}
    slides = [cell for cells in lessons.values() for cell in cells if slide_type(cell) == "slide"]
    assert len(lessons) >= 9 and sum("Lab(" in cell.source for cell in slides) >= 6
    too_long = new_markdown_cell("A line\n\n" * 16)
    too_long.metadata.slideshow = {"slide_type": "slide"}
    empty = new_notebook(metadata=nbformat.read(paths[0], 4).metadata)
    nbformat.write(empty, server.folder / (deck := f"{edition}{part}/slides.ipynb"))

    with Notebook.open(browser, server, deck, viewport=PROJECTOR) as notebook:
        faults = {name: overflows(notebook, cells) for name, cells in lessons.items()}
        assert overflows(notebook, [too_long]), "an overflow would go unnoticed"
    assert {name: found for name, found in faults.items() if found} == {}
