"""The work as a file in the student's folder, which several kernels share."""

import os
import shutil
import sys
import threading
from pathlib import Path

from filelock import FileLock

from course_lib.text import DataError, languages, say
from course_lib.work.records import NewerFormat, Work, decode, encode, now, salvage

NAME = "my-work.json"
START_PAGE = "notebooks/0_start_here.ipynb"


class File:
    """What cannot be written waits in memory, and goes in with the next write that succeeds."""

    def __init__(self, path: Path) -> None:
        self.path, self.notice = path, ""
        self._content, self._stored, self._waiting = b"", Work(), Work()
        self._set_aside, self._turn = "", threading.RLock()

    def read(self) -> Work:
        with self._turn:
            try:
                self._load()
            except (OSError, DataError, NewerFormat):
                self.add(Work())  # mends the file, or leaves a notice
            return self._stored | self._waiting

    def add(self, work: Work) -> None:
        with self._turn:
            self._waiting |= work
            try:
                with FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=2):
                    self._merge()
                self.notice = self._set_aside
            except NewerFormat:
                self.notice = say("work_is_newer", file=self.path)
            except OSError:
                self.notice = say("work_not_saved", file=self.path)

    def _load(self) -> None:
        content = self.path.read_bytes() if self.path.exists() else b""
        if content != self._content:
            self._stored, self._content = decode(content) if content else Work(), content

    def _merge(self) -> None:
        try:
            self._load()
        except DataError:
            aside = self.path.with_stem(f"{self.path.stem}-damaged-{now().replace(':', '')}")
            shutil.copyfile(self.path, aside)
            self._stored, self._content = self._stored | salvage(aside.read_bytes()), b""
            self._set_aside = say("work_set_aside", file=aside)
        merged = self._stored | self._waiting
        if (content := encode(merged)) != self._content:
            # Whenever the kernel or the machine stops, the file is the old one or the new one.
            part = self.path.with_name(f".{self.path.name}.part")
            with part.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            part.replace(self.path.resolve())
        self._content, self._stored, self._waiting = content, merged, Work()


def students_file() -> File | None:
    """The file, if this is a kernel with a person at it."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is None or not hasattr(shell, "kernel"):
        return None
    # nbval, nbconvert and the like say that nobody is there to answer `input()`.
    if not shell.kernel.get_parent().get("content", {}).get("allow_stdin", True):
        return None
    in_vs_code = shell.user_ns.get("__vsc_ipynb_file__")
    return File(course_folder(Path(in_vs_code).parent if in_vs_code else shell.starting_dir) / NAME)


def course_folder(start: str | Path) -> Path:
    """The student's folder, from that of a notebook."""
    folder = Path(start).absolute()
    for above in (folder, *folder.parents):
        if os.path.exists(above / START_PAGE):  # noqa: PTH110 (pathlib raises if it may not look)
            return above
    while folder.name in ("further", *languages()):  # the lessons alone, under any name
        folder = folder.parent
    return folder
