"""A copy of a dial-back host's disk is refused and reported, and the host itself never is."""
from case import HostTest
from host import new_address, wait_for

WHERE = 'echo "ran on $(uname -n)."'


class CopiesTest(HostTest):
    def install(self, method="provided"):
        host = self.new_host()
        if method == "provided":
            host.boot()
        self.cyano.install(host, "root", method, configure=WHERE, stop=WHERE)
        return host

    def wait_until_refused(self, host):
        wait_for(lambda: {"name": host.name, "address": host.address} in self.cyano.agent()["refused_machines"],
                 f"{host.name} to be refused")

    def test_copy_takes_no_operation(self):
        host = self.install("init_script")
        copy = self.own(host.copy()).boot()
        self.wait_until_refused(copy)
        for _ in range(6):
            text = self.cyano.execute("configure")
            self.assertIn(f"ran on {host.name}.", text)
            self.assertIn(f"is refused: {copy.name} ({copy.address})", text)
        folder = self.cyano.agent()["folder"]
        self.assertIn(f"ran on {host.name}.", self.cyano.uninstall())
        self.assertFalse(host.path(folder).exists())
        self.assertTrue(copy.path(folder).exists())

    def test_copy_with_the_machine_id_while_the_original_is_down(self):
        host = self.install()
        host.shut_down()
        wait_for(lambda: self.cyano.agent()["state"] == "lost", "the agent to be missed")
        copy = self.own(host.copy(same_machine_id=True)).boot()
        self.assertEqual(copy.run("cat /etc/machine-id"), host.read("/etc/machine-id").strip())
        self.wait_until_refused(copy)
        self.assertEqual(self.cyano.agent()["state"], "lost")

        self.cyano.run("agents", "accept", "-d", "d")
        host.boot()
        self.wait_until_refused(host)
        self.assertIn(f"ran on {copy.name}.", self.cyano.execute("configure"))

    def test_accepting_is_refused_while_an_operation_runs(self):
        host = self.new_host().boot()
        install = self.cyano.start_install(host, "root", "provided",
                                           create="echo begun; until [ -e /go ]; do sleep 0.2; done")
        install.wait_for("begun")
        self.wait_until_refused(self.own(host.copy()).boot())
        self.assertIn("An operation is running", self.cyano.run("agents", "accept", "-d", "d", succeeds=False))
        host.run("touch /go")
        install.finish()
        self.cyano.run("agents", "accept", "-d", "d")

    def test_the_host_itself_is_no_copy(self):
        host = self.install()

        def power_cut():
            host.run("sync")
            host.cut_power()
            host.set_address(new_address())
            host.boot()

        for change in (lambda: self.cyano.run("agents", "restart", "-d", "d"), host.reboot,
                       lambda: host.set_address(new_address()), power_cut):
            change()
            wait_for(lambda: "is connected" in self.cyano.run("agents", "validate", "-d", "d", succeeds=None),
                     "the agent to answer")
            self.assertIn(f"ran on {host.name}.", self.cyano.execute("configure"))
            agent = self.cyano.agent()
            self.assertEqual((agent["refused_machines"], agent["address"]), ([], host.address))
