"""The fixed exercises: a YAML file for each notebook, named as its ids begin."""

from functools import cache
from pathlib import Path

from course_lib.exercises import entry
from course_lib.exercises.fields import Field, shipped
from course_lib.exercises.problem import Problem

FOLDER = Path(__file__).parent


@cache
def sets() -> list[str]:
    """The sets' names, lessons first."""
    names = [path.stem for path in FOLDER.glob("*.yaml")]
    return sorted(names, key=lambda name: (not name[0].isdigit(), len(name), name))


def entries(name: str) -> dict[str, Field]:
    return shipped(FOLDER / f"{name}.yaml")


def problems(name: str) -> dict[str, Problem]:
    """One set by id, made afresh so that it is in the current language."""
    return {id: entry.problem(fields) for id, fields in entries(name).items()}
