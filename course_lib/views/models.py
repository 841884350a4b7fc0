"""The pictures that check a model: residuals, normal quantiles and influence."""

from dataclasses import replace
from statistics import NormalDist
from typing import TYPE_CHECKING

import numpy as np

from course_lib.text import _, number, quoted, refusal, say
from course_lib.views.axis import Axis
from course_lib.views.cautions import INFLUENTIAL, row_label
from course_lib.views.lines import MOST_STILL, dots, level, residual_scene, sample, straight
from course_lib.views.scene import Scene, curve, labels

if TYPE_CHECKING:  # this loads pandas
    from course_lib.stats.model import Model


def model_scene(model: "Model", view: str) -> tuple[Scene, str]:
    """One view of the model, and the same in words."""
    if view != "residuals" and not model.sse:
        raise refusal("no residuals to draw")
    draw = {"residuals": _residuals, "quantiles": _quantiles, "influence": _influence}[view]
    scene, alt = draw(model)
    if model.n > MOST_STILL:
        title = say("sample drawn", drawn=number(MOST_STILL), n=number(model.n))
        scene = replace(scene, title=title)
    return scene, alt


def _residuals(model: "Model") -> tuple[Scene, str]:
    rows = sample(model.fitted, model.residuals, MOST_STILL)
    fitted = model.fitted[rows]
    scene = residual_scene(fitted, model.residuals[rows], Axis.around(fitted, _("fitted value")))
    return scene, say("alt of a model's residuals", formula=model.formula)


def _quantiles(model: "Model") -> tuple[Scene, str]:
    """The sorted residuals, against where a normal sample of that size would lie."""
    z = np.sort(np.asarray(model.standardised_residuals.dropna(), float))
    ranks = sample(z, z, MOST_STILL)
    normal = np.array([NormalDist().inv_cdf((rank + 0.5) / len(z)) for rank in ranks])
    axes = Axis.around(normal, _("normal quantile")), Axis.around(z, _("standardised residual"))
    layers = [straight(axes, (0, 0), 1, "mean"), dots(normal, z[ranks], "residual")]
    alt = say("alt of quantiles", formula=model.formula, low=number(z[0], 1), high=number(z[-1], 1))
    return Scene(*axes, layers, _("Normal quantile plot")), alt


def _influence(model: "Model") -> tuple[Scene, str]:
    """Residuals against leverage. A row beyond the curves is influential."""
    h, z = np.array([model.leverage, model.standardised_residuals.fillna(0)], float)
    worst = int(model.cooks_distance.fillna(np.inf).argmax())  # undefined where h = 1
    rows = np.union1d(sample(h, z, MOST_STILL), [worst])
    x_axis = Axis(0, 1.1 * h.max(), _("leverage"))
    y_axis = Axis.around([-abs(z).max(), abs(z).max()], _("standardised residual"), 0.15)
    along = np.linspace(0, min(x_axis.high, 1), 200)[1:]
    limit = np.sqrt(INFLUENTIAL * len(model.b) * (1 - along) / along)  # D's formula, solved for z
    layers = [level(x_axis, 0), dots(h[rows], z[rows], "residual")]
    if limit.min() < y_axis.high:
        legend = _("Cook's distance {limit}").format(limit=number(INFLUENTIAL))
        layers += [
            curve(along, limit, "alert", legend, 0.6),
            curve(along, -limit, "alert", "", 0.6),
        ]
    name, beside = row_label(model, worst), z[worst] + np.copysign(0.06 * y_axis.span, z[worst])
    layers.append(labels(h[worst], beside, [name], "end" if h[worst] > h.max() / 2 else "start"))
    alt = say("alt of influence", formula=model.formula, row=quoted(name), h=number(h[worst], 2))
    return Scene(x_axis, y_axis, layers, _("Influence plot")), alt
