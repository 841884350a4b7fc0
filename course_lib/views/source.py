"""Python for a call, for students to copy."""


def call(function: str, *values: object, **keywords: object) -> str:
    """On one line if it fits, and else with a line for each argument."""
    parts = [*map(_written, values), *(f"{key}={_written(v)}" for key, v in keywords.items())]
    short = f"{function}({', '.join(parts)})"
    if "\n" not in short and len(short) < 88:
        return short
    return f"{function}(" + "".join(f"\n    {part}," for part in parts) + "\n)"


def _written(value: object) -> str:
    """Numbers keep every digit, and pasted text a line for each of its rows."""
    if isinstance(value, str):
        return "\n    ".join(map(repr, value.splitlines(keepends=True) or [""]))
    if isinstance(value, dict):
        entries = (f"\n        {key!r}: {_written(v)}," for key, v in value.items())
        return "{" + "".join(entries) + "\n    }"
    if not isinstance(value, list):
        shown = repr(value).removesuffix(".0")
        return f"float({shown!r})" if shown in ("inf", "-inf") else shown
    lines = [""]
    for item in map(_written, value):
        if lines[-1] and len(lines[-1]) + len(item) > 80:
            lines.append("")
        lines[-1] += f"{item}, "
    return "[" + "\n     ".join(map(str.rstrip, lines)).removesuffix(",") + "]"
