"""Marking a class, and saving both files or neither."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from course_kit.copies import refuse_taken, write_all
from course_kit.exam.roster import Student
from course_kit.mark import gradebook, handins
from course_kit.mark.outcomes import Result
from course_kit.mark.report import in_brief, report
from course_lib.exercises import bank, entry, find
from course_lib.exercises.bank import own
from course_lib.exercises.mixing import unmixed
from course_lib.exercises.problem import Problem
from course_lib.exercises.progress import LESSONS
from course_lib.text import listing, number, quoted, refusal, say

FILES = ("marks.csv", "report.html")


def exercises(names: Sequence[str]) -> dict[str, Problem]:
    """By id. A name is that of a set, a notebook, a file of one's own, or one exercise."""
    sets = {name: n.id for n in LESSONS for name in (n.id, Path(n.notebook).name)}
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
) -> list[str]:
    """Write the files into `folder`, and say what to look at.

    With no `names`, the lessons that anyone worked on count.
    """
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
        results[stranger.student].notes.append(say("not in the class"))
    tried = {id for result in results.values() for id in result.tries}
    others = sorted(id for id in tried - set(problems) if "/" not in id)  # practice is never set
    if others and tried.isdisjoint(problems):
        raise refusal("other work handed in", ids=listing(others))
    if not names:
        problems = {id: problems[id] for some in sets if tried & set(some) for id in some}

    marked = [student for student, result in results.items() if result.outcomes is not None]
    listed = class_list.students if class_list else marked
    known = {student: results[student] for student in owners.values()}
    rows = [known.get(student, Result(student)) for student in listed]
    absent = [student for student in listed if student not in known] if class_list else None
    marks = gradebook.table(rows, problems, class_list.worksheet if class_list else None)
    contents = marks, report(list(results.values()), absent, problems)
    write_all(folder, dict(zip(FILES, contents, strict=True)))
    said = [f"{result.student}: {note}" for result in results.values() for note in result.notes]
    said += [say("unknown exercises", ids=listing(others))] if others and not names else []
    graded = number(sum(row.outcomes is not None for row in rows))
    return [*said, in_brief(marked, problems), say("grades given", n=graded, all=number(len(rows)))]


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
            results[student].notes.append(say("copies of one file", students=names))
    return results
