"""Which cells of a notebook come alive on the website, and what the browser needs to run them."""

import ast
import builtins
import json
import symtable
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from course_lib.exercises.bank import own

Cell = dict[str, Any]
Kind = Literal["lab", "form", "progress", "text"]
KINDS: dict[str, Kind] = {"exercise": "form", "practice": "form", "progress": "progress"}
AT_HAND = {"cl", "np", *vars(builtins)}


class Live(NamedTuple):
    """A `lab`, a `form`, the `progress` page, or the `text` that code makes of a lab's data."""

    kind: Kind
    call: dict[str, Any]

    @property
    def hides_code(self) -> bool:
        return self.kind != "text"

    @property
    def attributes(self) -> dict[str, str]:
        """For the element that holds all the cell's outputs, and nothing else. They are not yet
        escaped. The script hides that element's children once it has a live view to add to them.
        """
        return {
            "data-live": self.kind,
            "data-cell": self.call["cell"],
            "data-labs": " ".join(self.call.get("labs", {}).values()),
            "data-call": json.dumps(self.call, ensure_ascii=False),
        }


def live_cells(notebook: dict[str, Any], path: str, files: Sequence[Path] = ()) -> dict[str, Live]:
    """The live cells by id. Nothing is run: a lab's stored output holds its class and arguments.

    `path` leads from the course's folder, as "notebooks/uk/further/3_interactions.ipynb".
    Pass the notebook without the cells that the site leaves out. `files` hold the lecturer's own
    exercises, each of which travels with the cell that names it.
    """
    entries = {id: e.value for file in reversed(files) for id, e in own.entries(file).items()}
    found: dict[str, Live] = {}
    labs: dict[str, str] = {}  # the id of the cell that made each variable's lab
    for cell in notebook["cells"]:
        if cell["cell_type"] != "code":
            continue
        source, place = "".join(cell["source"]), {"notebook": path, "cell": cell["id"]}
        try:
            statements, (used, assigned) = ast.parse(source).body, _names(source)
        except SyntaxError:  # such as IPython's magics
            continue
        shown = ast.unparse(statements[-1]) if statements else ""
        lab, function = _lab(cell), shown.partition("(")[0].removeprefix("cl.")
        if lab:
            found[cell["id"]] = Live("lab", place | lab)
        elif function in KINDS and used <= AT_HAND:
            posed = {id: entry for id, entry in entries.items() if repr(id) in shown}
            found[cell["id"]] = Live(KINDS[function], place | {"source": source, "own": posed})
        elif used & set(labs) and used <= AT_HAND | set(labs) and _is_text(cell):
            named = {name: labs[name] for name in sorted(used - AT_HAND)}
            found[cell["id"]] = Live("text", place | {"source": source, "labs": named})
        labs = {name: id for name, id in labs.items() if name not in assigned}
        if lab and shown.isidentifier():
            labs[shown] = cell["id"]
    return found


def _names(source: str) -> tuple[set[str], set[str]]:
    """The variables that the code takes from earlier cells, and those that it sets."""
    scopes = [symtable.symtable(source, "cell", "exec")]
    for scope in scopes:
        scopes += scope.get_children()
    assigned = {symbol.get_name() for symbol in scopes[0].get_symbols() if symbol.is_local()}
    read = {s.get_name() for scope in scopes for s in scope.get_symbols() if s.is_global()}
    return read - assigned, assigned


def _lab(cell: Cell) -> dict[str, Any] | None:
    calls = [out.get("metadata", {}).get("course_lib", {}).get("call") for out in cell["outputs"]]
    return json.loads(calls[0]) if len(calls) == 1 and calls[0] else None


def _is_text(cell: Cell) -> bool:
    """The browser has no matplotlib to draw with, and no pandas for a table in HTML."""
    sorts = {sort for output in cell["outputs"] for sort in output.get("data", {})}
    return sorts <= {"text/plain", "text/markdown"}
