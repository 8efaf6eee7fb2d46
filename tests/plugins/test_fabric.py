"""The real Fabric plugin serves the operations that our own lacks, here on a real sshd."""
from case import PluginTest
from cyano import write_blueprint

TASKS = """
from cloudify import ctx
from fabric2 import task


@task
def read(connection, path):
    ctx.instance.runtime_properties["seen"] = connection.run(f"cat {path}").stdout
"""


class FabricTest(PluginTest):
    plugins = ["fabric"]

    def test_a_task_reads_what_our_own_commands_wrote(self):
        key = self.start_sshd()
        self.cyano.set_secrets(ssh_key=key)
        note, folder = self.folder / "note", self.folder / "blueprint"
        folder.mkdir()
        (folder / "tasks.py").write_text(TASKS)
        login = {"host": "127.0.0.1", "user": "root", "connect_kwargs": {"pkey": {"get_secret": "ssh_key"}}}
        operations = {
            "create": {"implementation": "fabric.fabric_plugin.tasks.run_commands",
                       "inputs": {"fabric_env": login, "commands": [f"echo written >{note}"]}},
            "start": {"implementation": "fabric.fabric_plugin.tasks.run_task",
                      "inputs": {"fabric_env": login, "tasks_file": "tasks.py", "task_name": "read",
                                 "task_properties": {"path": str(note)}}}}
        node = {"type": "cloudify.nodes.Root", "interfaces": {"cloudify.interfaces.lifecycle": operations}}
        self.install(write_blueprint(folder, {"node": node}, "fabric"))
        self.assertEqual(self.instances()[0]["runtime_properties"], {"seen": "written\n"})
        self.assertEqual(self.cyano.files_holding(key), [])
        self.uninstall()
