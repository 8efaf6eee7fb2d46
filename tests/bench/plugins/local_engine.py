"""Installs a blueprint with Cloudify's own local engine. It has no manager, so a stub answers the REST calls.

Usage: local_engine.py BLUEPRINT INPUTS IMPORTS
INPUTS is JSON, and so is IMPORTS, which gives the file of each import.
"""
import json
import sys
from pathlib import Path
from unittest import mock

import cloudify.manager
from cloudify.endpoint import LocalEndpoint
from cloudify.workflows import local
from dsl_parser.import_resolver.abstract_import_resolver import AbstractImportResolver

# The base types map these on every host, and cfy passes over them likewise.
IGNORED = ["cloudify_agent.operations", "cloudify_agent.installer.operations", "worker_installer.tasks",
           "plugin_installer.tasks", "windows_agent_installer.tasks", "windows_plugin_installer.tasks"]


class Resolver(AbstractImportResolver):
    def __init__(self, files):
        self.files = files

    def resolve(self, import_url):
        return Path(self.files[import_url]).read_text()

    def fetch_import(self, import_url, **_):
        return self.resolve(import_url)

    def retrieve_plugin(self, import_url, **_):
        return None


def main(blueprint, inputs, imports):
    client = mock.MagicMock()
    client.manager.get_version.return_value = {"version": "7.0.5"}
    cloudify.manager.get_rest_client = lambda *_, **__: client
    # A manager evaluates the functions in a node's properties, and the local engine by itself does not.
    LocalEndpoint.get_node = lambda self, node_id, **_: self.storage.get_node(node_id, evaluate_functions=True)
    engine = local.init_env(blueprint, "case", json.loads(inputs), ignored_modules=IGNORED,
                            resolver=Resolver(json.loads(imports)))
    engine.execute("install", task_retries=60, task_retry_interval=1, task_thread_pool_size=32)


if __name__ == "__main__":
    main(*sys.argv[1:])
