"""The forms of one output, and their end of the line to the page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import NamedTuple

from course_lib import work
from course_lib.exercises.form import Form, phrase
from course_lib.labs.core.encode import Frame, _control, fixed_parts
from course_lib.labs.core.lab import Control, button
from course_lib.labs.core.link import Event, Link
from course_lib.text import _, say


class Card(NamedTuple):
    """A box in the page: a form, or the head or foot of a paper."""

    form: Form | None
    buttons: list[Control]
    verdict: str = ""
    note: str = ""  # Markdown


def _buttons(form: Form) -> list[Control]:
    left = form.unopened
    return [
        *([] if form.problem.code else [button("check", _("Check"), form.check)]),
        button("hint", _("Hint"), lambda: form.open(left[0]), bool(left)),
        button("solution", _("Solution"), partial(form.open, "solution"), not form.solved),
    ]


@dataclass
class Sheet:
    """An exercise, or a practice problem."""

    id: str
    forms: list[Form]
    onward: Sequence[Control] = ()  # buttons that each give the sheet to show instead
    note: str = ""

    def cards(self) -> list[Card]:
        return [Card(f, [*_buttons(f), *self.onward], f.verdict(), self.note) for f in self.forms]

    def keep(self, form: Form) -> None:
        form.keep()


@dataclass
class Paper(Sheet):
    """A mock exam. Its forms have no marks and no help until it is handed in."""

    def __post_init__(self) -> None:
        self._score, self._begun = work.read().answers(self.id).get("score"), False

    def cards(self) -> list[Card]:
        if self._score is None:
            hand_in = button("hand-in", _("Hand in"), self._hand_in)
            foot = Card(None, [hand_in], note=f"{say('paper note')} {self.note}")
            return [*(Card(form, []) for form in self.forms), foot]
        n = sum(len(form.problem.questions) for form in self.forms)
        foot = Card(None, [*self.onward], say("paper score", right=self._score, n=n), self.note)
        return [*(Card(form, _buttons(form), form.verdict()) for form in self.forms), foot]

    def keep(self, form: Form) -> None:
        if self._score is None and not self._begun:
            self._begun = True
            work.record_draft(self.id, {})  # so that `practice` comes back to it
        form.keep()

    def _hand_in(self) -> None:
        for form in self.forms:
            form.check()
            form.keep()
        self._score = sum(form.score for form in self.forms)
        work.record_draft(self.id, {"score": self._score})


class SheetLink:
    """Like a lab's `Link`, whose replies it also carries for the labs inside its forms."""

    def __init__(self, sheet: Sheet, answer: Callable[[Frame], None]) -> None:
        self._answer, self._numbers = answer, count(1)
        self._open(sheet)
        self._sent = self._frame()

    def _open(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._labs = {
            f"{form.id} {name}": (form, name, Link(lab, partial(self._relay, f"{form.id} {name}")))
            for form in sheet.forms
            for name, lab in form.labs.items()
        }
        labs = {address: link.whole() for address, (*_owner, link) in self._labs.items()}
        forms = [card.form and card.form.card() for card in sheet.cards()]
        self._fixed = {"id": sheet.id, "cards": forms, "labs": labs}

    def _relay(self, address: str, reply: Frame) -> None:
        self._answer(reply | {"lab": address})

    def _frame(self) -> Frame:
        parts: Frame = {"sheet": self._fixed, "notice": work.notice()}
        for i, (form, buttons, verdict, note) in enumerate(self.sheet.cards()):
            shown = form if buttons else None
            parts[f"{i}"] = {
                "buttons": [_control(control) for control in buttons],
                "marks": shown.shown_marks() if shown else {},
                "verdict": verdict,
                "note": phrase(note),
            }
            parts[f"{i}.values"] = form.values() if form else {}
            parts[f"{i}.help"] = shown.help() if shown else []
        return parts

    def whole(self) -> Frame:
        fixed = fixed_parts()
        fixed["words"] |= {
            "stale": say("form is stale"),
            "onPaper": _("I answered on paper"),
        }
        return self._frame() | fixed

    def receive(self, event: Event) -> None:
        if "lab" in event:
            return self._in_lab(event)
        receipt = {key: event[key] for key in ("type", "view", "id", "whole")}
        try:
            if event.get("sheet") == self.sheet.id:  # or else Another has just replaced it
                self._apply(event)
        except Exception:
            self._answer(receipt | {"failed": True})
            raise
        self._show(receipt)

    def _apply(self, event: Event) -> None:
        """Every event brings all that the card's fields hold, so a lost one loses nothing."""
        form, buttons, *_texts = self.sheet.cards()[event["card"]]
        if form:
            form.put(event["values"])
        pressed = [b for b in buttons if b.key == event.get("key") and b.enabled]
        following = pressed and pressed[0].act()
        if form:
            self.sheet.keep(form)
        if isinstance(following, Sheet):
            self._open(following)

    def _in_lab(self, event: Event) -> None:
        form, name, link = self._labs[event["lab"]]
        link.receive(event)
        if event["type"] not in ("hello", "choose", "move"):  # a drag is kept when it ends
            form.take_lab(name)
            form.keep()
            self._show({})

    def _show(self, receipt: Frame) -> None:
        parts = self._frame()
        changed = {name: part for name, part in parts.items() if self._sent.get(name) != part}
        self._sent, changed = parts, self.whole() if receipt.get("whole") else changed
        self._answer(receipt | {"number": next(self._numbers), "parts": changed})
