"""The Ansible plugin, on this machine and on a real sshd."""
import json
import re
from pathlib import Path

import servers
from case import PluginTest
from cyano import CASES, EXAMPLES, FEW_RETRIES, PYTHON, write_blueprint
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

    def test_each_tag_has_an_attempt_of_its_own(self):
        trace = self.folder / "trace"
        tasks = [{"shell": f"echo {tag} >>{trace}", "tags": [tag]} for tag in ("second", "unasked", "first")]
        (self.folder / "blueprint").mkdir()
        (self.folder / "blueprint/site.yaml").write_text(
            json.dumps([{"hosts": "all", "gather_facts": False, "tasks": tasks}]))
        here = {"ansible_connection": "local", "ansible_python_interpreter": str(PYTHON)}
        play = {"type": "cloudify.nodes.ansible.Executor", "properties": {
            "ansible_external_venv": str(self.venv), "playbook_path": "site.yaml", "tags": ["first", "second"],
            "ansible_env_vars": {"ANSIBLE_STDOUT_CALLBACK": "default"},
            "sources": {"all": {"hosts": {"here": here}}}}}
        # The plugin shares the tags out among the retries, so their number must be the default one.
        self.cyano.run("install", write_blueprint(self.folder / "blueprint", {"play": play}, "ansible"), "-d", "case")
        self.assertEqual(trace.read_text(), "first\nsecond\n")
        self.uninstall()

    def test_our_example_on_a_real_sshd(self):
        key = self.start_sshd()
        self.cyano.set_secrets(ssh_key=key)
        self.install(EXAMPLES / "ansible/blueprint.yaml", address="127.0.0.1", user="root", greeting="Good day",
                     ansible_environment=str(self.venv))
        greeting = Path.home() / "cyanotype-greeting.txt"
        self.assertEqual(greeting.read_text(), "Good day\n")
        self.cyano.run("deployments", "update", "case", "-i", "greeting=Good night", *FEW_RETRIES)
        self.assertEqual(greeting.read_text(), "Good night\n")
        # ssh needs the key in a file, which the plugin writes to the instance's part of the work folder.
        work = str(Path(self.instances()[0]["runtime_properties"]["workspace"]).parent)
        self.assertEqual([path for path in self.cyano.files_holding(key) if not path.startswith(work)], [])
        self.uninstall()
        self.assertFalse(greeting.exists())
        self.assertEqual(self.cyano.files_holding(key), [])
