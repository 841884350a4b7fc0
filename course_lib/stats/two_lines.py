"""A line for each of two groups, parallel or free: ŷ = b₀ + b₁D + b₂x + b₃Dx."""

from collections.abc import Iterator
from contextlib import suppress
from math import nan

from course_lib.inputs import DataError, Floats, Ints
from course_lib.stats.line_by_eye import Line
from course_lib.stats.sums import Deviations, ratio, unless_exact


def two_lines(x: Floats, y: Floats, codes: Ints, parallel: bool) -> Iterator[Line]:
    """The least-squares lines of the groups coded 0 and 1, each through its point of means."""
    groups = {}
    for code in [code for code in (0, 1) if code in codes]:
        with suppress(DataError):  # values too large to square
            groups[code] = Deviations(x[codes == code], "x"), Deviations(y[codes == code], "y")
    for code in 0, 1:
        sharing = [groups[other] for other in groups if parallel or other == code]
        sxy, sxx = sum(dx @ dy for dx, dy in sharing), sum(dx @ dx for dx, dy in sharing)
        slope = ratio(sxy, sxx)
        if code in groups:
            dx, dy = groups[code]
            e = dy[:] - slope * dx[:]
            sse = unless_exact(float(e @ e), dy, abs(dy.origin) + abs(slope * dx.origin))
            yield Line(dx.origin, dy.origin, slope, sse)
        else:
            yield Line(nan, nan, slope, nan)


def coefficients(base: Line, other: Line) -> tuple[float, float, float, float]:
    """b₀ to b₃, with D = 0 in the baseline group and 1 in the other."""
    return base.b0, other.b0 - base.b0, base.b1, other.b1 - base.b1
