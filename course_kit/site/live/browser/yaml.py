"""Stands in for PyYAML. The build has parsed each of the library's files, and pickled it."""

import pickle
from typing import Any

__with_libyaml__, SafeLoader, YAMLError = False, None, pickle.UnpicklingError


def load(content: bytes, loader: None = None) -> Any:
    return pickle.loads(content)


safe_load = load
