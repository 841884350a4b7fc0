"""What the data themselves say against their analysis. Each rule is a rule of thumb."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from course_lib.inputs import DataError, Floats, Ints
from course_lib.stats import influence, tails
from course_lib.stats.anova import Anova
from course_lib.stats.line import LineFit, least_squares
from course_lib.stats.scatter import bend, fan
from course_lib.stats.table import ChiSquare
from course_lib.text import label, listing, number, percent, quoted, say

if TYPE_CHECKING:  # this loads pandas
    from course_lib.stats.model import Model

INFLUENTIAL = 1  # Cook's distance
INFLATED = 10  # variance inflation
MOST_ROWS = 3  # that get a caution each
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
    distances = influence.cooks_distance(fit.residuals, fit.leverage(fit.x), fit.s, 2)
    return np.where(np.isnan(distances), math.inf, distances)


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


def model_cautions(model: "Model") -> list[str]:
    return [*_influential_rows(model), *_near_collinearity(model)] if model.sse else []


def row_label(model: "Model", row: int) -> str:
    """What the data's index calls the row at this position."""
    return label(model.layout.index[[row]].tolist()[0])


def _influential_rows(model: "Model") -> Iterator[str]:
    h, distances = model.leverage.to_numpy(), model.cooks_distance.to_numpy()
    if alone := [quoted(row_label(model, i)) for i in np.flatnonzero(h == 1).tolist()]:
        yield say("rows of leverage 1", rows=listing(alone), count=len(alone))
    far = np.flatnonzero(distances > INFLUENTIAL).tolist()
    for i in sorted(far, key=lambda i: -distances[i])[:MOST_ROWS]:
        # Among a few rows, an ordinary one often passes the limit. So it must also be unusual.
        share = model.residuals[i] ** 2 / (1 - h[i]) / model.sse
        if h[i] > 2 * h.mean() or _is_pattern(share, model.df - 1):
            row, d = quoted(row_label(model, i)), number(distances[i], 2)
            yield say("influential row of a model", row=row, d=d, changes=_changes(model, i))


def _changes(model: "Model", row: int) -> str:
    """Slopes that move by a standard error without this row, or else the one that moves most."""
    rest, slopes = model.b_without(row), [bool(column.parts) for column in model.layout.columns]
    moves = abs(rest - model.b) / model.se.to_numpy() * slopes
    return listing(
        f"{quoted(model.names[j])} {number(model.b[j], digits=3)} → {number(rest[j], digits=3)}"
        for j in np.flatnonzero(moves >= min(1, moves.max()))
    )


def _near_collinearity(model: "Model") -> Iterator[str]:
    """Columns made from one variable (powers, products, dummies) are alike by design, so pass."""
    made_from = {
        column.name: {source for part in column.parts for source in part.factor.sources}
        for column in model.layout.columns
    }
    uses = Counter(source for sources in made_from.values() for source in sources)
    found = [
        f"{quoted(name)} {number(vif, digits=3)}"
        for name, vif in model.vif.items()
        if vif > INFLATED and all(uses[source] == 1 for source in made_from[str(name)])
    ]
    if found:
        yield say("near collinearity", factors=listing(found))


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
