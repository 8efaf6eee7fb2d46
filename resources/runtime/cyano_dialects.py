"""Lets code that was written for Dell's platform import `dell` or `nativeedge`, which are names for `cloudify`."""
import importlib
import sys
import types
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any, Optional

PACKAGES = ("dell", "nativeedge")


def _real_name(name: str) -> str:
    return "".join(("cloudify",) + name.partition(".")[1:])


class _Aliases:
    """Both names give one module, so that there is one `ctx` and one class of each exception."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Optional[ModuleSpec]:
        package = name.partition(".")[0]
        if package not in PACKAGES:
            return None
        if name == package:
            # A module of the user's keeps its name. A folder with no code, such as dell/types, has no origin.
            own = PathFinder.find_spec(name)
            if own and own.origin:
                return None
        elif sys.modules[package].__name__ != "cloudify" or not PathFinder.find_spec(name, path):
            return None
        loader: Any = self
        return ModuleSpec(name, loader)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(_real_name(module.__name__))


def install() -> None:
    sys.meta_path.insert(0, _Aliases())
