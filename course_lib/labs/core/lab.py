"""What every lab has: a state, a screen that shows it, undo, and the call that makes it again."""

import json
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial, wraps
from inspect import signature
from typing import TYPE_CHECKING, Any, Concatenate, Literal, NamedTuple, ParamSpec, Self, TypeVar

import numpy as np

from course_lib.inputs import DataError
from course_lib.text import _, equals, listing, quoted, refusal, say
from course_lib.views.scene import Panel, Readout
from course_lib.views.source import call
from course_lib.views.still import picture

if TYPE_CHECKING:
    from course_lib.labs.core.canvas import Canvas

# A kernel with subshells handles the page's events in another thread than the running cell.
_ONE_AT_A_TIME = threading.RLock()
MOST_STORED = 200_000  # characters; a lab of more data is stored as its picture alone

P = ParamSpec("P")
L = TypeVar("L", bound="Lab")
V = TypeVar("V")
Act = Callable[[Any], object]  # what a tick box or a choice does with its new value
Options = Mapping[Any, str]  # a choice's values, and their labels
Goals = dict[str, object]  # each challenge's name in words/labs.yaml, and whether it is met


def attempt(compute: Callable[P, V], *args: P.args, **kwargs: P.kwargs) -> V | str:
    """The result, or the reason why there is none: a lab shows it, and goes on."""
    try:
        return compute(*args, **kwargs)
    except DataError as error:
        return str(error)


def required(outcome: V | str) -> V:
    """The result of an attempt, for code that cannot go on without it."""
    if isinstance(outcome, str):
        raise DataError(outcome)
    return outcome


def one_of(value: V, options: Mapping[V, Any] | Sequence[V]) -> V:
    """The option that equals the value."""
    options = list(options)
    if value not in options:
        raise refusal("not a choice", value=quoted(value), options=listing(map(quoted, options)))
    return options[options.index(value)]


def sentences(*parts: str) -> str:
    """One message from those parts that are not empty."""
    return " ".join(filter(None, parts))


class Control(NamedTuple):
    """A button, a tick box, or a choice shown as a row of buttons or as a menu."""

    kind: Literal["button", "toggle", "choice", "menu"]
    key: str
    label: str
    act: Callable[..., object]  # a toggle's or a choice's takes the new value
    value: Any = None
    options: Mapping[Any, str] = {}
    enabled: bool = True

    @property
    def values(self) -> list[Any]:
        """What it can be set to."""
        return list(self.options) or [False, True]


def button(key: str, label: str, act: Callable[[], object], enabled: bool = True) -> Control:
    return Control("button", key, label, act, enabled=enabled)


class Challenge(NamedTuple):
    name: str  # the same in every language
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
    goals: Goals = field(default_factory=dict)
    terms: dict[str, dict[str, str]] = field(default_factory=dict)  # what a goal's sentence cites

    @property
    def challenges(self) -> list[Challenge]:
        texts = {name: say(name, **self.terms.get(name, {})) for name in self.goals}
        return [Challenge(name, texts[name], bool(met)) for name, met in self.goals.items()]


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

    _any_data = False  # whether work can be restored though the call's data have changed

    def __init__(self) -> None:
        self._history: deque[dict[str, Any]] = deque(maxlen=50)
        self._opening: dict[str, Any] | None = None
        self._gesture: object = None
        self._changing = False
        self._chosen = self._resets = 0
        self._watchers: list[Callable[[], None]] = []

    def screen(self) -> Screen:
        """What the state looks like."""
        raise NotImplementedError

    def tools(self) -> list[Control]:
        """The buttons under the picture."""
        return [
            button("undo", _("Undo"), self.undo, bool(self._history)),
            button("reset", _("Reset"), self.reset),
        ]

    def toggle(self, name: str, label: str, act: Act | None = None) -> Control:
        """A tick box for the attribute of this name. It sets that, unless `act` does."""
        act = act or partial(setattr, self, name)
        return Control("toggle", name, label, act, getattr(self, name))

    def choice(self, name: str, label: str, options: Options, act: Act | None = None) -> Control:
        """Likewise, a row of buttons."""
        return self.toggle(name, label, act)._replace(kind="choice", options=options)

    def menu(self, name: str, label: str, options: Options, act: Act | None = None) -> Control:
        """Likewise, a menu."""
        return self.toggle(name, label, act)._replace(kind="menu", options=options)

    @action
    def use(self, key: str, value: Any = None) -> None:
        """Works a control from Python: `lab.use("reset")`, `lab.use("alpha", 0.01)`."""
        controls = {c.key: c for c in [*self.screen().controls, *self.tools()] if c.enabled}
        control = controls[one_of(key, controls)]
        if control.kind == "button":
            control.act()
        else:
            control.act(one_of(value, control.values))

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
            changed = any(_differ(getattr(self, name), old) for name, old in before.items())
            if changed and len(self._history) == steps:  # an undo is not itself a step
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
        self._resets += 1

    def resume(self, saved: Self) -> None:
        """Takes on another lab's state, but for the `start` that challenges are measured from."""
        vars(self).update({name: v for name, v in saved._state().items() if name != "start"})
        self._chosen = saved._chosen

    def given(self) -> dict[str, Any]:
        """Those of the `arguments` that are not simply the attribute of the same name."""
        return {}

    def arguments(self) -> dict[str, Any]:
        """Plain data, fit for JSON, from which `type(lab)(**arguments)` makes the lab as it is now.

        Each parameter of the constructor is read back from `given`, or else from the attribute
        of its name. Those at their defaults are left out.
        """
        given, parameters = self.given(), signature(type(self)).parameters
        defaults = {name: p.default for name, p in parameters.items() if p.kind != p.VAR_KEYWORD}
        now = {n: _plain(given[n] if n in given else getattr(self, n)) for n in defaults | given}
        return {name: v for name, v in now.items() if name not in defaults or v != defaults[name]}

    @property
    def code(self) -> str:
        """The call that makes the lab as it is now."""
        keywords, values = self.arguments(), []
        for name, parameter in signature(type(self)).parameters.items():
            if name not in keywords or parameter.kind == parameter.KEYWORD_ONLY:
                break
            values.append(keywords.pop(name))
        return call(f"cl.{type(self).__name__}", *values, **keywords)

    @property
    def cell(self) -> str:
        """What Copy as code gives: it shows the lab, under the name that later cells know it by."""
        notebook = vars(sys.modules["__main__"]).copy()
        names = (name for name, value in notebook.items() if value is self and name[0] != "_")
        name = next(names, "lab")
        return f"{name} = {self.code}\n{name}"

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
        self._canvas.shown_as = self.widget.model_id
        view = {"version_major": 2, "version_minor": 0, "model_id": self._canvas.shown_as}
        data, metadata = self._still(self._canvas.screen)
        return data | {"application/vnd.jupyter.widget-view+json": view}, metadata

    def _still(self, screen: Screen) -> tuple[dict[str, Any], dict[str, Any]]:
        summary, caption = self.summary(screen), say("still of a lab")
        still = picture(screen.panels, f"{screen.task} {summary}", screen.readouts, caption)
        data, metadata = still._repr_mimebundle_()
        marked = {"course_lib": {"lab": True} | self._stored()}
        return data | {"text/plain": summary}, metadata | marked

    def _stored(self) -> dict[str, Any]:
        """What a stored picture carries, so that the website can make the lab again."""
        arguments = self.arguments()
        if any(isinstance(v, list) and 10 * len(v) > MOST_STORED for v in arguments.values()):
            return {}  # known without writing it out
        text = json.dumps({"lab": type(self).__name__, "arguments": arguments}, ensure_ascii=False)
        return {"call": text} if len(text) <= MOST_STORED else {}

    def summary(self, screen: Screen) -> str:
        """The screen as one line of text."""
        numbers = listing(equals(r.label, r.text) for r in screen.readouts)
        return f"{type(self).__name__}: {numbers}"

    def __repr__(self) -> str:
        return self.summary(self.screen())


def _differ(new: object, old: object) -> bool:
    return new != old if isinstance(new, float | str) else new is not old


def _plain(value: Any) -> Any:
    """The value in Python's own types, and not NumPy's."""
    if isinstance(value, tuple | list):
        return type(value)(map(_plain, value))
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value
