"""Marks for a plugin's functions. Any function can be an operation here, so they change nothing."""
from typing import Any


def operation(func: Any = None, **_options: Any) -> Any:
    return operation if func is None else func


# So that a module which also holds workflows can be imported for its operations.
workflow = operation
