"""The wire on the website. worker.js calls a `Tab`, which holds the live cells of one page."""

import ast
import io
import json
import pickle
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

import course_lib as cl
from course_lib import text, work
from course_lib.labs.core.encode import Frame
from course_lib.labs.core.keeper import Keeper
from course_lib.labs.core.lab import MOST_STORED, Control, Lab, button
from course_lib.labs.core.link import Link
from course_lib.text import DataError, _, refusal, say
from course_lib.work.records import NewerFormat, Place, Work, decode, encode, salvage

if TYPE_CHECKING:
    from course_lib.exercises.sheet import SheetLink


def speak(code: str) -> None:
    """Sets the language, and rewords the sentences that tell of cells and kernels."""
    compiled = pickle.loads(Path(__file__).with_name("languages").read_bytes())
    vars(text).update(compiled=compiled.__getitem__, languages=lambda: ["en", *compiled])
    text.set_language(code)
    text.wording().update(text.words_beside(__file__))


class Stored(work.Store):
    """A copy of the browser's work file. New work waits until worker.js has written it there."""

    def __init__(self) -> None:
        super().__init__()
        self.waiting, self._content, self._stored = Work(), b"", Work()

    def add(self, work: Work) -> None:
        super().add(work)
        self.waiting |= work

    def merge(self, content: bytes) -> bytes | None:
        """Takes what the browser holds now. Gives what it should hold, if that is more."""
        if content != self._content:
            try:
                self._stored = decode(content) if content else Work()
            except DataError:
                self._stored = salvage(content)
            self._content = content
        self.work = self._stored | self.waiting
        if not self.waiting.records:
            return None
        self._content, self._stored = encode(self.work), self.work
        return self._content


class SiteLink(Link):
    """It copies a link where a notebook copies code."""

    def __init__(self, lab: Lab, answer: Callable[[Frame], None], keeper: Keeper, url: str) -> None:
        self._url = url
        super().__init__(lab, answer, keeper)

    def _copier(self) -> Control:
        return button("code", _("Copy link"), self._copy)

    def _copy(self) -> None:
        packed = zlib.compress(json.dumps(self._lab.arguments()).encode())
        self._reply["code"] = self._url + urlsafe_b64encode(packed).decode().rstrip("=")


def follow(lab: Lab, link: str) -> None:
    """Gives the lab a link's data. They are only ever keywords for the lab's own class."""
    unpacker = zlib.decompressobj()
    data = unpacker.decompress(urlsafe_b64decode(link + "=="), 10 * MOST_STORED)
    if not unpacker.eof:  # so its checksum was not reached
        raise ValueError
    with lab.changing():
        lab.resume(type(lab)(**json.loads(data)))
        lab.screen()


class Tab:
    def __init__(self, language: str) -> None:
        speak(language)
        self.store = Stored()
        work.use(self.store)
        self._labs: dict[str, Lab] = {}
        self._links: dict[str, Link | SheetLink] = {}
        self._replies: list[Frame] = []

    def ask(self, request: str) -> str:
        """Calls the method that a request names. Gives its result, and the links' replies."""
        name, *arguments = json.loads(request)
        try:
            outcome = {"result": getattr(self, name)(*arguments)}
        except DataError as error:
            outcome = {"refusal": str(error)}
        except Exception as error:
            outcome = {"error": repr(error)}
        replies, self._replies = self._replies, []
        return json.dumps(outcome | {"replies": replies})

    def _answer(self, cell: str, reply: Frame) -> None:
        self._replies.append({"cell": cell, "reply": reply})

    def receive(self, cell: str, event: Frame) -> None:
        self._links[cell].receive(event)

    def _read(self, call: str) -> dict[str, Any]:
        found: dict[str, Any] = json.loads(call)
        self.store.here = Place(found["notebook"], found["cell"])
        return found

    def lab(self, call: str, url: str, link: str | None) -> Frame:
        found, damaged = self._read(call), False
        cell = found["cell"]
        lab = self._labs[cell] = getattr(cl, found["lab"])(**found["arguments"])
        keeper = Keeper(lab, self.store)  # first, so that Reset leads to the lesson's own data
        try:
            if link is not None:
                follow(lab, link)
        except Exception:  # a link may have been cut or edited into anything
            damaged = True
        self._links[cell] = SiteLink(lab, partial(self._answer, cell), keeper, url)
        return {"opening": self._links[cell].whole(), "damaged": damaged}

    def form(self, call: str, topic: str | None) -> Frame:
        from course_lib.exercises.bank import own
        from course_lib.exercises.fields import Field
        from course_lib.exercises.generators import TOPICS, topic_words
        from course_lib.exercises.mixing import EXAM, MIXED
        from course_lib.exercises.sheet import SheetLink

        found = self._read(call)
        vars(own)["entry"] = {id: Field(entry, id) for id, entry in found["own"].items()}.get
        posed = cl.practice(topic) if topic else self._run(found)
        link = SheetLink(posed.sheet(), partial(self._answer, found["cell"]))
        self._links[found["cell"]], topics = link, {}
        if topic or posed.id.startswith(f"{MIXED}/"):  # a notebook would name these in the call
            titles = {t: topic_words(t)["title"].text() for t in TOPICS}
            topics = {MIXED: _("Any topic"), **titles, EXAM: _("Mock exam")}
        return {"opening": link.whole(), "topics": topics}

    def text(self, call: str) -> str:
        """A cell's output, as HTML."""
        from course_lib.exercises.bank import own
        from course_lib.exercises.form import prose

        listed = json.loads(Path(__file__).with_name("own.json").read_bytes())
        vars(own)["files"] = lambda: {Path(name): ids for name, ids in listed.items()}
        with redirect_stdout(io.StringIO()) as printed:
            value = self._run(self._read(call))
        markdown = getattr(value, "_repr_markdown_", str)()
        if value is not None and not markdown:
            printed.write(repr(value))
        plain = printed.getvalue() and f"<pre>{escape(printed.getvalue())}</pre>"
        return plain + prose([markdown])

    def _run(self, call: dict[str, Any]) -> Any:
        """The value of the last line of a cell. Its code is the page's own, from the notebook."""
        labs = {name: self._labs[cell] for name, cell in call.get("labs", {}).items()}
        names, module = {"cl": cl, "np": np} | labs, ast.parse(call["source"])
        last = module.body.pop() if isinstance(module.body[-1], ast.Expr) else None
        exec(compile(module, "cell", "exec"), names)
        return last and eval(ast.unparse(last), names)

    def download(self) -> str:
        return encode(self.store.work).decode()

    def load(self, content: str) -> None:
        try:
            self.store.add(decode(content.encode()))
        except NewerFormat:
            raise refusal("loaded file is newer") from None

    def forget(self) -> None:
        self.store.work = self.store.waiting = Work()

    def merge(self, content: str) -> str | None:
        merged = self.store.merge(content.encode())
        return merged.decode() if merged else None

    def saved(self, done: bool) -> str:
        """Hears whether the browser has kept the work. Gives what the student must be told."""
        if done:
            self.store.waiting, self.store.notice = Work(), ""
        else:
            self.store.notice = say("browser not saving")
        return self.store.notice

    def unsaved(self) -> bool:
        return bool(self.store.waiting.records)

    def notice(self) -> str:
        return self.store.notice
