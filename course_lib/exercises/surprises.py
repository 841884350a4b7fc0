"""What YAML reads in silence otherwise than a lecturer meant it."""

import re
from itertools import pairwise
from pathlib import Path

import yaml

from course_lib.exercises.fields import Field, by_id
from course_lib.text import quoted, say

_PROSE = "hints", "model", "checklist"  # lists of sentences
# What is left of a LaTeX command between double quotes.
_ESCAPED = re.compile(r"[\a\b\t\v\f\r\x1b\x85\u2028\u2029]|\n(eq?|u|ot|otin|abla)\b")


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
        if node.style == '"' and _ESCAPED.search(node.value):
            raise where.fault(say("yaml backslash"))  # \frac would begin with a form feed
        return
    named, names = isinstance(node, yaml.MappingNode), set()
    in_brackets = isinstance(node, yaml.SequenceNode) and node.flow_style
    if in_brackets and (cut := _cut(node.value, where.path.endswith(_PROSE))):
        raise where.fault(say("yaml comma", text=quoted(cut)))
    for name, inner in [(k.value, v) for k, v in node.value] if named else enumerate(node.value, 1):
        if name in names:  # only the last would be kept
            raise where.inner(name).fault(say("field twice"))
        names.add(name)
        _check(inner, where.inner(name), seen)


def _cut(items: list[yaml.Node], prose: bool) -> str:
    """A sentence or a number that its own comma may have cut in two, as in [1,5, 2,5]."""
    pairs = [(a, b) for a, b in pairwise(items) if getattr(a, "style", "quoted") is None]
    if prose:
        run_on = [a.value for a, b in pairs if not str(b.value)[:2].istitle()]
        return next((f"{text}," for text in run_on if not text.endswith((".", "?"))), "")
    gaps = {(a, b): b.start_mark.column - a.end_mark.column for a, b in pairs}
    tight = [f"{a.value},{b.value}" for (a, b), gap in gaps.items() if gap == 1]
    decimals = [text for text in tight if re.fullmatch(r"-?\d+,\d+", text)]
    return decimals[0] if decimals and 2 in gaps.values() else ""
