"""The format of the work file, wherever it is stored. docs/work.md describes it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, NamedTuple

from course_lib.text import refusal

FORMAT = 1
# The fields of each kind of record. Two records of one kind and id tell of the same thing if
# they agree in the field named in APART_BY. Then the first is kept, or for a STATE the last.
FIELDS: dict[str, dict[str, type]] = {
    "attempt": {"answers": dict, "marks": dict, "mistakes": dict},
    "opened": {"what": str},
    "challenge": {"name": str},
    "draft": {"answers": dict},
    "lab": dict.fromkeys(["notebook", "cell", "sitting", "shown", "call"], str)
    | {"arguments": dict, "patches": dict},
}
APART_BY = {"attempt": "answers", "opened": "what", "challenge": "name"}
STATES = ("draft", "lab")
APART_BY |= dict.fromkeys(STATES, "sitting")  # so that one device never replaces another's work


class NewerFormat(Exception):
    """A later version of the course wrote this, and this one must not rewrite it."""


class Place(NamedTuple):
    """Where a lab is: the notebook's path in the student's folder, and the id of the cell."""

    notebook: str = ""
    cell: str = ""


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


@dataclass(frozen=True)
class Record:
    """One thing that a student did. Its times sort as text."""

    kind: str
    id: str
    at: str
    fields: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        return self.fields[name]

    @cached_property
    def subject(self) -> tuple[str, str, str]:
        apart = self.fields.get(APART_BY.get(self.kind, "")) if self.kind in FIELDS else self.fields
        return self.kind, self.id, json.dumps(apart, sort_keys=True)

    @cached_property
    def line(self) -> bytes:
        whole = {"at": self.at, "kind": self.kind, "id": self.id, **self.fields}
        return json.dumps(whole, ensure_ascii=False).encode(errors="backslashreplace")


class Work:
    """Records, oldest first, and one on each subject. `a | b` merges, and loses nothing."""

    def __init__(self, records: Iterable[Record] = ()) -> None:
        kept: dict[tuple[str, str, str], Record] = {}
        drafts: dict[str, Record] = {}  # the last of each exercise
        for record in sorted(records, key=lambda record: record.at):
            if record.kind in STATES:
                kept.pop(record.subject, None)
            if record.kind == "draft":
                drafts[record.id] = record
            elif record.kind == "attempt":  # a draft that was checked need not be told twice
                draft = drafts.pop(record.id, None)
                if draft and draft["answers"] == record["answers"] and record.subject not in kept:
                    del kept[draft.subject]
            kept.setdefault(record.subject, record)
        self.records = list(kept.values())

    def __or__(self, other: "Work") -> "Work":
        return Work([*self.records, *other.records])

    def of(self, kind: str, id: str | None = None) -> list[Record]:
        return [r for r in self.records if r.kind == kind and id in (None, r.id)]

    def answers(self, id: str) -> dict[str, Any]:
        """What was last typed for each of an exercise's questions, checked or not."""
        typed = [r for r in self.records if r.id == id and r.kind in ("attempt", "draft")]
        last = {name: answer for record in typed for name, answer in record["answers"].items()}
        return {name: answer for name, answer in last.items() if answer != ""}

    def opened(self, id: str) -> list[str]:
        """Such as ["hint 1", "solution"]."""
        return [record["what"] for record in self.of("opened", id)]


def encode(work: Work) -> bytes:
    """JSON, with a line to each record."""
    lines = b",\n".join(record.line for record in work.records)
    return b'{"format": %d, "records": [\n%b\n]}\n' % (FORMAT, lines)


def decode(content: bytes) -> Work:
    """The work in a whole and sound file. Any other gets a DataError, or NewerFormat."""
    match _parsed(content):
        case {"format": int(version)} if version > FORMAT:
            raise NewerFormat
        case {"format": 1, "records": list(items)}:
            records = [record for item in items if (record := _record(item))]
            if len(records) == len(items):
                return Work(records)
    raise refusal("not a work file")


def salvage(content: bytes) -> Work:
    """The records that can still be read in a damaged file."""
    match _parsed(content):
        case {"records": list(items)}:
            pass
        case _:
            items = [_parsed(line.rstrip(b", ")) for line in content.splitlines()]
    return Work(filter(None, map(_record, items)))


def _parsed(content: bytes) -> Any:
    try:
        return json.loads(content)
    except (ValueError, RecursionError):
        return None


def _record(item: Any) -> Record | None:
    """A kind or a field that is not known here is carried along as it is."""
    match item:
        case {"kind": str(kind), "id": str(id), "at": str(at), **fields}:
            if all(type(fields.get(name)) is sort for name, sort in FIELDS.get(kind, {}).items()):
                return Record(kind, id, at, {str(name): v for name, v in fields.items()})
    return None
