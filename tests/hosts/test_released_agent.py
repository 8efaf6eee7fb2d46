"""Agents of version 1 can still be restarted, updated and removed."""
import re
from pathlib import Path

from test_service import WHO, ServiceCase

RELEASE = Path(__file__).parents[1] / "cli/agents/version-1"


class ReleasedAgentTest(ServiceCase):
    def run_released_installer(self, service, steps=""):
        self.host.write(f"/home/{self.user}/agent-v1", (RELEASE / "agent.sh").read_text())
        self.host.write(f"/home/{self.user}/install-v1", "set -e\n" + (RELEASE / "install.sh").read_text() + f"""
            owner= home={self.agent_folder} name={self.name} service={service}
            make_home
            put agent.sh <~/agent-v1
            echo '#!/bin/sh' | put bin/ctx 755
            {steps}
            start_agent""")
        self.host.ssh(self.user, "sh install-v1")
        self.assertTrue(self.units(self.host, self.user))

    def install_remote(self, service, sudo):
        self.host = self.shared_host()
        self.user = self.host.add_user(sudo)
        self.install(self.host, self.user)
        self.host.ssh(self.user, f"sh {self.agent_folder}/agent.sh stop; rm -f .config/systemd/user/.cyanotype-*")
        self.run_released_installer(service)

    def install_provided(self, service, sudo):
        self.host = self.shared_host()
        self.user = self.host.add_user(sudo)
        self.cyano.write_blueprint(self.host, self.user, "provided", configure=WHO)
        install = self.cyano.start("install", "blueprint/blueprint.yaml", "-d", "d")
        download, pin, address, token = install.wait_for(
            r"(curl .*sha256//(\S+) https://(\S+)/v1/install/(\w+)) \| ").groups()
        installer = self.host.ssh(self.user, download)
        self.name = re.search(r"^name='?([\w.-]+)", installer, re.M)[1]
        self.agent_folder = f"/home/{self.user}/.cyanotype/{self.name}"
        self.run_released_installer(service, f"""
            echo "name=$name signal_reset='$(signal_reset)' transient= address={address} pin={pin}" | put settings
            echo {token} | put token""")
        install.finish()

    def restart_and_remove(self):
        self.cyano.run("agents", "restart", "-d", "d")
        self.cyano.run("agents", "validate", "-d", "d")
        self.assertNotIn("The agent of", self.cyano.uninstall())
        self.assertEqual(self.units(self.host, self.user), [])
        self.assertFalse(self.host.path(self.agent_folder).exists())

    def test_operation_updates_a_remote_agent(self):
        self.install_remote("", sudo=False)
        self.assertEqual(self.cyano.agent()["version"], "1")
        self.assertIn("Updating the agent", self.cyano.execute("configure"))
        self.assertEqual(self.cyano.agent()["version"], "2")

    def test_remote_system_unit(self):
        self.install_remote("systemd", sudo=True)
        self.restart_and_remove()

    def test_provided_user_unit(self):
        self.install_provided("", sudo=False)
        self.restart_and_remove()

    def test_reinstalling_keeps_a_user_unit(self):
        self.install_remote("", sudo=False)
        self.host.write(f"/etc/sudoers.d/{self.user}", f"{self.user} ALL=(ALL) NOPASSWD:ALL\n", 0o440)
        self.cyano.run("agents", "reinstall", "-d", "d")
        self.assertEqual(self.cyano.agent()["service"], "user")
        self.assertIn("Restart=always",
                      self.host.read(f"/home/{self.user}/.config/systemd/user/cyanotype-{self.name}.service"))
        self.restart_and_remove()

    def test_says_that_it_may_not_remove_the_unit(self):
        self.install_provided("systemd", sudo=True)
        self.host.run(f"rm /etc/sudoers.d/{self.user}")
        self.assert_restart_gives_new_group(self.host, self.user)
        self.assertIn(f"/etc/systemd/system/cyanotype-{self.name}.service is still there", self.cyano.uninstall())
