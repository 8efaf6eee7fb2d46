"""Loads the real cloudify-common, and plugins on top of it."""
import importlib
import importlib.util
import os
import sys
from typing import Any

from . import aws, folders, manager_modules, transport


def load(module: str) -> Any:
    return importlib.import_module(module)


def _alias_dialects() -> None:
    """With the scripts' own module. Its folder cannot be on the path, since it holds another `cloudify`."""
    path = os.path.join(os.path.dirname(__file__), os.pardir, os.pardir, "cyano_dialects.py")
    spec: Any = importlib.util.spec_from_file_location("cyano_dialects", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.install()


def prepare() -> None:
    """Once, before any plugin is imported."""
    load("cloudify.dispatch")
    transport.install()
    manager_modules.install()
    folders.install()
    aws.install()
    _alias_dialects()


def problem_with(function: str) -> str:
    """Why the function with this dotted name cannot be loaded, or an empty string."""
    module, _, name = function.rpartition(".")
    try:
        return "" if callable(getattr(load(module), name, None)) else f"{module} has no function {name}"
    except (Exception, SystemExit) as error:
        return f"{type(error).__name__}: {error}"


def preload(module: str) -> None:
    """Does once, in the worker, the slow part of what each of the module's operations would do."""
    try:
        load(module)
        if "boto3" in sys.modules:
            aws.preload_services(module)
    except (Exception, SystemExit):
        pass  # The operation meets the same fault, and reports it.
