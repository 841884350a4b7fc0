"""The lab of section 5.5: each cell's part in χ², and χ² against what chance would give."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from course_lib.inputs import Data, DataError, Floats, Ints, Pair
from course_lib.inputs.groups import cells
from course_lib.inputs.shuffles import MOST_IN_TABLE
from course_lib.inputs.tables import Labels
from course_lib.labs.core.counts import MOST_IN_CELL, CountsLab
from course_lib.labs.core.lab import Control, Screen, button, one_of, required
from course_lib.stats.shuffle import ShuffleTest, compared, shuffle_test, shuffled_tables
from course_lib.stats.table import LEAST_EXPECTED, ChiSquare, contributions
from course_lib.text import _, number, p_value, say
from course_lib.views.axis import Axis
from course_lib.views.scene import Cell, Panel, Readout, Scene, points
from course_lib.views.tables import chi2_scene, heat, heat_legend

MOST_SHUFFLES = 100_000  # more would slow the histogram, and change nothing in it


class ChiSquareLab(CountsLab):
    """A table to edit, with χ² on its curve and among shuffles of the same table.

    `only_shuffles` hides the curve and the test, for a reader who has not met them yet.
    `batches` replays presses of the shuffle buttons, as in (1, 1, 1000).
    `.test` is the χ² test on screen now, and `.shuffles` the shuffle test so far, or None.
    """

    def __init__(
        self,
        counts: Data,
        *,
        rows: Labels = None,
        columns: Labels = None,
        names: Pair = None,
        alpha: float = 0.05,
        yates: bool = False,
        show_settings: bool | None = None,
        show_shuffles: bool = False,
        only_shuffles: bool = False,
        batches: Sequence[int] = (),
    ) -> None:
        super().__init__(counts, rows=rows, columns=columns, names=names, alpha=alpha)
        self.yates, self.only_shuffles = bool(yates), bool(only_shuffles)
        self.show_shuffles = bool(show_shuffles or only_shuffles)
        self.show_settings = self._unusual if show_settings is None else bool(show_settings)
        self._levels = sorted({0.1, 0.05, 0.01, 0.001, self.alpha}, reverse=True)
        self._first = self.stat("chi2"), self.stat("cramers_v")
        self._discard_shuffles()
        for times in cells(batches, "batches"):
            if reason := self._no_shuffling():
                raise DataError(reason)
            self._shuffle(one_of(times, (1, 1000)))

    @property
    def _unusual(self) -> bool:
        return self.yates or self.alpha != 0.05

    def _discard_shuffles(self) -> None:
        self.batches: tuple[int, ...] = ()
        self.shuffled: Floats = np.empty(0)  # χ² of each
        self.dealt: Ints | None = None  # the table of the last single shuffle

    def put(self, counts: Ints, **labels: object) -> None:
        super().put(counts, **labels)
        self._discard_shuffles()

    def _correct(self, yates: bool) -> None:
        self.yates = yates
        self._discard_shuffles()

    @property
    def shuffles(self) -> ShuffleTest | None:
        """The shuffles made since the table last changed."""
        return compared(required(self.outcome), self.shuffled) if len(self.shuffled) else None

    def _shuffle(self, times: int) -> None:
        test, rng = required(self.outcome), np.random.default_rng(len(self.shuffled))
        if times == 1:
            self.dealt = shuffled_tables(test.table, 1, rng)[0]
            new = contributions(self.dealt, test.expected, test.yates).sum()
        else:
            self.dealt, new = None, shuffle_test(test, times, rng).statistics
        self.shuffled, self.batches = np.append(self.shuffled, new), (*self.batches, times)

    def _no_shuffling(self) -> str:
        """Why a table that has a test cannot be shuffled, if it cannot."""
        if self.table.n >= MOST_IN_TABLE:
            return say("too large for the lab to shuffle")
        return say("enough shuffles") if len(self.shuffled) >= MOST_SHUFFLES else ""

    def _shuffle_buttons(self) -> list[Control]:
        able = isinstance(self.outcome, ChiSquare) and not self._no_shuffling()
        return [
            button("once", _("Shuffle once"), partial(self._shuffle, 1), able),
            button("thousand", _("Shuffle 1,000 times"), partial(self._shuffle, 1000), able),
        ]

    def _controls(self) -> list[Control]:
        counts = self.counts
        may_grow, may_shrink = counts.max() <= MOST_IN_CELL // 10, not (counts % 10).any()
        controls = [
            button("times_ten", _("Counts × 10"), lambda: self.put(counts * 10), may_grow),
            button("tenth", _("Counts ÷ 10"), lambda: self.put(counts // 10), may_shrink),
            self.toggle("show_settings", _("Settings")),
            self.toggle("show_shuffles", _("Shuffles")),
        ]
        if self.show_settings:
            yates = self.toggle("yates", _("Yates' correction"), self._correct)
            controls += [
                self.choice("alpha", "α", {level: number(level) for level in self._levels}),
                yates._replace(enabled=self.yates or self.stat("df") == 1),
            ]
        return controls + self._shuffle_buttons() if self.show_shuffles else controls

    def _panels(self, test: ChiSquare) -> list[Panel]:
        table, tinted = self.table, heat(self.table)
        dealt = self.dealt if self.show_shuffles else None
        # The test has left out any empty rows and columns, so its cells are numbered anew.
        down, across = np.cumsum(table.row_totals > 0) - 1, np.cumsum(table.column_totals > 0) - 1

        def dress(cell: Cell, i: int, j: int) -> Cell:
            expected, place = table.expected[i, j], (down[i], across[j])
            if not expected:
                return cell
            if dealt is None:
                note = _("adds {part}").format(part=number(test.contributions[place], 2))
            else:
                note = _("shuffled: {count}").format(count=number(dealt[place]))
            small = dealt is None and expected < LEAST_EXPECTED and not self.only_shuffles
            return tinted(cell._replace(note=note, warning=small), i, j)

        title = _("Counts, with Yates' correction in χ²") if test.yates else ""
        shuffled = self.shuffled if self.show_shuffles else None
        curve = chi2_scene(test, shuffled, with_curve=not self.only_shuffles)
        if dealt is not None:
            place = min(self.shuffled[-1], curve.x.high), 0.05 * curve.y.high
            last = points(*place, "mean", _("last shuffle"), 1.3)
            curve = replace(curve, layers=[*curve.layers, last])
        return [replace(self.grid(dress, title), legend=heat_legend()), curve]

    def screen(self) -> Screen:
        test, shuffles = self.outcome, self.shuffles
        readouts = self.readouts()
        words = [] if self.only_shuffles and not isinstance(test, str) else [self.verdict()]
        if self.show_shuffles and shuffles:
            readouts += [
                Readout("shuffles", _("shuffles"), number(shuffles.shuffles), "mean"),
                Readout("extreme", _("reached χ²"), number(shuffles.extreme), "mean"),
                Readout("shuffle_p", _("shuffle p"), p_value(shuffles.p), "mean"),
            ]
            if self.dealt is not None:
                words.append(say("last shuffle", chi2=number(self.shuffled[-1], 3)))
        blank = Scene(Axis(0, 10, "χ²"), Axis(0, 1, _("density"), ()), [])
        chi2, v, reject = map(self.stat, ("chi2", "cramers_v", "reject"))
        screen = Screen(
            task=say("chi-square task"),
            controls=self._controls(),
            panels=[self.grid(), blank] if isinstance(test, str) else self._panels(test),
            readouts=readouts,
            message=self.message(*words, self._no_shuffling() if self.show_shuffles else ""),
            goals={
                "larger χ², smaller V": chi2 > self._first[0] and v <= self._first[1] / 2,
                "strong but not significant": self.edited and v > 0.3 - 1e-9 and not reject,
                "reach by chance": shuffles and shuffles.extreme > 0 and reject,
            },
        )
        if not self.only_shuffles:
            return screen
        return replace(
            screen,
            task=say("shuffling task"),
            controls=self._shuffle_buttons(),
            readouts=[r for r in readouts if r.stat in ("n", "chi2", "shuffles", "extreme")],
            goals={},
        )

    def given(self) -> dict[str, object]:
        settings = None if self.show_settings == self._unusual else self.show_settings
        return super().given() | {"show_settings": settings}
