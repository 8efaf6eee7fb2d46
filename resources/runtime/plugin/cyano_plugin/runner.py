"""Requests to the runner, on the socket of the operation or workflow that this process was forked for."""
import functools
import importlib.util
import os
from typing import Any, Tuple


@functools.lru_cache(maxsize=None)
def wire() -> Any:
    """The module that scripts use. It is loaded by its path, because `cloudify` is the real library here."""
    path = os.path.join(os.path.dirname(__file__), "..", "..", "cloudify", "wire.py")
    spec = importlib.util.spec_from_file_location("cyano_plugin.wire", path)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def request(*words: Any) -> Any:
    return wire().request(*words)


def rest(method: str, path: str, query: str = "", body: bytes = b"") -> Tuple[int, bytes, str]:
    """Takes the parts of a URL as they are encoded. Gives the status, the content and the name of a download."""
    status, content, file_name = wire().rest(method, path, query, body)
    return status, content, file_name
