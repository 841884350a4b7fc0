"""A lab's end of the line to the page: events come in, and the parts that changed go back."""

from collections.abc import Callable
from itertools import count
from time import perf_counter
from typing import Any

from course_lib.labs.core.encode import Frame, fixed_parts, frame
from course_lib.labs.core.keeper import Keeper
from course_lib.labs.core.lab import Control, Lab, button
from course_lib.text import DataError, _
from course_lib.views.scene import Grid, Scene

Event = dict[str, Any]


class Link:
    """It knows nothing of what carries the messages: `answer` takes each reply to the page."""

    def __init__(
        self, lab: Lab, answer: Callable[[Frame], None], keeper: Keeper | None = None
    ) -> None:
        self._keeper = keeper
        self._lab, self._answer, self._numbers, self._received = lab, answer, count(1), 0.0
        self._sent: Frame = {}
        self._reply: Frame = {}
        self.look()
        lab._watchers.append(self._show)

    def look(self) -> None:
        """Builds the lab's screen, and the frame that shows it."""
        self.screen, self._tools = self._lab.screen(), [*self._lab.tools(), self._copier()]
        self._frame = frame(self.screen, self._tools, self._lab._chosen)
        if self._keeper:
            self._keeper.see(self.screen, self._reply.get("type"))
            for name, shown in zip(self.screen.goals, self._frame["challenges"], strict=True):
                if name in self._keeper.met_before:
                    shown["text"] += " " + _("(Done before.)")
            self._frame["kept"] = self._keeper.shown()
            self._tools += self._keeper.controls()

    def _copier(self) -> Control:
        return button("code", _("Copy as code"), lambda: self._reply.update(code=self._lab.cell))

    def whole(self) -> Frame:
        return self._frame | fixed_parts()

    def _show(self) -> None:
        if self._reply.get("type") != "hello":
            self.look()
        changed = {name: part for name, part in self._frame.items() if self._sent.get(name) != part}
        reply, self._reply, self._sent = self._reply, {}, self._frame
        reply["number"] = next(self._numbers)
        reply["ms"] = 1000 * (perf_counter() - self._received)  # the page paces itself by this
        self._answer(reply | {"parts": self.whole() if reply.get("whole") else changed})

    def receive(self, event: Event) -> None:
        self._received = perf_counter()
        receipt = {key: event[key] for key in ("type", "view", "id", "whole")}
        try:
            with self._lab.changing(event["gesture"]):
                self._reply = dict(receipt)
                self._apply(event)
        except DataError as error:
            self._reply = receipt | {"refusal": str(error)}
            self._show()
        except Exception:
            self._reply = {}
            self._answer(receipt | {"failed": True})
            raise

    def _apply(self, event: Event) -> None:
        """An event may name something that an earlier one has just removed; then it lapses."""
        if event["type"] == "use":
            for control in [*self.screen.controls, *self._tools]:
                if control.key == event["key"] and control.enabled:
                    if control.kind == "button":
                        control.act()
                    elif event["value"] < len(control.values):
                        control.act(control.values[event["value"]])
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


def _in_grid(grid: Grid, event: Event) -> None:
    rows, (i, j) = [*grid.rows, grid.names], event.get("cell", (0, 0))  # the names are row −1
    if i < len(grid.rows) and j < len(rows[i]):
        cell = rows[i][j]
        if event["type"] == "edit" and cell.edit:
            cell.edit(event["text"])
        elif event["type"] == "paste" and cell.paste:
            cell.paste(event["text"])
        elif event["type"] == "remove" and cell.remove:
            cell.remove()
