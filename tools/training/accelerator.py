"""Numba makes training about a hundred times quicker. Without it, the same code runs as plain Python."""

import importlib
import importlib.util
from collections.abc import Callable
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

AVAILABLE = importlib.util.find_spec("numba") is not None
_OPTIONS = {"fastmath": True, "error_model": "numpy"}


def compilable(function: F) -> F:
    """Let compiled code call this function. To Python callers, such as the tests, it stays as it is."""
    if AVAILABLE:
        importlib.import_module("numba.extending").register_jitable(**_OPTIONS)(function)
    return function


def compiled(function: F) -> F:
    return cast(F, importlib.import_module("numba").njit(**_OPTIONS)(function)) if AVAILABLE else function
