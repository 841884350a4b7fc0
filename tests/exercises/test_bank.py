import re

import pytest

import course_lib as cl
from course_lib import text, work
from course_lib.exercises import answer_line, bank
from course_lib.exercises.builds import lab_for
from course_lib.exercises.questions import Build, Open, Status

LESSONS = [f"5.{i}" for i in range(1, 11)]
BANK = {id: problem for name in bank.sets() for id, problem in bank.problems(name).items()}
IN_FORMS = [id for id, problem in BANK.items() if not problem.code]  # test_coding.py has the rest
CORE = {id: problem for name in [*LESSONS, "review"] for id, problem in bank.problems(name).items()}

# Worked on paper, for the questions that belong to no kind.
ON_PAPER = {
    "5.2-1": {"both": 0.06, "given": 0.2},
    "5.2-3": {"tram": 1.1, "bus": 1.1},
    "5.4-4": {"count": 50},
    "5.4-5": {"beside": -7, "opposite": 7},
    "5.5-1": {"df": 6},
    "5.6-3": {"distance": 10},
    "5.7-1": {"share": 0.64},
    "5.9-2": {"r": -0.9},
    "5.10-6": {"dummies": 3},
}
X, Y = [1, 2, 3, 4, 5, 6], [1, 2.5, 2.5, 4, 5.5, 6, 6.5, 8.5, 9]
# For each condition, data that meet those before it and fail that one.
NEAR_MISSES = {
    "5.1-7": [(X, [6, 5, 4, 3, 2, 1]), (X, [38, 30, 21, 26, 15, 12])],
    "5.2-6": [
        ([[1, 2], [2, 1]],),
        ([[1, 8, 1], [3, 4, 3], [5, 0, 6]],),
        ([[1, 2, 3]] * 3,),
        ([[6, 3, 1]] * 3,),
    ],
    "5.3-7": [([[8, 2], [900, 5]],), ([[9, 1], [80, 5]],)],
    "5.4-6": [([[4, 3, 1], [8, 6, 2]],), ([[21, 14, 5], [39, 31, 10]],)],
    "5.5-7": [([[1, 2], [2, 1]],), ([[90, 10], [10, 90]],), ([[520, 480], [480, 520]],)],
    "5.6-7": [(range(1, 10), Y), (range(1, 11), [5] * 10), ([*range(1, 10), 2], [*Y, 12])],
    "5.7-6": [(X, X), ([*X, 7], [6, 5, 4, 3, 2, 1, 7]), ([*X, 7], [*X, 7])],
    "5.8-8": [
        ([0, 2, 4], [3, 1, 5]),
        ([0, 2, 4, 6], [2, 4, 2, 6]),
        ([0, 2, 4, 6], [1, 2, 5, 6]),
        ([0, 2, 4, 6], [3, 4, 5, 6]),
    ],
    "5.9-8": [(X, X), ([*X, 7], [*X, 7]), ([*X, 7], [9, 4, 1, 0, 1, 4, 10])],
    "review-8": [(X, X), ([1, 2, 3, 6, 7, 8], X), ([1, 2, 3, 6, 7, 8], [3, 2, 1, 3, 2, 1])],
}


def lab(data):
    return cl.ScatterLab(*data) if len(data) == 2 else cl.TableLab(*data)


def test_the_lectures_twelve_are_there_once_each_in_their_tiers():
    found = sorted((problem.lecture, problem.tier) for problem in BANK.values() if problem.lecture)
    assert found == list(enumerate(["warm-up"] * 4 + ["standard"] * 4 + ["challenge"] * 4, 1))


def test_the_lectures_own_answers_pass():
    marks = [
        *cl.check("5.5-2", expected=20, chi2=16.667, df=1, critical=3.841).marks.items(),
        *cl.check("5.9-3", r=0.9439, b0=1.8, b1=1.4, r2=0.8909, prediction=10.2).marks.items(),
    ]
    assert [name for name, mark in marks if mark.status != Status.RIGHT] == ["decision", "reach"]
    assert "enough evidence" in str(cl.solution("5.5-2"))
    assert "It is an extrapolation" in str(cl.solution("5.9-3"))


@pytest.mark.parametrize("id", IN_FORMS)
def test_the_solution_passes_and_each_mistake_is_named(id, marks_fairly):
    problem = BANK[id]
    keys = {name: question.key for name, question in problem.questions.items()}
    typed = {name: eval(key) if isinstance(key, str) else key for name, key in keys.items()}
    assert cl.check(id, **typed).correct
    assert problem.task.is_telling
    marks_fairly(problem)


@pytest.mark.parametrize("id", [id for id, problem in CORE.items() if problem.task.numbers])
def test_working_by_hand_passes(id, by_hand):
    answers = ON_PAPER.get(id) or by_hand(BANK[id].task)
    assert set(answers) == set(BANK[id].task.numbers)
    marks = cl.check(id, **answers).marks
    assert {marks[name].status for name in answers} == {Status.RIGHT}


@pytest.mark.parametrize("id", [id for id, problem in CORE.items() if "lab" in problem.questions])
def test_a_lab_fails_at_the_start_and_says_which_condition_is_unmet(id):
    question = BANK[id].questions["lab"]
    assert cl.check(id, lab=eval(question.call(question.start))).marks["lab"].status == Status.WRONG
    named = [cl.check(id, lab=lab(data)).marks["lab"].mistakes for data in NEAR_MISSES[id]]
    assert named == [(condition.name,) for condition in question.conditions]


@pytest.mark.parametrize("id", IN_FORMS)
def test_the_blank_line_runs_and_says_what_to_type(id):
    verdict = eval(answer_line(id))
    assert {mark.status for mark in verdict.marks.values()} == {Status.BLANK}
    assert not verdict.correct
    assert f'cl.hint("{id}", 1)' in str(verdict)


@pytest.mark.parametrize("id", BANK)
def test_question_hints_and_solution_show_cleanly(id):
    problem, hints = BANK[id], BANK[id].hints()
    question, solution = str(cl.exercise(id)), str(cl.solution(id))
    assert all(hint in str(cl.hint(id, n)) for n, hint in enumerate(hints, 1))
    assert all(f"`{name}`" in question and f"`{name}`" in solution for name in problem.questions)
    assert not re.search(r"[{}]|np\.|\bnan\b|undefined", re.sub(r"\$+[^$]*\$+", "", question))
    for asked in problem.questions.values():
        if isinstance(asked, Open | Build):
            assert asked.solve()[0] in solution
            assert asked.solve()[0] not in question


def test_every_mistake_that_the_course_promises_is_met_somewhere():
    met = {
        (name, m.name)
        for p in BANK.values()
        for name, q in p.task.numbers.items()
        for m in q.mistakes
    }
    assert met >= {
        *[
            ("b1", "x-y-swapped"),
            ("b0", "b0-b1-swapped"),
            ("r", "r-squared"),
            ("r2", "r"),
            ("r", "sign"),
        ],
        *[
            ("ssr", "ssr-sse-swapped"),
            ("t", "n"),
            ("conditional", "reversed"),
            ("conditional", "joint"),
        ],
        *[
            ("chi2", "percentages"),
            ("chi2", "divided-by-o"),
            ("chi2", "yates"),
            ("df", "rows-by-columns"),
        ],
        *[("critical", "one-sided"), ("dummies", "k-dummies"), ("b1", "group-mean")],
    }


@pytest.mark.parametrize("id", ["5.1-3", "5.2-4"])
def test_parts_with_the_same_options_list_them_in_one_order(id):
    assert len({question.pose()[1] for question in BANK[id].questions.values()}) == 1


def test_an_unnamed_variable_heads_its_row_once():
    assert not [id for id, p in BANK.items() if re.search(r"\| (x: x|y: y) ", "".join(p.given()))]


@pytest.mark.parametrize("id", [id for id, problem in BANK.items() if problem.picture])
def test_a_plot_is_shown_between_story_and_question_and_can_be_read_aloud(id, monkeypatch):
    shown = []
    monkeypatch.setattr("course_lib.labs.core.canvas.display", lambda data, **_: shown.append(data))
    cl.exercise(id)._ipython_display_()
    story, picture, questions = shown
    assert BANK[id].story in story["text/markdown"]
    assert all(q.ask in questions["text/markdown"] for q in BANK[id].questions.values())
    assert len(re.findall(r"\([−\d.]+, [−\d.]+\)", picture["text/plain"])) >= 5


def test_texts_are_translated_when_shown_and_options_keep_their_order(monkeypatch):
    before = cl.exercise("5.5-3"), BANK["5.5-3"].questions["meaning"].key
    monkeypatch.setattr(text.language().messages, "gettext", lambda message: f"«{message}»")
    assert "«What p says»" in str(cl.exercise("5.5-3"))
    assert "«" not in str(before[0])
    assert cl.check("5.5-3", meaning=before[1]).correct


@pytest.mark.parametrize(
    ("id", "conclusion"),
    [
        ("5.5-2", "“Time of return” is associated with “Use of reminders”"),
        ("5.5-4", "“Inspection result” and “Shift” are independent"),
        ("review-3", "“Helmet use” is associated with “Bicycle ownership”"),
    ],
)
def test_a_conclusion_names_the_variables(id, conclusion):
    assert conclusion in str(cl.solution(id))


def test_a_table_to_build_names_its_rows_and_columns():
    builds = [q for p in BANK.values() for q in p.questions.values() if isinstance(q, Build)]
    tables = [lab_for(build).table for build in builds if len(build.start) == 1]
    assert len(tables) >= 4
    assert not re.search(r"(Row|Column) \d", str([(t.rows, t.columns) for t in tables]))


@pytest.mark.parametrize("id", ["5.1-7", "5.6-7"])
def test_a_task_before_the_line_shows_only_means_and_sds_and_takes_up_any_kept_points(id):
    build = BANK[id].questions["lab"]
    lab = lab_for(build, work.plain(cl.ScatterLab(*build.example, show_residuals=True)))
    screen = lab.screen()
    assert [readout.stat for readout in screen.readouts] == ["n", "x_mean", "y_mean", "sx", "sy"]
    assert not screen.controls
    assert build.mark(lab_for(build, work.plain(lab))).status == "right"
    lab.reset()
    assert lab.y.tolist() == list(build.start[1])


@pytest.mark.parametrize("counts", [[[80, 20], [60, 40]], [[5, 1], [1, 5]]])
def test_the_steps_of_a_test_of_independence_ask_for_a_random_sample(counts):
    assert "a random sample or random assignment" in str(cl.steps(cl.chi_square(counts), "test"))


def test_a_solution_gives_one_fraction_for_the_slope():
    solution = str(cl.solution("5.8-3"))
    assert r"\frac{-540}{130}" in solution
    assert "/ 26" not in solution
    assert "**`b1`**: **−4.15**" in solution


def test_a_percentage_rounded_to_a_whole_number_is_diagnosed():
    assert cl.check("logs-2", change=35).marks["change"].mistakes == ("percentage",)
    assert cl.check("grouped-4", mape=13).marks["mape"].mistakes == ("percentage",)
