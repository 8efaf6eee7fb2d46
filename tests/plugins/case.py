"""What the tests share."""
import unittest

import servers
from cyano import Cyano


class PluginTest(unittest.TestCase):
    """A class has one home, to which `plugins` are added. A test's deployment is `case`."""

    plugins = ()
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.cyano = Cyano()
        cls.addClassCleanup(cls.cyano.close)
        for plugin in cls.plugins:
            cls.cyano.add_plugin(plugin)

    def setUp(self):
        self.folder = self.enterContext(servers.folder())
        self.addCleanup(self.cyano.run, "deployments", "delete", "case", "--force", succeeds=None)

    def install(self, blueprint, **inputs):
        self.cyano.install(blueprint, "case", **inputs)

    def outputs(self):
        return self.cyano.json("deployments", "outputs", "case")

    def instances(self):
        return self.cyano.json("node-instances", "list", "-d", "case")

    def uninstall(self):
        self.cyano.run("uninstall", "case")
        self.assertEqual(self.cyano.json("deployments", "list"), [])
