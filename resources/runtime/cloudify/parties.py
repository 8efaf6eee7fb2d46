"""Nodes and their instances, as a context shows them."""
import json
from functools import cached_property
from typing import Any, Dict, List, NamedTuple, NoReturn, Optional

from cloudify.exceptions import NonRecoverableError
from cloudify.wire import CtxError, request


class Properties(Dict[str, Any]):
    """A node's properties."""

    def _refuse(self, *_arguments: Any, **_keywords: Any) -> NoReturn:
        raise NonRecoverableError("A node's properties cannot be changed. Use a runtime property.")

    __setitem__ = __delitem__ = _refuse

    def get_all(self) -> Dict[str, Any]:
        return dict(self)

    def __reduce__(self) -> Any:
        return dict, (dict(self),)  # A copy is the script's own to change.


class RuntimeProperties(Dict[str, Any]):
    """An assignment is stored at once. A change inside a value is stored by `store_changes`."""

    def __init__(self, instance_id: str) -> None:
        super().__init__()
        self._instance_id = instance_id
        self._stored: Dict[str, str] = {}
        self.dirty = False  # Scripts set this to force a write; here every change is found anyway.
        self.reload()

    def reload(self) -> None:
        super().clear()
        super().update(request("_party", self._instance_id, "instance", "runtime_properties"))
        self._stored = {name: json.dumps(value) for name, value in self.items()}

    def _store(self, name: str, value: Any) -> None:
        text = json.dumps(value)
        if self._stored.get(name) != text:
            request("_party", self._instance_id, "instance", "_set", str(name), value)
            self._stored[name] = text

    def __setitem__(self, name: str, value: Any) -> None:
        self._store(name, value)
        super().__setitem__(name, value)

    def store_changes(self) -> None:
        for name in self._stored.keys() - self.keys():
            request("_party", self._instance_id, "instance", "_set", str(name))
            del self._stored[name]
        for name, value in self.items():
            self._store(name, value)

    def __reduce__(self) -> Any:
        return dict, (dict(self),)


class Node:
    def __init__(self, instance_id: str) -> None:
        self._instance_id = instance_id
        facts = request("_party", instance_id, "node")
        self.id: str = facts["id"]
        self.name: str = facts["name"]
        self.type: str = facts["type"]
        self.type_hierarchy: List[str] = facts["type_hierarchy"]
        self.number_of_instances: int = facts["number_of_instances"]

    @cached_property
    def properties(self) -> Properties:
        return Properties(request("_party", self._instance_id, "node", "properties"))


class Relationship(NamedTuple):
    type: str
    type_hierarchy: List[str]
    target: "Party"


class Instance:
    def __init__(self, instance_id: str) -> None:
        self.id = instance_id
        self._properties: Optional[RuntimeProperties] = None

    def _ask(self, name: str) -> Any:
        try:
            return request("_party", self.id, "instance", name)
        except CtxError as error:
            raise NonRecoverableError(str(error)) from None

    @property
    def index(self) -> int:
        return int(self._ask("index"))

    @property
    def host_ip(self) -> str:
        return str(self._ask("host_ip"))

    @property
    def scaling_groups(self) -> Any:
        return self._ask("scaling_groups")

    @cached_property
    def relationships(self) -> List[Relationship]:
        return [Relationship(link["type"], link["type_hierarchy"], party(link["target_id"]))
                for link in self._ask("relationships")]

    def _loaded(self) -> RuntimeProperties:
        if self._properties is None:
            self._properties = RuntimeProperties(self.id)
        return self._properties

    @property
    def runtime_properties(self) -> Dict[str, Any]:
        return self._loaded()

    @runtime_properties.setter
    def runtime_properties(self, values: Dict[str, Any]) -> None:
        kept = dict(values)
        self._loaded().clear()
        self._loaded().update(kept)
        self.update()

    def update(self, on_conflict: Any = None) -> None:
        """Store what has changed. Writes are by name, so they never conflict."""
        if on_conflict:
            mine = dict(self._loaded())
            self.refresh()
            self.runtime_properties = on_conflict(mine, dict(self._loaded()))
        elif self._properties is not None:
            self._properties.store_changes()

    def refresh(self, force: bool = False) -> None:
        self._loaded().reload()


class Party:
    """One end of a relationship, or the instance whose operation this is."""

    def __init__(self, instance_id: str) -> None:
        self.instance = Instance(instance_id)

    @cached_property
    def node(self) -> Node:
        return Node(self.instance.id)


parties: Dict[str, Party] = {}


def party(instance_id: str) -> Party:
    return parties.setdefault(instance_id, Party(instance_id))
