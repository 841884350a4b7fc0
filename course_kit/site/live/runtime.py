"""The files that a live page needs."""

import io
import json
import pickle
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import yaml

from course_kit.site.folder import versioned
from course_kit.site.live.fetch import PYODIDE, WHEELS, npm_package, wheel
from course_lib import text
from course_lib.exercises.bank import own
from course_lib.labs.core.encode import COLOURS

Files = dict[str, bytes]  # by path

HERE, LIBRARY = Path(__file__).parent, Path(text.__file__).parent
PAGES = [LIBRARY / "labs/core/page", HERE / "page"]
# Where the browser finds each of its own files. Two stand in for what it cannot have.
MODULES = {name: name for name in ("tab.py", "words/site.yaml", "yaml.py")}
MODULES["tails.py"] = "course_lib/stats/tails.py"


def write_runtime(folder: Path, exercises: Sequence[Path] = ()) -> list[str]:
    """Writes Pyodide, the wheels, the library and the scripts into a new folder.

    It gives the paths, from there, of the script and the stylesheet that each page must include.
    `exercises` are the lecturer's own files, which the progress page lists.
    """
    python, course = _python(), _course(exercises)
    fetched = (data for name, data in (python | course).items() if name.endswith((".zip", ".wasm")))
    # Python has a folder of its own, so that an edited lesson does not cost its download again.
    settings = {"python": _write(folder / "python", python), "bytes": sum(map(len, fetched))}
    settings["words"] = {code: _words(code) for code in text.languages()}
    course["live.js"] = (
        'import { start } from "./course_kit/site/live/page/live.js";\n'
        f"start(import.meta.url, {json.dumps(settings)});\n"
    ).encode()
    name = _write(folder / "course", course)
    return [f"{name}/live.js", f"{name}/live.css"]


def _write(folder: Path, files: Files) -> str:
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return versioned(folder)


def _words(code: str) -> dict[str, str]:
    translate = text.language_named(code).messages.gettext
    return {name: translate(english) for name, english in text.words_beside(__file__).items()}


def _python() -> Files:
    """Pyodide and the wheels. Scripts end in .js, since not every host knows .mjs."""
    pyodide, packages = npm_package(PYODIDE), Files()
    for name in WHEELS:
        with ZipFile(wheel(name)) as archive:
            packages |= {path: archive.read(path) for path in archive.namelist() if _needed(path)}
    whole = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]
    files = {name: (pyodide / name).read_bytes() for name in whole}
    files |= {f"{n}.js": (pyodide / f"{n}.mjs").read_bytes() for n in ("pyodide", "pyodide.asm")}
    return files | {"packages.zip": _zipped(packages)}


def _needed(name: str) -> bool:
    """Tests, type stubs and what compiles extensions are half of NumPy's wheel."""
    path = PurePosixPath(name)
    spare = {"tests", "f2py", "include"} & set(path.parts) or path.suffix in (".pyi", ".a")
    return not spare and not name.endswith("/")


def _course(exercises: Sequence[Path]) -> Files:
    """The scripts keep their places, so that they import each other as they do here."""
    scripts = [path for page in PAGES for path in page.glob("*.js")]
    files = {path.relative_to(LIBRARY.parent).as_posix(): path.read_bytes() for path in scripts}
    sheets = [PAGES[0] / "lab.css", PAGES[0] / "form.css", PAGES[1] / "live.css"]
    files["live.css"] = b"".join([*(path.read_bytes() for path in sheets), COLOURS.encode()])
    ids = {path.name: list(own.entries(path)) for path in exercises}
    return files | {"course.zip": _zipped(_library() | {"own.json": json.dumps(ids).encode()})}


def _library() -> Files:
    """Its YAML and PO files are parsed here, as that would take a phone many seconds."""
    files = Files()
    paths = {path.relative_to(LIBRARY.parent).as_posix(): path for path in LIBRARY.rglob("*")}
    paths |= {to: HERE / "browser" / name for name, to in MODULES.items()}
    for name, path in paths.items():
        if path.suffix in (".py", ".pyi", ".csv"):
            files[name] = path.read_bytes()
        elif path.suffix == ".yaml":
            files[name] = pickle.dumps(yaml.load(path.read_bytes(), text.OWN_YAML))
    files["languages"] = pickle.dumps({code: text.compiled(code) for code in text.languages()[1:]})
    return files


def _zipped(files: Files) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    with ZipFile(written := io.BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return written.getvalue()
