"""What must hold for every lab: it is accessible, and it fits, in both themes."""

from importlib.metadata import distribution

import pytest
from playwright.sync_api import expect

import course_lib as cl
from tools.gallery import LABS

# Importing the package would read this file in the system's encoding.
AXE = distribution("axe-playwright-python").locate_file("axe_playwright_python/axe.min.js")
VIOLATIONS = """async (root) => (await axe.run(root, { resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
# Every piece of text lies inside the lab, and none lies on another.
MISFITS = """(root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const [boxes, outer, found] = [[], root.getBoundingClientRect(), []];
    for (let node; (node = walker.nextNode()); ) {
        const parent = node.parentElement;
        if (!node.data.trim() || parent.closest(".cl-unseen, option") || !parent.checkVisibility())
            continue;
        const range = new Range();
        range.selectNode(node);
        const edge = (parent.closest(".cl-panel") ?? root).getBoundingClientRect();
        for (const box of range.getClientRects()) {
            if (box.left < edge.left - 2 || box.right > edge.right + 2 || box.bottom > outer.bottom)
                found.push(`clipped: ${node.data}`);
            for (const [other, b] of boxes) {
                const across = Math.min(box.right, b.right) - Math.max(box.left, b.left);
                const down = Math.min(box.bottom, b.bottom) - Math.max(box.top, b.top);
                if (across > 2 && down > 4) found.push(`overlap: ${node.data} / ${other}`);
            }
            boxes.push([node.data, box]);
        }
    }
    return found;
}"""


def test_the_gallery_lists_every_lab():
    assert {name for name in cl.__all__ if name.endswith("Lab")} == {*LABS, "DataLab"}


@pytest.fixture(
    scope="module", params=[("Light", 1366), ("Dark", 930)], ids=["light", "dark-narrow"]
)
def look(request, shared_notebook):
    """A laptop in the light theme; a pane of about 600 pixels in the dark one."""
    theme, width = request.param
    shared_notebook.page.evaluate(AXE.read_text(encoding="utf-8"))
    # axe skips what it takes for hidden, and JupyterLab's body has no height and clips.
    shared_notebook.page.evaluate("document.body.style.overflow = 'visible'")
    shared_notebook.theme(theme)
    shared_notebook.page.set_viewport_size({"width": width, "height": 768})
    yield theme
    shared_notebook.page.evaluate("document.body.style.overflow = ''")
    shared_notebook.theme("Light")
    shared_notebook.page.set_viewport_size({"width": 1366, "height": 768})


@pytest.mark.parametrize("name", LABS)
def test_a_lab_is_accessible_and_fits(notebook, look, name):
    lab = notebook.show(LABS[name])
    assert lab.root.evaluate(VIOLATIONS) == []
    assert lab.root.evaluate(MISFITS) == []
    if look == "Light":
        assert lab.root.bounding_box()["height"] < 600
        lab.press("Full screen")
        lab.root.get_by_role("button", name="Leave full screen").wait_for()
        notebook.page.evaluate("new Promise((done) => setTimeout(done, 100))")
        try:
            assert lab.root.evaluate("(root) => parseFloat(getComputedStyle(root).fontSize)") > 20
            assert lab.root.evaluate("(root) => root.scrollHeight <= root.clientHeight + 1")
            assert lab.root.evaluate(MISFITS) == []
        finally:
            lab.press("Leave full screen")


@pytest.mark.parametrize("name", LABS)
def test_a_ukrainian_lab_fits(notebook, look, name):
    try:
        lab = notebook.show(f'cl.set_language("uk")\n{LABS[name]}')
        assert lab.root.evaluate(MISFITS) == []
    finally:
        notebook.python('cl.set_language("en")')


@pytest.mark.parametrize("name", LABS)
def test_shift_tab_goes_back_through_the_stops_of_tab(notebook, name):
    lab = notebook.show(LABS[name])
    lab.root.locator(".cl-task").click()
    stops = []
    while "Full screen" not in stops and len(stops) < 60:
        lab.keys(["Tab"])
        stops.append(lab.focused())
    for stop in reversed(stops[:-1]):
        lab.keys(["Shift+Tab"])
        assert lab.focused() == stop


@pytest.mark.parametrize("name", ["TableLab", "ChiSquareLab", "ProbabilityLab", "ExpectedLab"])
def test_full_screen_shows_the_totals(notebook, name):
    rows, columns = ["Candidate 1", "Candidate 2"], ["Lviv", "Kharkiv", "Other regions"]
    counts = [[548, 1126, 11868], [676, 146, 3700]]
    lab = notebook.show(f"cl.{name}({counts}, rows={rows}, columns={columns})")
    lab.press("Full screen")
    try:
        lab.root.get_by_role("button", name="Leave full screen").wait_for()
        for total in lab.root.get_by_role("columnheader", name="Total").all():
            expect(total).to_be_in_viewport(ratio=0.99)
    finally:
        lab.press("Leave full screen")


def test_the_form_of_the_data_lab_is_accessible(notebook, look):
    notebook.show(r'cl.DataLab("a;b\n1,5;2\n2;4\n3;5\n4;9", "a", "b")')
    notebook.page.locator(".cl-form button").first.wait_for()
    assert notebook.page.locator(".jp-OutputArea").first.evaluate(VIOLATIONS) == []
