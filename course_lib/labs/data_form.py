"""The form around `DataLab`'s picture, made of stock widgets. It holds no state of its own."""

from collections.abc import Callable, Iterable
from functools import partial
from html import escape
from importlib import resources
from typing import TYPE_CHECKING, Any

import ipywidgets as widgets
import pandas as pd

from course_lib.inputs import DataError
from course_lib.labs.upload import Upload
from course_lib.steps.solution import steps
from course_lib.text import _, number

if TYPE_CHECKING:
    from course_lib.labs.own_data import DataLab

ROWS_SHOWN, COLUMNS_SHOWN = 4, 30
_CSS = (resources.files("course_lib.labs") / "data_form.css").read_text(encoding="utf-8")


class DataForm:
    def __init__(self, lab: "DataLab", canvas: widgets.Widget) -> None:
        self.lab = lab
        self.path = widgets.Text(description=_("or name one"), placeholder="data.csv")
        self.cells = widgets.Textarea(description=_("or paste cells"), rows=2)
        kept = _("A copy is kept in the folder “uploads”.")
        upload = Upload(lambda whole, name: self._attempt(lambda: lab.upload(whole(), name)))
        self.alert, self.reading, self.cautions, self.script = (widgets.HTML() for _i in range(4))
        self.answers, self.steps = _row(), widgets.Output()
        parts = [
            widgets.HTML(f"<style>{_CSS}</style>", layout={"display": "none"}),
            _row(upload, widgets.HTML(escape(kept))),
            _row(self.path, self._button(_("Read the file"), self._named)),
            _row(
                self.cells, self._button(_("Read the cells"), lambda: lab.paste(self.cells.value))
            ),
            *(self.alert, self.answers, self.reading),
        ]
        below = widgets.VBox([self.cautions, self.script, self.steps]).add_class("cl-form")
        self.box = widgets.VBox([widgets.VBox(parts).add_class("cl-form"), canvas, below])
        lab._watchers.append(self._show)
        self._show()

    def _button(self, label: str, act: Callable[[], None]) -> widgets.Button:
        button = widgets.Button(description=label, tooltip=label)
        button.on_click(lambda button: self._attempt(act))
        return button

    def _attempt(self, act: Callable[[], None]) -> None:
        """ipywidgets would only log a failure, and the old numbers would pass for the new."""
        try:
            act()
            self.lab._canvas.keep()
        except DataError as error:
            self.alert.value = self._warning(str(error))
        except Exception as error:
            self.alert.value = self._warning(f"{type(error).__name__}: {error}")
            raise

    def _named(self) -> None:
        if path := self.path.value.strip().strip("\"'"):  # Windows copies a path in quotes
            self.lab.read(path)
        else:
            self.alert.value = self._warning(_("Type the name of a file first."))

    def _warning(self, message: str, unread: bool = True) -> str:
        kept = _("Below is the table that was read before.") if self.lab.picks and unread else ""
        return f'<div role="alert">{escape(message)} {escape(kept)}</div>'

    def _show(self) -> None:
        lab, picks = self.lab, self.lab.picks
        error = lab.refused.outcome if lab.refused else lab.question
        self.alert.value = "" if error is None else self._warning(str(error), bool(lab.refused))
        old, answers = self.answers.children, lab.question.answers if lab.question else {}
        self.answers.children = [self._button(a, partial(lab.settle, a)) for a in answers]
        for button in old:
            button.close()
        self.reading.value = _reading(picks.frame) if picks else ""
        reported = picks is not None and not isinstance(picks.outcome, DataError)
        self.cautions.value = _cautions(lab.cautions) if reported else ""
        self.script.value = _script(lab.script) if reported else ""
        # Set, not captured: what is displayed inside an Output also reaches the cell under nbval.
        worked = [str(steps(lab.result))] if reported and lab.show_steps else []
        self.steps.outputs = tuple(
            {"output_type": "display_data", "data": {"text/markdown": text}, "metadata": {}}
            for text in worked
        )


def _row(*children: widgets.Widget) -> Any:
    return widgets.HBox(children).add_class("cl-row")


def _tagged(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)


def _reading(frame: pd.DataFrame) -> str:
    """The reader's account, beside the first rows."""
    corner = frame.iloc[:ROWS_SHOWN, :COLUMNS_SHOWN]
    more = ["…"] * (frame.shape[1] > COLUMNS_SHOWN)
    lines = [_tagged("th", [_("row"), *corner.columns, *more])]
    lines += [_tagged("td", [*map(_cell, row), *more]) for row in corner.itertuples()]
    table = "".join(f"<tr>{line}</tr>" for line in lines)
    region = '<div tabindex="0" role="group" aria-label="{}">{}</div>'
    notes = region.format(escape(_("Notes")), f"<ul>{_tagged('li', frame.attrs['reading'])}</ul>")
    rows = region.format(escape(_("First rows")), f"<table>{table}</table>")
    title = _tagged("summary", [_("How it was read")])
    return f'<details open>{title}<div class="cl-reading">{notes}{rows}</div></details>'


def _cell(value: Any) -> str:
    if pd.isna(value):
        return _("(missing)")
    return number(value, digits=15, grouped=False) if isinstance(value, float) else str(value)[:60]


def _cautions(found: list[str]) -> str:
    always = _("No check can show that the rows are independent, or that X acts on Y.")
    items = _tagged("li", [*(found or [_("The automatic checks found nothing.")]), always])
    return f'<div role="status">{_tagged("b", [_("Cautions")])}<ul>{items}</ul></div>'


def _script(code: str) -> str:
    title = _tagged("summary", [_("Code that repeats this analysis")])
    label = escape(_("Code to copy into a cell"))
    box = f'<textarea readonly rows="9" aria-label="{label}">{escape(code)}</textarea>'
    return f"<details>{title}{box}</details>"
