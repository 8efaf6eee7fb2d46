"""Takes the place of Cloudify's AMQP dispatcher: hands a workflow's operations to the runner, which runs them."""
import json
import sys
import types
from typing import Any, Dict, Optional, Set

from . import graph_order, library, omissions, runner

_QUEUE = "cloudify.management"
_CONTEXT = "__cloudify_context"

_announced: Set[str] = set()
_waiting: Dict[str, Any] = {}


def _exceptions() -> Any:
    return library.load("cloudify.exceptions")


def ask(method: str, path: str, body: Any = None) -> Any:
    """A request that only this adapter makes."""
    try:
        encoded = b"" if body is None else json.dumps(body, allow_nan=False).encode()
    except (TypeError, ValueError) as error:
        raise _exceptions().NonRecoverableError(f"An operation's inputs must be JSON: {error}") from None
    status, content, _ = runner.rest(method, f"workflow/{path}", body=encoded)
    answer = json.loads(content or "null")
    if status >= 400:
        raise _exceptions().NonRecoverableError(answer["message"])
    return answer


def _mapping_of(task: Any) -> Dict[str, Any]:
    """The operation as the library read it from its node or relationship."""
    context, workflow = task.cloudify_context, task.workflow_context
    node, related = workflow.get_node(context["node_name"]), context.get("related")
    if not related:
        operations = node.operations
    elif related["is_target"]:
        operations = node.get_relationship(related["node_name"]).source_operations
    else:
        operations = workflow.get_node(related["node_name"]).get_relationship(node.id).target_operations
    mapping: Dict[str, Any] = operations.get(context["operation"]["name"], {})
    return mapping


def _decides_retries(task: Any, mapping: Dict[str, Any]) -> bool:
    """Whether the workflow has a handler for the task's failure, or has changed how it is retried."""
    usual_interval = mapping.get("retry_interval")
    if usual_interval is None:
        usual_interval = task.workflow_context.internal.get_task_configuration()["retry_interval"]
    return bool(task.on_failure) or _has_own_limit(task) or task.retry_interval != usual_interval


def _has_own_limit(task: Any) -> bool:
    return bool(task.total_retries != task.cloudify_context["operation"]["max_retries"])


def _sets_state(task: Any) -> bool:
    return bool(task.task_type == "SetNodeInstanceStateTask")


def _state_after(task: Any) -> Optional[str]:
    """The runner stores it with the result, so that no cancel or crash can come between the two."""
    graph = getattr(task, "_announced_in", None)
    if not graph or task.on_success or "related" in task.cloudify_context:
        return None
    for later in graph._dependents.get(task, ()):
        if (_sets_state(later) and later.kwargs["node_instance_id"] == task.cloudify_context["node_id"]
                and graph._dependencies[later] == {task}):
            return str(later.kwargs["state"])
    return None


def _describe(task: Any) -> Dict[str, Any]:
    context = task.cloudify_context
    if "operation" not in context or "node_id" not in context:
        raise _exceptions().NonRecoverableError(
            f"The workflow sent the task {task.name}, which is no operation of a node. That needs a Cloudify Manager.")
    mapping, related = _mapping_of(task), context.get("related")
    declared = mapping.get("inputs") or {}
    ends = [context["node_id"], related["node_id"] if related else None]
    is_target_side = bool(related and not related["is_target"])
    return {"key": task.id,
            "operation": context["operation"]["name"],
            "instance": ends[is_target_side],
            "target": ends[not is_target_side],
            "is_target_side": is_target_side,
            # The runner evaluates the declared ones itself.
            "inputs": {name: value for name, value in task.kwargs.items()
                       if name != _CONTEXT and (name not in declared or declared[name] != value)},
            "retry_of": task.retried_task,
            "decides_retries": _decides_retries(task, mapping),
            "awaits_host": getattr(task.on_success, "__name__", "") == "_node_get_state_handler",
            "state_after": _state_after(task)}


def _announce(graph: Any) -> None:
    """Lets the runner check and show all of the graph's operations before any runs."""
    try:
        operations = [(task, waits) for task, waits in graph_order.operations_in_order(graph)
                      if task.id not in _announced]
    except graph_order.CircleError as error:
        raise _exceptions().NonRecoverableError(
            f"These tasks of the workflow's graph wait for each other in a circle: {error}.") from None
    ask("POST", "graph", {"operations": [{**_describe(task), "waits": waits} for task, waits in operations],
                          "states": sorted({str(task.kwargs["state"]) for task in graph.tasks if _sets_state(task)})})
    for task, _ in operations:
        _announced.add(task.id)
        omissions.forget(task)
        task._announced_in = graph


def _report_if_ignored(task: Any) -> None:
    """The handler itself must stay as it is, since a stored graph names it."""
    decide = task._handle_task_not_succeeded

    def decide_and_report() -> Any:
        decision = decide()
        if decision.action in (decision.HANDLER_IGNORE, decision.HANDLER_CONTINUE):
            ask("POST", "ignored", {"key": task.id})
        return decision

    task._handle_task_not_succeeded = decide_and_report


def _error_of(task: Any, outcome: Dict[str, Any]) -> Any:
    """The runner has used up the retries, unless the workflow decides on them."""
    known = _exceptions()
    decides = _decides_retries(task, _mapping_of(task))
    error = (known.RecoverableError if decides and outcome["may_retry_help"] else known.NonRecoverableError)(
        outcome["error"])
    error.is_from_operation = True
    task.error = library.load("cloudify.error_handling").serialize_known_exception(error, "")
    if task.on_failure:
        _report_if_ignored(task)
    return error


def deliver(outcome: Dict[str, Any]) -> None:
    task = _waiting.pop(outcome["key"])
    # The library is told of no retries, since they are the runner's. But a handler may ask for some.
    if (task.on_failure or task.on_success) and not _has_own_limit(task):
        task.total_retries = task.cloudify_context["operation"]["max_retries"] = outcome["most_retries"]
    with library.load("cloudify.state").current_workflow_ctx.push(task.workflow_context):
        if "error" in outcome:
            result = _error_of(task, outcome)
            task.set_state("failed", exception=result)
        else:
            result = outcome["result"]
            task.set_state("succeeded", result=result)
        task.async_result.result = result


class TaskDispatcher:
    def __init__(self, workflow_context: Any) -> None:
        pass

    def wait_for_result(self, task: Any, target: str) -> None:
        _waiting[task.id] = task
        # Cloudify does not send again what was under way before a resume, since an agent would still have it.
        if task.get_state() == "sent":
            self.send_task(task, target, _QUEUE)

    def send_task(self, task: Any, target: str, queue: str) -> None:
        omissions.forget(task)
        ask("POST", "tasks", _describe(task))

    def cleanup(self) -> None:
        pass


def install() -> None:
    replacement = types.ModuleType("cloudify.workflows.amqp_dispatcher")
    vars(replacement).update(TaskDispatcher=TaskDispatcher)
    sys.modules[replacement.__name__] = replacement

    # The runner finds each operation's agent and plugin by itself.
    library.load("cloudify.workflows.tasks").RemoteWorkflowTask._get_queue_kwargs = \
        lambda task: (_QUEUE, _QUEUE, None, None)
    handler = library.load("cloudify.workflows.workflow_context").RemoteContextHandler
    handler.get_plugin = lambda _, plugin: plugin
    handler.get_plugin_properties = lambda *_: {}

    graph = library.load("cloudify.workflows.tasks_graph").TaskDependencyGraph
    execute = graph.execute

    def announce_and_execute(self: Any) -> Any:
        _announce(self)
        return execute(self)

    graph.execute = announce_and_execute
