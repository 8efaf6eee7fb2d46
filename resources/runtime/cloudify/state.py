"""The running operation's context and inputs."""
from typing import Any, Dict

from cloudify.context import CloudifyContext


class Parameters(Dict[str, Any]):
    """An operation's inputs, as items or as attributes."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"The operation has no input '{name}'.")
        return self[name]


ctx = CloudifyContext()
ctx_parameters = Parameters()
