"""Finds, in one of Cloudify's task graphs, which operations each operation waits for."""
import graphlib
from typing import Any, Dict, List, Set, Tuple

# It is only for people to read, and a graph that joins and forks again would give the square of its size.
_MOST_WAITS = 100

_Point = Tuple[str, Any]


class CircleError(Exception):
    """Cloudify would wait for ever."""


def is_operation(task: Any) -> bool:
    return bool(task.task_type == "RemoteWorkflowTask")


def _points_before(graph: Any) -> Dict[_Point, Set[_Point]]:
    """Each task has a start and an end. A subgraph's tasks depend on it, but only wait for its start."""
    tasks = set(graph.tasks)
    before: Dict[_Point, Set[_Point]] = {}
    for task in graph.tasks:
        before["start", task] = {("start" if other is task.containing_subgraph else "end", other)
                                 for other in graph._dependencies.get(task, ()) if other in tasks}
        within = tasks.intersection(task.tasks.values()) if task.is_subgraph else set()
        last = {inner for inner in within if within.isdisjoint(graph._dependents.get(inner, ()))}
        before["end", task] = {("end", inner) for inner in last} or {("start", task)}
    return before


def operations_in_order(graph: Any) -> List[Tuple[Any, List[str]]]:
    """Each with the ids of the nearest operations that it waits for, which come earlier in the list."""
    before = _points_before(graph)
    try:
        points = list(graphlib.TopologicalSorter(before).static_order())
    except graphlib.CycleError as error:
        names = dict.fromkeys(task.short_description for _, task in error.args[1])
        raise CircleError(", ".join(names)) from None
    nearest: Dict[_Point, List[str]] = {}
    for point in points:
        side, task = point
        if side == "end" and is_operation(task):
            nearest[point] = [task.id]
        else:
            nearest[point] = sorted({each for earlier in before[point] for each in nearest[earlier]})[:_MOST_WAITS]
    return [(task, nearest[side, task]) for side, task in points if side == "start" and is_operation(task)]
