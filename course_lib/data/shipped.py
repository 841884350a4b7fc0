"""The data sets that come with the course. Their sources are in docs/data.md."""

import csv
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from course_lib.inputs import Variable
from course_lib.text import language, listing, quoted, refusal

if TYPE_CHECKING:
    import pandas as pd

_FOLDER = Path(__file__).parent
_ABOUT = yaml.safe_load((_FOLDER / "sets.yaml").read_bytes())


def data_sets() -> dict[str, dict[str, Variable]]:
    """What each column of each data set is called, in the course's language."""
    translated = language().messages.gettext
    return {
        name: {column: Variable(*map(translated, said.values())) for column, said in about.items()}
        for name, about in _ABOUT.items()
    }


def _file(name: str) -> Path:
    if not isinstance(name, str) or name not in _ABOUT:
        raise refusal("no such data set", name=quoted(name), names=listing(_ABOUT))
    return _FOLDER / f"{name}.csv"


def columns(name: str) -> dict[str, list[Any]]:
    """A data set as lists, with None for a missing value. Labs read it so, without pandas."""
    rows = csv.reader(_file(name).read_text(encoding="utf-8").splitlines())
    return {
        head: [None if not cell else float(cell) if cell[0].isdigit() else cell for cell in cells]
        for head, *cells in zip(*rows, strict=True)
    }


def load(name: str) -> "pd.DataFrame":
    """A new copy of "anscombe", "berkeley", "crime", "engel", "galton" or "penguins".

    Its columns carry their names and units into pictures and sentences.
    """
    import pandas as pd

    frame = pd.read_csv(_file(name), encoding="utf-8")
    labels: dict[str, dict[str, object]] = frame.attrs.setdefault("labels", {})
    for column, variable in data_sets()[name].items():
        labels[column] = {"name": variable.name}
        if (values := frame[column]).dtype.kind in "if":
            limits = [float(values.min()), float(values.max())]
            labels[column] |= {"unit": variable.unit, "range": limits}
    return frame.copy()  # pandas 2 keeps the columns just read, with the labels as they were then
