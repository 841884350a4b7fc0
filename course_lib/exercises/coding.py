"""The question of a "Write it yourself" exercise: a number, or a function, from a student's code.

Only `observe` meets the student's objects. It turns them into plain data, which `mark` reads,
so kept work can be marked again without running anything.
"""

import io
import math
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np

from course_lib.exercises.answers import places, read_number
from course_lib.exercises.questions import Mark, Number, Status, diagnosis
from course_lib.text import DataError, number, say
from course_lib.views.document import literal

# What can come in place of a number. Each is kept under the name of its sentence in words/.
_FAULTS = ["code raised", "code printed", "code no return", "code none", "code not called"]
_FAULTS += ["code nan", "code infinite", "code text", "code several", "code whole result"]


@dataclass(frozen=True)
class Code:
    ask: str
    due: Sequence[Number]  # the value with its known mistakes; for a function, one for each call
    calls: Sequence[Mapping[str, Any]] = ()  # the arguments that a function is tried on

    @property
    def key(self) -> object:
        return {"returned": [due.value for due in self.due]} if self.calls else self.due[0].value

    def pose(self) -> list[str]:
        return [self.ask]

    def solve(self) -> list[str]:
        return [say("code function solved") if self.calls else f"**{_shown(self.due[0].value)}**"]

    def observe(self, answer: Any) -> object:
        if answer is ...:
            return answer
        if not self.calls or not callable(answer):
            return _plain(answer)
        returned = [_call(answer, deepcopy(arguments)) for arguments in self.calls]
        return ... if all(one is ... for one in returned) else {"returned": returned}

    def mark(self, answer: object) -> Mark:
        if not self.calls:
            return _mark(answer, self.due[0])
        returned = answer.get("returned") if isinstance(answer, dict) else None
        if not isinstance(returned, list) or len(returned) != len(self.calls):
            return Mark(Status.UNREAD, say("code needs function"))
        if isinstance(returned[0], float) and returned.count(returned[0]) == len(returned):
            return Mark(Status.WRONG, say("code constant"), ("constant",))
        for arguments, given, due in zip(self.calls, returned, self.due, strict=True):
            if (mark := _mark(given, due)).status != Status.RIGHT:
                told = [mark.message, say("code failed on", due=_shown(due.value))]
                return mark._replace(message="\n\n".join([*told, _as_code(arguments)]))
        return Mark(Status.RIGHT, say("code function right", n=len(returned)))


def mistake_name(sentence: str) -> str:
    return sentence.removeprefix("code ").replace(" ", "-")


def _call(function: Any, arguments: Mapping[str, Any]) -> object:
    try:
        with redirect_stdout(io.StringIO()) as printed, np.errstate(all="ignore"):
            result = function(*arguments.values())
    except Exception as error:
        return {"fault": "code raised", "what": f"{type(error).__name__}: {error}"[:300]}
    if result is None:
        return {"fault": "code printed" if printed.getvalue() else "code no return"}
    return result if result is ... else _plain(result)


def _plain(value: Any) -> object:
    """One number, or else what is wrong with the value."""
    what = type(value).__name__
    if isinstance(value, float | np.floating) and not math.isfinite(value):
        return {"fault": "code nan" if math.isnan(value) else "code infinite"}
    if value is None:
        return {"fault": "code none"}
    if callable(value):
        return {"fault": "code not called"}
    if isinstance(value, str):
        return {"fault": "code text"}
    try:
        return read_number(value)
    except DataError:
        return {
            "fault": "code several" if hasattr(value, "shape") else "code whole result",
            "what": what,
        }


def _mark(answer: object, due: Number) -> Mark:
    if isinstance(answer, dict) and (fault := answer.get("fault")) in _FAULTS:
        message = say(fault, what=literal(answer.get("what")))
        return Mark(Status.WRONG, message, (mistake_name(fault),))
    given = read_number(answer)
    if _agrees(given, due.value):
        return Mark(Status.RIGHT)
    met = [mistake for mistake in due.mistakes if _agrees(given, mistake.value)]
    if not met and places(given) and round(due.value, places(given)) == given:
        return Mark(Status.COARSE, say("code rounded"))
    close = math.isclose(given, due.value, rel_tol=0.02)
    why = diagnosis(m.message for m in met) or say("code close" if close else "code unknown slip")
    message = f"{say('code gave', value=_shown(given))} {why}"
    return Mark(Status.WRONG, message, tuple(mistake.name for mistake in met))


def _agrees(given: float, value: float) -> bool:
    """Whether it is the value, whole or rounded to about three digits or more."""
    rounded = abs(given - value) <= min(0.5 * 10.0 ** -places(given), 0.005 * abs(value))
    return rounded or math.isclose(given, value, rel_tol=1e-6, abs_tol=0 if value else 1e-9)


def _shown(value: float) -> str:
    return number(value, digits=6)


def _as_code(arguments: Mapping[str, Any]) -> str:
    """Lines that the student can paste, to try the function on the same input."""
    lines = [
        f"{name} = np.array({value.tolist()})" if np.ndim(value) else f"{name} = {value}"
        for name, value in arguments.items()
    ]
    return "\n".join(["```python", *lines, "```"])
