"""The files that were handed in, and whose each one is."""

import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from course_kit.exam.roster import Student
from course_lib.text import DataError, _, listing, number, quoted, refusal, say
from course_lib.work.records import NewerFormat, Work, decode, salvage

MOST_BYTES = 5_000_000  # a student who has done everything has a tenth of this
# Moodle names a folder, or begins a file's name, with the student's name and a number.
_MOODLE = re.compile(r"(?P<name>.*)_(?P<id>\d+)_assignsubmission_")
_ANYONES = re.compile(
    r"[ _-]*my[ _-]?(work|course)(-website)?(-damaged-\w+| ?\(\d+\)| \d)?[ _-]*", re.I
)
_UNREADABLE = OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error


class File(NamedTuple):
    parts: tuple[str, ...]
    path: Path | zipfile.Path

    def __str__(self) -> str:
        return "/".join(self.parts)


class Sender(NamedTuple):
    """What the files' names say of a student. Moodle's number holds for one assignment only."""

    name: str
    participant: str = ""

    @property
    def student(self) -> Student:
        if self.participant:
            return Student(_("Participant {n}").format(n=self.participant), self.name)
        return Student(self.name)


@contextmanager
def opened(place: Path) -> Iterator[dict[Sender, list[File]]]:
    """The files in a folder or a ZIP file, by sender. Nothing is unpacked."""
    if place.is_dir():
        paths = (path for path in place.rglob("*") if path.is_file())
        yield _by_sender([File(path.relative_to(place).parts, path) for path in paths])
        return
    try:
        archive = zipfile.ZipFile(place)
    except _UNREADABLE:
        raise refusal("no folder or ZIP", path=quoted(place)) from None
    with archive:
        root, names = zipfile.Path(archive), {n for n in archive.namelist() if n[-1:] != "/"}
        yield _by_sender([File(tuple(re.split(r"[/\\]", n)), root / n) for n in names])


def _by_sender(files: list[File]) -> dict[Sender, list[File]]:
    files = [f for f in files if not any(part.startswith((".", "__MACOSX")) for part in f.parts)]
    if not files:
        raise refusal("no hand-ins")
    levels = zip(*(file.parts[:-1] for file in files), strict=False)
    around = len(list(takewhile(lambda folders: len(set(folders)) == 1, levels)))
    found = defaultdict(list)
    for file in sorted(files, key=str):
        found[_sender(file.parts, around)].append(file)
    return found


def _sender(parts: tuple[str, ...], around: int) -> Sender:
    """Moodle's name, or else the path without the folders `around` all, and without my-work."""
    for part in parts:
        if moodle := _MOODLE.match(part):
            return Sender(moodle["name"], moodle["id"])
    if not parts[-1].lower().endswith(".json") and len(parts) > around + 1:
        return Sender(parts[around])  # the rest of a student's folder
    words = (_ANYONES.sub("", part) for part in (*parts[around:-1], Path(parts[-1]).stem))
    return Sender("/".join(filter(None, words)) or "/".join(parts))


def read(files: list[File]) -> tuple[Work | None, list[str]]:
    """One student's work, if any file holds some, and what was wrong with the files."""
    works, notes, others = [], [], []
    for file in files:
        try:
            with file.path.open("rb") as stream:
                content = stream.read(MOST_BYTES + 1)
        except _UNREADABLE:
            notes.append(say("hand-in not opened", file=quoted(file)))
            continue
        if len(content) > MOST_BYTES:
            notes.append(say("hand-in too large", file=quoted(file), most=number(MOST_BYTES / 1e6)))
            continue
        try:
            works.append(decode(content))
        except NewerFormat:
            notes.append(say("hand-in is newer", file=quoted(file)))
        except DataError:
            if b'"records"' in content[:100] and (rest := salvage(content)).records:
                works.append(rest)
                notes.append(say("hand-in damaged", file=quoted(file)))
            else:
                others.append(quoted(file))
    if others:
        notes.append(say("other files", files=listing(others, 3)))
    if len(works) > 1:
        notes.append(say("hand-ins merged"))
    return Work(r for work in works for r in work.records) if works else None, notes
