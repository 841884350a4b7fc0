"""The one widget: it passes the page's events to a lab, and the changed parts back."""

from importlib import resources
from itertools import count
from time import perf_counter
from typing import Any

import anywidget
import traitlets

from course_lib.labs.core.encode import Frame, frame, styles, words
from course_lib.labs.core.lab import Control, Lab, button
from course_lib.text import _
from course_lib.views.scene import Grid, Scene

Event = dict[str, Any]
_FILES = resources.files("course_lib.labs.core")
_STYLES, _COLOURS = styles()


class Canvas(anywidget.AnyWidget):
    _esm = (_FILES / "canvas.js").read_text(encoding="utf-8")
    _css = (_FILES / "canvas.css").read_text(encoding="utf-8") + _COLOURS
    # What a new view draws at once, while it waits for an answer to its "hello".
    opening = traitlets.Dict().tag(sync=True)

    def __init__(self, lab: Lab) -> None:
        self._lab = lab
        self._reply: Frame = {}
        self._received = 0.0
        self._numbers = count(1)
        self._look()
        super().__init__(opening=self._whole())
        lab._watchers.append(self._show)
        self.on_msg(self._receive)

    def catch_up(self) -> None:
        """Makes sure that the next view opens on the present state."""
        self.opening = self._whole()

    def answer(self, reply: Frame) -> None:
        """Sends through the layout, a stock widget. If a busy browser takes over 2 s to load the
        script, anywidget still draws the view, but drops every later message sent to it.
        """
        self.layout.send(reply)

    def _whole(self) -> Frame:
        return self._frame | {"words": words(), "styles": _STYLES}

    def _look(self) -> None:
        self.screen = self._lab.screen()
        self._tools = [*self._lab.tools(), button("code", _("Copy as code"), self._copy)]
        self._frame = frame(self.screen, self._tools, self._lab._chosen)

    def _copy(self) -> None:
        self._reply["code"] = self._lab.cell

    def _show(self) -> None:
        old = self._frame
        self._look()
        changed = {name: part for name, part in self._frame.items() if old.get(name) != part}
        reply, self._reply = self._reply, {}
        reply["number"] = next(self._numbers)
        reply["ms"] = 1000 * (perf_counter() - self._received)  # the page paces itself by this
        self.answer(reply | {"parts": self._whole() if reply.get("whole") else changed})

    def _receive(self, widget: object, event: Event, buffers: object) -> None:
        receipt, self._received = {"view": event["view"], "id": event["id"]}, perf_counter()
        try:
            with self._lab.changing(event["gesture"]):
                self._reply = receipt | {"whole": event["whole"]}
                self._apply(event)
        except Exception:
            self._reply = {}
            self.answer(receipt | {"failed": True})
            raise

    def _apply(self, event: Event) -> None:
        """An event may name something that an earlier one has just removed; then it lapses."""
        if event["type"] == "use":
            for control in [*self.screen.controls, *self._tools]:
                if control.key == event["key"] and control.enabled:
                    _use(control, event["value"])
        elif "panel" in event and event["panel"] < len(self.screen.panels):
            panel = self.screen.panels[event["panel"]]
            if isinstance(panel, Grid):
                _in_grid(panel, event)
            else:
                self._in_scene(panel, event)

    def _in_scene(self, scene: Scene, event: Event) -> None:
        handles, kind = scene.handles, event["type"]
        if handles is None:
            return
        n = len(handles.x)
        i = event.get("index", min(self._lab._chosen, n - 1))
        if kind == "add" and handles.add:
            if "u" in event:
                handles.add(scene.x.at(event["u"]), scene.y.at(event["v"]))
            else:
                self._lab.use("add")
        elif not 0 <= i < n:
            return
        elif kind == "choose":
            self._lab._chosen = (i + event["by"]) % n
        elif kind == "remove" and handles.remove:
            handles.remove(i)
        elif kind == "move":
            x = float(handles.x[i]) if handles.upright else scene.x.at(event["u"])
            handles.move(i, x, scene.y.at(event["v"]))
        elif kind == "step":
            x = scene.x.stepped(float(handles.x[i]), 0 if handles.upright else event["across"])
            handles.move(i, x, scene.y.stepped(float(handles.y[i]), event["up"]))
        if kind in ("step", "drop") and handles.drop:
            handles.drop()


def _use(control: Control, value: int) -> None:
    if control.kind == "button":
        control.act()
    elif value < len(control.values):
        control.act(control.values[value])


def _in_grid(grid: Grid, event: Event) -> None:
    i, j = event.get("cell", (len(grid.rows), 0))
    if i < len(grid.rows) and j < len(grid.rows[i]):
        cell = grid.rows[i][j]
        if event["type"] == "edit" and cell.edit:
            cell.edit(event["text"])
        elif event["type"] == "remove" and cell.remove:
            cell.remove()
