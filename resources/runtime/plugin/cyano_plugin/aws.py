"""What the AWS plugin, and others that use boto3, need beyond the rest."""
import functools
import importlib
import os
import types
from typing import Any, FrozenSet

from . import import_hooks

_ENDPOINT = "AWS_ENDPOINT_URL"


def _honour_endpoint(module: types.ModuleType) -> None:
    """The plugin documents `endpoint_url` but filters it out of its settings, and would then call the real AWS."""
    inherited = os.environ.get(_ENDPOINT, "")

    def set_attribute(connection: Any, name: str, value: Any) -> None:
        if name == "_aws_config" and isinstance(value, dict):
            endpoint = value.get("endpoint_url") or vars(connection).get(name, {}).get("endpoint_url")
            if endpoint:
                value["endpoint_url"] = endpoint
            # The client of an assumed role is made without these settings.
            if endpoint or inherited:
                os.environ[_ENDPOINT] = endpoint or inherited
            else:
                os.environ.pop(_ENDPOINT, None)
        object.__setattr__(connection, name, value)

    if hasattr(module, "Boto3Connection"):
        module.Boto3Connection.__setattr__ = set_attribute


def install() -> None:
    import_hooks.after_import("cloudify_aws.common.connection", _honour_endpoint)


@functools.lru_cache(maxsize=None)
def _services() -> FrozenSet[str]:
    return frozenset(importlib.import_module("botocore.loaders").Loader().list_available_services("service-2"))


@functools.lru_cache(maxsize=None)
def _load_service(service: str) -> None:
    """Making a client sends nothing, and leaves the service's description in boto3's default session."""
    importlib.import_module("boto3").client(
        service, region_name="us-east-1", aws_access_key_id="none", aws_secret_access_key="none",
        config=importlib.import_module("botocore.config").Config(defaults_mode="legacy"))


def preload_services(module: str) -> None:
    """Those that the module's name has a part for. Any one service loads what all of them share."""
    for service in _services().intersection(module.split(".")) or {"sts"}:
        _load_service(service)
