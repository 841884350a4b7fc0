"""The lab for a student's own table: read it, pick two columns, and get their analysis."""

import os
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

import pandas as pd

from course_lib.data.reader import listed, read_data
from course_lib.data.sources import Source
from course_lib.data.tallies import countable
from course_lib.data.uploads import keep
from course_lib.inputs import DataError
from course_lib.inputs.doubts import Unsettled
from course_lib.inputs.groups import is_numeric
from course_lib.labs.core.lab import Control, Lab, Screen, action, one_of
from course_lib.stats.anova import Anova
from course_lib.stats.line import LineFit
from course_lib.stats.table import ChiSquare
from course_lib.text import _
from course_lib.views.report import Report
from course_lib.views.scene import Cell, Grid
from course_lib.views.source import call

if TYPE_CHECKING:
    from ipywidgets import VBox

MOST_PASTED = 20_000  # characters; more are kept as a file, since the code would have to hold them


@dataclass(frozen=True, eq=False, repr=False)
class _Frame:
    """Stands in code for a DataFrame that is too long to write out."""

    frame: pd.DataFrame

    def __repr__(self) -> str:
        return "frame"


class Reading(NamedTuple):
    """The arguments of `read_data`, and what came of them."""

    source: Any
    options: dict[str, Any]
    outcome: pd.DataFrame | DataError

    @classmethod
    def of(cls, source: Source | pd.DataFrame | _Frame, options: dict[str, Any]) -> "Reading":
        if isinstance(source, _Frame):
            return cls(source, {}, source.frame)
        if isinstance(source, pd.DataFrame):
            return cls.of_frame(source, options)
        if isinstance(source, os.PathLike):
            source = os.fspath(source)
        elif isinstance(source, bytearray | memoryview):
            source = bytes(source)
        numbered: dict[str, Any] = options | {"numbered": True}
        try:
            return cls(source, options, read_data(source, **numbered))
        except DataError as error:
            return cls(source, options, error.with_traceback(None))

    @classmethod
    def of_frame(cls, given: pd.DataFrame, options: dict[str, Any]) -> "Reading":
        """The frame is used as it is. Its code holds it as text, which reads in only one way."""
        frame = given.set_axis(list(map(str, given)), axis="columns").copy()
        if options or frame.columns.has_duplicates or frame.empty:
            message = _("A DataFrame needs rows, different column names, and no reading options.")
            raise DataError(message)
        frame = frame if frame.index.is_unique else frame.reset_index(drop=True)
        frame.attrs.setdefault("reading", [_("The table was given as a DataFrame.")])
        if frame.size > MOST_PASTED or len(text := frame.to_csv(index=False)) > MOST_PASTED:
            return cls(_Frame(frame), {}, frame)
        doubts = frame.attrs.get("doubts", ())  # these stay open, for the buttons to settle
        labels = [name for name in frame if not is_numeric(frame[name]) and name not in doubts]
        options = {"separator": ",", "header": 1, "skip": [], "text": labels}
        return cls(text, options if doubts else options | {"case": "keep"}, frame)


@dataclass(frozen=True, eq=False)
class Picks:
    """A table that was read, and the columns picked from it."""

    reading: Reading
    frame: pd.DataFrame
    x: str | None = None
    y: str | None = None
    categories: frozenset[str] = frozenset()  # columns whose numbers are only labels
    counts: str | bool | None = None  # False if each row is known to be one observation

    @cached_property
    def outcome(self) -> Report | DataError:
        """The report, or why there is none."""
        if self.frame.shape[1] < 2:
            why = _("The table has one column, and an analysis needs two. Check how it was read.")
        elif self.x is None or self.y is None:
            why = _("Choose a column for X, the explanatory variable, and one for Y.")
        elif self.x == self.y:
            why = _("X and Y are the same column. Choose two different ones.")
        elif self.counts in (self.x, self.y):
            why = _("The column of counts cannot also be X or Y. Choose another.")
        else:
            try:
                return Report.of(self.frame, self.x, self.y, self.categories, self.counts)
            except DataError as error:
                return error.with_traceback(None)
        return DataError(why)


class DataLab(Lab):
    """Upload, paste or name a file, or give a DataFrame, and pick two columns.

    `.data`, `.result` and `.cautions` are what is on screen now, and `.script` is the code that
    repeats the analysis. `categories` lists the columns whose numbers are only labels. `counts`
    names a column that says how many observations each row stands for, or is False if none does.
    Other keywords go to `read_data`.
    """

    def __init__(
        self,
        source: Source | pd.DataFrame | None = None,
        x: str | None = None,
        y: str | None = None,
        *,
        categories: tuple[str, ...] | list[str] | str = (),
        counts: str | bool | None = None,
        show_steps: bool = False,
        **options: Any,
    ) -> None:
        super().__init__()
        if pd.api.types.is_list_like(x) or pd.api.types.is_list_like(y):
            message = _(
                "x and y each take the name of one column. For several explanatory variables, "
                'use cl.fit_model("y ~ a + b", data).'
            )
            raise DataError(message)
        self.picks: Picks | None = None
        self.refused: Reading | None = None  # a later attempt, which leaves `picks` on screen
        self.show_steps = bool(show_steps)
        x, y = (name if name is None else str(name) for name in (x, y))
        self._wanted = x, y, frozenset(map(str, listed(categories))), counts
        if source is not None:
            self._take(Reading.of(source, options))
        for name in (x, y, *self._wanted[2], counts or None):
            if self.picks and name is not None:
                one_of(name, list(self.picks.frame))

    def _choices(self) -> tuple[str | None, str | None, frozenset[str], str | bool | None]:
        old = self.picks
        return (old.x, old.y, old.categories, old.counts) if old else self._wanted

    def _take(self, reading: Reading) -> None:
        if isinstance(frame := reading.outcome, DataError):
            self.refused = reading
            return
        x, y, labels, counts = self._choices()
        x, y = (name if name in frame else None for name in (x, y))
        same = self.picks is None or self.picks.reading.source is reading.source
        counts = counts if counts in frame or (same and not counts) else None
        self.picks = Picks(reading, frame, x, y, labels.intersection(frame), counts)
        self.refused = None

    @action
    def read(self, /, source: Source | pd.DataFrame, **options: Any) -> None:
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

    @property
    def question(self) -> Unsettled | None:
        """What the last file, or else the two columns, cannot be used without knowing."""
        asking = self.refused or self.picks
        return asking.outcome if asking and isinstance(asking.outcome, Unsettled) else None

    @action
    def settle(self, answer: str) -> None:
        """Gives one of the question's answers."""
        if not (question := self.question):
            raise DataError(_("There is no question to settle."))
        given = question.answers[one_of(answer, question.answers)]
        if "counts" in given:
            return self._pick("counts", given["counts"])
        source, options, _outcome = self.refused or self._picked().reading
        for name in {"missing", "text"} & set(given):  # these add to the earlier answers
            given = {name: listed(options.get(name) or []) + given[name]}
        self.read(source, **options | given)

    def _picked(self) -> Picks:
        if self.picks is None:
            cause = self.refused.outcome if self.refused else _("Upload, paste or name a file.")
            raise DataError(_("No table has been read yet. {cause}").format(cause=cause))
        return self.picks

    @property
    def report(self) -> Report:
        if isinstance(outcome := self._picked().outcome, DataError):
            raise outcome
        return outcome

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
        reading = call("cl.read_data", source, **options | {"numbered": True})
        return self.report.script(repr(source) if isinstance(source, _Frame) else reading)

    def given(self) -> dict[str, Any]:
        picks = self.picks
        x, y, labels, counts = self._choices()
        source, options, _outcome = picks.reading if picks else self.refused or (None, {}, None)
        own = {"x": x, "y": y, "categories": tuple(sorted(labels)), "counts": counts}
        return {"source": source} | own | options

    def _pick(self, role: str, name: Any) -> None:
        self.picks = replace(self._picked(), **{role: name})

    def _label(self, name: str, ticked: bool) -> None:
        others = self._picked().categories - {name}
        self._pick("categories", others | {name} if ticked else others)

    def _controls(self, picks: Picks) -> list[Control]:
        options: dict[Any, Any] = {None: _("choose…")} | {name: name for name in picks.frame}
        controls = []
        for role, name in ("x", picks.x), ("y", picks.y):
            pick = partial(self._pick, role)
            controls.append(Control("menu", role, role.upper(), pick, name, options))
        for role, name in ("x", picks.x), ("y", picks.y):
            if name and is_numeric(picks.frame[name]):
                label = _("{role} is categories").format(role=role.upper())
                tick, ticked = partial(self._label, name), name in picks.categories
                controls.append(Control("toggle", f"{role}_categories", label, tick, ticked))
        if picks.counts is not None:  # so that the answer is in sight, and can be changed
            names = [*countable(picks.frame), *filter(None, [picks.counts])]
            options = {False: _("one for each row")} | {name: name for name in names}
            pick = partial(self._pick, "counts")
            controls.append(Control("menu", "counts", _("Counts"), pick, picks.counts, options))
        return [*controls, self.toggle("show_steps", _("Worked steps"))]

    def screen(self) -> Screen:
        task, nothing = _("Pick two columns."), [Grid([[Cell(_("No result yet."))]])]
        if self.picks is None:
            return Screen(_("Upload, paste or name a file."), nothing, [])
        controls, report = self._controls(self.picks), self.picks.outcome
        if isinstance(report, DataError):
            return Screen(task, nothing, [], controls, str(report))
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
