"""The parts of a client, one for each kind of thing: `client.secrets`, `client.nodes` and so on."""
from typing import Any, Dict, List, NoReturn, Optional, Type

from cloudify.parties import parties
from cloudify_rest_client.api import Api, RemoteApi
from cloudify_rest_client.exceptions import CloudifyClientError
from cloudify_rest_client.executions import Execution
from cloudify_rest_client.responses import ListResponse, Record

Fields = Optional[List[str]]


class Part:
    """A method that it lacks is refused by name."""

    record: Type[Record] = Record

    def __init__(self, api: Api, name: str) -> None:
        self._api = api
        self._name = name
        self._path = name.replace("_", "-")

    def __getattr__(self, method: str) -> Any:
        def refuse(*_arguments: Any, **_keywords: Any) -> NoReturn:
            raise CloudifyClientError(f"The REST client that Cyanotype gives scripts has no {self._name}.{method}.",
                                      status_code=400, error_code="bad_parameters_error")
        if method.startswith("_"):
            raise AttributeError(method)
        return refuse

    def _one(self, method: str, name: Any, body: Any = None, **query: Any) -> Any:
        return self.record(self._api.call(method, f"{self._path}/{name}", query, body) or {})

    def _many(self, path: str, **query: Any) -> ListResponse:
        answer = self._api.call("GET", path, query)
        return ListResponse([self.record(item) for item in answer["items"]], answer["metadata"])


class Collection(Part):
    def list(self, _include: Fields = None, sort: Optional[str] = None, is_descending: bool = False,
             **filters: Any) -> ListResponse:
        for name in {"evaluate_functions", "include_system_workflows"} & filters.keys():
            filters[f"_{name}"] = filters.pop(name)
        if sort:
            filters["_sort"] = f"-{sort}" if is_descending else sort
        return self._many(self._path, _include=_include, **filters)


class Nodes(Collection):
    def list(self, *arguments: Any, node_id: Optional[str] = None, **filters: Any) -> ListResponse:
        filters.setdefault("id", node_id)
        return super().list(*arguments, **filters)

    def get(self, deployment_id: str, node_id: str, _include: Fields = None, evaluate_functions: bool = False,
            instance_context: Optional[str] = None) -> Any:
        return next(iter(self.list(_include, deployment_id=deployment_id, id=node_id,
                                   evaluate_functions=evaluate_functions, _instance_context=instance_context)), None)


class NodeInstances(Collection):
    def list(self, *arguments: Any, node_name: Optional[str] = None, **filters: Any) -> ListResponse:
        filters.setdefault("node_id", node_name)
        return super().list(*arguments, **filters)

    def get(self, node_instance_id: str, _include: Fields = None, evaluate_functions: bool = False) -> Any:
        return self._one("GET", node_instance_id, _include=_include, _evaluate_functions=evaluate_functions)

    def update(self, node_instance_id: str, state: Optional[str] = None,
               runtime_properties: Optional[Dict[str, Any]] = None, version: int = 1, force: bool = False,
               **more: Any) -> Any:
        body = {"version": version, "state": state, "runtime_properties": runtime_properties, **more}
        instance = self._one("PATCH", node_instance_id, body, force=force or None)
        if node_instance_id in parties and not isinstance(self._api, RemoteApi):
            parties[node_instance_id].instance.take_stored(instance.runtime_properties)
        return instance


class Secrets(Collection):
    def get(self, key: str) -> Any:
        return self._one("GET", key)

    def create(self, key: str, value: Any, update_if_exists: bool = False, is_hidden_value: bool = False,
               visibility: str = "tenant", **more: Any) -> Any:
        return self._one("PUT", key, {"value": value, "update_if_exists": update_if_exists,
                                      "is_hidden_value": is_hidden_value, "visibility": visibility, **more})

    def update(self, key: str, value: Any = None, **more: Any) -> Any:
        return self._one("PATCH", key, more if value is None else {"value": value, **more})

    def delete(self, key: str) -> None:
        self._one("DELETE", key)


class Values(Part):
    """A deployment's outputs or capabilities."""

    def get(self, deployment_id: str) -> Any:
        return Record(self._api.call("GET", f"deployments/{deployment_id}/{self._path}"))


class Deployments(Collection):
    def __init__(self, api: Api, name: str) -> None:
        super().__init__(api, name)
        self.outputs = Values(api, "outputs")
        self.capabilities = Values(api, "capabilities")

    def get(self, deployment_id: str, _include: Fields = None, **_options: Any) -> Any:
        deployment = self._one("GET", deployment_id, _include=_include)
        for name in {"labels", "workflows"} & deployment.keys():
            deployment[name] = [Record(each) for each in deployment[name] or []]
        return deployment

    def update_labels(self, deployment_id: str, labels: List[Dict[str, str]]) -> Any:
        return self._one("PATCH", deployment_id, {"labels": labels})

    def set_site(self, deployment_id: str, site_name: Optional[str] = None, detach_site: bool = False) -> Any:
        site = {"site_name": site_name} if site_name else {}
        return self._one("POST", f"{deployment_id}/set-site", {"detach_site": detach_site, **site})


class Executions(Collection):
    record = Execution

    def get(self, execution_id: str, _include: Fields = None) -> Any:
        return self._one("GET", execution_id, _include=_include)

    def start(self, deployment_id: str, workflow_id: str, parameters: Optional[Dict[str, Any]] = None,
              allow_custom_parameters: bool = False, force: bool = False, dry_run: bool = False, queue: bool = False,
              schedule: Optional[str] = None) -> Any:
        return Execution(self._api.call("POST", self._path, body={
            "deployment_id": deployment_id, "workflow_id": workflow_id, "parameters": parameters, "force": force,
            "allow_custom_parameters": allow_custom_parameters, "dry_run": dry_run, "queue": queue,
            "scheduled_time": schedule}))

    create = start

    def cancel(self, execution_id: str, force: bool = False, kill: bool = False) -> Any:
        return self._one("POST", execution_id, {"action": "kill" if kill else "force-cancel" if force else "cancel"})


class Events(Part):
    def list(self, include_logs: bool = False, message: Optional[str] = None, _include: Fields = None,
             sort: Optional[str] = None, **filters: Any) -> ListResponse:
        kinds = ["cloudify_event", "cloudify_log"] if include_logs else ["cloudify_event"]
        return self._many(self._path, **{"_include": _include, "_sort": sort, "type": kinds, "message.text": message,
                                         **filters})


class Blueprints(Part):
    def get(self, blueprint_id: str, _include: Fields = None) -> Any:
        return self._one("GET", blueprint_id, _include=_include)

    def download(self, blueprint_id: str, output_file: Optional[str] = None) -> str:
        content = self._api.fetch("GET", f"{self._path}/{blueprint_id}/archive")
        path = output_file or f"{blueprint_id}.tar.gz"
        with open(path, "xb") as file:
            file.write(content)
        return path


class Sites(Collection):
    def get(self, name: str) -> Any:
        return self._one("GET", name)

    def create(self, name: str, location: Optional[str] = None, **more: Any) -> Any:
        return self._one("PUT", name, {"location": location, **more})

    def update(self, name: str, location: Optional[str] = None, **more: Any) -> Any:
        return self._one("POST", name, {"location": location, **more})

    def delete(self, name: str) -> None:
        self._one("DELETE", name)


class Tenants(Part):
    def get(self, tenant_name: str, **_options: Any) -> Any:
        return self._one("GET", tenant_name)


class Evaluate(Part):
    def functions(self, deployment_id: str, context: Dict[str, str], payload: Any) -> Any:
        return self._one("POST", "functions", {"deployment_id": deployment_id, "context": context, "payload": payload})


class Manager(Part):
    def get_version(self) -> Any:
        return self._api.call("GET", "/api/version")

    def get_context(self, _include: Fields = None) -> Any:
        return self._api.call("GET", "provider/context", {"_include": _include})

    def get_managers(self, hostname: Optional[str] = None, _include: Fields = None) -> ListResponse:
        return self._many("managers", hostname=hostname, _include=_include)

    def get_config(self, name: Optional[str] = None, scope: Optional[str] = None) -> Any:
        return self._many("config", scope=scope) if name is None else Record(self._api.call("GET", f"config/{name}"))
