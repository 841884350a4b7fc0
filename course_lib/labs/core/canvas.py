"""The wire in Jupyter: the one widget, which carries messages between a page and its `Link`."""

from pathlib import Path

import anywidget
import traitlets

from course_lib import work
from course_lib.labs.core.encode import COLOURS, Frame
from course_lib.labs.core.keeper import Keeper
from course_lib.labs.core.lab import Lab
from course_lib.labs.core.link import Event, Link

_PAGE = Path(__file__).with_name("page")
_MODULES = {path.name: path.read_text(encoding="utf-8") for path in _PAGE.glob("*.js")}


class Canvas(anywidget.AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    _css = (_PAGE / "lab.css").read_text(encoding="utf-8") + COLOURS
    modules = traitlets.Dict(_MODULES).tag(sync=True)
    opening = traitlets.Dict().tag(sync=True)  # what a new view draws before its first answer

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

    def answer(self, reply: Frame) -> None:
        """Sends through the layout, a stock widget. If a busy browser takes over 2 s to load the
        script, anywidget still draws the view, but drops every later message sent to it.
        """
        self.layout.send(reply)
