"""Runs one custom workflow with Cloudify's own handler, and tells the runner how it ended."""
import os
import sys
import threading
import traceback
from typing import Any, Dict

from . import dispatcher, folders, library, omissions, transport
from .operation import describe_failure

_WORKFLOW_THREAD = "Workflow-Child"


def _whereabouts() -> str:
    """The workflow's own stack, which holds no value."""
    threads = {thread.name: thread for thread in threading.enumerate()}
    thread = threads.get(_WORKFLOW_THREAD, threading.main_thread())
    frame = sys._current_frames().get(thread.ident or 0)
    if not frame:
        return ""
    own = [each for each in traceback.extract_stack(frame)
           if not each.filename.endswith(("/threading.py", "/cloudify/dispatch.py"))]
    return "".join(traceback.format_list(own))


def _follow_runner() -> None:
    """Passes results on as they come, and a cancel sooner than the library's own polling would."""
    api = library.load("cloudify.workflows").api
    try:
        while True:
            news = dispatcher.ask("GET", "news")
            if news["order"] == "explain":
                dispatcher.ask("POST", "ending", {"stack": _whereabouts()})
                break
            if news["order"] == "kill":
                api.set_kill_request()
            elif news["order"] == "cancel":
                api.set_cancel_request()
            for outcome in [] if api.has_cancel_request() else news["outcomes"]:
                dispatcher.deliver(outcome)
    except BaseException as error:
        dispatcher.ask("POST", "ending", {"error": describe_failure(error)})
    finally:
        # With no runner, or no results, the workflow would wait for ever.
        os._exit(1)


def _run() -> Any:
    launch = dispatcher.ask("GET", "launch")
    context = launch["context"]
    folders.use(context["deployment_id"], launch["work_folder"], launch["blueprint_folder"], "workflow")
    transport.quote_blueprint_id(context["blueprint_id"])
    problem = library.problem_with(context["task_name"])
    if problem:
        raise library.load("cloudify.exceptions").NonRecoverableError(
            f"{context['task_name']} cannot be loaded: {problem}")
    dispatcher.install()
    omissions.install()
    threading.Thread(target=_follow_runner, name="Runner", daemon=True).start()
    handler = library.load("cloudify.dispatch").WorkflowHandler(context, [], launch["parameters"])
    dispatcher.ask("POST", "beginning", {"is_resumable": bool(getattr(handler.func, "resumable", False))})
    return handler.handle()


def main() -> None:
    ending: Dict[str, Any]
    try:
        ending = {"is_cancelled": _run() == library.load("cloudify.workflows").api.EXECUTION_CANCELLED_RESULT}
    except BaseException as error:
        is_from_task = isinstance(error, library.load("cloudify.exceptions").WorkflowFailed)
        ending = {"error": describe_failure(error),
                  "is_from_task": is_from_task or getattr(error, "is_from_operation", False)}
    dispatcher.ask("POST", "ending", {**ending, "omissions": omissions.report()})
