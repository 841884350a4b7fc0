"""Reset and Copy as code, worked with the mouse and pasted with the keys."""

import pytest
from playwright.sync_api import expect

from tools.browser import Notebook
from tools.gallery import LABS


def pasted_over_its_cell(notebook, lab):
    """Copies the lab as code, pastes that in place of the first cell, and runs it."""
    page = notebook.page
    lab.press("Copy as code")
    old = lab.root.element_handle()
    page.locator(".jp-Cell .cm-content").first.click()
    for keys in "ControlOrMeta+a", "ControlOrMeta+v", "ControlOrMeta+Enter":
        page.keyboard.press(keys)
    old.wait_for_element_state("hidden")
    return notebook.lab()


def on_screen(lab):
    """The controls as they are set, the words in the panels, the numbers and the message."""
    root = lab.settle().root
    set_to = "(nodes) => nodes.map((n) => [n.value, n.checked, n.ariaPressed, n.textContent])"
    return [
        root.locator(".cl-head :is(input, select, button)").evaluate_all(set_to),
        root.locator(".cl-panel").count(),
        root.locator("[data-stat]").all_inner_texts(),
        lab.message(),
    ]


def test_reset_keeps_the_chosen_shape(notebook):
    lab = notebook.show("cl.ShapesLab()")
    menu = lab.root.get_by_role("combobox")
    menu.select_option(label="Fan")
    fan = on_screen(lab)
    lab.drag(3, 30, -80)
    assert on_screen(lab) != fan
    lab.press("Reset")
    expect(menu.locator("option:checked")).to_have_text("Fan")
    assert on_screen(lab) == fan


@pytest.mark.parametrize(
    ("name", "presses"),
    [
        ("ShapesLab", ["Show r and the line"]),
        ("CorrelationLab", ["minutes", "Swap the axes"]),
        ("DummyLab", ["trap", "Raise b₀", "Design matrix"]),
    ],
)
def test_pasted_code_shows_what_was_on_screen(notebook, name, presses):
    lab = notebook.show(LABS[name].splitlines()[0] + "\nlab")
    opening = on_screen(lab)
    if name == "ShapesLab":
        lab.root.get_by_role("combobox").select_option(label="Outlier")
    for label in presses:
        lab.settle().press(label)
    lab.drag(2, 10, -15)
    changed = on_screen(lab)
    assert on_screen(pasted_over_its_cell(notebook, lab)) == changed != opening


def test_the_next_cell_solves_the_pasted_table_under_its_own_name(browser, server):
    path = server.write("mine = cl.TableLab([[80, 20], [60, 40]])\nmine", "mine.test")
    with Notebook.open(browser, server, path) as notebook:
        notebook.run_all()
        lab = notebook.lab()
        lab.type("Row 1, Column 1", "30")
        lab = pasted_over_its_cell(notebook, lab)
        lab.type("Row 2, Column 2", "90")  # only the new lab has this count
        notebook.page.locator(".jp-Cell .cm-content").nth(1).click()
        notebook.page.keyboard.press("ControlOrMeta+Enter")
        # N(ad − bc)² over the four margins: 200 × 1500² / (50 × 150 × 90 × 110)
        expect(notebook.page.locator(".jp-Cell").nth(1)).to_contain_text("χ² = 6.061")


def test_the_other_unit_is_in_ukrainian(notebook):
    try:
        lab = notebook.show(f'cl.set_language("uk")\n{LABS["CorrelationLab"]}')
        lab.press("хв")
        expect(lab.root).to_contain_text("(хв)")
        expect(lab.root).not_to_contain_text("minutes")
    finally:
        notebook.python('cl.set_language("en")')
