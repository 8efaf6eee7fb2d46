"""Starts the Python that an operation needs. Cyanotype calls it as one of:

    launch.py run          the script or plugin function that the runner names
    launch.py render N     a template that a shell script has asked `ctx` to render
    launch.py parses FILE  exit status 0 if an inline script is Python
"""
import importlib
import os
import sys
import traceback
import types
from typing import Any, Optional

import cyano_dialects
from cloudify.exceptions import NonRecoverableError, RecoverableError
from cloudify.state import ctx_parameters, current_ctx
from cloudify.wire import CtxError, request

# Not the proxy, since a script may put another context in its place.
ctx = current_ctx.get_ctx()


def run_script(path: str) -> None:
    module = types.ModuleType("__main__")
    module.__file__ = path
    sys.modules["__launch__"], sys.modules["__main__"] = sys.modules["__main__"], module
    sys.argv = [path]
    sys.path.append(os.path.dirname(path))
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    exec(code, module.__dict__)


def run_function(name: str, folder: str) -> None:
    import inspect  # Slow to load, and scripts do without it.

    sys.path.insert(1, folder)
    module_name, _, function_name = name.rpartition(".")
    try:
        function = getattr(importlib.import_module(module_name), function_name)
    except (ImportError, AttributeError) as error:
        raise NonRecoverableError(f"{name} cannot be loaded: {error}") from error
    arguments = dict(ctx_parameters)
    declared = inspect.signature(function, follow_wrapped=False).parameters.values()
    if any(each.name == "ctx" or each.kind is each.VAR_KEYWORD for each in declared):
        arguments["ctx"] = ctx
    result = function(**arguments)
    if result is not None:
        ctx.returns(result)


def report(error: Exception) -> None:
    message = str(error)
    retry_after: Optional[float] = getattr(error, "retry_after", None)
    if isinstance(error, NonRecoverableError):
        kind = "aborted"
        # No traceback is printed, from which the runner would learn the line.
        places = traceback.extract_tb(error.__traceback__)
        request("_at", "\n".join(f'File "{each.filename}", line {each.lineno}' for each in places))
    elif isinstance(error, RecoverableError):
        kind, message = "not_yet", message.replace(f" [retry_after={retry_after}]", "")  # The runner tells of that.
    else:
        kind, message, retry_after = "failed", f"{type(error).__name__}: {error}", None
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename == __file__:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
    request("_fail", kind, message, retry_after)


def run() -> int:
    cyano_dialects.install()
    launch: Any = request("_launch")
    ctx_parameters.update(request("_inputs"))
    try:
        try:
            if "script" in launch:
                run_script(launch["script"])
            else:
                run_function(launch["function"], launch["folder"])
        finally:
            ctx.store_changes()
    except Exception as error:
        report(error)
        return 1
    return 0


def render(number: int) -> int:
    verb, arguments = request("_rendering", number)
    try:
        result = getattr(ctx, verb)(**arguments)
        sys.stdout.buffer.write(os.fsencode(result))
    except Exception as error:
        print(f"ctx: {arguments['resource_path']}: {error}", file=sys.stderr)
        return 1
    return 0


def parses(path: str) -> int:
    with open(path, "rb") as file:
        try:
            compile(file.read(), path, "exec")
        except (SyntaxError, ValueError):
            return 1
    return 0


def main(mode: str, argument: str = "") -> int:
    # Python 3.11 refuses to spell an integer of more than 4,300 digits.
    getattr(sys, "set_int_max_str_digits", int)(0)
    try:
        return parses(argument) if mode == "parses" else render(int(argument)) if mode == "render" else run()
    except CtxError as error:
        print(f"ctx: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
