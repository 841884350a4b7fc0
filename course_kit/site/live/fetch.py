"""Pinned packages from npm and pip, fetched once into the user's cache."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from course_lib.text import DataError, refusal, say

PYODIDE = "pyodide@314.0.8"
# Wheels must suit that version's Python and its ABI.
PLATFORM = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"]
WHEELS = ["numpy==2.6.0", "lazy-loader==0.6", "latex2mathml==3.81.1", "mistune==3.4.0"]
CACHE = user_cache_path("regression-course")


def npm_package(name: str) -> Path:
    """The folder of an unpacked package, such as "pyodide@314.0.8". None of its scripts is run."""

    def fetch(folder: Path) -> None:
        if not (npm := shutil.which("npm")):
            raise refusal("needs npm")
        _run(name, [npm, "pack", "--ignore-scripts", name], folder)
        (archive,) = folder.glob("*.tgz")
        shutil.unpack_archive(archive, folder, filter="data")
        archive.unlink()

    return _cached(name, fetch) / "package"


def wheel(name: str) -> Path:
    """The file of a wheel for Pyodide, such as "numpy==2.6.0"."""
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", *PLATFORM]
    folder = _cached(f"{name}-{PYODIDE}", lambda folder: _run(name, [*pip, name], folder))
    return next(folder.glob("*.whl"))


def _cached(name: str, fetch: Callable[[Path], None]) -> Path:
    """A folder gets its name only once it is whole, so a broken download is never used."""
    folder = CACHE / name.replace("/", "-")
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / "lock"), tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        if not folder.exists():
            (part := Path(scratch, "part")).mkdir()
            fetch(part)
            part.rename(folder)
    return folder


def _run(name: str, command: list[str], folder: Path) -> None:
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if run.returncode:
        raise DataError(f"{say('package not fetched', package=name)}\n{run.stderr.strip()}")
