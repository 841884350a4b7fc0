import pytest
from playwright.sync_api import expect

from tools.browser import Notebook

TO_THE_END = """() => {
    const notebook = jupyterapp.shell.currentWidget.content;
    return notebook.scrollToItem(notebook.widgets.length - 1);
}"""


@pytest.mark.parametrize(("folder", "heading"), [("", "Exercises"), ("uk/", "Вправи")])
def test_the_reviews_link_lands_on_a_lessons_exercises(browser, server, folder, heading):
    with Notebook.open(browser, server, f"notebooks/{folder}6_review.ipynb") as review:
        review.page.evaluate(TO_THE_END)
        review.page.get_by_role("link", name="5.8-4").click()
        target = review.page.locator(f'h2[data-jupyter-id="{heading}"]')
        expect(target).to_be_in_viewport(timeout=20_000)
