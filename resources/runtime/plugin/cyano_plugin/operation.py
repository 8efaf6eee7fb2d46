"""Runs one operation with Cloudify's own handler, and tells the runner what came of it."""
import json
import signal
import traceback
from typing import Any, Dict, Optional

from . import folders, library, properties, runner, transport

# These mostly come from a mistake in the plugin or its inputs, and would only come again.
_MISTAKES = (AssertionError, AttributeError, ImportError, LookupError, NameError, NotImplementedError, SyntaxError,
             TypeError, ValueError, SystemExit)
_CALLERS = ("cyano_plugin.", "cloudify.dispatch")


def _context(facts: Dict[str, Any], launch: Dict[str, Any]) -> Dict[str, Any]:
    same = ("task_name", "task_id", "execution_id", "execution_creator_username", "workflow_id", "timeout",
            "timeout_recoverable")
    return {
        **{name: facts[name] for name in same},
        **launch["context"],
        "type": "operation",
        "operation": {**facts["operation"], "max_retries": launch["max_retries"]},
        "task_target": "cloudify.management",
        "task_queue": "cloudify.management",
        # The socket is the credential, but the library wants a token to send.
        "execution_token": "unused",
        "tenant": {"name": facts["tenant_name"]},
        "blueprint_id": facts["blueprint"]["id"],
        "deployment_id": facts["deployment"]["id"],
        "deployment_display_name": facts["deployment"]["display_name"],
        "deployment_creator": facts["deployment"]["creator"],
        "runtime_only_evaluation": False,
        "plugin": {**facts["plugin"], "properties": launch["plugin_properties"]},
    }


def _rest_status(error: BaseException) -> int:
    """Of the REST call that raised the error, or 0."""
    refusal = library.load("cloudify_rest_client.exceptions").CloudifyClientError
    return getattr(error, "status_code", 0) if isinstance(error, refusal) else 0


def _follows_refusal(error: Optional[BaseException]) -> bool:
    """The runner answers 400 to what it will never do, and some plugins wrap any error as recoverable."""
    while error is not None and _rest_status(error) != 400:
        error = error.__context__
    return error is not None


def _kind_of(error: BaseException) -> str:
    known = library.load("cloudify.exceptions")
    if isinstance(error, known.OperationRetry):
        return "recoverable"
    if isinstance(error, known.NonRecoverableError) or _follows_refusal(error):
        return "final"
    if isinstance(error, known.RecoverableError):
        return "recoverable"
    return "mistake" if isinstance(error, _MISTAKES) or 400 < _rest_status(error) < 500 else "unexpected"


def describe_failure(error: BaseException) -> Dict[str, Any]:
    error = getattr(error, "wrapped_exc", error)
    known = library.load("cloudify.exceptions")
    name = type(error).__name__
    is_explained = isinstance(error, (known.NonRecoverableError, known.RecoverableError))
    message = str(error).strip() if is_explained else f"{name}: {error}".strip()
    frames = error.__traceback__
    while frames and frames.tb_next and frames.tb_frame.f_globals.get("__name__", "").startswith(_CALLERS):
        frames = frames.tb_next
    details = traceback.format_exception(type(error), error, frames) if frames else []
    causes = getattr(error, "causes", None)
    for cause in causes if isinstance(causes, list) else []:
        text = cause.get("traceback") or cause.get("message") if isinstance(cause, dict) else cause
        details.append(f"Caused by: {text}\n")
    pause = getattr(error, "retry_after", None)
    return {"kind": _kind_of(error),
            "is_asked_for": isinstance(error, known.OperationRetry),
            "message": message or name,
            "details": "".join(details),
            "retry_after": None if pause is None else str(pause)}


def _stop(*_: Any) -> None:
    # Unwinding lets the handler store the runtime properties, which may hold the id of what was just made.
    raise SystemExit("It was stopped.")


def _run() -> Any:
    facts, launch = runner.request("_facts"), runner.request("_launch")
    context = _context(facts, launch)
    folders.use(context["deployment_id"], launch["work_folder"], launch["blueprint_folder"], context["node_id"])
    transport.quote_blueprint_id(context["blueprint_id"])
    properties.install()
    problem = library.problem_with(context["task_name"])
    if problem:
        raise library.load("cloudify.exceptions").NonRecoverableError(
            f"{context['task_name']} cannot be loaded: {problem}")
    handler = library.load("cloudify.dispatch").OperationHandler(context, [], runner.request("_inputs"))
    # The handler would refuse to resume any other function, and an interrupted operation must run again.
    context["resume"] = facts["resume"] and getattr(handler.func, "resumable", False)
    return json.loads(json.dumps(handler.handle(), default=str, skipkeys=True), parse_constant=str)


def main() -> None:
    report: Dict[str, Any]
    signal.signal(signal.SIGTERM, _stop)
    try:
        report = {"result": _run()}
    except BaseException as error:
        report = {"error": describe_failure(error)}
    if properties.problem():
        failure = report.get("error", {})
        message = f"{properties.problem()} {failure.get('message', '')}".strip()
        report = {"error": {"kind": "final", "message": message, "details": failure.get("details", "")}}
    runner.request("returns", report)
