"""An exercise's form in the browser, worked as a student would: for tests and benchmarks."""

from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Locator

from tools.browser import LabView, Notebook


@dataclass
class FormView:
    root: Locator

    @classmethod
    def of(cls, notebook: Notebook, id: str = "") -> "FormView":
        """The first live form on the page, or the one with this id."""
        selector = f'.cl-exercise[data-id="{id}"]' if id else ".cl-exercise"
        return cls(notebook.page.locator(selector).first).settle()

    def settle(self) -> "FormView":
        """Waits until Python has answered everything."""
        self.root.and_(self.root.page.locator("[data-settled=true]")).wait_for()
        return self

    def field(self, name: str) -> Locator:
        return self.root.locator(f'[name="{name}"]')

    def answer(self, **answers: str | int) -> "FormView":
        """Types texts, and chooses options by their numbers."""
        for name, answer in answers.items():
            if isinstance(answer, int):
                self.field(name).nth(answer - 1).check()
            else:
                self.field(name).fill(answer)
        return self.settle()

    def press(self, key: str) -> "FormView":
        """Clicks a button: "check", "hint", "solution" or "another"."""
        self.root.locator(f'.cl-actions [data-key="{key}"]').click()
        return self.settle()

    def marks(self) -> dict[str, str | None]:
        """The status shown for each answer."""
        script = "(all) => all.map(({ dataset }) => [dataset.name, dataset.status ?? null])"
        return dict(self.settle().root.locator(".cl-question").evaluate_all(script))

    def said(self, name: str) -> str:
        """The diagnosis beside an answer."""
        return self.settle().root.locator(f'[data-name="{name}"] .cl-mark').inner_text()

    @property
    def lab(self) -> LabView:
        return LabView(self.root.locator(".cl-lab")).settle()

    def build(self, data: tuple[Any, ...]) -> None:
        """Types (x, y) or (counts,) into the form's lab."""
        lab, rows = self.lab, data if len(data) == 2 else data[0]
        while len(data) == 2 and (missing := len(data[0]) - lab.number("n")):
            lab.root.locator(f'[data-key="{"add" if missing > 0 else "remove"}"]').click()
        fields = lab.root.locator("td input").all()
        for field, value in zip(fields, (value for row in rows for value in row), strict=True):
            if field.input_value() != str(value):
                field.fill(str(value))
                lab.settle()
