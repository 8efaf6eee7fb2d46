"""The cases of ../shared/python-plugins that need neither AWS nor Ansible."""
import shutil

import servers
from case import PluginTest
from cyano import CASES, PYTHON
from recorded import assert_as_recorded

# The probes to which the scripts' own package gives other answers, mostly because it allows more.
LENIENT = ["a_copy_of_the_runtime_properties_is_a", "a_forced_refresh_drops_what_was_not_stored",
           "a_plain_refresh_refuses_to", "a_relationships_target_can_be_written", "another_thread_has_ctx",
           "node_properties_can_be_popped", "scaling_groups_are_a"]


class OwnPluginTest(PluginTest):
    """The plugin is in the blueprint's folder."""

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.cyano.run("plugins", "install", "cloudify-common", "--python", PYTHON)

    def test_ctx_fine_print_in_an_environment_of_its_own(self):
        case = shutil.copytree(CASES / "ctx-fine-print", self.folder / "case")
        (case / "plugins/own/requirements.txt").touch()
        self.cyano.run("plugins", "install", case / "plugins/own", "--python", PYTHON)
        self.install(case / "blueprint.yaml")
        assert_as_recorded(self, "ctx-fine-print")
        self.uninstall()

    def test_ctx_fine_print_with_the_scripts_package(self):
        self.install(CASES / "ctx-fine-print/blueprint.yaml")
        assert_as_recorded(self, "ctx-fine-print", varying=[*LENIENT, "^/base#1/runtime_properties"])
        self.uninstall()

    def test_custom_workflow(self):
        self.install(CASES / "custom-workflow/blueprint.yaml")
        assert_as_recorded(self, "custom-workflow")
        for workflow in ("roll", "ask"):
            self.cyano.run("executions", "start", workflow, "-d", "case")
            assert_as_recorded(self, "custom-workflow", workflow)
        self.cyano.run("executions", "start", "rebuild", "-d", "case")
        # It takes the instance whose random id comes first.
        assert_as_recorded(self, "custom-workflow", "rebuild", varying=["/notes$"])
        first, second = sorted(self.instances(), key=lambda each: each["id"])
        self.assertEqual(first["runtime_properties"]["notes"], " created drained deleted created")
        self.assertEqual(second["runtime_properties"]["notes"], " created drained")
        self.uninstall()


class UtilitiesTest(PluginTest):
    plugins = ["utilities"]

    def test_utilities_mix(self):
        self.enterContext(servers.web(servers.Echo, 8099))
        self.install(CASES / "utilities-mix/blueprint.yaml")
        # Our own code makes the cloud-init file, and indents its lists. A secret has a manager's fields here, which the
        # recording lacks.
        assert_as_recorded(self, "utilities-mix", replacements=[
            (r"ssh-rsa [\w+/=]+", "PUBLIC KEY"), ("<secret:case_word>", "written-by-the-plugin"), (r"\\n +", r"\\n")],
            varying=["^/init#1/.*/_finished_operations/", "/data/case_word/(?!key$|value$)"])
        self.assertEqual(self.cyano.kept_secrets(), ["case_key_private", "case_key_public", "case_word"])
        self.assertEqual(self.cyano.read_secret("case_word"), "written-by-the-plugin")
        self.assertEqual(self.outputs()["word"], "<secret:case_word>")
        self.assertEqual(self.cyano.files_holding(self.cyano.read_secret("case_key_private")), [])
        self.uninstall()
        self.assertEqual(self.cyano.kept_secrets(), [])
