"""What the data themselves say against their analysis. Each rule is a rule of thumb."""

import math

import numpy as np

from course_lib.inputs import DataError, Floats, Ints
from course_lib.stats import tails
from course_lib.stats.anova import Anova
from course_lib.stats.line import LineFit, least_squares
from course_lib.stats.scatter import bend, fan
from course_lib.stats.table import ChiSquare
from course_lib.text import label, listing, number, percent, quoted, say

INFLUENTIAL = 1  # Cook's distance
FEW = 5  # values in a group
# A pattern in the residuals must be unlikely by chance, and also large enough to matter.
PATTERN_P, PATTERN_SHARE = 0.01, 0.05


def cautions(result: LineFit | ChiSquare | Anova, rows: Ints) -> list[str]:
    """The result's own notes, and what else to look at. `rows` numbers its complete rows."""
    found = []
    if isinstance(result, LineFit) and result.sse:
        found.append(_influence(result, rows))
        if result.sse > 1e-12 * result.sst and _is_pattern(share := bend(result), result.n - 3):
            found.append(say("curve in the residuals", share=percent(share)))
        if _is_pattern(fan(result), result.df):
            found.append(say("fan in the residuals", x=quoted(result.x_var.name)))
    elif isinstance(result, Anova):
        found = [_small_groups(result), _unequal_spreads(result)]
    return [*result.notes, *filter(None, found)]


def cooks_distances(fit: LineFit) -> Floats:
    """How far the line moves without each point; infinite if no line is left."""
    h = fit.leverage(fit.x)
    spare = np.maximum(1 - h, 1e-12)
    return np.where(spare > 1e-12, fit.residuals**2 * h / (2 * fit.mse * spare**2), math.inf)


def _influence(fit: LineFit, rows: Ints) -> str:
    distances = cooks_distances(fit)
    i = int(distances.argmax())
    if distances[i] <= INFLUENTIAL:
        return ""
    try:
        rest = least_squares(np.delete(fit.x, i), np.delete(fit.y, i), fit.x_var, fit.y_var)
    except DataError:
        return say("one row makes the slope", row=rows[i])
    return say("influential row", row=rows[i], b1=number(fit.b1), rest=number(rest.b1))


def _is_pattern(share: float, df: int) -> bool:
    """Whether one more coefficient, which explains this share of what was left, is a finding."""
    if df < 2 or not share > PATTERN_SHARE:
        return False
    return share >= 1 or tails.f_p(df * share / (1 - share), 1, df) < PATTERN_P


def _small_groups(result: Anova) -> str:
    small = [quoted(label(g)) for g, n in zip(result.groups, result.sizes, strict=True) if n < FEW]
    return say("small groups", few=FEW, groups=listing(small)) if small else ""


def _unequal_spreads(result: Anova) -> str:
    enough = np.flatnonzero(result.sizes >= FEW)
    squares = np.bincount(result.codes, result.residuals**2)
    sds = np.sqrt(squares[enough] / (result.sizes[enough] - 1))
    if len(sds) < 2 or sds.max() <= 2 * sds.min():
        return ""
    wide, narrow = (quoted(label(result.groups[g])) for g in enough[[sds.argmax(), sds.argmin()]])
    most, least = number(sds.max()), number(sds.min())
    return say("unequal spreads", most=most, wide=wide, least=least, narrow=narrow)
