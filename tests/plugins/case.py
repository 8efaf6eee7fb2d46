"""What the tests share."""
import subprocess
import unittest
from pathlib import Path

import servers
from cyano import FEW_RETRIES, Cyano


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

    def start_sshd(self):
        """Returns a private key that can log in."""
        for name in ("host", "login"):
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", self.folder / name], check=True)
        (self.folder / "sshd_config").write_text(
            f"ListenAddress 127.0.0.1\nHostKey {self.folder}/host\nAuthorizedKeysFile {self.folder}/login.pub\n"
            "StrictModes no\nPasswordAuthentication no\nSubsystem sftp internal-sftp\n")
        self.enterContext(servers.program(["/usr/sbin/sshd", "-D", "-e", "-f", self.folder / "sshd_config"], 22))
        known = Path.home() / ".ssh/known_hosts"
        known.parent.mkdir(exist_ok=True)
        known.write_text(f"127.0.0.1 {(self.folder / 'host.pub').read_text()}")
        return (self.folder / "login").read_text()

    def uninstall(self):
        self.cyano.run("uninstall", "case", *FEW_RETRIES)
        self.assertEqual(self.cyano.json("deployments", "list"), [])
