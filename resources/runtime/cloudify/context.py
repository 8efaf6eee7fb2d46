"""What `from cloudify import ctx` gives."""
import logging
import os
import sys
from functools import cached_property
from types import SimpleNamespace
from typing import Any, Dict, Optional

from cloudify.constants import DEPLOYMENT, NODE_INSTANCE, RELATIONSHIP_INSTANCE  # noqa: F401 (scripts import it)
from cloudify.exceptions import HttpException, NonRecoverableError, OperationRetry
from cloudify.parties import Instance, Node, Party, parties, party
from cloudify.wire import ON_AGENT, CtxError, request, scratch_path

Variables = Optional[Dict[str, Any]]

# Cloudify's names for them.
NodeContext, NodeInstanceContext, RelationshipSubjectContext = Node, Instance, Party


class _ToRunner(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        level = ("debug", "info", "warning", "error")[min(max(record.levelno // 10 - 1, 0), 3)]
        try:
            request("logger", level, self.format(record))
        except Exception:
            self.handleError(record)


class Operation(SimpleNamespace):
    """Has `name`, `retry_number`, `max_retries` and `relationship`."""

    _operation_retry: Optional[OperationRetry] = None

    def retry(self, message: Any = None, retry_after: Optional[float] = None) -> None:
        self._operation_retry = OperationRetry(message, retry_after)
        request("operation", "retry", str(message or ""), retry_after)


class Plugin(str):
    """Its name, with `package_name`, `workdir` and the like as attributes."""

    def __new__(cls, name: str = "", **facts: Any) -> "Plugin":
        plugin = super().__new__(cls, name)
        vars(plugin).update(facts, name=name)
        return plugin

    @property
    def properties(self) -> Any:
        return request("plugin", "properties")


def _as_object(fact: Any, kind: Any = SimpleNamespace) -> Any:
    return kind(**{name: _as_object(part) for name, part in fact.items()}) if isinstance(fact, dict) else fact


class Agent:
    def init_script(self, agent_config: Any = None) -> Optional[str]:
        """What installs the agent of this node's host, if that is to dial back."""
        script: Optional[str] = request("agent", "init_script")
        return script


class CloudifyContext:
    agent = Agent()
    _return_value: Any = None

    def _get_current_object(self) -> "CloudifyContext":
        return self

    @cached_property
    def _context(self) -> Dict[str, Any]:
        """What a manager sends with an operation."""
        facts = self._facts
        is_of_target = facts["operation"]["relationship"] == "target"
        own, other = (facts[end] for end in (("target", "source") if is_of_target else ("source", "target")))
        context = {name: value for name, value in facts.items()
                   if name not in ("source", "target", "deployment", "blueprint")}
        context.update(type="operation", deployment_id=self.deployment.id, blueprint_id=self.blueprint.id,
                       node_id=own, node_name=party(own).node.id)
        if other:
            context["related"] = {"node_id": other, "node_name": party(other).node.id, "is_target": not is_of_target}
        return context

    @cached_property
    def operation(self) -> Any:
        return _as_object(self._facts["operation"], Operation)

    @cached_property
    def _facts(self) -> Any:
        return request("_facts")

    def __getattr__(self, name: str) -> Any:
        """`type`, `workflow_id`, `deployment`, `plugin` and the like."""
        if name == "workflow_parameters":
            return request(name)
        if name.startswith("_") or name not in self._facts:
            raise AttributeError(f"Cyanotype's ctx has no '{name}'.")
        fact = self._facts[name]
        if name in ("tenant", "execution_env", "provider_context"):
            return fact
        return _as_object(fact, Plugin if name == "plugin" else SimpleNamespace)

    def local_deployment_workdir(self) -> str:
        return str(request("local_deployment_workdir"))

    def get_execution(self, execution_id: Optional[str] = None) -> Any:
        from cloudify.manager import get_rest_client  # Slow to load, and it needs this module.

        return get_rest_client().executions.get(execution_id or self.execution_id)

    def _party(self, end: str, needed_type: str) -> Party:
        if self._facts["type"] != needed_type:
            raise NonRecoverableError(f"This needs a {needed_type} context, but is a {self._facts['type']}.")
        return party(self._facts[end])

    @property
    def node(self) -> Node:
        return self._party("source", NODE_INSTANCE).node

    @property
    def instance(self) -> Instance:
        return self._party("source", NODE_INSTANCE).instance

    @property
    def source(self) -> Party:
        return self._party("source", RELATIONSHIP_INSTANCE)

    @property
    def target(self) -> Party:
        return self._party("target", RELATIONSHIP_INSTANCE)

    @cached_property
    def logger(self) -> logging.Logger:
        logger = logging.getLogger("ctx")
        logger.setLevel(logging.DEBUG)
        logger.propagate = False
        logger.addHandler(_ToRunner())
        return logger

    def send_event(self, event: Any) -> None:
        self.logger.info("%s", event)

    def returns(self, value: Any) -> None:
        self._conclude("returns", value)
        self._return_value = value

    def abort_operation(self, message: Any = None) -> None:
        self._conclude("abort_operation", str(message or ""))

    def retry_operation(self, message: Any = None, retry_after: Optional[float] = None) -> None:
        self._conclude("retry_operation", str(message or ""), retry_after)

    def reboot(self, command: str = "") -> None:
        """Has the host rebooted once this script has ended. The operation is over when the host is back."""
        self._conclude("reboot", str(command))

    def _conclude(self, *words: Any) -> None:
        try:
            request(*words)
        except CtxError as error:
            raise NonRecoverableError(str(error)) from None

    def store_changes(self) -> None:
        for each in parties.values():
            each.instance.update()

    def _resource(self, verb: str, resource_path: str, target_path: Any = None, **more: Any) -> str:
        try:
            return str(request(verb, str(resource_path), target_path and os.path.abspath(target_path), more))
        except CtxError as error:
            raise HttpException(resource_path, 404, str(error)) from None

    def get_resource(self, resource_path: str) -> bytes:
        with open(self._resource("_resource_file", resource_path, scratch_path()), "rb") as file:
            return file.read()

    def download_resource(self, resource_path: str, target_path: Optional[str] = None) -> str:
        return self._resource("download_resource", resource_path, target_path)

    def download_directory(self, directory_path: str, target_path: Optional[str] = None) -> str:
        return self._resource("download_directory", directory_path, target_path)

    def _render(self, resource_path: str, template_variables: Variables) -> str:
        if ON_AGENT:  # A host need not have Jinja2.
            path = self._resource("download_resource_and_render", resource_path, scratch_path(),
                                  template_variables=template_variables)
            with open(path, "rb") as file:
                rendered = file.read()
            os.remove(path)
            return rendered.decode()
        try:
            import jinja2
        except ImportError:
            raise NonRecoverableError(f"Rendering needs Jinja2, which {sys.executable} does not have. "
                                      "Install python3-jinja2, or run 'pip install jinja2'.") from None
        if "ctx" in (template_variables or {}):
            raise NonRecoverableError("A template's variables cannot include one named 'ctx'.")
        template = jinja2.Template(self.get_resource(resource_path).decode("utf-8-sig"))
        return str(template.render({**(template_variables or {}), "ctx": self}))

    def get_resource_and_render(self, resource_path: str, template_variables: Variables = None) -> bytes:
        return self._render(resource_path, template_variables).encode()

    def download_resource_and_render(self, resource_path: str, target_path: Optional[str] = None,
                                     template_variables: Variables = None) -> str:
        if ON_AGENT:
            return self._resource("download_resource_and_render", resource_path, target_path,
                                  template_variables=template_variables)
        rendered = self.get_resource_and_render(resource_path, template_variables)
        path = self.download_resource(resource_path, target_path)
        with open(path, "wb") as file:
            file.write(rendered)
        return path
