"""The progress page."""

import re

import nbformat
import pytest

import course_lib as cl
from course_lib import work
from course_lib.exercises import bank, find
from course_lib.exercises.progress import LESSONS
from course_lib.work.file import File
from tools.gallery import LABS
from tools.refresh_notebooks import NOTEBOOKS, sources

# The gallery's TransformLab has too many points for one of the lesson's challenges.
FULL_LABS = LABS | {"TransformLab": "lab = cl.TransformLab([1, 2, 3, 4, 5], [3, 6, 12, 24, 50])"}


def attempt(id, **answers):
    work.record_attempt(id, answers, find(id).mark(answers))


def row(title):
    """The signs for a lesson's exercises, and those for its challenges."""
    (line,) = (line for line in str(cl.progress()).splitlines() if line.startswith(f"| [{title}"))
    return ["".join(re.findall("[✔◐○]", cell)) for cell in line.split("|")[2:4]]


def test_every_lesson_and_set_is_listed():
    assert {lesson.id for lesson in LESSONS} == set(bank.sets())
    assert {NOTEBOOKS / f"{lesson.notebook}.ipynb" for lesson in LESSONS} == {
        path for path in sources() if path.stem != "0_start_here"
    }


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_a_lessons_entry_agrees_with_its_notebook(lesson):
    cells = nbformat.read(NOTEBOOKS / f"{lesson.notebook}.ipynb", 4).cells
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    assert cells[0].source.startswith(f"# {lesson.title}\n")
    assert f'cl.exercise("{lesson.id}-1")' in code
    assert set(re.findall(r"cl\.(\w+Lab)\(", code)) - {"DataLab"} == set(lesson.challenges)
    for lab, count in lesson.challenges.items():
        simple = re.search(rf"cl\.{lab}\(.*simple=True\)", code)  # it sets fewer challenges
        exec(f"lab = {simple[0]}" if simple else FULL_LABS[lab], names := {"cl": cl})
        assert len(names["lab"].screen().challenges) == count


def test_a_new_student_is_sent_to_the_first_lesson():
    assert str(cl.progress()).startswith("**Next:** begin with [5.1 Bivariate data](5_01_")
    assert row("5.5") == ["○" * len(bank.entries("5.5")), "○" * 5]


def test_exercises_are_done_tried_or_new(work_file):
    for name, question in find("5.5-1").questions.items():  # an answer at a time
        assert row("5.5")[0][0] != "✔"
        attempt("5.5-1", **{name: question.key})
    assert "exercise 5.5-2 in [5.5" in str(cl.progress())
    attempt("5.5-1", **{name: -5})
    work.record_opened("5.5-3", "solution")
    assert row("5.5")[0][:4] == "✔○◐○"
    assert "finish exercise 5.5-3" in str(cl.progress())


def test_a_written_answer_is_done_only_when_its_list_is_ticked(work_file):
    work.record("attempt", "5.1-2", answers={"a": "So."}, marks={"a": "self-marked"}, mistakes={})
    assert row("5.1 ")[0][1] == "◐"
    work.record_draft("5.1-2", {"a": "So.", "a.ticks": [1]})
    assert row("5.1 ")[0][1] == "✔"


def test_challenges_belong_to_their_lesson(work_file):
    work.record("challenge", "5_08_least_squares-Copy1/LeastSquaresLab", name="any")
    assert (row("5.8")[1], row("Least squares by hand")[1]) == ("✔◐○○○", "○○")


def test_a_mistake_recurs_when_it_spoils_a_second_answer(work_file):
    def slip(id, **others):
        mistake = find(id).questions["df"].mistakes[0]
        attempt(id, df=mistake.value, **others)
        return mistake.message

    slip("chi-square/1")
    why = slip("chi-square/1", chi2=-1)
    assert why not in str(cl.progress())
    why = slip("chi-square/2")
    assert f"{why} *Answers with this mistake: 2" in str(cl.progress())
    assert "solved: 0 of 2" in str(cl.progress())


def test_a_finished_course_leads_to_the_mock_paper(work_file):
    work.use(work.Store())
    for id in (id for lesson in LESSONS[:11] for id in bank.entries(lesson.id)):
        work.record("attempt", id, answers={}, marks={"a": "right"}, mistakes={})
    assert 'cl.practice("exam")' in str(cl.progress())


def test_records_edited_by_hand_stop_nothing_and_stay_text(work_file):
    for id in "<b>", "gone-1", "line/x":
        odd = {"a": ["sign", {}], "b": 3}
        work.record("attempt", id, answers={}, marks={"a": []}, mistakes=odd)
    assert "<b>" not in str(cl.progress())


def test_links_lead_up_from_a_further_notebook(work_file):
    work.use(File(work_file, "notebooks/further/3_interactions.ipynb"))
    assert "(../5_01_bivariate_data.ipynb)" in str(cl.progress())
