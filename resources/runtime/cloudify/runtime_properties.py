"""An instance's runtime properties, as a dictionary that the runner stores."""
import copy
import json
from typing import Any, Callable, Dict, List, Tuple

from cloudify.exceptions import NonRecoverableError, RecoverableError
from cloudify.wire import request

ConflictHandler = Callable[[Dict[str, Any], Dict[str, Any]], Dict[str, Any]]


def _is_json(value: Any) -> bool:
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        return False
    return True


class RuntimeProperties(Dict[str, Any]):
    """An assignment is stored at once, unless another operation has written that property since it was read.

    Such an assignment, one that is not JSON yet, and a change inside a value, waits for
    `store_changes` or `store_merged`.
    """

    def __init__(self, instance_id: str) -> None:
        super().__init__()
        self._instance_id = instance_id
        self._stored: Dict[str, Tuple[Any, str]] = {}  # Each value, and its JSON at that time.
        self.dirty = False  # Scripts set this to force a write; here every change is found anyway.
        self.reload()

    def _set_changed(self) -> None:
        self.dirty = True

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
        if stored is value and isinstance(value, (str, int, float)):
            return True
        try:
            return text == json.dumps(value)
        except (TypeError, ValueError):
            return False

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

    def take_stored(self, values: Dict[str, Any]) -> None:
        """Takes in what the script has written through the REST client, but for what it has changed here."""
        changed, removed = self._changes()
        for name in (values.keys() | self.keys()) - changed.keys() - set(removed):
            if name not in values:
                del self[name]
                self._remember({}, [name])
            elif not self._is_stored(name, values[name]):
                value = copy.deepcopy(values[name])
                super().__setitem__(name, value)
                self._remember({name: value}, [])

    def __setitem__(self, name: str, value: Any) -> None:
        if _is_json(value) and not self._store({name: value}, []):
            self._stored[name] = (self, "")  # Unlike any value, so that it counts as changed.
        super().__setitem__(name, value)

    def replace(self, values: Dict[str, Any]) -> None:
        self._become(values)
        changed, removed = self._changes()
        self._store({name: value for name, value in changed.items() if _is_json(value)}, removed)

    def store_changes(self) -> None:
        changed, removed = self._changes()
        unfit = [name for name, value in changed.items() if not _is_json(value)]
        self._store_or_run_again({name: value for name, value in changed.items() if name not in unfit}, removed)
        if unfit:
            raise NonRecoverableError(f"These runtime properties cannot be stored, since they are not JSON: {unfit}.")

    def _store_or_run_again(self, changed: Dict[str, Any], removed: List[str]) -> None:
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
