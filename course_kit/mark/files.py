"""Marking a class, and saving both files or neither."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from course_kit.copies import refuse_taken, write_all
from course_kit.exam.roster import Student
from course_kit.mark import gradebook, handins
from course_kit.mark.outcomes import Result
from course_kit.mark.report import report
from course_lib.exercises import bank, entry, find
from course_lib.exercises.bank import own
from course_lib.exercises.mixing import unmixed
from course_lib.exercises.problem import Problem
from course_lib.exercises.progress import LESSONS
from course_lib.text import DataError, _, listing, quoted

FILES = ("marks.csv", "report.html")


def exercises(names: Sequence[str]) -> dict[str, Problem]:
    """By id. A name is that of a set, a notebook, a file of one's own, or one exercise."""
    sets = {name: name for name in bank.sets()} | {n.notebook: n.exercises for n in LESSONS}
    files = {path.stem: path for path in reversed(own.files())}
    problems: dict[str, Problem] = {}
    for name in (name.strip() for text in names for name in text.split(",") if name.strip()):
        if lesson := sets.get(Path(name).name.removesuffix(".ipynb")):
            problems |= bank.problems(lesson)
        elif name in files or name.endswith((".yaml", ".yml")):
            found = own.entries(files.get(name, Path(name)))
            problems |= {id: entry.problem(fields) for id, fields in found.items()}
        else:
            problem = find(name)
            problems[unmixed(name)] = problem
    return problems


def write_marks(
    place: Path,
    names: Sequence[str],
    class_list: gradebook.ClassList | None,
    folder: Path,
    progress: Callable[[int, int], object] = lambda done, all: None,
) -> list[Result]:
    """Write the files into `folder`. With no `names`, the lessons that anyone worked on count."""
    refuse_taken(folder, FILES)
    sets = [exercises([name]) for name in names or [*bank.sets(), *map(str, own.files())]]
    problems = {id: problem for some in sets for id, problem in some.items()}
    with handins.opened(place) as senders:
        owners = class_list.owners(senders) if class_list else {s: s.student for s in senders}
        files = defaultdict[Student, list[handins.File]](list)
        for sender, sent in senders.items():
            files[owners.get(sender, sender.student)] += sent
        results = _marked(files, problems, progress)
    for stranger in senders.keys() - owners.keys():
        note = _("No one student of the class list has this name, so it is not in marks.csv.")
        results[stranger.student].notes.append(note)
    if not names:
        tried = {id for result in results.values() for id, _name in result.outcomes or ()}
        problems = {id: problems[id] for some in sets if tried & set(some) for id in some}

    marked = [student for student, result in results.items() if result.outcomes is not None]
    listed = class_list.students if class_list else marked
    known = {student: results[student] for student in owners.values()}
    rows = [known.get(student, Result(student)) for student in listed]
    absent = [student for student in listed if student not in known] if class_list else None
    marks = gradebook.table(rows, problems, class_list.worksheet if class_list else None)
    contents = marks, report(list(results.values()), absent, problems)
    try:
        write_all(folder, dict(zip(FILES, contents, strict=True)))
    except OSError as error:
        message = _("The marks could not be written to {folder}: {cause}. Name another folder.")
        raise DataError(message.format(folder=folder, cause=error.strerror)) from None
    return list(results.values())


def _marked(
    files: dict[Student, list[handins.File]],
    problems: dict[str, Problem],
    progress: Callable[[int, int], object],
) -> dict[Student, Result]:
    results, starters = {}, defaultdict[bytes, list[Student]](list)
    for student, sent in files.items():
        work, notes = handins.read(sent)
        results[student] = result = Result(student, notes)
        if work:
            result.mark(work, problems)
            # Two students do not begin in the same millisecond.
            for first in work.records[:1]:
                starters[first.line].append(student)
        progress(len(results), len(files))
    for students in (students for students in starters.values() if len(students) > 1):
        names = listing(map(quoted, students), 5)
        for student in students:
            results[student].notes.append(
                _("These files began as copies of one file: {students}").format(students=names)
            )
    return results
