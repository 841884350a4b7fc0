"""The wire in Jupyter: the one widget, which carries messages between a page and its `Link`."""

from pathlib import Path

import anywidget
import traitlets

from course_lib.labs.core.encode import COLOURS, Frame
from course_lib.labs.core.lab import Lab
from course_lib.labs.core.link import Link

_PAGE = Path(__file__).with_name("page")
_MODULES = {path.name: path.read_text(encoding="utf-8") for path in _PAGE.glob("*.js")}


class Canvas(anywidget.AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    _css = (_PAGE / "lab.css").read_text(encoding="utf-8") + COLOURS
    modules = traitlets.Dict(_MODULES).tag(sync=True)
    opening = traitlets.Dict().tag(sync=True)  # what a new view draws before its first answer

    def __init__(self, lab: Lab) -> None:
        self._link, self._shown = Link(lab, self.answer), False
        super().__init__(opening=self._link.whole())
        self.on_msg(lambda widget, event, buffers: self._link.receive(event))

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
