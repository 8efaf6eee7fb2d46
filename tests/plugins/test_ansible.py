"""The Ansible plugin, on this machine and on a real sshd."""
import re
from pathlib import Path

import servers
from case import PluginTest
from cyano import CASES, EXAMPLES, PYTHON
from recorded import assert_as_recorded


class AnsibleTest(PluginTest):
    plugins = ["ansible"]

    def setUp(self):
        super().setUp()
        # The plugin asks for a web page before each playbook, to see if it is online.
        self.cyano.environment["http_proxy"] = self.enterContext(servers.web(servers.Echo))
        # It overwrites a file of the Ansible in its environment, so this one has only links to the programs.
        self.venv = self.folder / "venv"
        (self.venv / "lib/python3.11/site-packages").mkdir(parents=True)
        (self.venv / "bin").mkdir()
        for program in ("python", "ansible", "ansible-playbook"):
            (self.venv / "bin" / program).symlink_to(PYTHON.with_name(program))

    def test_localhost(self):
        target = self.folder / "written"
        self.install(CASES / "ansible-localhost/blueprint.yaml", venv=str(self.venv), target=str(target))
        self.assertEqual(target.read_text(), "hello from a playbook\n")
        assert_as_recorded(self, "ansible-localhost", replacements=[
            (re.escape(str(self.venv)), "<venv>"),
            (rf'(<workdir>|<blueprint>|{re.escape(str(self.cyano.folder))})[^"]*', "FOLDER")])
        self.uninstall()

    def test_our_example_on_a_real_sshd(self):
        key = self.start_sshd()
        self.cyano.set_secrets(ssh_key=key)
        self.install(EXAMPLES / "ansible/blueprint.yaml", address="127.0.0.1", user="root", greeting="Good day",
                     ansible_environment=str(self.venv))
        greeting = Path.home() / "cyanotype-greeting.txt"
        self.assertEqual(greeting.read_text(), "Good day\n")
        # ssh needs the key in a file, which the plugin writes to its workspace.
        workspace = self.instances()[0]["runtime_properties"]["workspace"]
        self.assertEqual([path for path in self.cyano.files_holding(key) if not path.startswith(workspace)], [])
        self.uninstall()
        self.assertFalse(greeting.exists())
        self.assertEqual(self.cyano.files_holding(key), [])
