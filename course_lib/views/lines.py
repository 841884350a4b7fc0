"""Pictures of points, lines and groups, shared by `plot` and the labs."""

import numpy as np

from course_lib.inputs import Floats, Ints
from course_lib.stats.anova import Anova
from course_lib.stats.line import LineFit
from course_lib.text import _
from course_lib.views.axis import Axis
from course_lib.views.palette import group_role
from course_lib.views.scene import Layer, Scene, area, point_size, points, rects, segments

MOST_DRAWN = 2000  # in a lab
MOST_STILL = 20_000  # in a picture that is drawn once


def sample(x: Floats, y: Floats, most: int = MOST_DRAWN) -> Ints:
    """The rows to draw: all of them, or a fixed random choice that keeps the extremes."""
    if len(x) <= most:
        return np.arange(len(x))
    extremes = np.unique([x.argmin(), x.argmax(), y.argmin(), y.argmax()])
    others = np.setdiff1d(np.random.default_rng(0).choice(len(x), most, replace=False), extremes)
    spare = np.random.default_rng(0).permutation(others)[: most - len(extremes)]
    return np.sort(np.concatenate([extremes, spare]))


def dots(x: Floats, y: Floats, role: str = "data", legend: str = "") -> Layer:
    """Points sized to suit their number."""
    return points(x, y, role, legend, point_size(len(x)))


def straight(
    axes: tuple[Axis, Axis], through: tuple[float, float], slope: float, role: str, legend: str = ""
) -> Layer:
    """The line through a point, from one side of the picture to the other."""
    (x_axis, y_axis), (x, y) = axes, through
    ends = np.array([x_axis.low, x_axis.high])
    if slope:  # a steep line stops at the top and bottom, not far outside
        exits = sorted(x + (edge - y) / slope for edge in (y_axis.low, y_axis.high))
        ends = ends.clip(exits[0], exits[1])
    heights = y + slope * (ends - x)
    return segments((ends[0], heights[0]), (ends[1], heights[1]), role, legend)


def fitted_line(fit: LineFit, axes: tuple[Axis, Axis]) -> Layer:
    return straight(axes, (fit.x_mean, fit.y_mean), fit.b1, "fit", _("least-squares line"))


def level(x_axis: Axis, y: float, legend: str = "") -> Layer:
    """A dashed reference line across the picture."""
    return segments((x_axis.low, y), (x_axis.high, y), "mean", legend, 0.6)


def residual_sticks(x: Floats, y: Floats, fitted: Floats | float) -> Layer:
    return segments((x, fitted), (x, y), "residual", _("residuals"), 0.8 * point_size(len(x)) ** 2)


def beyond_the_data(x: Floats, axes: tuple[Axis, Axis]) -> Layer:
    """Shade over the x that were not observed, where a prediction is an extrapolation."""
    x_axis, y_axis = axes
    left, right = [x_axis.low, x.max()], [x.min(), x_axis.high]
    return rects((left, y_axis.low), (right, y_axis.high), "shade", _("outside the data"))


def line_scene(fit: LineFit, view: str = "line", most: int = MOST_STILL) -> Scene:
    """The "points" alone, or with the "line", or with its "residuals" or "intervals" too."""
    rows, layers = sample(fit.x, fit.y, most), []
    x, y = fit.x[rows], fit.y[rows]
    x_axis, heights = Axis.around(x, fit.x_var), [y]
    if view == "intervals" and fit.df:
        along = np.linspace(x_axis.low, x_axis.high, 60)
        bands = {
            _("95% for one new point"): (fit.prediction_interval(along), 0.5),
            _("95% for the mean"): (fit.confidence_interval(along), 1.5),
        }
        for legend, ((low, high), depth) in bands.items():
            layers.append(area([*along, *along[::-1]], [*low, *high[::-1]], "fit", legend, depth))
            heights += [low, high]
    if view == "residuals":
        heights.append(fit.predict(x))
        layers.append(residual_sticks(x, y, heights[-1]))
    axes = x_axis, Axis.around(np.concatenate(heights), fit.y_var)
    if fit.counts is None:
        layers.append(dots(x, y))
    else:  # a point's area shows its count
        sizes = np.ceil(12 * np.sqrt(fit.counts[rows] / fit.counts.max())) / 5
        layers += [points(x[sizes == s], y[sizes == s], weight=s) for s in np.unique(sizes)]
    if view != "points":
        layers.append(fitted_line(fit, axes))
    return Scene(*axes, layers)


def residual_scene(x: Floats, e: Floats, x_axis: Axis, reach: float | None = None) -> Scene:
    """Residuals against x. A lab gives `reach`, so that the axis holds still."""
    reach = reach or 1.15 * float(abs(e).max()) or 1.0
    layers = [level(x_axis, 0), dots(x, e, "residual")]
    return Scene(x_axis, Axis(-reach, reach, _("residual")), layers, _("Residual plot"))


def spread(codes: Ints) -> Floats:
    """Places near 0, 1, 2… for the points of each group, so that they do not hide each other."""
    golden = (np.arange(len(codes)) * 0.6180339887 + 0.5) % 1
    return np.asarray(codes + 0.5 * (golden - 0.5))


def group_means(means: Floats) -> Layer:
    places = np.arange(len(means))
    return segments((places - 0.36, means), (places + 0.36, means), "fit", _("group mean"), 1.3)


def groups_scene(result: Anova) -> Scene:
    """The values of each group, and its mean."""
    rows = sample(result.values, result.values, MOST_STILL)
    codes, y = result.codes[rows], result.values[rows]
    x, x_axis = spread(codes), Axis.of_categories(result.groups, result.x_var)
    layers = [
        points(x[codes == i], y[codes == i], group_role(i), weight=point_size(len(y)))
        for i in range(len(result.groups))
    ]
    layers += [level(x_axis, result.mean, _("overall mean")), group_means(result.means)]
    return Scene(x_axis, Axis.around(y, result.y_var), layers)
