"""What `manager.get_rest_client` gives."""
from typing import Any, Optional

from cloudify_rest_client import parts
from cloudify_rest_client.api import Api, RemoteApi

_PARTS = {"blueprints": parts.Blueprints, "deployments": parts.Deployments, "evaluate": parts.Evaluate,
          "events": parts.Events, "executions": parts.Executions, "manager": parts.Manager,
          "node_instances": parts.NodeInstances, "nodes": parts.Nodes, "secrets": parts.Secrets,
          "sites": parts.Sites, "tenants": parts.Tenants}


class CloudifyClient:
    """With no host, which is what `ctx.rest_host` gives, it calls the runner."""

    def __init__(self, host: Optional[str] = None, *arguments: Any, **options: Any) -> None:
        self.host = host
        self._api = RemoteApi(host, *arguments, **options) if host else Api()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return _PARTS.get(name, parts.Part)(self._api, name)
