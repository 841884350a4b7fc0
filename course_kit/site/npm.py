"""Pinned packages from npm, fetched once for each user."""

import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from course_lib.text import DataError, _


def package(pin: str) -> Path:
    """The unpacked folder of "name@version". None of its scripts is run."""
    cache = user_cache_path("regression-course", appauthor=False, ensure_exists=True)
    folder = cache / pin.replace("/", "-")
    with FileLock(cache / "lock"), tempfile.TemporaryDirectory(dir=cache) as work:
        if not folder.exists():
            _fetch(pin, work)
            with tarfile.open(next(Path(work).glob("*.tgz"))) as archive:
                archive.extractall(work, filter="data")
            Path(work, "package").rename(folder)
    return folder


def _fetch(pin: str, folder: str) -> None:
    if not (npm := shutil.which("npm")):
        message = _("The website needs npm. Install Node.js, which includes it, and try again.")
        raise DataError(message)
    command = [npm, "pack", "--ignore-scripts", "--loglevel=error", pin]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        message = _("npm could not fetch {package}. The first build needs the network.")
        raise DataError(f"{message.format(package=pin)}\n{done.stderr.strip()}")
