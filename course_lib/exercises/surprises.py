"""What YAML reads in silence otherwise than a lecturer meant it."""

import re
from itertools import pairwise
from pathlib import Path

import yaml

from course_lib.exercises.fields import Field, by_id
from course_lib.text import quoted, say


def read_entries(path: Path) -> dict[str, Field]:
    """The entries of a lecturer's file, by their ids."""
    entries, [root] = by_id(path), yaml.compose_all(path.read_bytes(), yaml.SafeLoader)
    for entry, node in zip(entries.values(), root.value, strict=True):
        _check(node, entry, set())
    return entries


def _check(node: yaml.Node, where: Field, seen: set[yaml.Node]) -> None:
    if node in seen:
        return
    seen.add(node)
    if isinstance(node, yaml.ScalarNode):
        if node.tag.endswith(("int", "float")) and re.search(r":|^-?0\d", node.value):
            raise where.fault(say("yaml misreads", text=node.value))  # 3:1 would be 181
        if node.style == '"' and re.search(r"[\a\b\t\v\f\r\x1b]|\neq?\b", node.value):
            raise where.fault(say("yaml backslash"))  # \frac would begin with a form feed
        return
    named, names = isinstance(node, yaml.MappingNode), set()
    if isinstance(node, yaml.SequenceNode) and node.flow_style and (cut := _cut(node.value)):
        raise where.fault(say("yaml comma", text=quoted(cut)))
    for name, inner in [(k.value, v) for k, v in node.value] if named else enumerate(node.value, 1):
        if name in names:  # only the last would be kept
            raise where.inner(name).fault(say("field twice"))
        names.add(name)
        _check(inner, where.inner(name), seen)


def _cut(items: list[yaml.Node]) -> str:
    """A sentence or a number that its own comma has cut in two, as in [1,5, 2,5]."""
    pairs = [pair for pair in pairwise(items) if all(getattr(i, "style", 1) is None for i in pair)]
    spaced = [b.start_mark.index - a.end_mark.index > 1 for a, b in pairs]
    for (a, b), space in zip(pairs, spaced, strict=True):
        if any(spaced) and not space and a.value[-1:].isdigit() and b.value.isdigit():
            return f"{a.value},{b.value}"
        if " " in a.value and b.value[:1].islower() and b.value.endswith((".", "?")):
            return f"{a.value}, {b.value}"
    return ""
