"""Each install method runs an operation as the right user, and uninstall takes the agent away."""
from case import HostTest
from host import wait_for


class MethodsTest(HostTest):
    def check(self, host, method):
        user = host.add_user()
        text = self.cyano.install(host, user, method, create='echo "$(id -un) on $(uname -n)"')
        self.assertIn(f"{user} on {host.name}", text)
        self.assertEqual(self.cyano.agent()["state"], "connected")
        self.cyano.uninstall()
        self.assertFalse(host.path(f"/home/{user}/.cyanotype").exists())
        wait_for(lambda: not host.processes(f"/home/{user}/"), "the agent to end")

    def test_remote(self):
        self.check(self.shared_host(), "remote")

    def test_provided(self):
        self.check(self.shared_host(polkit=False), "provided")

    def test_init_script(self):
        self.check(self.new_host(), "init_script")
