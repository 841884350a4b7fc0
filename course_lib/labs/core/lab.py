"""What every lab has: a state, a screen that shows it, undo and reset."""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any, Concatenate, Literal, NamedTuple, ParamSpec, TypeVar

from course_lib.inputs import DataError
from course_lib.text import _, equals, listing, quoted
from course_lib.views.scene import Panel, Readout
from course_lib.views.source import call
from course_lib.views.still import picture

if TYPE_CHECKING:
    from course_lib.labs.core.canvas import Canvas

# A kernel with subshells handles the page's events in another thread than the running cell.
_ONE_AT_A_TIME = threading.RLock()


class Control(NamedTuple):
    """A button, a tick box, or a choice shown as a row of buttons or as a menu."""

    kind: Literal["button", "toggle", "choice", "menu"]
    key: str
    label: str
    act: Callable[..., object]  # a toggle's or a choice's takes the new value
    value: Any = None
    options: Mapping[Any, str] = {}
    enabled: bool = True


def button(key: str, label: str, act: Callable[[], object], enabled: bool = True) -> Control:
    return Control("button", key, label, act, enabled=enabled)


class Challenge(NamedTuple):
    text: str
    met: bool


@dataclass(frozen=True, eq=False)
class Screen:
    """All that a lab shows, from top to bottom."""

    task: str  # the one thing to do first
    panels: Sequence[Panel]
    readouts: Sequence[Readout]
    controls: Sequence[Control] = ()
    message: str = ""  # what the numbers say, or why one is undefined
    challenges: Sequence[Challenge] = ()


P = ParamSpec("P")
L = TypeVar("L", bound="Lab")


def action(method: Callable[Concatenate[L, P], None]) -> Callable[Concatenate[L, P], None]:
    """Marks a method that changes the state: it can be undone, and the page follows it."""

    @wraps(method)
    def acting(lab: L, /, *args: P.args, **kwargs: P.kwargs) -> None:
        with lab.changing():
            method(lab, *args, **kwargs)

    return acting


class Lab:
    """A lab's state is its public attributes. Actions replace their values and never alter them
    in place, so a shallow copy is a snapshot to go back to.
    """

    def __init__(self) -> None:
        self._history: deque[dict[str, Any]] = deque(maxlen=50)
        self._opening: dict[str, Any] | None = None
        self._gesture: object = None
        self._changing = False
        self._chosen = 0
        self._watchers: list[Callable[[], None]] = []

    def screen(self) -> Screen:
        """What the state looks like."""
        raise NotImplementedError

    def arguments(self) -> tuple[list[Any], dict[str, Any]]:
        """The positional and keyword arguments that recreate the lab as it is now."""
        raise NotImplementedError

    def tools(self) -> list[Control]:
        """The buttons under the picture."""
        return [
            button("undo", _("Undo"), self.undo, bool(self._history)),
            button("reset", _("Reset"), self.reset),
        ]

    def toggle(self, name: str, label: str) -> Control:
        """A tick box for the attribute of this name."""
        return Control("toggle", name, label, self._setter(name), getattr(self, name))

    def choice(self, name: str, label: str, options: Mapping[Any, str]) -> Control:
        """A row of buttons for the attribute of this name."""
        return Control("choice", name, label, self._setter(name), getattr(self, name), options)

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: setattr(self, name, value)

    @action
    def use(self, key: str, value: Any = None) -> None:
        """Works a control from Python: `lab.use("reset")`, `lab.use("alpha", 0.01)`."""
        controls = {c.key: c for c in [*self.screen().controls, *self.tools()] if c.enabled}
        control = controls[one_of(key, controls)]
        if control.kind == "button":
            control.act()
        else:
            control.act(one_of(value, control.options or (False, True)))

    def _state(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    @contextmanager
    def changing(self, gesture: object = None) -> Iterator[None]:
        """One step of change. The steps of one gesture, such as a drag, are undone together."""
        with _ONE_AT_A_TIME:
            if self._changing:
                yield
                return
            before, steps, self._changing = self._state(), len(self._history), True
            self._opening = self._opening or before
            try:
                yield
            except BaseException:
                vars(self).update(before)
                raise
            finally:
                self._changing = False
            undone = len(self._history) < steps
            if not undone and any(getattr(self, name) is not old for name, old in before.items()):
                if gesture is None or gesture != self._gesture:
                    self._history.append(before)
                self._gesture = gesture
            for watcher in self._watchers:
                watcher()

    @action
    def undo(self) -> None:
        """Takes back the last change."""
        if self._history:
            vars(self).update(self._history.pop())
            self._gesture = None

    @action
    def reset(self) -> None:
        """Goes back to the opening state. This too can be undone."""
        vars(self).update(self._opening or {})

    @property
    def code(self) -> str:
        """The call that recreates the lab as it is now."""
        values, keywords = self.arguments()
        return call(f"cl.{type(self).__name__}", *values, **keywords)

    @cached_property
    def _canvas(self) -> "Canvas":
        from course_lib.labs.core.canvas import Canvas

        return Canvas(self)

    @property
    def widget(self) -> "Canvas":
        """The live lab as a widget, to place inside ipywidgets' boxes."""
        self._canvas.catch_up()
        return self._canvas

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live lab, with a still for wherever it cannot run."""
        # First, so that the page loads its script while the still is drawn.
        view = {"version_major": 2, "version_minor": 0, "model_id": self.widget.model_id}
        screen = self.screen()
        caption = _("This is a picture of the lab. Run the cell in JupyterLab to work it.")
        still = picture(screen.panels, f"{screen.task} {self!r}", screen.readouts, caption)
        data, metadata = still._repr_mimebundle_()
        data |= {"text/plain": repr(self), "application/vnd.jupyter.widget-view+json": view}
        return data, metadata | {"course_lib": {"lab": True}}

    def __repr__(self) -> str:
        numbers = listing(equals(r.label, r.text) for r in self.screen().readouts)
        return f"{type(self).__name__}: {numbers}"


V = TypeVar("V")


def one_of(value: V, options: Mapping[V, Any] | Sequence[V]) -> V:
    """The value, if it is among the options."""
    if value not in list(options):
        message = _("{value} is not a choice here. Choose from {options}.")
        raise DataError(message.format(value=quoted(value), options=listing(map(quoted, options))))
    return value
