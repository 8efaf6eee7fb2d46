"""Notices what a workflow asked for and did not get, which Cloudify's library passes over in silence."""
from typing import Any, Dict, List, Set

from . import graph_order, library

_lacking: Set[str] = set()
_unsent: Dict[str, str] = {}


def forget(task: Any) -> None:
    """The runner has heard of it, or the workflow has taken it back."""
    _unsent.pop(task.id, None)


def report() -> Dict[str, List[str]]:
    """The names of operations that some node lacked, and of those that were made but never executed."""
    return {"lacking": sorted(_lacking), "unsent": sorted(set(_unsent.values()))}


def install() -> None:
    context = library.load("cloudify.workflows.workflow_context").CloudifyWorkflowContext
    graph = library.load("cloudify.workflows.tasks_graph").TaskDependencyGraph
    make_task, remove_task = context._execute_operation, graph.remove_task

    def make_and_note(self: Any, operation: Any, node_instance: Any, operations: Any, *more: Any, **named: Any) -> Any:
        task = make_task(self, operation, node_instance, operations, *more, **named)
        if operation not in operations:
            _lacking.add(str(operation))
        elif self.internal.graph_mode and graph_order.is_operation(task):
            _unsent[task.id] = operation
        return task

    def forget_and_remove(self: Any, task: Any) -> Any:
        forget(task)
        return remove_task(self, task)

    context._execute_operation, graph.remove_task = make_and_note, forget_and_remove
