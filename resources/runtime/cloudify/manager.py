"""What scripts ask of a manager, which the runner answers."""
from typing import Any, Optional

from cloudify.exceptions import HttpException, NonRecoverableError
from cloudify.state import ctx
from cloudify_rest_client import CloudifyClient
from cloudify_rest_client.responses import Record


def get_rest_client(tenant: Optional[str] = None, api_token: Optional[str] = None) -> CloudifyClient:
    """There is one tenant, and the operation's socket needs no login."""
    return CloudifyClient()


class NodeInstance(Record):
    """Its items are its fields, and setting an attribute sets one."""

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value


def get_node_instance(node_instance_id: str, evaluate_functions: bool = False, client: Any = None) -> NodeInstance:
    instances = (client or get_rest_client()).node_instances
    return NodeInstance(instances.get(node_instance_id, evaluate_functions=evaluate_functions))


def update_node_instance(node_instance: Any, client: Any = None) -> None:
    (client or get_rest_client()).node_instances.update(
        node_instance.id, node_instance.state, node_instance.runtime_properties, node_instance.version)


def get_node_instance_ip(node_instance_id: str, client: Any = None) -> str:
    client = client or get_rest_client()
    host_id = client.node_instances.get(node_instance_id).host_id
    host = host_id and client.node_instances.get(host_id)
    ip = host and (host.runtime_properties.get("ip") or client.nodes.get(
        host.deployment_id, host.node_id, evaluate_functions=True, instance_context=host_id).properties.get("ip"))
    if not ip:
        raise NonRecoverableError(f"'{node_instance_id}' is on no host that has an ip property or runtime property.")
    return str(ip)


def get_provider_context(client: Any = None) -> Any:
    return (client or get_rest_client()).manager.get_context()["context"]


def get_bootstrap_context(client: Any = None) -> Any:
    return get_provider_context(client).get("cloudify", {})


def get_resource(blueprint_id: str, deployment_id: str, tenant_name: str, resource_path: str) -> Any:
    if blueprint_id != ctx.blueprint.id:
        raise HttpException(resource_path, 404, f"Only the deployment's own blueprint can be read, not {blueprint_id}.")
    return ctx.get_resource(resource_path)
