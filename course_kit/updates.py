"""Bringing a student's copy of the course up to date, without losing any of their work."""

import hashlib
import json
import os
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import count
from pathlib import Path

from course_kit.copies import FOLDERS
from course_lib.text import refusal
from course_lib.work.file import write_whole

BACKUPS = "backups"
# A line for each version of a file that the folder was given: its fingerprint and its path.
GIVEN = ".given.txt"
GIVEN_BEFORE = Path(__file__).with_name("given.txt")  # by 0.1.0 and 0.2.0, which kept no such list


def fingerprint(path: Path) -> str:
    """Of a notebook, only what a person writes: running and saving it leaves this the same."""
    content = path.read_bytes()
    if path.suffix == ".ipynb":
        try:
            content = json.dumps(list(_written(content))).encode()
        except (ValueError, LookupError, TypeError, AttributeError):
            return "damaged"
    return hashlib.sha256(content).hexdigest()[:16]


def _written(notebook: bytes) -> Iterator[object]:
    for cell in json.loads(notebook)["cells"]:
        # Shift+Enter in the last cell adds an empty one, and the sidebar adds empty settings.
        if source := "".join(cell["source"]).strip():
            slide = cell["metadata"].get("slideshow", {}).get("slide_type", "")
            yield cell["cell_type"], source, slide, cell["metadata"].get("tags", [])


@dataclass
class Update:
    """One run over the `target` folder. Its lists say what was done."""

    source: Path
    target: Path
    added: list[Path] = field(default_factory=list)
    replaced: list[Path] = field(default_factory=list)
    beside: dict[Path, Path] = field(default_factory=dict)  # a changed file, and its new version

    def run(self) -> None:
        source, target = self.source.resolve(), self.target.resolve()
        if any(target.is_relative_to(source / name) for name in FOLDERS):
            raise refusal("folder of originals", folder=self.target)
        if source == target:
            return
        recorded = (target / GIVEN).exists()
        listed = target / GIVEN if recorded else GIVEN_BEFORE
        given, news = listed.read_text("utf-8", "replace").splitlines(), []
        for file in _course_files(source):
            versions = [line[:16] for line in given if line[17:] == file.as_posix()]
            current = fingerprint(source / file)
            # Without its own list, the folder may have been given any one of the versions.
            is_new = (versions[-1:] if recorded else versions) != [current]
            if not os.path.lexists(target / file):
                write_whole(target / file, (source / file).read_bytes())
                self.added.append(file)
            elif is_new:
                self._renew(file, current, versions)
            if is_new:
                news.append(f"{current} {file.as_posix()}")
        # Last, so that after an interruption the next run looks at every file again.
        if news:
            write_whole(target / GIVEN, "\n".join([*given, *news, ""]).encode())

    def _renew(self, file: Path, current: str, earlier: list[str]) -> None:
        """The new version takes the first of its names that holds nothing of the student's."""
        for name in _names(file):
            path = self.target / name
            if os.path.lexists(path):
                found = fingerprint(path) if path.is_file() else "not a file"
                if found == current:
                    return
                if found not in earlier or path.is_symlink():
                    continue
                # Without notebooks/, or the backup would pass for a course with its own work file.
                kept = self.backups.joinpath(*name.parts[1:])
                kept.parent.mkdir(parents=True, exist_ok=True)
                path.rename(kept)
            write_whole(path, (self.source / file).read_bytes())
            if name == file:
                self.replaced.append(file)
            else:
                self.beside[file] = name
            return

    @cached_property
    def backups(self) -> Path:
        """A new folder, which no other run shares."""
        (self.target / BACKUPS).mkdir(exist_ok=True)
        return Path(tempfile.mkdtemp(prefix=f"{date.today()}-", dir=self.target / BACKUPS))


def _course_files(source: Path) -> list[Path]:
    paths = (path for name in FOLDERS for path in (source / name).rglob("*") if path.is_file())
    files = (path.relative_to(source) for path in paths)
    return sorted(f for f in files if not any(p.startswith((".", "__pycache__")) for p in f.parts))


def _names(file: Path) -> Iterator[Path]:
    yield file
    yield file.with_stem(f"{file.stem}-new")
    yield from (file.with_stem(f"{file.stem}-new-{n}") for n in count(2))
