"""Long columns are not stored, but only how they differ from those that the lab's call gave."""

from math import isclose
from typing import Any

Patch = list[list[Any]]  # [start, stop, items] puts the items in place of old[start:stop]
LONG = 100  # items or characters
_AHEAD = 64  # how many neighbouring rows may be found to be gone
_RUN = 16  # this many equal rows show that two columns are in step again


def split(old: dict[str, Any], new: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Patch]]:
    """The new arguments: those to store whole, and patches for the rest."""
    whole, patches = {}, dict[str, Patch]()
    for name, value in new.items():
        before = old.get(name)
        if not _is_short(before) and value == before:
            patches[name] = []
        elif isinstance(value, list) and isinstance(before, list) and len(before) > LONG:
            patches[name] = _difference(before, value)
        else:
            whole[name] = value
    return whole, patches


def patched(old: Any, patch: Patch) -> Any:
    new = list(old) if patch else old
    for start, stop, items in reversed(patch):
        new[start:stop] = items
    return new


def _is_short(value: Any) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return len(value) <= LONG and all(map(_is_short, value))
    return len(value) <= LONG if isinstance(value, str) else isinstance(value, int | float | None)


def _same(a: Any, b: Any) -> bool:
    """But for the rounding that a change of units, there and back, leaves."""
    return bool(a == b) or (type(a) is type(b) is float and isclose(a, b, rel_tol=1e-15))


def _difference(old: list[Any], new: list[Any]) -> Patch:
    """One pass, which finds rows that were moved, removed, or added at the end."""
    patch, i, j = Patch(), 0, 0
    while i < len(old) and j < len(new):
        if _same(old[i], new[j]):
            i, j = i + 1, j + 1
        elif gone := _gone(old, i, new[j : j + _RUN]):
            patch.append([i, i + gone, []])
            i += gone
        else:
            patch.append([i, i + 1, [new[j]]])
            i, j = i + 1, j + 1
    return patch if (i, j) == (len(old), len(new)) else [*patch, [i, len(old), new[j:]]]


def _gone(old: list[Any], i: int, run: list[Any]) -> int:
    """How many rows of `old` to pass over, from i on, to meet this run; 0 if it is not near."""
    ahead = range(1, min(_AHEAD, len(old) - i))
    return next((k for k in ahead if all(map(_same, old[i + k : i + k + _RUN], run))), 0)
