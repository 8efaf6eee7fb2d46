"""The helpers of Cloudify's that need no manager."""
import logging
import os
import random
import shlex
import string
import subprocess
import sys
import tempfile
import traceback
import uuid
from typing import Any, Dict, List, NamedTuple, Optional, Union

from cloudify.exceptions import CommandExecutionException
from cloudify.state import ctx

Command = Union[str, List[str]]


def id_generator(size: int = 6, chars: str = string.ascii_uppercase + string.digits) -> str:
    return "".join(random.SystemRandom().choices(chars, k=size))


def generate_user_password(password_length: int = 32) -> str:
    return id_generator(password_length, string.ascii_letters + string.digits + "-_")


def uuid4() -> str:
    return str(uuid.uuid4())


def get_exec_tempdir() -> str:
    return os.environ.get("CFY_EXEC_TEMP") or tempfile.gettempdir()


def create_temp_folder() -> str:
    return tempfile.mkdtemp(dir=get_exec_tempdir())


def format_exception(e: BaseException) -> str:
    return str(e)


def exception_to_error_cause(exception: BaseException, tb: Any) -> Dict[str, str]:
    """For the `causes` of an error."""
    return {"type": type(exception).__name__, "message": str(exception),
            "traceback": "".join(traceback.format_exception(type(exception), exception, tb))}


def get_tenant_name() -> Any:
    return ctx.tenant_name


def get_tenant() -> Any:
    return ctx.tenant


def get_execution_id() -> Any:
    return ctx.execution_id


def get_execution_token() -> Any:
    return ctx.execution_token


def get_execution_creator_username() -> Any:
    return ctx.execution_creator_username


def get_rest_token() -> Any:
    return ctx.rest_token


def get_instances_of_node(rest_client: Any, deployment_id: Optional[str] = None, node_id: Optional[str] = None) -> Any:
    return rest_client.node_instances.list(deployment_id=deployment_id or ctx.deployment.id,
                                           node_id=node_id or ctx.node.id, sort="index")


def setup_logger(logger_name: str, logger_level: int = logging.INFO, handlers: Optional[List[logging.Handler]] = None,
                 remove_existing_handlers: bool = True, logger_format: Optional[str] = None,
                 propagate: bool = True) -> logging.Logger:
    logger = logging.getLogger(logger_name)
    if remove_existing_handlers:
        logger.handlers.clear()
    for handler in handlers or [logging.StreamHandler(sys.stdout)]:
        handler.setFormatter(logging.Formatter(logger_format or "[%(levelname)s] [%(name)s] %(message)s"))
        logger.addHandler(handler)
    logger.setLevel(logger_level)
    logger.propagate = propagate
    return logger


setup_default_logger = setup_logger


class CommandExecutionResponse(NamedTuple):
    command: Command
    std_out: Optional[str]
    std_err: Optional[str]
    return_code: int


def _words_of(command: Command) -> List[str]:
    """As in Cloudify, quotes group words but a backslash escapes nothing, so a Windows path stays whole."""
    if not isinstance(command, str):
        return command
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.escape = True, ""
    return list(words)


class LocalCommandRunner:
    """Runs a program, with no shell."""

    def __init__(self, logger: Optional[logging.Logger] = None, host: str = "localhost") -> None:
        self.logger = logger or setup_logger("LocalCommandRunner")
        self.host = host

    def run(self, command: Command, exit_on_failure: bool = True, stdout_pipe: bool = True, stderr_pipe: bool = True,
            cwd: Optional[str] = None, execution_env: Optional[Dict[str, str]] = None,
            encoding: str = "utf-8") -> CommandExecutionResponse:
        self.logger.debug("Running %s", command)
        ended = subprocess.run(_words_of(command), cwd=cwd, env={**os.environ, **(execution_env or {})},
                               stdout=subprocess.PIPE if stdout_pipe else None,
                               stderr=subprocess.PIPE if stderr_pipe else None)
        output, error = (None if said is None else said.rstrip().decode(encoding, "replace")
                         for said in (ended.stdout, ended.stderr))
        if ended.returncode != 0:
            failure = CommandExecutionException(command, error, output, ended.returncode)
            if exit_on_failure:
                raise failure
            self.logger.error("%s", failure)
        return CommandExecutionResponse(command, output, error, ended.returncode)
