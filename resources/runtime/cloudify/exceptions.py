"""Raising one of these decides whether an operation is tried again."""
from typing import Any, Optional


class NonRecoverableError(Exception):
    """Fails the operation for good."""

    def __init__(self, *args: Any, causes: Any = None) -> None:
        super().__init__(*args)
        self.causes = causes or []


class RecoverableError(Exception):
    """Asks for another attempt, after `retry_after` seconds if that is given."""

    def __init__(self, message: Any = "", retry_after: Optional[float] = None, causes: Any = None) -> None:
        super().__init__(message or "")
        self.retry_after = retry_after
        self.causes = causes or []

    def __str__(self) -> str:
        return super().__str__() + ("" if self.retry_after is None else f" [retry_after={self.retry_after}]")


class OperationRetry(RecoverableError):
    """Says that the operation is not done yet, rather than that it went wrong."""


class HttpException(NonRecoverableError):
    """A resource is missing, which a Cloudify Manager reports over HTTP."""

    def __init__(self, url: str, code: int, message: str) -> None:
        super().__init__(message)
        self.url = url
        self.code = code
        self.message = message


class CommandExecutionError(RuntimeError):
    """A command could not be started."""

    def __init__(self, command: Any, error: Any = None) -> None:
        super().__init__(f"{command} could not be run: {error}")
        self.command = command
        self.error = error


class CommandExecutionException(Exception):
    """A command ended with a status other than 0."""

    def __init__(self, command: Any, error: Optional[str], output: Optional[str], code: int) -> None:
        super().__init__("\n".join(filter(None, [f"{command} exited with status {code}.", error, output])))
        self.command = command
        self.error = error
        self.output = output
        self.code = code


class TimeoutException(Exception):
    """For a script's own waits."""
