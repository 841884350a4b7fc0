"""A lecturer's own exercises: files in the bank's format, beside the notebooks."""

import re
from contextlib import suppress
from pathlib import Path

from course_lib.exercises import bank
from course_lib.exercises.fields import Field
from course_lib.exercises.surprises import read_entries
from course_lib.text import refusal, say

# Only a list with ids is taken for exercises, so other YAML files may lie in the same folder.
_LIST = re.compile(r"(?:(?:#.*|---.*| *)\n)* *- ")
_ID = re.compile(r"""(?m)(?:^[ -]*|[{,] *)id: *["']?([\w.-]+)""")


def files(folder: Path | None = None) -> dict[Path, list[str]]:
    """Those in the notebook's folder, then in all the course's; and the ids that each mentions."""
    here = folder or Path.cwd()
    paths = sorted(here.glob("*.y*ml"))
    for lessons in (here / "notebooks", here, *here.parents):
        with suppress(OSError):
            if (lessons / "0_start_here.ipynb").exists() and lessons.name != "uk":
                paths += sorted(lessons.rglob("*.y*ml"))
                break
    found = {}
    for path in paths:
        with suppress(OSError):
            text = path.read_text("utf-8-sig", "replace")
            if ".ipynb_checkpoints" not in path.parts and _LIST.match(text):
                found[path] = _ID.findall(text)
    return {path: ids for path, ids in found.items() if ids}


def entries(path: Path) -> dict[str, Field]:
    """An id that only looks like the course's is refused too: a later version may use it."""
    found = read_entries(path)
    for id, entry in found.items():
        if (name := id.rpartition("-")[0] or id) in bank.sets():
            raise entry["id"].fault(say("entry id shipped", name=name))
    return found


def entry(id: str) -> Field | None:
    """From the nearest file that has it. A fault in any other file does not matter."""
    homes = [path for path, ids in files().items() if id in ids]
    if twice := [path for path in homes[1:] if path.parent == homes[0].parent]:
        raise refusal("entry id in two files", homes[0].name, twice[0].name, id=id)
    return entries(homes[0]).get(id) if homes else None
