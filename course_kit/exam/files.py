"""Making the exam's four files, and saving all of them or none."""

from collections.abc import Callable, Sequence
from pathlib import Path

from course_kit.copies import refuse_taken, write_all
from course_kit.exam import moodle, pages, spreadsheet
from course_kit.exam.roster import Student
from course_kit.exam.variant import variants
from course_kit.printing import page
from course_lib.exercises.generators import TOPICS
from course_lib.text import _, refusal

FILES = ("sheets.html", "key.html", "answers.csv", "moodle.xml")


def write_exam(
    students: Sequence[Student],
    seed: str,
    topics: Sequence[str],
    folder: Path,
    decimal: str = ".",
    progress: Callable[[int, int], object] = lambda done, all: None,
    title: str = "",
    minutes: int | None = None,
) -> None:
    """Write the files into `folder`. `progress` hears how many students are done, of how many."""
    if not seed.strip() or not seed.isprintable():
        raise refusal("bad exam seed")
    if not (title := " ".join(title.split())).isprintable():
        raise refusal("bad exam title")
    if minutes is not None and minutes < 1:
        raise refusal("bad minutes")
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
        progress(done, len(students))
    contents = [
        page(heading, sheets, "exam/print.css"),
        page(_("Exam key"), keys, "exam/print.css"),
        spreadsheet.table(rows, decimal),
        moodle.quiz(title or folder.name or _("Exam"), questions),
    ]
    write_all(folder, dict(zip(FILES, contents, strict=True)))
