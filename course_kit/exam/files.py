"""Making the exam's four files, and saving all of them or none."""

from collections.abc import Callable, Sequence
from pathlib import Path

from course_kit.copies import refuse_taken, write_all
from course_kit.exam import moodle, pages, spreadsheet
from course_kit.exam.roster import Student
from course_kit.exam.variant import topic_name, variant
from course_lib.inputs import DataError
from course_lib.text import _

FILES = ("sheets.html", "key.html", "answers.csv", "moodle.xml")


def write_exam(
    students: Sequence[Student],
    seed: str,
    topics: Sequence[str],
    folder: Path,
    decimal: str = ".",
    progress: Callable[[int], object] = lambda done: None,
) -> None:
    """Write the files into `folder`. `progress` hears how many students are done."""
    if not seed.strip() or not seed.isprintable():
        raise DataError(_("A seed is one line of text. Give one, or leave --seed out."))
    refuse_taken(folder, FILES)
    questions: dict[str, list[str]] = {topic: [] for topic in topics}
    sheets, keys, rows = [], [pages.record(seed, list(questions))], []
    for done, student in enumerate(students, 1):
        items = variant(student, seed, list(questions))
        sheets.append(pages.sheet(items))
        keys.append(pages.key(items))
        rows += spreadsheet.rows(items, decimal)
        for item in items:
            questions[item.topic].append(moodle.question(item))
        progress(done)
    contents = [
        pages.page(_("Regression and correlation"), sheets),
        pages.page(_("Exam key"), keys),
        spreadsheet.table(rows, decimal),
        moodle.quiz(folder.name or _("Exam"), {topic_name(t): q for t, q in questions.items()}),
    ]
    try:
        write_all(folder, dict(zip(FILES, contents, strict=True)))
    except OSError as error:
        message = _("The exam could not be written to {folder}: {cause}. Name another folder.")
        raise DataError(message.format(folder=folder, cause=error.strerror)) from None
