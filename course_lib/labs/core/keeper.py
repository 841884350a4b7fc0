"""Keeps what is done to a lab by hand, and offers it back when the lab's cell is run again.

Each run of the cell, Reset and Restore begins a sitting. A sitting replaces only its own record,
so nothing done now can destroy what was done before.
"""

import secrets
from copy import copy
from datetime import datetime
from functools import partial
from hashlib import sha256
from pathlib import PurePath
from typing import Any

import numpy as np

from course_lib import work
from course_lib.labs.core.encode import Frame, _control
from course_lib.labs.core.lab import Control, Lab, Screen, button
from course_lib.text import _, equals, listing, refusal, say
from course_lib.work.patches import patched, split
from course_lib.work.records import Place, Record


class Keeper:
    def __init__(self, lab: Lab, store: work.Store) -> None:
        self._lab, self._store, self._place = lab, store, store.place()
        self._id = f"{PurePath(self._place.notebook).stem}/{type(lab).__name__}"
        self._opening = lab.arguments()
        # These events come in a stream, and are saved when it stops.
        long = split(self._opening, self._opening)[1]
        self._streaming = ("move", "step") if long else ("move",)
        self._call = fingerprint(self._opening)
        self.met_before = {record["name"] for record in work.read().of("challenge", self._id)}
        self._seen, self._met, self._noted = lab._state(), set[str](), set[str]()
        self._unsaved: tuple[Lab, Screen] | None = None
        self._status = "work offered"
        self._begin_sitting()

    def _begin_sitting(self) -> None:
        self._sitting, self._resets = secrets.token_hex(4), self._lab._resets
        kind = f"/{type(self._lab).__name__}"
        saved = [r for r in reversed(work.read().of("lab")) if r.id.endswith(kind)]
        self._own = [r for r in saved if self._is_own(r)]
        self._offers = self._own + [r for r in saved if r not in self._own and self._is_stray(r)]
        self._picked = 0

    def _is_own(self, record: Record) -> bool:
        """Whether it was made in this cell, in any edition, and can be put into this lab."""
        fits = record["call"] == self._call or (self._lab._any_data and not record["patches"])
        return fits and (record.id, record["cell"]) == (self._id, self._place.cell)

    def _is_stray(self, record: Record) -> bool:
        """Whether the same call made it, in a cell since deleted or a notebook since renamed."""
        home = Place(record["notebook"], record["cell"] if record.id == self._id else "")
        return record["call"] == self._call and not self._store.has(home)

    def see(self, screen: Screen, event: str | None) -> None:
        """Takes note of a change. With no event from the page, code made it: that is not work."""
        if self._lab._resets != self._resets:
            self.save()
            self._begin_sitting()
            self._status = "work kept"
        state, before = self._lab._state(), self._seen
        if event and any(value is not before[name] for name, value in state.items()):
            self.take(screen)
        self._seen = state
        if event not in self._streaming:
            self.save()

    def take(self, screen: Screen) -> None:
        """Counts the lab, as it is now, as the student's work."""
        self._unsaved = copy(self._lab), screen
        self._met |= {name for name, met in screen.goals.items() if met}

    def save(self) -> None:
        unsaved, self._unsaved = self._unsaved, None
        for name in sorted(self._met - self._noted):
            work.record("challenge", self._id, name=name)
            self._noted.add(name)
        if unsaved is None:
            return
        lab, screen = unsaved
        now = lab.arguments()
        arguments, patches = split(self._opening, now)
        if now != self._opening:
            state = work.plain({"call": self._call, "arguments": arguments, "patches": patches})
            twins = (r["sitting"] for r in self._own if state.items() <= r.fields.items())
            sitting = next(twins, self._sitting)
            shown = listing(equals(readout.label, readout.text) for readout in screen.readouts[:3])
            fields = self._place._asdict() | {"sitting": sitting, "shown": shown} | state
            work.record("lab", self._id, **fields)

    def _restore(self) -> None:
        record = self._offers[self._picked]
        try:
            long = {name: patched(self._opening[name], p) for name, p in record["patches"].items()}
            saved = type(self._lab)(**record["arguments"], **long)
            self.save()
            self._lab.resume(saved)
            self._lab.screen()
        except Exception as error:  # the file may have been edited into anything
            raise refusal("cannot restore", cause=error) from None
        self._begin_sitting()
        self._offers = [record, *(r for r in self._offers if r.subject != record.subject)]
        self._status = "work restored"

    def controls(self) -> list[Control]:
        restore = button("restore_work", _("Restore my work"), self._restore)
        if len(self._offers) < 2:
            return [restore] if self._offers else []
        options = {i: f"{_when(r)} · {r['shown']}".strip(" ·") for i, r in enumerate(self._offers)}
        pick = partial(setattr, self, "_picked")
        return [restore, Control("menu", "saved", _("from"), pick, self._picked, options)]

    def shown(self) -> Frame:
        """The strip that offers earlier work."""
        text = say(self._status) if self._offers else ""
        controls = list(map(_control, self.controls()))
        return {"text": text, "controls": controls, "notice": self._store.notice}


def _when(record: Record) -> str:
    try:
        return f"{datetime.fromisoformat(record.at).astimezone():%Y-%m-%d %H:%M}"
    except (ValueError, OverflowError):
        return record.at


def fingerprint(arguments: dict[str, Any]) -> str:
    """Tells one call from another by its numbers and settings. Names differ between editions."""
    values = (value for name, value in arguments.items() if name != "by")  # a variable's name
    parts = (v.encode(errors="replace") if isinstance(v, str) else _numbers(v) for v in values)
    return sha256(b"|".join(filter(None, parts))).hexdigest()[:12]


def _numbers(value: Any) -> bytes:
    value = list(value.values()) if isinstance(value, dict) else value
    try:
        return np.asarray(value, dtype="<f8").tobytes()
    except (TypeError, ValueError):
        items = value if isinstance(value, list | tuple) else ()
        return b"".join(_numbers(item) for item in items if not isinstance(item, str))
