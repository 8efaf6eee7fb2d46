"""Points the plugins that look under /opt/manager/resources at the deployment's own folders."""
import hashlib
import importlib.abc
import importlib.machinery
import os
import shutil
import sys
import tempfile
import types
from typing import Any, Callable, Dict, Optional

# Filled in by `use`, in the forked process.
_known: Dict[str, str] = {}


def use(deployment_id: str, work_folder: str, blueprint_folder: str, user: str) -> None:
    """Each `user`, such as an instance, gets a copy of the blueprint's folder of its own."""
    os.environ["AGENT_WORK_DIR"] = work_folder
    _known.update(deployment_id=deployment_id, work=work_folder, blueprint=blueprint_folder, user=user)


def _deployment_dir(deployment_name: Optional[str] = None, deployment_id: Optional[str] = None) -> str:
    wanted = deployment_name or deployment_id
    if wanted not in (None, _known["deployment_id"]):
        raise sys.modules["cloudify.exceptions"].NonRecoverableError(
            f"The plugin asked for the folder of another deployment, '{wanted}'. That needs a Cloudify Manager.")
    return _known["work"]


def _blueprint_dir(blueprint_id: Optional[str] = None) -> str:
    """A copy, because Ansible's plugin deletes this folder in an update."""
    name = hashlib.sha256(f"{_known['blueprint']} {_known['user']}".encode()).hexdigest()[:16]
    copy = os.path.join(tempfile.gettempdir(), f"blueprint-{name}")
    if not os.path.isdir(copy):
        with tempfile.TemporaryDirectory() as unfinished:
            shutil.copytree(_known["blueprint"], f"{unfinished}/copy", symlinks=True)
            try:
                os.rename(f"{unfinished}/copy", copy)
            except OSError:
                if not os.path.isdir(copy):
                    raise
    return copy


class _BlueprintPathPattern(str):
    def format(self, *_: Any, **fields: Any) -> str:
        return f"{_blueprint_dir()}/{fields['relative_path']}"


_REPLACED: Dict[str, Dict[str, Any]] = {
    "cloudify_common_sdk.utils": {"get_deployment_dir": _deployment_dir, "get_blueprint_dir": _blueprint_dir},
    "cloudify_ansible.constants": {"BP_INCLUDES_PATH": _BlueprintPathPattern()},
    "cloudify_docker.constants": {"BP_INCLUDES_PATH": _BlueprintPathPattern()},
}


class _Finder(importlib.abc.MetaPathFinder):
    """Replaces the names as their module loads, since its callers import them."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> Optional[importlib.machinery.ModuleSpec]:
        spec = importlib.machinery.PathFinder.find_spec(name, path) if name in _REPLACED else None
        if spec and spec.loader:
            execute: Callable[[types.ModuleType], None] = spec.loader.exec_module

            def execute_and_replace(module: types.ModuleType) -> None:
                execute(module)
                vars(module).update(_REPLACED[name])

            setattr(spec.loader, "exec_module", execute_and_replace)
        return spec


def install() -> None:
    sys.meta_path.insert(0, _Finder())
