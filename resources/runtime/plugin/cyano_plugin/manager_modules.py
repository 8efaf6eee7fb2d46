"""Stands in for the modules that plugins import, but that only a manager has."""
import sys
import types
from typing import Any, Callable, Dict

from . import runner


def _refusing(name: str) -> Callable[..., Any]:
    def refuse(*_: Any, **__: Any) -> Any:
        raise sys.modules["cloudify.exceptions"].NonRecoverableError(
            f"The plugin called {name}, which only a Cloudify Manager has. Deploy this blueprint through one.")
    return refuse


def _init_script(cloudify_agent: Any = None, **_: Any) -> Any:
    if cloudify_agent:
        _refusing("init_script with settings of its own")()
    return runner.request("agent", "init_script")


_REFUSED = {
    "cloudify_types.component.polling": ["poll_with_timeout", "verify_execution_state", "is_all_executions_finished"],
    "cloudify_types.shared_resource.operations": ["execute_workflow"],
    "cloudify_types.shared_resource.execute_shared_resource_workflow": ["_get_target_shared_resource_client"],
    "cloudify_agent.installer.script": ["install_script_download_link"],
}
_GIVEN: Dict[str, Dict[str, Any]] = {
    "cloudify_types.shared_resource.constants": {"SHARED_RESOURCE_TYPE": "cloudify.nodes.SharedResource",
                                                 "WORKFLOW_EXECUTION_TIMEOUT": 1800},
    "cloudify_agent.installer.script": {"init_script": _init_script},
}


def _module(name: str) -> types.ModuleType:
    if name not in sys.modules:
        sys.modules[name] = types.ModuleType(name)
        sys.modules[name].__path__ = []
        parent, _, last = name.rpartition(".")
        if parent:
            setattr(_module(parent), last, sys.modules[name])
    return sys.modules[name]


def install() -> None:
    for name, functions in _REFUSED.items():
        vars(_module(name)).update({function: _refusing(f"{name}.{function}") for function in functions})
    for name, members in _GIVEN.items():
        vars(_module(name)).update(members)
