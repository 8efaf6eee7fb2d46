"""Agents of version 1 can still be restarted, updated and removed."""
from pathlib import Path

from test_service import ServiceCase

RELEASE = Path(__file__).parents[1] / "cli/agents/version-1"


class ReleasedAgentTest(ServiceCase):
    def install_release(self, method, service, sudo):
        host = self.shared_host()
        user = host.add_user(sudo)
        self.install(host, user, method, config={"process_management": {"name": "detach"}})
        host.ssh(user, f"sh {self.agent_folder}/agent.sh stop")
        host.write(f"/home/{user}/agent-v1", (RELEASE / "agent.sh").read_text())
        host.write(f"/home/{user}/install-v1", "set -e\n" + (RELEASE / "install.sh").read_text() + f"""
            owner= home={self.agent_folder} name={self.name} service={service}
            put agent.sh <~/agent-v1
            start_agent""")
        host.ssh(user, "sh install-v1")
        return host, user

    def check(self, method, service, sudo):
        host, user = self.install_release(method, service, sudo)
        self.assertTrue(self.units(host, user))
        self.cyano.run("agents", "restart", "-d", "d")
        self.cyano.run("agents", "validate", "-d", "d")
        self.assertNotIn("not removed", self.cyano.uninstall())
        self.assertEqual(self.units(host, user), [])
        self.assertFalse(host.path(self.agent_folder).exists())

    def test_remote_system_unit(self):
        self.check("remote", "systemd", sudo=True)

    def test_provided_user_unit(self):
        self.check("provided", "", sudo=False)

    def test_reinstalling_keeps_a_user_unit(self):
        host, user = self.install_release("remote", "", sudo=True)
        self.cyano.run("executions", "start", "execute_operation", "-d", "d", "-p", "node_ids=[vm]",
                       "-p", "operation=cloudify.interfaces.cloudify_agent.create", "-p", "allow_kwargs_override=true",
                       "-p", "operation_kwargs={process_management: {name: any}}")
        self.assertEqual(self.cyano.agent()["service"], "user")
        self.assertIn("Restart=always", host.read(f"/home/{user}/.config/systemd/user/cyanotype-{self.name}.service"))
        self.cyano.uninstall()
        self.assertEqual(self.units(host, user), [])

    def test_says_that_it_may_not_remove_the_unit(self):
        host, user = self.install_release("provided", "systemd", sudo=True)
        host.run(f"rm /etc/sudoers.d/{user}")
        self.cyano.run("agents", "reinstall", "-d", "d")
        self.assert_restart_gives_new_group(host, user)
        self.assertIn(f"/etc/systemd/system/cyanotype-{self.name}.service is still there", self.cyano.uninstall())
