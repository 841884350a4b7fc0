"""Regression and correlation: the library behind the lessons. Use `import course_lib as cl`."""

from lazy_loader import attach_stub

# `cl.steps` is a function. Python names a subpackage here at its first import only: get that over.
from course_lib import steps

del steps

# The public names are listed in __init__.pyi. Each module loads when first used, so that a lab
# does not wait for pandas, nor `course lab` for NumPy.
_load, __dir__, __all__ = attach_stub(__name__, __file__)


def __getattr__(name: str) -> object:
    found = globals()[name] = _load(name)
    return found
