"""Fabric's use_sudo meets a sudo that asks for a password."""
import json

from case import HostTest
from host import login_key


class FabricSudoTest(HostTest):
    def install(self, succeeds, **settings):
        self.host = self.shared_host()
        user, self.other = self.host.add_user(), self.host.add_user()
        self.host.run(f"echo '{user}:open sesame' | chpasswd")
        self.host.write(f"/etc/sudoers.d/{user}", f"{user} ALL=(ALL) ALL\n", 0o440)
        login = {"host_string": f"{user}@{self.host.address}", "key_filename": str(login_key()),
                 "sudo_user": self.other, **settings}
        create = {"implementation": "fabric.fabric_plugin.tasks.run_script",
                  "inputs": {"script_path": "who.sh", "use_sudo": True, "word": "kept", "fabric_env": login}}
        (self.cyano.files / "who.sh").write_text('#!/bin/sh\nctx instance runtime-properties who "$(id -un) $word"\n')
        (self.cyano.files / "blueprint.yaml").write_text(json.dumps({
            "tosca_definitions_version": "cloudify_dsl_1_3",
            "imports": ["cloudify/types/types.yaml", "plugin:cloudify-fabric-plugin"],
            "node_templates": {"app": {"type": "cloudify.nodes.Root",
                                       "interfaces": {"cloudify.interfaces.lifecycle": {"create": create}}}}}))
        return self.cyano.run("install", "blueprint/blueprint.yaml", "-d", "d", "--task-retries", "0",
                              succeeds=succeeds)

    def test_runs_as_another_user(self):
        self.install(True, sudo_password="open sesame")
        instance = self.cyano.json("node-instances", "list", "-d", "d")[0]
        self.assertEqual(instance["runtime_properties"]["who"], f"{self.other} kept")
        commands = self.host.journal("-t sudo")
        self.assertIn(f"USER={self.other}", commands)
        self.assertNotIn("sesame", commands)

    def test_says_that_it_needs_a_password(self):
        self.assertIn("a password is required", self.install(False))

    def test_says_that_the_password_is_wrong(self):
        text = self.install(False, sudo_password="barley")
        self.assertIn("sudo has rejected the password", text)
        self.assertNotIn("cannot be reached", text)
