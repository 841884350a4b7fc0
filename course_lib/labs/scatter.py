"""The main lab for two numeric variables."""

from course_lib.inputs import Data, Pair
from course_lib.labs.core.lab import Screen
from course_lib.labs.core.points import Cloud, PointsLab
from course_lib.text import _, say
from course_lib.views.lines import fitted_line, residual_sticks


class ScatterLab(PointsLab):
    """Points to drag, add and remove, with the least-squares line, r, b₀, b₁ and R² following.

    `.x`, `.y` and `.fit` are what is on screen now.
    """

    _any_data = True

    def __init__(
        self,
        x: Data = (),
        y: Data = (),
        *,
        names: Pair = None,
        units: Pair = None,
        show_residuals: bool = False,
    ) -> None:
        super().__init__(Cloud.of(x, y, names, units))
        self.show_residuals = bool(show_residuals)

    def screen(self) -> Screen:
        cloud, layers = self.cloud, []
        if fit := cloud.fit:
            layers.append(fitted_line(fit, cloud.axes))
            if self.show_residuals:
                x, y = cloud.drawn
                layers.insert(0, residual_sticks(x, y, fit.predict(x)))
        reversed_slope = cloud.stat("b1") * self.start.stat("b1") < 0
        return Screen(
            task=say("scatter task"),
            controls=[self.toggle("show_residuals", _("Show residuals"))],
            panels=[self.scene(layers)],
            readouts=self.readouts("n", "r", "b0", "b1", "r2"),
            message=self.message(fit.equation if fit else ""),
            goals={
                "reverse the slope": reversed_slope and self.moved == 1,
                "level the line": self.moved > 0 and abs(cloud.stat("r")) < 0.05,
            },
        )
