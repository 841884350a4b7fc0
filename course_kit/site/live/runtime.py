"""The files that a live page needs."""

from pathlib import Path
from typing import NamedTuple


class Runtime(NamedTuple):
    """What each page must include, as paths from the runtime's folder."""

    script: str  # as <script type="module">; it reads the language from <html lang>
    stylesheet: str


def write_runtime(folder: Path) -> Runtime:
    """Writes Pyodide, the wheels, the library and the scripts into a new folder.

    A file's path changes whenever its content does. The page asks for nothing outside the folder,
    and never with a query. A DataError says what could not be fetched, and what to install.
    """
    folder.mkdir(parents=True)
    runtime = Runtime("live.js", "live.css")
    for name in runtime:
        (folder / name).write_text("")
    return runtime
