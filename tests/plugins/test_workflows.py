"""The utilities plugin's workflows, and scripts that call Cloudify's own, with the real library."""
import json

from case import PluginTest
from cyano import PYTHON

STEP = """#!/bin/bash
operation=$(ctx operation name)
step="$(ctx node id 2>/dev/null || ctx source node id) ${operation##*.}"
echo "$step${snapshot_name:+ $snapshot_name}" >>"FOLDER/trace"
[ ! -e "FOLDER/fail $step" ]
"""

BLUEPRINT = """
tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml, plugin:cloudify-utilities-plugin]
node_types:
  Part:
    derived_from: cloudify.nodes.Root
    properties: {params_list: {default: [colour]}, params: {default: {}}}
    interfaces:
      cloudify.interfaces.lifecycle:
        {create: step.sh, start: step.sh, update: step.sh, stop: step.sh, delete: step.sh}
      cloudify.interfaces.snapshot: {create: step.sh}
relationships:
  linked:
    derived_from: cloudify.relationships.connected_to
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle: {establish: step.sh, unlink: step.sh}
node_templates:
  settings: {type: cloudify.nodes.ConfigurationLoader, properties: {parameters_json: {colour: blue}}}
  db: {type: Part}
  app:
    type: Part
    relationships:
      - {type: linked, target: db}
      - {type: cloudify.relationships.load_from_config, target: settings}
workflows:
  own: {mapping: own.py, parameters: {name: {}, arguments: {default: {}}}}
"""

HOSTED = """
  vm:
    type: cloudify.nodes.Compute
    properties:
      ip: 127.0.0.1
      agent_config: {user: root, key: {get_secret: ssh_key}, process_management: {name: detach}}
  guest: {type: Part, relationships: [{type: cloudify.relationships.contained_in, target: vm}]}
"""

OWN = """
from cloudify.plugins import workflows
from cloudify.workflows import ctx, parameters

getattr(workflows, parameters["name"])(ctx=ctx, **parameters["arguments"])
"""


class WorkflowsTest(PluginTest):
    plugins = ["utilities"]

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.cyano.run("plugins", "install", "cloudify-common", "--python", PYTHON)

    def setUp(self):
        super().setUp()
        (self.folder / "step.sh").write_text(STEP.replace("FOLDER", str(self.folder)))
        (self.folder / "own.py").write_text(OWN)
        (self.folder / "blueprint.yaml").write_text(BLUEPRINT)
        self.install(self.folder / "blueprint.yaml")
        self.take_trace()

    def take_trace(self):
        trace = self.folder / "trace"
        lines = trace.read_text().splitlines()
        trace.write_text("")
        return lines

    def start(self, workflow, succeeds=True, **parameters):
        """Returns the steps that ran."""
        self.cyano.run("executions", "start", workflow, "-d", "case", "-p", json.dumps(parameters), succeeds=succeeds)
        return self.take_trace()

    def states_of(self, node):
        return [each["state"] for each in self.instances() if each["node_id"] == node]

    def test_scalelist_adds_and_removes_by_a_property(self):
        self.assertEqual(self.start("scaleuplist", scalable_entity_properties={"db": [{"shard": "east"}]}),
                         ["db create", "db start", "app establish"])
        self.assertEqual(self.start("install"), [])
        self.start("scaleuplist", scalable_entity_properties={"db": [{"shard": "west"}]})
        self.assertEqual(self.start("update_operation_filtered", node_field="shard", node_field_value="west"),
                         ["db update"])
        self.assertEqual(self.start("scaledownlist", scale_node_field="shard", scale_node_field_value="east"),
                         ["app unlink", "db stop", "db delete"])
        self.assertCountEqual([each["runtime_properties"].get("shard") for each in self.instances()
                               if each["node_id"] == "db"], [None, "west"])
        self.uninstall()
        self.assertEqual(self.take_trace().count("app unlink"), 2)

    def test_scalelist_deletes_what_a_failed_scale_out_made(self):
        (self.folder / "fail db start").touch()
        self.assertEqual(self.start("scaleuplist", succeeds=False, scalable_entity_properties={"db": [{}]}),
                         ["db create", "db start", "app unlink", "db stop", "db delete"])
        self.assertEqual(self.states_of("db"), ["started"])

    def test_backup_and_configuration_update(self):
        self.assertCountEqual(self.start("backup", snapshot_name="daily"), ["db create daily", "app create daily"])
        self.assertEqual(self.start("configuration_update", params={"colour": "red"}, configuration_node_id="settings",
                                    node_types_to_update=["Part"]), ["app update"])
        app, = (each for each in self.instances() if each["node_id"] == "app")
        self.assertEqual(app["runtime_properties"]["params"]["colour"], "red")

    def test_alt_stop_is_resumed(self):
        (self.folder / "fail app stop").touch()
        self.assertEqual(self.start("alt_stop", succeeds=False, run_by_dependency_order=True, type_names=["Part"]),
                         ["db stop", "app stop"])
        (self.folder / "fail app stop").unlink()
        self.cyano.run("executions", "resume", self.cyano.json("executions", "list", "-d", "case")[-1]["id"])
        self.assertEqual(self.take_trace(), ["app stop"])

    def test_script_calls_the_librarys_own_workflows(self):
        def own(name, **arguments):
            return self.start("own", name=name, arguments=arguments)

        self.assertEqual(own("scale_entity", scalable_entity_name="db", delta=1, scale_compute=False),
                         ["db create", "db start", "app establish"])
        self.assertEqual(own("scale_entity", scalable_entity_name="db", delta=-1, scale_compute=False),
                         ["app unlink", "db stop", "db delete"])
        self.assertEqual(own("uninstall"), ["app stop", "app unlink", "app delete", "db stop", "db delete"])
        self.assertEqual(own("install"), ["db create", "db start", "app create", "app start", "app establish"])
        own("check_status")
        self.assertEqual(own("auto_heal_reinstall_node_subgraph", force_reinstall=True, node_instance_id=next(
            each["id"] for each in self.instances() if each["node_id"] == "db")),
            ["app unlink", "db stop", "db delete", "db create", "db start", "app establish"])
        self.assertEqual(self.start("install"), [])

    def test_lifecycle_module_installs_and_removes_an_agent(self):
        self.uninstall()
        self.cyano.set_secrets(ssh_key=self.start_sshd())
        (self.folder / "blueprint.yaml").write_text(BLUEPRINT.replace("node_templates:\n", "node_templates:" + HOSTED))
        self.cyano.run("deployments", "create", "case", "-b", self.folder / "blueprint.yaml")
        self.take_trace()
        self.assertIn("guest create", self.start("own", name="install"))
        self.assertEqual([each["state"] for each in self.cyano.json("agents", "list", "-d", "case")], ["connected"])
        self.assertIn("guest delete", self.start("own", name="uninstall"))
        self.assertEqual(self.cyano.json("agents", "list", "-d", "case"), [])
