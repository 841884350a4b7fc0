"""Exercises, answered in the page with real keys and clicks."""

import json
import re

import nbformat
import pytest
from playwright.sync_api import expect

from course_lib.exercises import bank, find
from course_lib.exercises.generators import TOPICS
from course_lib.exercises.questions import Build, Choice, Number, Open
from tests.browser.test_every_lab import AXE, VIOLATIONS
from tools.browser import KERNEL, Notebook
from tools.forms import FormView

# One of each sort: numbers with tables, pictures, points and counts to build, and a proof.
SORTS = ["5.9-3", "5.7-2", "5.6-7", "5.2-6", "5.9-7"]
SPILLS = """(root) => [...root.querySelectorAll("*")]
    .filter((node) => !node.closest(".cl-prose > * > *, .cl-scroller, .cl-unseen, svg"))
    .filter((node) => node.getBoundingClientRect().right > root.getBoundingClientRect().right + 1)
    .map((node) => node.outerHTML.slice(0, 80))"""


@pytest.fixture
def show(notebook):
    """Shows a form, with no work done before it."""
    notebook.run("from course_lib import work\nwork.use(work.Store())")

    def show(id, code=""):
        notebook.run(code or f'cl.exercise("{id}")')
        return FormView.of(notebook, id)

    yield show
    notebook.run('work.use(None)\ncl.set_language("en")')


def right_and_wrong(question):
    if isinstance(question, Choice):
        return question.key, question.key % len(question.options) + 1
    if isinstance(question, Number):
        return f"{question.key:.{question.decimals}f}", str(3 * abs(question.key) + 17)
    return "Because.", ""


def sort_of(questions, sort):
    return {name: q for name, q in questions.items() if isinstance(q, sort)}


def answers(questions, which):
    typed = sort_of(questions, Number | Choice | Open)
    return {name: right_and_wrong(question)[which] for name, question in typed.items()}


@pytest.mark.parametrize("name", [*bank.sets(), "practice"])
def test_every_exercise_can_be_answered_wrong_and_right(notebook, show, name):
    ids = [f"{topic}/1" for topic in TOPICS] if name == "practice" else list(bank.entries(name))
    ids = [id for id in ids if not find(id).code]
    show(ids[0], f"display(*map(cl.exercise, {ids}))")
    for id in ids:
        form, questions = FormView.of(notebook, id), find(id).questions
        own = sort_of(questions, Open)
        form.answer(**answers(questions, 1)).press("check")
        assert form.marks() == {n: "blank" if n in own else "wrong" for n in questions}, id
        for build in sort_of(questions, Build).values():
            form.build(build.example)
        form.answer(**answers(questions, 0)).press("check")
        assert form.marks() == {n: "self-marked" if n in own else "right" for n in questions}, id


def test_a_form_is_worked_by_keyboard_alone(notebook, show):
    form, keys = show("5.5-2"), notebook.page.keyboard
    cells = notebook.cells()
    form.field("expected").focus()
    for text in "40/2", "15,04", "dd", "3.841":  # as a command, "dd" would delete the cell
        keys.type(text)
        keys.press("Tab")
    keys.press("Space")
    keys.press("Enter")
    assert list(form.marks().values()) == ["right", "wrong", "unread", "right", "right"]
    assert "Yates" in form.said("chi2")
    expect(form.field("chi2")).to_have_accessible_name(re.compile(r"^\(b\) Find χ²"))
    expect(form.field("chi2")).to_have_accessible_description(re.compile("Yates"))
    for key in "Tab", "Tab", "Enter", "Enter":
        keys.press(key)
    expect(form.root.locator(".cl-help")).to_contain_text("Hint 2 of 3")
    expect(form.root.locator(".cl-help")).not_to_contain_text("Hint 3")
    assert notebook.cells() == cells
    form.answer(chi2="16,67")
    assert list(form.marks().values()) == ["right", None, "unread", "right", "right"]


def test_what_is_typed_stays_text(notebook, show):
    typed = "<img src=x onerror='window.ran=1'> $x$ __import__('sys').exit()"
    show("5.10-6").answer(dummies=typed, done=typed).press("check")
    form = show("5.10-6")
    assert form.marks() == {"dummies": "unread", "done": "self-marked"}
    expect(form.field("done")).to_have_value(typed)
    expect(form.root.locator("img")).to_have_count(0)


def test_a_form_reopens_with_its_answers_marks_and_help(show):
    form = show("5.5-2").answer(chi2="15.04", df="1", decision=1).press("check").press("hint")
    form.answer(df="2", critical="3,8")
    form = show("5.5-2")
    assert list(form.marks().values()) == [None, "wrong", None, None, "right"]
    assert [form.field(name).input_value() for name in ("df", "critical")] == ["2", "3,8"]
    expect(form.field("decision").first).to_be_checked()
    expect(form.root.locator(".cl-help")).to_contain_text("Hint 1 of 3")


def test_an_open_question_shows_its_list_only_once_answered(show):
    form = show("5.9-7").press("check")
    ticks = form.field("done.ticks")
    expect(ticks.first).to_be_hidden()
    form.root.get_by_label("I answered on paper").tap()
    form.press("check")
    ticks.nth(1).tap()
    form.settle()
    show("5.9-7")
    assert [tick.is_checked() for tick in ticks.all()] == [False, True, False]
    expect(ticks.first).to_be_visible()


def test_a_dragged_point_is_marked_kept_and_copied(notebook, show):
    form = show("5.7-6").press("check")
    opening = form.lab.number("r")
    form.lab.drag(5, 0, -120)
    dragged = form.lab.number("r")
    expect(form.root.locator(".cl-mark")).to_be_empty()
    form.lab.press("Copy as code")
    call = form.root.locator("textarea").input_value().split("\n")[0].removeprefix("lab = ")
    assert notebook.python(f'cl.check("5.7-6", lab={call}).marks["lab"].status') == "wrong"
    form.lab.press("Reset")
    assert form.lab.number("r") == opening != dragged
    form.press("check").press("hint")
    assert show("5.7-6").lab.number("r") == dragged


def test_two_forms_keep_their_options_apart(notebook, show):
    one = show("5.3-2", 'display(cl.exercise("5.3-2"), cl.exercise("5.3-5"))').answer(meaning=1)
    FormView.of(notebook, "5.3-5").answer(meaning=2)
    expect(one.field("meaning").first).to_be_checked()


def test_another_gives_a_new_problem_and_the_last_can_be_had_again(notebook, show):
    call = 'cl.practice("line", seed=1)'
    show("line/1", call).answer(b1="1").root.get_by_role("button", name="Another").click()
    expect(notebook.page.locator('[data-id="line/1"]')).to_have_count(0)
    form = FormView.of(notebook)
    expect(form.field("b1")).to_have_value("")
    id = form.answer(b0="7").root.get_attribute("data-id")
    show("line/1", call).root.get_by_role("button", name="My last problem").click()
    expect(FormView.of(notebook, id).field("b0")).to_have_value("7")


def test_a_mock_paper_is_marked_only_when_handed_in(notebook, show):
    page, first = notebook.page, show("", 'cl.practice("exam")')
    ids = page.locator(".cl-exercise").evaluate_all("(all) => all.map((n) => n.dataset.id)")
    questions = find(ids[0]).questions
    first.answer(**answers(questions, 0)).root.locator("input").first.press("Enter")
    assert set(first.marks().values()) == {None}
    first = show(ids[0], 'cl.practice("exam")')
    expect(page.locator(".cl-sheet button")).to_have_text(["Hand in"])
    page.get_by_role("button", name="Hand in").click()
    total = sum(len(find(id).questions) for id in ids)
    expect(page.locator(".cl-card").last).to_contain_text(f"{len(questions)} of {total}")
    assert set(first.marks().values()) == {"right"}
    expect(page.locator(".cl-sheet [data-key=solution]")).to_have_count(len(TOPICS))


@pytest.mark.parametrize(
    ("theme", "width", "language"), [("Light", "", "en"), ("Dark", "360px", "uk")]
)
def test_each_sort_of_form_is_accessible_and_fits(notebook, show, theme, width, language):
    notebook.page.evaluate(AXE.read_text(encoding="utf-8"))
    notebook.theme(theme)
    # axe skips what it takes for hidden, and JupyterLab's body has no height and clips.
    notebook.page.evaluate("document.body.style.overflow = 'visible'")
    notebook.page.set_viewport_size({"width": 1366, "height": 4000})
    try:
        for id in SORTS:
            form = show(id, f'cl.set_language("{language}")\ncl.exercise("{id}")')
            form.root.evaluate("(root, width) => (root.parentNode.style.width = width)", width)
            which = int(id != "5.9-7")
            form.answer(**answers(find(id).questions, which))
            form.press("check").press("hint").press("solution")
            notebook.page.evaluate("new Promise((done) => setTimeout(done, 100))")
            assert form.root.evaluate(VIOLATIONS) == [], id
            assert form.root.evaluate(SPILLS) == [], id
    finally:
        notebook.page.evaluate("document.body.style.overflow = ''")
        notebook.theme("Light")
        notebook.page.set_viewport_size({"width": 1366, "height": 768})


def test_a_form_outlasts_its_kernel_and_is_saved_as_the_question(browser, server):
    name = server.write('cl.exercise("5.6-2")')
    with Notebook.open(browser, server, name) as notebook:
        notebook.run_all()
        form = FormView.of(notebook).answer(stronger=3).press("check")
        expect(form.root.locator(".cl-dots, .cl-marks path").first).to_be_attached()
        expect(notebook.page.locator(".jp-OutputArea img")).to_have_count(0)
        notebook.command("docmanager:save")
        outputs = nbformat.read(server.folder / name, 4).cells[0].outputs
        assert [min(output.data) for output in outputs] == [
            "text/markdown",
            "image/png",
            "text/markdown",
        ]
        assert "3. In B, where the scatter is small" in outputs[2].data["text/markdown"]
        records = json.loads((server.folder / "my-work.json").read_bytes())["records"]
        assert [r["marks"] for r in records if r["id"] == "5.6-2"] == [{"stronger": "right"}]

        notebook.page.evaluate(f"{KERNEL}.restart()")
        form.root.get_by_role("button", name="Hint").click()
        expect(form.root.get_by_role("alert")).to_contain_text("Python is not answering")
        notebook.wait_until_idle()
        notebook.run_all()
        assert FormView.of(notebook).marks() == {"stronger": "right"}


def test_a_poll_answers_the_option_chosen_before_any_cell_is_run(browser, server):
    with Notebook.open(browser, server, "notebooks/5_08_least_squares.ipynb") as notebook:
        page = notebook.page
        shown = page.locator(".cl-option p:visible")
        page.locator("summary", has_text="About 56").click()
        expect(shown).to_have_text([re.compile("Not quite. That is the mean score")])
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(shown).to_have_text([re.compile("Yes. If you went halfway")])


def test_a_solution_opens_in_sight(notebook, show):
    form = show("5.8-3")
    form.root.locator(".cl-actions").evaluate("(row) => row.scrollIntoView({ block: 'end' })")
    form.press("solution")
    expect(form.root.locator(".cl-help table").first).to_be_in_viewport(ratio=1)


def test_write_it_yourself_has_help_in_its_form_and_a_diagnosis_under_its_cell(notebook, show):
    form = show("data-7").press("hint")
    expect(form.root.locator(".cl-help")).to_contain_text("Choose the rows")
    expect(form.root.locator("input, [data-key=check]")).to_have_count(0)
    notebook.run('cl.check("data-7", n=124)')
    expect(notebook.page.get_by_text("This counts rows with a missing value too.")).to_be_visible()
