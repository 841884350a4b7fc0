"""How far a student has come, read from the kept work."""

from collections import defaultdict
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

from course_lib import work
from course_lib.exercises import bank
from course_lib.exercises.bank import own
from course_lib.exercises.coding import Code
from course_lib.exercises.notebook import find
from course_lib.exercises.questions import Status, bullets
from course_lib.text import DataError, _, listing, say
from course_lib.views.document import Document, heading, literal
from course_lib.views.palette import colours
from course_lib.work.records import Record, Work

DONE, TRIED, NEW = "✔", "◐", "○"
MOST_MISTAKES = 3


class Lesson(NamedTuple):
    notebook: str  # also the name of its title in words/
    exercises: str  # the bank's set
    challenges: dict[str, int]  # how many each of its labs has
    folder: str = ""


LESSONS = [
    Lesson("5_01_bivariate_data", "5.1", {"PairingLab": 3}),
    Lesson("5_02_kinds_of_dependence", "5.2", {"DependenceLab": 3}),
    Lesson("5_03_contingency_tables", "5.3", {"ProbabilityLab": 3}),
    Lesson("5_04_expected_counts", "5.4", {"ExpectedLab": 3}),
    Lesson("5_05_chi_square_test", "5.5", {"ChiSquareLab": 3, "TableLab": 2}),
    Lesson("5_06_scatter_plots", "5.6", {"ShapesLab": 3}),
    Lesson("5_07_correlation", "5.7", {"CorrelationLab": 3, "GuessLab": 2}),
    Lesson("5_08_least_squares", "5.8", {"LeastSquaresLab": 2, "SamplingLab": 1, "ScatterLab": 2}),
    Lesson("5_09_r_squared", "5.9", {"VarianceLab": 3}),
    Lesson("5_10_dummy_variables", "5.10", {"DummyLab": 3}),
    Lesson("6_review", "review", {}),
    Lesson("1_by_hand_and_by_matrix", "matrix", {"LeastSquaresLab": 2}, "further/"),
    Lesson("2_grouped_data_and_forecast_errors", "grouped", {"ScatterLab": 2}, "further/"),
    Lesson("3_interactions", "interactions", {"InteractionLab": 3}, "further/"),
    Lesson("4_transformations", "logs", {"TransformLab": 3}, "further/"),
    Lesson("5_your_own_data", "data", {"TableLab": 2}, "further/"),
    Lesson("6_how_sure_is_the_line", "slope", {"SamplingLab": 4}, "further/"),
    Lesson("7_regression_to_the_mean", "mean", {"RetestLab": 3}, "further/"),
    Lesson("8_confounding", "confounding", {"ConfoundingLab": 3}, "further/"),
    Lesson("9_several_predictors", "model", {"ScatterLab": 2}, "further/"),
]


def exercise_states(done: Work) -> dict[str, str]:
    """By id, the last worked on last. One is done when each of its answers has been right."""
    right, states = defaultdict[str, set[str]](set), dict[str, str]()
    for record in done.records:
        if record.kind in ("attempt", "opened") or (record.kind == "draft" and record["answers"]):
            states[record.id] = states.pop(record.id, TRIED)
        if record.kind == "attempt":
            marks = record["marks"]
            right[record.id] |= {name for name in marks if _is_right(name, record, done)}
            if right[record.id] >= set(marks):
                states[record.id] = DONE
    return states


def _is_right(name: str, attempt: Record, done: Work) -> bool:
    """A written answer counts once the student has ticked something on its list."""
    if (status := attempt["marks"][name]) != Status.SELF_MARKED:
        return bool(status == Status.RIGHT)
    return attempt["answers"].get(name) is True or bool(
        done.answers(attempt.id).get(f"{name}.ticks")
    )


def challenge_states(done: Work, lesson: Lesson) -> list[str]:
    """Work in a copy of the lesson counts too, if its name begins with the lesson's."""
    states = []
    for lab, count in lesson.challenges.items():
        mine = [r for r in done.records if r.id.startswith(lesson.notebook) and r.id.endswith(lab)]
        met = len({record["name"] for record in mine if record.kind == "challenge"})
        states += [DONE if i < met else TRIED if mine else NEW for i in range(count)]
    return states


def recurring(done: Work) -> list[str]:
    """The named mistakes that spoilt more than one answer, the commonest first."""
    places = defaultdict[str, dict[tuple[str, str], None]](dict)
    for attempt in done.of("attempt"):
        for answer, names in attempt["mistakes"].items():
            for name in names if isinstance(names, list) else ():
                places[str(name)][attempt.id, answer] = None
    told: list[str] = []
    for name, met in sorted(places.items(), key=lambda item: -len(item[1])):
        if len(met) > 1 and len(told) < MOST_MISTAKES and (why := _why(name, *list(met)[-1])):
            ids = listing(map(literal, dict.fromkeys(id for id, _answer in met)), 5)
            last = literal(list(met)[-1][0])
            told.append(say("progress mistake", n=len(met), ids=ids, why=why, last=last))
    return told


def _why(mistake: str, id: str, answer: str) -> str:
    """Only numbers have mistakes that mean the same from one exercise to the next."""
    with suppress(DataError, KeyError):
        problem = find(id)
        asked = problem.questions[answer]
        number = asked.due[0] if isinstance(asked, Code) else problem.task.numbers[answer]
        return {m.name: m.message for m in number.mistakes}[mistake]
    return ""


def _link(lesson: Lesson) -> str:
    store = work.store()
    up = "../" if store and PurePath(store.place().notebook).parent.name == "further" else ""
    return f"[{say(lesson.notebook)}]({up}{lesson.folder}{lesson.notebook}.ipynb)"


def _next_step(states: dict[str, str]) -> str:
    """On in the lesson last worked in, and then to the first that is not finished."""
    homes = {id: lesson for lesson in LESSONS for id in bank.entries(lesson.exercises)}
    last = next((homes[id] for id in reversed(states) if id in homes), None)
    if last is None:
        return say("progress begin", lesson=_link(LESSONS[0]))
    left = [id for id in homes if states.get(id) != DONE]
    left = [id for id in left if homes[id] == last] or [id for id in left if not homes[id].folder]
    if not left:
        return say("progress all done")
    id = next((id for id in left if id in states), left[0])
    return say(
        "progress finish" if id in states else "progress go on", id=id, lesson=_link(homes[id])
    )


def _sign(state: str) -> str:
    role = {DONE: "fit", TRIED: "residual"}.get(state)
    return f'<span style="color:{colours[role]}">{state}</span>' if role else state


def _numbered(states: list[str]) -> str:
    return "\u2002".join(f"{_sign(state)}\u202f{n}" for n, state in enumerate(states, 1))


def progress() -> Document:
    """Show what is done, tried and new in each lesson, the mistakes that recur, and what next."""
    done = work.read()
    states, mistakes = exercise_states(done), recurring(done)
    rows = [[_("Lesson"), _("Exercises"), _("Challenges")], [":--"] * 3]
    for lesson in LESSONS:
        exercises = [states.get(id, NEW) for id in bank.entries(lesson.exercises)]
        rows.append(
            [
                _link(lesson),
                _numbered(exercises),
                " ".join(map(_sign, challenge_states(done, lesson))),
            ]
        )
    for path, ids in own.files().items():
        rows.append([literal(path.stem), _numbered([states.get(id, NEW) for id in ids]), ""])
    practised = [state for id, state in states.items() if "/" in id and not id.startswith("exam/")]
    blocks = [
        literal(work.notice()),
        _next_step(states),
        "\n".join(f"| {' | '.join(row)} |" for row in rows),
        say("progress legend", done=_sign(DONE), tried=_sign(TRIED), new=NEW),
    ]
    if practised:
        blocks.append(say("progress practice", done=practised.count(DONE), n=len(practised)))
    if mistakes:
        blocks += [heading(_("Mistakes that recur")), bullets(mistakes), say("progress practise")]
    return Document(blocks)
