"""An instance's runtime properties, as a dictionary that the runner stores."""
import copy
import json
from typing import Any, Callable, Dict, List, Tuple

from cloudify.exceptions import RecoverableError
from cloudify.wire import request

ConflictHandler = Callable[[Dict[str, Any], Dict[str, Any]], Dict[str, Any]]


class RuntimeProperties(Dict[str, Any]):
    """An assignment is stored at once, unless another operation has written that property since it was read.

    Such an assignment, and a change inside a value, waits for `store_changes` or `store_merged`.
    """

    def __init__(self, instance_id: str) -> None:
        super().__init__()
        self._instance_id = instance_id
        self._stored: Dict[str, Tuple[Any, str]] = {}  # Each value, and its JSON at that time.
        self.dirty = False  # Scripts set this to force a write; here every change is found anyway.
        self.reload()

    def _ask(self, *words: Any) -> Any:
        return request("_party", self._instance_id, "instance", *words)

    def _remember(self, values: Dict[str, Any], removed: List[str]) -> None:
        self._stored.update({name: (value, json.dumps(value)) for name, value in values.items()})
        for name in removed:
            self._stored.pop(name, None)

    def _store(self, values: Dict[str, Any], removed: List[str], needs_all: bool = False) -> bool:
        named = {str(name): value for name, value in values.items()}
        if not self._ask("_store", named, [str(name) for name in removed], needs_all):
            return False
        self._remember(values, removed)
        return True

    def _is_stored(self, name: str, value: Any) -> bool:
        stored, text = self._stored.get(name, (self, ""))
        return (stored is value and isinstance(value, (str, int, float))) or text == json.dumps(value)

    def _changes(self) -> Tuple[Dict[str, Any], List[str]]:
        return ({name: value for name, value in self.items() if not self._is_stored(name, value)},
                list(self._stored.keys() - self.keys()))

    def _become(self, values: Dict[str, Any]) -> None:
        kept = dict(values)
        self.clear()
        self.update(kept)

    def reload(self) -> None:
        self._become(self._ask("runtime_properties"))
        self._stored.clear()
        self._remember(self, [])

    def take_news(self) -> None:
        news = self._ask("_news")
        self.update(news["set"])
        for name in news["removed"]:
            self.pop(name, None)
        self._remember(news["set"], news["removed"])

    def __setitem__(self, name: str, value: Any) -> None:
        if not self._store({name: value}, []):
            self._stored[name] = (self, "")  # Unlike any value, so that it counts as changed.
        super().__setitem__(name, value)

    def replace(self, values: Dict[str, Any]) -> None:
        self._become(values)
        self._store(*self._changes())

    def store_changes(self) -> None:
        changed, removed = self._changes()
        if not (changed or removed) or self._store(changed, removed):
            return
        # The rest may hold the id of something that the script has made.
        stale = [name for name, value in changed.items() if not self._store({name: value}, [])]
        stale += [name for name in removed if not self._store({}, [name])]
        self._ask("_run_again")
        raise RecoverableError(f"Another operation has changed {stale} since this script read them.")

    def store_merged(self, on_conflict: ConflictHandler) -> None:
        """As in Cloudify, the handler is first given the script's own properties as the latest."""
        mine = copy.deepcopy(self)
        while True:
            self._become(on_conflict(copy.deepcopy(mine), copy.deepcopy(self)))
            if self._store(*self._changes(), needs_all=True):
                return
            self.reload()

    def __reduce__(self) -> Any:
        return dict, (dict(self),)
