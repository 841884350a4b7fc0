"""`course mark` on a class, and on one ten times its size."""

import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random

from course_kit.mark.files import exercises
from course_lib import work
from course_lib.exercises.problem import Problem, Question
from course_lib.exercises.progress import LESSONS
from course_lib.exercises.questions import Build, Choice, Number
from course_lib.work.records import Record, Work, encode


def _answer(question: Question, skill: float, random: Random) -> object:
    if isinstance(question, Build):
        data = question.example if random.random() < skill else question.start
        return {"arguments": dict(zip(["x", "y"] if data[1:] else ["counts"], data, strict=True))}
    if isinstance(question, Choice) and random.random() > skill:
        return random.randint(1, len(question.options))
    if isinstance(question, Number) and random.random() > skill:
        return random.choice([random.random(), *(slip.value for slip in question.mistakes)])
    return question.key


def _done(problems: dict[str, Problem], student: int) -> Iterator[Record]:
    random = Random(student)
    skill, times = random.uniform(0.3, 0.9), (f"{student:05}-{i:05}" for i in count())
    for id in random.sample(list(problems), int(len(problems) * skill**0.3)):
        for _try in range(random.randint(1, 3)):
            if random.random() < 0.1:
                yield Record("opened", id, next(times), {"what": "solution"})
            asked = problems[id].questions.items()
            answers = {name: work.plain(_answer(q, skill, random)) for name, q in asked}
            fields = {"answers": answers, "marks": {}, "mistakes": {}}
            yield Record("attempt", id, next(times), fields)


def submissions(path: Path, students: int) -> None:
    """Moodle's ZIP for a made-up class that has worked through the ten lessons."""
    problems = exercises([lesson.id for lesson in LESSONS[:10]])
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for n in range(1, students + 1):
            name = f"Student {n}_{n}_assignsubmission_file/my-work.json"
            archive.writestr(name, encode(Work(_done(problems, n))))


def mark() -> Iterator[list[str]]:
    yield ["Students", "Seconds", "Against 120"]
    seconds = {}
    for students in 120, 1200:
        with tempfile.TemporaryDirectory() as folder:
            submissions(Path(folder, "class.zip"), students)
            course = [sys.executable, "-c", "from course_kit.cli import main; main()"]
            start = time.perf_counter()
            command = [*course, "mark", "class.zip", "--out", "marks"]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            seconds[students] = took = time.perf_counter() - start
        yield [f"{students:,}", f"{took:.1f}", f"{took / seconds[120]:.1f}×"]
