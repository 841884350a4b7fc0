"""The base of the labs whose points belong to groups."""

from collections.abc import Sequence
from dataclasses import replace
from operator import length_hint

import numpy as np

from course_lib import inputs
from course_lib.inputs import Data, Ints
from course_lib.inputs.groups import categories
from course_lib.labs.core.lab import one_of
from course_lib.labs.core.points import PointsLab
from course_lib.text import label, number, quoted, say
from course_lib.views.palette import group_role
from course_lib.views.scene import Handles

Order = Sequence[object] | None


class GroupsLab(PointsLab):
    """A group's code is its place in `order`."""

    order: list[str]
    baseline: str
    position: str  # the sentence that a screen reader says of a point

    def _coded(self, values: Data, groups: Data, names: tuple[str, str], order: Order) -> Ints:
        """Sets the order, and gives each value's code: −1 where its group is missing."""
        codes, found = categories(groups, names[1])
        inputs.check_paired(values, groups, names, (length_hint(values, len(codes)), len(codes)))
        self.order = list(found if order is None else dict.fromkeys(map(str, order)))
        return np.array([*map(self._code_of, found), -1])[codes]

    def _code_of(self, group: object) -> int:
        return self.order.index(one_of(str(group), self.order))

    @property
    def groups(self) -> list[str]:
        """The group of each point on screen now."""
        return [self.order[code] for code in self.cloud.groups]

    def cited(self, code: int) -> str:
        """A group's name, for a sentence."""
        return quoted(label(self.order[code]))

    @property
    def _options(self) -> dict[str, str]:
        """The groups, for a control that picks one."""
        return {group: group for group in self.order}

    def handles(self) -> Handles:
        """The points in their groups' colours."""
        cloud = self.cloud

        def describe(i: int) -> str:
            row = cloud.shown[i]
            return say(
                self.position,
                i=number(i + 1),
                n=number(len(cloud.shown)),
                group=self.cited(cloud.groups[row]),
                x_name=cloud.x_var,
                x=number(cloud.x[row], digits=12),
                y_name=cloud.y_var,
                y=number(cloud.y[row], digits=12),
            )

        roles, codes = [*map(group_role, range(len(self.order)))], cloud.groups[cloud.shown]
        return replace(super().handles(), roles=roles, codes=codes, describe=describe)

    def given(self) -> dict[str, object]:
        return super().given() | {"groups": [*self.groups, *[None] * self.cloud.n_dropped]}
