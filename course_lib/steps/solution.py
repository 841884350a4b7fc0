"""`steps`: the board that suits a result, and the sections asked for."""

import math
from numbers import Real

from course_lib import inputs
from course_lib.steps.board import Board
from course_lib.steps.forecast import ForecastBoard
from course_lib.steps.groups import AnovaBoard
from course_lib.steps.line import LineBoard
from course_lib.steps.model import ComparisonBoard, ModelBoard
from course_lib.steps.tables import ChiSquareBoard, ShuffleBoard, TableBoard
from course_lib.text import listing, number, quoted, refusal
from course_lib.views.document import Document

_BOARDS: dict[str, type[Board]] = {  # by name, since importing a model would load pandas
    "LineFit": LineBoard,
    "Contingency": TableBoard,
    "ChiSquare": ChiSquareBoard,
    "ShuffleTest": ShuffleBoard,
    "Anova": AnovaBoard,
    "Model": ModelBoard,
    "Comparison": ComparisonBoard,
    "ForecastErrors": ForecastBoard,
}
_NEED_X = {"prediction", "intervals"}


def steps(
    result: object, *sections: str, at: float | None = None, alpha: float | None = None
) -> Document:
    """The worked solution: all of it, or the sections named and the working that they need.

    - A line: "sums", "line", "correlation", "test", "residuals", "variance", "conclusion", and
      only if named, "matrix". `at=x` adds "prediction" and "intervals".
    - A table: "margins", "joint", "conditional", "expected".
    - A χ² test: those of a table, and "statistic", "test", "strength".
    - An analysis of variance: "means", "dummies", "variance", "test".
    - A model: "coefficients", "groups", "variance", "test".

    `alpha` is 0.05 unless given. A χ² test and a comparison of models have their own.
    """
    board = _BOARDS.get(type(result).__name__)
    if board is None:
        raise refusal("steps need a result")
    for section in sections:
        if not isinstance(section, str) or section not in board.sections:
            valid = listing(f'"{name}"' for name in board.sections)
            raise refusal("no such section", name=quoted(section), valid=valid)
    chosen = set(sections) or set(board.sections) - set(board.extras) - _NEED_X
    if at is not None or chosen & _NEED_X:
        if board is not LineBoard:
            raise refusal("at needs a line")
        if not isinstance(at, Real) or not math.isfinite(at):
            raise refusal("at needs a number")
        chosen |= set() if chosen & _NEED_X else _NEED_X
    return board(result, chosen, _alpha(result, alpha), at and float(at)).document()


def _alpha(result: object, given: float | None) -> float:
    if given is None:  # a shuffled χ² keeps that of its test
        return getattr(getattr(result, "result", result), "alpha", 0.05)
    if (own := getattr(result, "alpha", None)) not in (None, given):
        raise refusal("alpha is the test's", alpha=number(own))
    return inputs.probability(given, "alpha")
