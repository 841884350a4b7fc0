"""How far a student has come, read from the kept work."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path, PurePath
from typing import NamedTuple

import yaml

from course_lib import work
from course_lib.exercises import bank
from course_lib.exercises.bank import own
from course_lib.exercises.coding import Code
from course_lib.exercises.notebook import find
from course_lib.exercises.questions import Status, bullets
from course_lib.text import OWN_YAML, DataError, _, listing, say
from course_lib.views.document import Document, heading, literal
from course_lib.views.palette import colours
from course_lib.work.records import Record, Work

DONE, TRIED, NEW = "✔", "◐", "○"
MOST_MISTAKES = 3


class Lesson(NamedTuple):
    id: str  # of its set in the bank
    title: str  # in English
    notebook: str  # its path, without .ipynb
    challenges: dict[str, int]


LESSONS = [
    Lesson(**entry)
    for entry in yaml.load(Path(__file__).with_name("lessons.yaml").read_bytes(), OWN_YAML)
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
    states, name = [], PurePath(lesson.notebook).name
    for lab, count in lesson.challenges.items():
        mine = [r for r in done.records if r.id.startswith(name) and r.id.endswith(lab)]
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
    return f"[{_(lesson.title)}]({up}{lesson.notebook}.ipynb)"


def _next_step(states: dict[str, str]) -> str:
    """On in the lesson last worked in, and then to the first that is not finished."""
    homes = {id: lesson for lesson in LESSONS for id in bank.entries(lesson.id)}
    last = next((homes[id] for id in reversed(states) if id in homes), None)
    if last is None:
        return say("progress begin", lesson=_link(LESSONS[0]))
    left = [id for id in homes if states.get(id) != DONE]
    required = [id for id in left if not homes[id].notebook.startswith("further/")]
    left = [id for id in left if homes[id] == last] or required
    if not left:
        return say("progress all done")
    id = next((id for id in left if id in states), left[0])
    step = "progress finish" if id in states else "progress go on"
    return say(step, id=id, lesson=_link(homes[id]))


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
        exercises = [states.get(id, NEW) for id in bank.entries(lesson.id)]
        challenges = " ".join(map(_sign, challenge_states(done, lesson)))
        rows.append([_link(lesson), _numbered(exercises), challenges])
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
