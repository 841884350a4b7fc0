"""The lab for a student's own table: read it, pick two columns, and get their analysis."""

import os
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from typing import Any

import pandas as pd
from ipywidgets import VBox

from course_lib.data.reader import listed, read_data
from course_lib.data.sources import Source, keep
from course_lib.data.tallies import countable
from course_lib.inputs.doubts import Unsettled
from course_lib.inputs.groups import is_numeric
from course_lib.labs.core.lab import Control, Lab, Screen, action, one_of
from course_lib.labs.data_form import DataForm
from course_lib.stats.anova import Anova
from course_lib.stats.line import LineFit
from course_lib.stats.table import ChiSquare
from course_lib.text import DataError, _, refusal, say
from course_lib.views.report import Report
from course_lib.views.scene import Cell, Grid
from course_lib.views.source import call

MOST_PASTED = 20_000  # characters; more are kept as a file, since the code would have to hold them


@dataclass(frozen=True, eq=False, repr=False)
class _Frame:
    """Stands in code for a DataFrame that is too long to write out."""

    frame: pd.DataFrame

    def __repr__(self) -> str:
        return "frame"


@dataclass(frozen=True, eq=False)
class Reading:
    """The arguments of `read_data`, and the table or the error that came of them."""

    source: Any
    options: dict[str, Any]
    frame: pd.DataFrame = field(default_factory=pd.DataFrame)
    error: DataError | None = None


def _read(source: Source | pd.DataFrame | _Frame, options: dict[str, Any]) -> Reading:
    if isinstance(source, _Frame):
        return Reading(source, {}, source.frame)
    if isinstance(source, pd.DataFrame):
        return _adopt(source, options)
    if isinstance(source, os.PathLike):
        source = os.fspath(source)
    elif isinstance(source, bytearray | memoryview):
        source = bytes(source)
    numbered: dict[str, Any] = options | {"numbered": True}
    try:
        return Reading(source, options, read_data(source, **numbered))
    except DataError as error:
        return Reading(source, options, error=error.with_traceback(None))


def _adopt(given: pd.DataFrame, options: dict[str, Any]) -> Reading:
    """The frame is used as it is. Its code holds it as text, which reads in only one way."""
    frame = given.set_axis(list(map(str, given)), axis="columns").copy()
    if options or frame.columns.has_duplicates or frame.empty:
        raise refusal("unfit DataFrame")
    frame = frame if frame.index.is_unique else frame.reset_index(drop=True)
    frame.attrs.setdefault("reading", [say("given as DataFrame")])
    if frame.size > MOST_PASTED or len(text := frame.to_csv(index=False)) > MOST_PASTED:
        return Reading(_Frame(frame), {}, frame)
    doubts = frame.attrs.get("doubts", ())  # these stay open, for the buttons to settle
    labels = [name for name in frame if not is_numeric(frame[name]) and name not in doubts]
    options = {"separator": ",", "header": 1, "skip": [], "text": labels}
    return Reading(text, options if doubts else options | {"case": "keep"}, frame)


def _outcome(
    reading: Reading, x: str | None, y: str | None, labels: tuple[str, ...], counts: Any
) -> Report | DataError:
    if reading.frame.shape[1] < 2:
        return refusal("one column only")
    if x is None or y is None:
        return refusal("choose x and y")
    if x == y or counts in (x, y):
        return refusal("x is y" if x == y else "counts are x or y")
    try:
        return Report(reading.frame, x, y, labels, counts)
    except DataError as error:
        return error.with_traceback(None)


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
            raise refusal("several for x")
        self.table: Reading | None = None
        self.refused: Reading | None = None  # a later attempt, which leaves `table` on screen
        self.x, self.y = (name if name is None else str(name) for name in (x, y))
        self.categories = tuple(sorted(set(map(str, listed(categories)))))
        self.counts, self.show_steps = counts, bool(show_steps)
        self._outcome = lru_cache(maxsize=1)(_outcome)
        wanted = self.x, self.y, *self.categories, counts or None
        if source is not None:
            self._take(source, options)
        for name in wanted:
            if self.table and name is not None:
                one_of(name, list(self.table.frame))

    def _take(self, source: Source | pd.DataFrame, options: dict[str, Any]) -> None:
        """Those of the choices that suit the new table stay."""
        if (new := _read(source, options)).error:
            self.refused = new
            return
        self.x, self.y = (name if name in new.frame else None for name in (self.x, self.y))
        self.categories = tuple(name for name in self.categories if name in new.frame)
        same = self.table is None or self.table.source is new.source
        if self.counts not in new.frame and (self.counts or not same):
            self.counts = None
        self.table, self.refused = new, None

    @action
    def read(self, /, source: Source | pd.DataFrame, **options: Any) -> None:
        """Reads a file or text. If it cannot, the lab says why and keeps the table that it has."""
        self._take(source, options)

    @action
    def upload(self, content: bytes, name: str) -> None:
        """Keeps a copy of a file in the uploads folder, and reads that."""
        try:
            self.read(keep(content, name))
        except DataError as error:
            self.refused = Reading(name, {}, error=error)

    def paste(self, cells: str) -> None:
        """Reads cells copied from a spreadsheet."""
        if len(cells) > MOST_PASTED:
            self.upload(cells.encode("utf-8-sig", errors="replace"), "pasted.txt")
        else:
            self.read(cells.removesuffix("\n") + "\n")  # one bare line would be a file's name

    @property
    def outcome(self) -> Report | DataError:
        """The report on the table, or why there is none."""
        return self._outcome(self._shown(), self.x, self.y, self.categories, self.counts)

    @property
    def question(self) -> Unsettled | None:
        """What the last file, or else the two columns, cannot be used without knowing."""
        error = self.refused.error if self.refused else self.table and self.outcome
        return error if isinstance(error, Unsettled) else None

    @action
    def settle(self, answer: str) -> None:
        """Gives one of the question's answers."""
        if not (question := self.question):
            raise refusal("no question")
        given = question.answers[one_of(answer, question.answers)]
        if "counts" in given:
            self.counts = given["counts"]
            return
        last = self.refused or self._shown()
        for name in {"missing", "text"} & set(given):  # these add to the earlier answers
            given = {name: listed(last.options.get(name) or []) + given[name]}
        self.read(last.source, **last.options | given)

    def _shown(self) -> Reading:
        if self.table is None:
            cause = self.refused.error if self.refused else say("give a file")
            raise refusal("nothing read", cause=cause)
        return self.table

    @property
    def report(self) -> Report:
        if isinstance(outcome := self.outcome, DataError):
            raise outcome
        return outcome

    @property
    def data(self) -> pd.DataFrame:
        """A copy of the table on screen now. Its index is the file's row numbers."""
        return self._shown().frame.copy()

    @property
    def result(self) -> LineFit | ChiSquare | Anova:
        """The analysis on screen now."""
        return self.report.result

    @property
    def cautions(self) -> list[str]:
        """What these data say against that analysis."""
        return list(self.report.cautions)

    @property
    def script(self) -> str:
        """The code that reads the table and repeats the analysis, without the lab."""
        table = self._shown()
        reading = call("cl.read_data", table.source, **table.options | {"numbered": True})
        return self.report.script("frame" if isinstance(table.source, _Frame) else reading)

    def given(self) -> dict[str, Any]:
        reading = self.table or self.refused or Reading(None, {})
        return {"source": reading.source} | reading.options

    def _label(self, name: str, ticked: bool) -> None:
        others = set(self.categories) - {name}
        self.categories = tuple(sorted(others | {name} if ticked else others))

    def _controls(self, frame: pd.DataFrame) -> list[Control]:
        options: dict[Any, Any] = {None: _("choose…")} | {name: name for name in frame}
        controls = [self.menu("x", "X", options), self.menu("y", "Y", options)]
        for role, name in ("x", self.x), ("y", self.y):
            if name and is_numeric(frame[name]):
                label = _("{role} is categories").format(role=role.upper())
                tick, ticked = partial(self._label, name), name in self.categories
                controls.append(Control("toggle", f"{role}_categories", label, tick, ticked))
        if self.counts is not None:  # so that the answer is in sight, and can be changed
            names = [*countable(frame), *filter(None, [self.counts])]
            options = {False: _("one for each row")} | {name: name for name in names}
            controls.append(self.menu("counts", _("Counts"), options))
        return [*controls, self.toggle("show_steps", _("Worked steps"))]

    def screen(self) -> Screen:
        task, nothing = _("Pick two columns."), [Grid([[Cell(_("No result yet."))]])]
        if self.table is None:
            return Screen(say("give a file"), nothing, [])
        controls, report = self._controls(self.table.frame), self.outcome
        if isinstance(report, DataError):
            return Screen(task, nothing, [], controls, str(report))
        readouts, message = report.findings()
        return Screen(task, report.panels, readouts, controls, message)

    @cached_property
    def _form(self) -> VBox:
        return DataForm(self, self._canvas).box

    @property
    def widget(self) -> VBox:
        """The live lab as a widget: the form, around the picture."""
        self._canvas.catch_up()
        return self._form

    def summary(self, screen: Screen) -> str:
        if screen.readouts and not self.refused:
            return super().summary(screen)
        return f"DataLab: {self.refused.error if self.refused else screen.message or screen.task}"

    def _stored(self) -> dict[str, Any]:
        """Nothing: a browser cannot run this lab, and a user's file stays out of the notebook."""
        return {}
