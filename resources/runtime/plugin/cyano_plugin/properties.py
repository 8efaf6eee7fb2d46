"""Keeps one runtime property that is not JSON from costing an operation all the others."""
import inspect
import math
from typing import Any, Dict, Tuple

from . import library

# What each value that could not be stored was, by its path.
_unfit: Dict[str, str] = {}


def _storable(value: Any, path: str, ancestors: Tuple[int, ...] = ()) -> Any:
    if id(value) in ancestors:
        _unfit[path] = "it contains itself"
    elif isinstance(value, dict):
        entries = {}
        for key, item in value.items():
            place = f"{path}.{key}" if path else str(key)
            if key is None or isinstance(key, (str, int, float)):
                entries[key] = _storable(item, place, (*ancestors, id(value)))
            else:
                _unfit[place] = f"a key of type {type(key).__name__}"
        return entries
    elif isinstance(value, (list, tuple)):
        return [_storable(item, f"{path}[{index}]", (*ancestors, id(value))) for index, item in enumerate(value)]
    elif isinstance(value, float) and not math.isfinite(value):
        _unfit[path] = str(value)
    elif value is None or isinstance(value, (str, int, float)):
        return value
    else:
        _unfit[path] = type(value).__name__
    return None


def install() -> None:
    """An update does not raise, since the library would then repeat it with a version that is out of date."""
    client = library.load("cloudify_rest_client.node_instances").NodeInstancesClient
    update = client.update

    def update_with_what_fits(*arguments: Any, **named: Any) -> Any:
        call = inspect.signature(update).bind(*arguments, **named)
        call.arguments["runtime_properties"] = _storable(call.arguments.get("runtime_properties"), "")
        return update(*call.args, **call.kwargs)

    client.update = update_with_what_fits


def problem() -> str:
    """Sentences about what has been left out, or an empty string."""
    named = ", ".join(f"'{path}' ({what})" for path, what in _unfit.items())
    return named and f"These runtime properties are not JSON, and have no value: {named}. The others were stored."
