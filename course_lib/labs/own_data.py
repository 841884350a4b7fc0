"""The lab for a student's own table: read it, pick two columns, and get their analysis."""

import os
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

import pandas as pd

from course_lib.data.cells import Unsettled
from course_lib.data.reader import read_data
from course_lib.data.sources import Source
from course_lib.data.uploads import keep
from course_lib.inputs import DataError
from course_lib.labs.core.lab import Control, Lab, Screen, action, attempt, one_of, required
from course_lib.stats.anova import Anova
from course_lib.stats.chi_square import ChiSquare
from course_lib.stats.line import LineFit
from course_lib.stats.relation import is_numeric
from course_lib.text import _
from course_lib.views.report import Report
from course_lib.views.scene import Cell, Grid
from course_lib.views.source import call

if TYPE_CHECKING:
    from ipywidgets import VBox

MOST_PASTED = 20_000  # characters; more are kept as a file, since the code would have to hold them


class Reading(NamedTuple):
    """The arguments of `read_data`, and what came of them."""

    source: Source
    options: dict[str, Any]
    outcome: pd.DataFrame | DataError

    @classmethod
    def of(cls, source: Source, options: dict[str, Any]) -> "Reading":
        if isinstance(source, os.PathLike):
            source = os.fspath(source)
        elif isinstance(source, bytearray | memoryview):
            source = bytes(source)
        numbered: dict[str, Any] = options | {"numbered": True}
        try:
            return cls(source, options, read_data(source, **numbered))
        except DataError as error:
            return cls(source, options, error.with_traceback(None))


@dataclass(frozen=True, eq=False)
class Picks:
    """A table that was read, and the columns picked from it."""

    reading: Reading
    frame: pd.DataFrame
    x: str | None = None
    y: str | None = None
    categories: frozenset[str] = frozenset()  # columns whose numbers are only labels

    @cached_property
    def outcome(self) -> Report | str:
        """The report, or why there is none."""
        if self.frame.shape[1] < 2:
            return _("The table has one column, and an analysis needs two. Check how it was read.")
        if self.x is None or self.y is None:
            return _("Choose a column for X, the explanatory variable, and one for Y.")
        if self.x == self.y:
            return _("X and Y are the same column. Choose two different ones.")
        return attempt(Report.of, self.frame, self.x, self.y, self.categories)


class DataLab(Lab):
    """Upload, paste or name a file, and pick two columns. Other keywords go to `read_data`.

    `.data`, `.result` and `.cautions` are what is on screen now, and `.script` is the code that
    repeats the analysis. `categories` lists the columns whose numbers are only labels.
    """

    def __init__(
        self,
        source: Source | None = None,
        x: str | None = None,
        y: str | None = None,
        *,
        categories: tuple[str, ...] | list[str] | str = (),
        show_steps: bool = False,
        **options: Any,
    ) -> None:
        super().__init__()
        self.picks: Picks | None = None
        self.refused: Reading | None = None  # a later attempt, which leaves `picks` on screen
        self.show_steps = bool(show_steps)
        labels = frozenset([categories] if isinstance(categories, str) else categories)
        self._wanted = x, y, labels
        if source is not None:
            self._take(Reading.of(source, options))
        for name in (x, y, *labels):
            if self.picks and name is not None:
                one_of(name, list(self.picks.frame))

    def _take(self, reading: Reading) -> None:
        if isinstance(frame := reading.outcome, DataError):
            self.refused = reading
            return
        old = self.picks
        x, y, labels = (old.x, old.y, old.categories) if old else self._wanted
        x, y = (name if name in frame else None for name in (x, y))
        self.picks, self.refused = Picks(reading, frame, x, y, labels.intersection(frame)), None

    @action
    def read(self, /, source: Source, **options: Any) -> None:
        """Reads a file or text. If it cannot, the lab says why and keeps the table that it has."""
        self._take(Reading.of(source, options))

    @action
    def upload(self, content: bytes, name: str) -> None:
        """Keeps a copy of a file in the uploads folder, and reads that."""
        try:
            self.read(keep(content, name))
        except DataError as error:
            self.refused = Reading(name, {}, error)

    def paste(self, cells: str) -> None:
        """Reads cells copied from a spreadsheet."""
        if len(cells) > MOST_PASTED:
            self.upload(cells.encode("utf-8-sig", errors="replace"), "pasted.txt")
        else:
            self.read(cells.removesuffix("\n") + "\n")  # one bare line would be a file's name

    @action
    def settle(self, choice: object) -> None:
        """Answers the question that the last file raised."""
        if not self.refused or not isinstance(question := self.refused.outcome, Unsettled):
            raise DataError(_("There is no question to settle."))
        options, choice = self.refused.options, one_of(choice, question.choices)
        if question.argument == "missing":
            known = options.get("missing", ())
            choice = [*([known] if pd.api.types.is_scalar(known) else known), choice]
        self.read(self.refused.source, **options | {question.argument: choice})

    def _picked(self) -> Picks:
        if self.picks is None:
            cause = self.refused.outcome if self.refused else _("Upload, paste or name a file.")
            raise DataError(_("No table has been read yet. {cause}").format(cause=cause))
        return self.picks

    @property
    def report(self) -> Report:
        return required(self._picked().outcome)

    @property
    def data(self) -> pd.DataFrame:
        """A copy of the table on screen now. Its index is the file's row numbers."""
        return self._picked().frame.copy()

    @property
    def result(self) -> LineFit | ChiSquare | Anova:
        """The analysis on screen now."""
        return self.report.analysis.result

    @property
    def cautions(self) -> list[str]:
        """What these data say against that analysis."""
        return list(self.report.cautions)

    @property
    def script(self) -> str:
        """The code that reads the table and repeats the analysis, without the lab."""
        source, options, _frame = self._picked().reading
        return self.report.script(call("cl.read_data", source, **options | {"numbered": True}))

    def given(self) -> dict[str, Any]:
        picks = self.picks
        x, y, labels = (picks.x, picks.y, picks.categories) if picks else self._wanted
        source, options, _outcome = picks.reading if picks else self.refused or (None, {}, None)
        return {"source": source, "x": x, "y": y, "categories": tuple(sorted(labels))} | options

    def _pick(self, role: str, name: Any) -> None:
        self.picks = replace(self._picked(), **{role: name})

    def _label(self, name: str, ticked: bool) -> None:
        others = self._picked().categories - {name}
        self._pick("categories", others | {name} if ticked else others)

    def _controls(self, picks: Picks) -> list[Control]:
        options = {None: _("choose…")} | {name: name for name in picks.frame.columns}
        controls = []
        for role, name in ("x", picks.x), ("y", picks.y):
            pick = partial(self._pick, role)
            controls.append(Control("menu", role, role.upper(), pick, name, options))
        for role, name in ("x", picks.x), ("y", picks.y):
            if name and is_numeric(picks.frame[name]):
                label = _("{role} is categories").format(role=role.upper())
                tick, ticked = partial(self._label, name), name in picks.categories
                controls.append(Control("toggle", f"{role}_categories", label, tick, ticked))
        return [*controls, self.toggle("show_steps", _("Worked steps"))]

    def screen(self) -> Screen:
        task, nothing = _("Pick two columns."), [Grid([[Cell(_("No result yet."))]])]
        if self.picks is None:
            return Screen(_("Upload, paste or name a file."), nothing, [])
        controls, report = self._controls(self.picks), self.picks.outcome
        if isinstance(report, str):
            return Screen(task, nothing, [], controls, report)
        return Screen(task, report.panels, report.readouts, controls, report.message)

    @cached_property
    def _form(self) -> "VBox":
        from course_lib.labs.data_form import DataForm

        return DataForm(self, self._canvas).box

    @property
    def widget(self) -> "VBox":
        """The live lab as a widget: the form, around the picture."""
        self._canvas.catch_up()
        return self._form

    def summary(self, screen: Screen) -> str:
        if self.refused:
            return f"DataLab: {self.refused.outcome}"
        if not screen.readouts:
            return f"DataLab: {screen.message or screen.task}"
        return super().summary(screen)
