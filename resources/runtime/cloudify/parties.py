"""Nodes and their instances, as a context shows them."""
from functools import cached_property
from typing import Any, Dict, List, NamedTuple, NoReturn, Optional

from cloudify.exceptions import NonRecoverableError
from cloudify.runtime_properties import ConflictHandler, RuntimeProperties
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

    @cached_property
    def _node(self) -> Any:
        """As a manager gives it."""
        from cloudify.manager import get_rest_client  # Slow to load, and it needs this module.

        return get_rest_client().nodes.get(request("deployment", "id"), self.id, evaluate_functions=True,
                                           instance_context=self._instance_id)

    def _get_node_if_needed(self) -> None:
        """It is read when it is first used."""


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

    @property
    def drift(self) -> Any:
        return self._ask("drift")

    @property
    def node(self) -> Node:
        return party(self.id).node

    @cached_property
    def relationships(self) -> List[Relationship]:
        return [Relationship(link["type"], link["type_hierarchy"], party(link["target_id"]))
                for link in self._ask("relationships")]

    @property
    def _node_instance(self) -> Any:
        """As a manager gives it, but with the runtime properties that the script works on."""
        from cloudify.manager import get_node_instance  # Slow to load, and it needs this module.

        instance = get_node_instance(self.id)
        # They must be as new as its version, or storing them would undo what others have written.
        self.take_stored(instance.runtime_properties)
        instance.runtime_properties = self.runtime_properties
        return instance

    def _get_node_instance_if_needed(self) -> None:
        self._loaded()

    def take_stored(self, values: Dict[str, Any]) -> None:
        if self._properties is not None:
            self._properties.take_stored(values)

    def _loaded(self) -> RuntimeProperties:
        if self._properties is None:
            self._properties = RuntimeProperties(self.id)
        return self._properties

    @property
    def runtime_properties(self) -> Dict[str, Any]:
        return self._loaded()

    @runtime_properties.setter
    def runtime_properties(self, values: Dict[str, Any]) -> None:
        self._loaded().replace(values)

    def update(self, on_conflict: Optional[ConflictHandler] = None) -> None:
        """Store what has changed, and take in what others have written."""
        if on_conflict:
            self._loaded().store_merged(on_conflict)
        elif self._properties is not None:
            self._properties.store_changes()
            self._properties.take_news()

    def refresh(self, force: bool = False) -> None:
        """With `force`, changes that are not stored yet are dropped."""
        if force and self._properties is not None:
            self._properties.reload()
        else:
            self.update()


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
