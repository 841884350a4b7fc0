"""The wire in Jupyter: the one widget, which carries messages between a page and its `Link`."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from IPython.display import display
from ipywidgets import Box

from course_lib import work
from course_lib.labs.core.encode import COLOURS, Frame
from course_lib.labs.core.keeper import Keeper
from course_lib.labs.core.lab import Lab
from course_lib.labs.core.link import Event, Link

_PAGE = Path(__file__).with_name("page")
_MODULES = {path.name: path.read_text(encoding="utf-8") for path in _PAGE.glob("*.js")}
_STYLES = [(_PAGE / name).read_text(encoding="utf-8") for name in ("lab.css", "form.css")]


Bundle = tuple[dict[str, Any], dict[str, Any]]  # an output's data and metadata


class Wire(anywidget.AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    modules = traitlets.Dict(_MODULES | {"css": "".join([*_STYLES, COLOURS])}).tag(sync=True)
    entry = traitlets.Unicode("lab.js").tag(sync=True)  # the module that draws it
    opening = traitlets.Dict().tag(sync=True)  # what a new view draws before its first answer

    def answer(self, reply: Frame) -> None:
        """Sends through the layout, a stock widget. If a busy browser takes over 2 s to load the
        script, anywidget still draws the view, but drops every later message sent to it.
        """
        self.layout.send(reply)


def show_forms(connect: Callable[[Callable[[Frame], None]], Any], stills: Iterable[Bundle]) -> None:
    """Displays the stills. While the kernel lives, the forms cover the first, and hide the rest."""
    link = connect(lambda reply: wire.answer(reply))
    wire = Wire(entry="form.js", opening=link.whole())
    wire.on_msg(lambda widget, event, buffers: link.receive(event))
    for i, (data, metadata) in enumerate(stills):
        view = {"version_major": 2, "version_minor": 0, "model_id": (Box() if i else wire).model_id}
        data = data | {"application/vnd.jupyter.widget-view+json": view}
        display(data, metadata=metadata | {"course_lib": {"lab": True}}, raw=True)  # type: ignore[no-untyped-call]


class Canvas(Wire):
    def __init__(self, lab: Lab) -> None:
        self._lab, self._shown, self.shown_as = lab, False, ""
        self.keeper = Keeper(lab, store) if (store := work.store()) else None
        self._link = Link(lab, self.answer, self.keeper)
        super().__init__(opening=self._link.whole())
        self.on_msg(lambda widget, event, buffers: self._receive(event))

    def _receive(self, event: Event) -> None:
        if event["type"] != "rest":
            return self._link.receive(event)
        if self.keeper:
            self.keeper.save()
        data, metadata = self._lab._still(self._link.screen)  # for saving.js
        self.answer({"still": {"data": data, "metadata": metadata}, "model_id": self.shown_as})

    def keep(self) -> None:
        """For a lab's other widgets: what they have changed is the student's work too."""
        if self.keeper:
            self.keeper.take(self._link.screen)
            self.keeper.save()

    def catch_up(self) -> None:
        """Makes the next view open on the present state. Its still is drawn from `screen`."""
        if self._shown:
            self._link.look()
        self.screen, self.opening, self._shown = self._link.screen, self._link.whole(), True
