"""Points the plugins that look under /opt/manager/resources at the deployment's own folders."""
import hashlib
import os
import shutil
import sys
import tempfile
from typing import Any, Dict, Optional

from . import import_hooks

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


def install() -> None:
    for name in _REPLACED:
        import_hooks.after_import(name, lambda module: vars(module).update(_REPLACED[module.__name__]))
