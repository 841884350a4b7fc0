"""The form around `DataLab`'s picture, made of stock widgets. It holds no state of its own."""

from collections.abc import Callable, Iterable
from functools import partial
from html import escape
from importlib import resources
from typing import TYPE_CHECKING, Any

import anywidget
import ipywidgets as widgets
import pandas as pd
import traitlets

from course_lib.data.sources import MOST_BYTES, check_size
from course_lib.inputs import DataError
from course_lib.steps.solution import steps
from course_lib.text import _, number, refusal, say

if TYPE_CHECKING:
    from course_lib.labs.own_data import DataLab

ROWS_SHOWN, COLUMNS_SHOWN = 4, 30
_FOLDER = resources.files("course_lib.labs")
_CSS = (_FOLDER / "data_form.css").read_text(encoding="utf-8")


class Upload(anywidget.AnyWidget):
    """A button that sends a file in pieces."""

    _esm = (_FOLDER / "upload.js").read_text(encoding="utf-8")
    label = traitlets.Unicode().tag(sync=True)
    busy = traitlets.Unicode().tag(sync=True)
    most = traitlets.Int(MOST_BYTES).tag(sync=True)


class DataForm:
    def __init__(self, lab: "DataLab", canvas: widgets.Widget) -> None:
        self.lab = lab
        self.path = widgets.Text(description=_("or name one"), placeholder="data.csv")
        self.cells = widgets.Textarea(description=_("or paste cells"), rows=2)
        self._content = bytearray()  # of the file that is arriving
        upload = Upload(label=_("Upload a file"), busy=_("Uploading…"))
        upload.on_msg(lambda button, piece, buffers: self._attempt(self._receive, piece, buffers))
        self.alert, self.reading, self.cautions, self.script = (widgets.HTML() for _i in range(4))
        self.answers, self.steps = _row(), widgets.Output()
        parts = [
            widgets.HTML(f"<style>{_CSS}</style>", layout={"display": "none"}),
            _row(upload, widgets.HTML(escape(say("copy kept")))),
            _row(self.path, self._button(_("Read the file"), self._named)),
            _row(self.cells, self._button(_("Read the cells"), self._pasted)),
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

    def _attempt(self, act: Callable[..., None], *arguments: Any) -> None:
        """ipywidgets would only log a failure, and the old numbers would pass for the new."""
        try:
            act(*arguments)
            self.lab._canvas.keep()
        except DataError as error:
            self.alert.value = self._warning(str(error))
        except Exception as error:
            self.alert.value = self._warning(f"{type(error).__name__}: {error}")
            raise

    def _receive(self, piece: dict[str, Any], buffers: list[memoryview]) -> None:
        self._content[piece["start"] :] = b"".join(buffers)
        if piece["last"]:
            content, self._content = bytes(self._content), bytearray()
            check_size(piece["size"])
            if len(content) != piece["size"]:
                raise refusal("partial upload")
            self.lab.upload(content, piece["name"])

    def _pasted(self) -> None:
        self.lab.paste(self.cells.value)

    def _named(self) -> None:
        if not (path := self.path.value.strip().strip("\"'")):  # Windows copies a path in quotes
            raise refusal("no file named")
        self.lab.read(path)

    def _warning(self, message: str, unread: bool = True) -> str:
        kept = say("earlier table") if self.lab.table and unread else ""
        return f'<div role="alert">{escape(message)} {escape(kept)}</div>'

    def _show(self) -> None:
        lab = self.lab
        error = lab.refused.error if lab.refused else lab.question
        self.alert.value = "" if error is None else self._warning(str(error), bool(lab.refused))
        old, answers = self.answers.children, lab.question.answers if lab.question else {}
        self.answers.children = [self._button(a, partial(lab.settle, a)) for a in answers]
        for button in old:
            button.close()
        self.reading.value = _reading(lab.table.frame) if lab.table else ""
        reported = lab.table is not None and not isinstance(lab.outcome, DataError)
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
    items = _tagged("li", [*(found or [say("no cautions")]), say("beyond checks")])
    return f'<div role="status">{_tagged("b", [_("Cautions")])}<ul>{items}</ul></div>'


def _script(code: str) -> str:
    title = _tagged("summary", [_("Code that repeats this analysis")])
    label = escape(_("Code to copy into a cell"))
    box = f'<textarea readonly rows="9" aria-label="{label}">{escape(code)}</textarea>'
    return f"<details>{title}{box}</details>"
