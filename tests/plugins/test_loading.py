"""`plugins add` imports each function that a plugin maps, and names those that do not load."""
import re

from case import PluginTest


class LoadingTest(PluginTest):
    def assert_loads(self, plugin, but=()):
        """`but` are the functions that the plugin maps, but that the module which it names does not have."""
        said = self.cyano.add_plugin(plugin)
        self.assertIn("Loading the plugin's functions", said)
        warnings = [line for line in said.splitlines() if "Warning" in line]
        self.assertEqual([re.sub(r".*\.(\w+) cannot be loaded.*", r"\1", line) for line in warnings], list(but), said)

    def test_ansible(self):
        self.assert_loads("ansible")

    def test_aws(self):
        self.assert_loads("aws")

    def test_azure(self):
        self.assert_loads("azure", but=["attach_disk", "detach_disk"])

    def test_docker(self):
        self.assert_loads("docker")

    def test_gcp(self):
        self.assert_loads("gcp")

    def test_helm(self):
        self.assert_loads("helm", but=["check_ecr_status"])

    def test_kubernetes(self):
        self.assert_loads("kubernetes", but=["multiple_file_resource_update"])

    def test_utilities(self):
        self.assert_loads("utilities")

    def test_vcloud(self):
        self.assert_loads("vcloud")

    def test_vsphere(self):
        self.assert_loads("vsphere")
