"""Adjusts a module as it loads, before its callers can import names from it."""
import importlib.abc
import importlib.machinery
import sys
import types
from typing import Any, Callable, Optional

Adjustment = Callable[[types.ModuleType], None]


class _Finder(importlib.abc.MetaPathFinder):
    def __init__(self, name: str, adjust: Adjustment) -> None:
        self.name, self.adjust = name, adjust

    def find_spec(self, name: str, path: Any, target: Any = None) -> Optional[importlib.machinery.ModuleSpec]:
        spec = importlib.machinery.PathFinder.find_spec(name, path) if name == self.name else None
        if spec and spec.loader:
            execute: Adjustment = spec.loader.exec_module

            def execute_and_adjust(module: types.ModuleType) -> None:
                execute(module)
                self.adjust(module)

            setattr(spec.loader, "exec_module", execute_and_adjust)
        return spec


def after_import(name: str, adjust: Adjustment) -> None:
    sys.meta_path.insert(0, _Finder(name, adjust))
