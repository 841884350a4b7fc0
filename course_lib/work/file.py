"""The work as a file in the student's folder, which several kernels share."""

import os
import sys
import threading
from hashlib import sha256
from pathlib import Path
from typing import Any

from filelock import FileLock

from course_lib.text import DataError, languages, say
from course_lib.work import Store
from course_lib.work.records import NewerFormat, Place, Work, decode, encode, salvage

NAME = "my-work.json"
DOWNLOADS = "my-work-website*.json"  # under a name of its own, it cannot replace the file
START_PAGE = "notebooks/0_start_here.ipynb"


class File(Store):
    """What cannot be written waits in memory, and goes in with the next write that succeeds."""

    def __init__(self, path: Path, notebook: str = "") -> None:
        self.path, self._notebook, self.notice = path, notebook, ""
        self._content, self._stored, self._waiting = b"", Work(), Work()
        self._remark, self._turn, self._downloads = "", threading.RLock(), set[bytes]()

    def read(self) -> Work:
        with self._turn:
            self._take_downloads()
            try:
                self._load()
            except (OSError, DataError, NewerFormat):
                self.add(Work())  # mends the file, or leaves a notice
            return self._stored | self._waiting if self._waiting.records else self._stored

    def add(self, work: Work) -> None:
        with self._turn:
            self._waiting |= work
            try:
                with FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=2):
                    self._merge()
                self.notice = self._remark
            except NewerFormat:
                self.notice = say("work is newer", file=self.path)
            except OSError:
                self.notice = say("work not saved", file=self.path)

    def place(self) -> Place:
        """The cell that is running."""
        return Place(self._notebook, _request().get("metadata", {}).get("cellId", ""))

    def has(self, place: Place) -> bool:
        """Whether that notebook is still there, with that cell in it."""
        notebook = self.path.parent / place.notebook
        try:
            return notebook.is_file() and place.cell.encode() in notebook.read_bytes()
        except (OSError, ValueError):
            return False

    def _take_downloads(self) -> None:
        """Merges the work that the student has brought from the website."""
        folder = self.path.parent
        for path in [*folder.glob(DOWNLOADS), *folder.glob(f"notebooks/{DOWNLOADS}")]:
            try:
                if (content := path.read_bytes()) not in self._downloads:
                    self._downloads.add(content)
                    self.add(decode(content))
            except (OSError, DataError, NewerFormat):
                self.notice = self._remark = say("download not merged", file=path)

    def _load(self) -> None:
        content = self.path.read_bytes() if self.path.exists() else b""
        if content != self._content:
            self._stored, self._content = decode(content) if content else Work(), content

    def _merge(self) -> None:
        try:
            self._load()
        except DataError:
            damaged = self.path.read_bytes()
            name = f"{self.path.stem}-damaged-{sha256(damaged).hexdigest()[:8]}"
            write_whole(aside := self.path.with_stem(name), damaged)
            self._stored, self._content = self._stored | salvage(damaged), b""
            self._remark = say("work set aside", file=aside)
        merged = self._stored | self._waiting
        if (content := encode(merged)) != self._content:
            write_whole(self.path.resolve(), content)
        self._content, self._stored, self._waiting = content, merged, Work()


def write_whole(path: Path, content: bytes) -> None:
    """Whenever the program or the machine stops, the file is the old one or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        part.write_bytes(content)
        with part.open("ab") as written:
            os.fsync(written.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def _shell() -> Any:
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def _request() -> dict[str, Any]:
    """The message that the kernel is answering. Outside a kernel it is empty."""
    return dict(_shell().kernel.get_parent()) if hasattr(_shell(), "kernel") else {}


def students_file() -> File | None:
    """The file, if this is a kernel with a person at it."""
    # nbval, nbconvert and the like say that nobody is there to answer `input()`.
    if not _request() or not _request()["content"].get("allow_stdin", True):
        return None
    names = _shell().user_ns  # in which VS Code and Jupyter each name the notebook
    in_jupyter = Path(_shell().starting_dir, Path(names.get("__session__") or "Untitled").name)
    notebook = Path(names.get("__vsc_ipynb_file__", in_jupyter)).resolve()
    folder = course_folder(notebook.parent)
    return File(folder / NAME, notebook.relative_to(folder).as_posix())


def course_folder(folder: Path) -> Path:
    """The student's folder, from that of a notebook."""
    for above in (folder, *folder.parents):
        if os.path.exists(above / START_PAGE):  # noqa: PTH110 (pathlib raises if it may not look)
            return above
    while folder.name in ("further", *languages()):  # the lessons alone, under any name
        folder = folder.parent
    return folder
