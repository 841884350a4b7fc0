"""Making the exam's four files, and saving all of them or none."""

from collections.abc import Callable, Sequence
from pathlib import Path

from course_kit.copies import refuse_taken, write_all
from course_kit.exam import moodle, pages, spreadsheet
from course_kit.exam.roster import Student
from course_kit.exam.variant import variants
from course_lib.exercises.generators import TOPICS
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
    title: str = "",
    minutes: int | None = None,
) -> None:
    """Write the files into `folder`. `progress` hears how many students are done."""
    if not seed.strip() or not seed.isprintable():
        raise DataError(_("A seed is one line of text. Give one, or leave --seed out."))
    if not (title := " ".join(title.split())).isprintable():
        raise DataError(_("The title has a character that cannot be printed. Type it again."))
    if minutes is not None and minutes < 1:
        raise DataError(_("--minutes takes a whole number from 1, such as 90."))
    refuse_taken(folder, FILES)
    topics, heading = list(dict.fromkeys(topics)), title or _("Regression and correlation")
    questions: dict[str, list[str]] = {}
    sheets, keys, rows = [], [pages.record(heading, seed, topics)], []
    for done, items in enumerate(variants(students, seed, topics), 1):
        sheets.append(pages.sheet(items, heading, minutes))
        keys.append(pages.key(items))
        rows += spreadsheet.rows(items, decimal)
        for item in items:
            if done == 1 or item.topic in TOPICS:  # an exercise is the same for everyone
                for category, question in moodle.questions(item).items():
                    questions.setdefault(category, []).append(question)
        progress(done)
    contents = [
        pages.page(heading, sheets),
        pages.page(_("Exam key"), keys),
        spreadsheet.table(rows, decimal),
        moodle.quiz(title or folder.name or _("Exam"), questions),
    ]
    try:
        write_all(folder, dict(zip(FILES, contents, strict=True)))
    except OSError as error:
        message = _("The exam could not be written to {folder}: {cause}. Name another folder.")
        raise DataError(message.format(folder=folder, cause=error.strerror)) from None
