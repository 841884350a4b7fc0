"""What a student has done. It is kept only where a person works in a notebook.

`read()` gives a `Work`, with `answers(id)`, `opened(id)` and `of("attempt", id)`.
Recording never raises. If it fails, `notice()` has a sentence for the student.
"""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from course_lib.work.records import STATES, Place, Record, Work, now

LONGEST_LAB = 20_000  # characters; a longer lab, given as an answer, is kept as its numbers


class Store:
    """Where the work lives. Here it lasts as long as Python runs; a subclass keeps it longer."""

    def __init__(self) -> None:
        self.work, self.notice, self.here = Work(), "", Place()

    def read(self) -> Work:
        return self.work

    def add(self, work: Work) -> None:
        self.work |= work

    def place(self) -> Place:
        return self.here

    def has(self, place: Place) -> bool:
        return True


class Marked(Protocol):
    @property
    def status(self) -> str: ...
    @property
    def mistakes(self) -> Sequence[str]: ...


_store: Store | None = None
_since = _sitting = ""


def use(store: Store | None) -> None:
    """Keep the work here from now on. With None, the student's file is looked for again."""
    global _store, _sitting
    _store, _sitting = store, secrets.token_hex(4)


def store() -> Store | None:
    if _store is None:
        from course_lib.work.file import students_file

        use(students_file())
    return _store


def hide_earlier(hidden: bool = True) -> None:
    """For a lecture: `read` leaves out what was done until now. New work is still kept."""
    global _since
    _since = now() if hidden else ""


def read() -> Work:
    work = kept.read() if (kept := store()) else Work()
    return Work(r for r in work.records if r.at >= _since) if _since else work


def notice() -> str:
    """Why the work is not being saved, or what became of a damaged file. Usually empty."""
    return kept.notice if (kept := store()) else ""


def record(kind: str, id: str, **fields: Any) -> None:
    if kept := store():
        at = now()
        if kind in STATES:  # the new state must win even if the clock was put back
            at = max([at, *(r.at for r in kept.read().records if r.id == id)])
        kept.add(Work([Record(kind, id, at, fields)]))


def record_attempt(id: str, answers: Mapping[str, object], marks: Mapping[str, Marked]) -> None:
    """Answers that were checked. The same ones again count once, and blank ones not at all."""
    given = {name: mark for name, mark in marks.items() if mark.status != "blank"}
    if given and store():
        record(
            "attempt",
            id,
            answers={name: plain(answers.get(name)) for name in given},
            marks={name: str(mark.status) for name, mark in marks.items()},
            mistakes={name: list(mark.mistakes) for name, mark in given.items() if mark.mistakes},
        )


def record_draft(id: str, answers: Mapping[str, object]) -> None:
    """What a form holds now, checked or not. It replaces only this sitting's earlier draft."""
    others = (r for r in read().records if r.id == id and r.fields.get("sitting") != _sitting)
    emptied = dict.fromkeys(Work(others).answers(id), "")
    held = {name: plain(answer) for name, answer in answers.items() if answer != ""}
    record("draft", id, answers=emptied | held, sitting=_sitting)


def record_opened(id: str, what: str) -> None:
    """`what` is "hint 1", "hint 2", … or "solution"."""
    record("opened", id, what=what)


def plain(answer: Any) -> Any:
    """An answer as plain data. A lab is its call's arguments, and any other object its text."""
    if isinstance(answer, list | tuple):
        return [plain(item) for item in answer]
    if isinstance(answer, dict):
        return {str(name): plain(item) for name, item in answer.items()}
    if isinstance(answer, int) and answer.bit_length() > 1024:  # too long for Python to print
        return "inf"
    if isinstance(answer, str | int | None) or (isinstance(answer, float) and answer - answer == 0):
        return answer
    if hasattr(type(answer), "arguments"):
        if hasattr(answer, "cloud") and len(answer.x) > LONGEST_LAB:  # known without listing them
            return str(answer)
        lab = {"lab": type(answer).__name__, "arguments": plain(answer.arguments())}
        return lab if len(str(lab)) <= LONGEST_LAB else str(answer)
    return plain(answer.item()) if getattr(answer, "size", 0) == 1 else str(answer)
