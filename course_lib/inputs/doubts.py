"""Questions about data that only their owner can answer."""

from collections.abc import Mapping
from typing import Any

from course_lib.text import DataError


class Unsettled(DataError):
    """`answers` has the words for each answer, and the arguments that give it."""

    def __init__(self, message: str, answers: Mapping[str, Any]) -> None:
        super().__init__(message)
        self.answers = dict(answers)


def check_settled(values: Any) -> None:
    """Raises the question that `read_data` left on a column, while its cause is still there."""
    doubts = getattr(values, "attrs", {}).get("doubts", {})
    doubt = doubts.get(getattr(values, "name", None)) if doubts and values.ndim == 1 else None
    if doubt and set(doubt["cells"]) <= set(values.unique()):
        raise Unsettled(doubt["message"], doubt["answers"])
