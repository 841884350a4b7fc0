"""The data sets that come with the course. Their sources are in docs/data.md."""

import csv
from pathlib import Path
from typing import TYPE_CHECKING, Any

from course_lib.inputs import DataError, Variable
from course_lib.text import _, listing, quoted

if TYPE_CHECKING:
    import pandas as pd


def data_sets() -> dict[str, dict[str, Variable]]:
    """What each column of each data set is called, in the course's language."""
    return {
        "anscombe": {"set": Variable(_("set")), "x": Variable("x"), "y": Variable("y")},
        "berkeley": {
            "department": Variable(_("department")),
            "sex": Variable(_("sex")),
            "decision": Variable(_("decision")),
            "count": Variable(_("number of applicants")),
        },
        "crime": {
            "state": Variable(_("state")),
            "urban": Variable(_("urban share"), "%"),
            "poverty": Variable(_("poverty rate"), "%"),
            "hs_grad": Variable(_("share who finished high school"), "%"),
            "single": Variable(_("share of families with no married couple"), "%"),
            "murder": Variable(_("murder rate"), _("per 100,000")),
            "violent": Variable(_("violent crime rate"), _("per 100,000")),
        },
        "engel": {
            "income": Variable(_("income"), _("francs")),
            "food": Variable(_("food spending"), _("francs")),
        },
        "penguins": {
            "species": Variable(_("species")),
            "island": Variable(_("island")),
            "bill_length_mm": Variable(_("bill length"), _("mm")),
            "bill_depth_mm": Variable(_("bill depth"), _("mm")),
            "flipper_length_mm": Variable(_("flipper length"), _("mm")),
            "body_mass_g": Variable(_("body mass"), _("g")),
            "sex": Variable(_("sex")),
        },
    }


def _file(name: str) -> Path:
    if not isinstance(name, str) or name not in data_sets():
        message = _("The course has no data set called {name}. Choose one of these: {names}.")
        raise DataError(message.format(name=quoted(name), names=listing(data_sets())))
    return Path(__file__).with_name(f"{name}.csv")


def columns(name: str) -> dict[str, list[Any]]:
    """A data set as lists, with None for a missing value. Labs read it so, without pandas."""
    rows = csv.reader(_file(name).read_text(encoding="utf-8").splitlines())
    return {
        head: [None if not cell else float(cell) if cell[0].isdigit() else cell for cell in cells]
        for head, *cells in zip(*rows, strict=True)
    }


def load(name: str) -> "pd.DataFrame":
    """A new copy of "anscombe", "berkeley", "crime", "engel" or "penguins".

    Its columns carry their names and units into pictures and sentences.
    """
    import pandas as pd

    frame = pd.read_csv(_file(name), encoding="utf-8")
    frame.attrs["labels"] = {
        column: _label(variable, frame[column]) for column, variable in data_sets()[name].items()
    }
    return frame


def _label(variable: Variable, values: "pd.Series[Any]") -> dict[str, object]:
    if values.dtype.kind not in "if":
        return {"name": variable.name}
    limits = [float(values.min()), float(values.max())]
    return {"name": variable.name, "unit": variable.unit, "range": limits}
