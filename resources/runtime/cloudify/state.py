"""The running operation's context and inputs."""
import threading
from contextlib import contextmanager
from typing import Any, Dict, Iterator, Optional

from cloudify.context import CloudifyContext


class NotInContext(RuntimeError):
    """The thread's context has been cleared."""


class Parameters(Dict[str, Any]):
    """An operation's inputs, as items or as attributes.

    As in Cloudify, `ctx` can be read and removed. It is not listed, so that the rest can be stored as they are.
    """

    _has_ctx = True

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"The operation has no input '{name}'.")
        return self[name]

    def _is_ctx(self, name: object) -> bool:
        return name == "ctx" and self._has_ctx and not super().__contains__(name)

    def __contains__(self, name: object) -> bool:
        return self._is_ctx(name) or super().__contains__(name)

    def __missing__(self, name: str) -> Any:
        if not self._is_ctx(name):
            raise KeyError(name)
        return ctx

    def get(self, name: str, default: Any = None, /) -> Any:
        return self[name] if name in self else default

    def pop(self, name: str, /, *default: Any) -> Any:
        if not self._is_ctx(name):
            return super().pop(name, *default)
        self._has_ctx = False
        return ctx

    def __delitem__(self, name: str) -> None:
        self.pop(name)

    def copy(self) -> "Parameters":
        twin = Parameters(self)
        twin._has_ctx = self._has_ctx
        return twin


ctx_parameters = Parameters()
_operation = CloudifyContext()


class CurrentContext(threading.local):
    """Every thread begins with the operation's."""

    ctx: Any = _operation
    parameters = ctx_parameters

    def set(self, ctx: Any, parameters: Optional[Dict[str, Any]] = None) -> None:
        self.ctx = ctx._get_current_object() if type(ctx) is _CurrentProxy else ctx
        self.parameters = Parameters(parameters or {})

    def clear(self) -> None:
        self.set(None)

    def get_ctx(self) -> Any:
        if self.ctx is None:
            raise NotInContext("This thread has no context.")
        return self.ctx

    def get_parameters(self) -> Parameters:
        return self.parameters

    @contextmanager
    def push(self, ctx: Any, parameters: Optional[Dict[str, Any]] = None) -> Iterator["CurrentContext"]:
        earlier = self.ctx, self.parameters
        self.set(ctx, parameters)
        try:
            yield self
        finally:
            self.ctx, self.parameters = earlier


class _CurrentProxy:
    """Stands for the thread's context, whichever that is at the time."""

    def __getattribute__(self, name: str) -> Any:
        return current_ctx.get_ctx if name == "_get_current_object" else getattr(current_ctx.get_ctx(), name)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(current_ctx.get_ctx(), name, value)


current_ctx = CurrentContext()
ctx: Any = _CurrentProxy()
