"""When this machine's address changes, the listener stays narrow, says so, and the agents can be moved."""
import re
import subprocess

from case import HostTest
from host import THIS_MACHINE, another_address_here, login_key, wait_for


class AddressesTest(HostTest):
    def setUp(self):
        super().setUp()
        self.host = self.shared_host(polkit=False)
        self.user = self.host.add_user()

    def dial(self, *addresses):
        self.cyano.environment["CYANO_AGENT_ADDRESS"] = ",".join(f"{each}:{self.cyano.port}" for each in addresses)

    def listened_on(self):
        lines = subprocess.check_output(["ss", "-Hltn", f"sport = :{self.cyano.port}"], text=True).splitlines()
        return {line.split()[3].rpartition(":")[0] for line in lines}

    def install_and_lose_the_address(self, config):
        with another_address_here() as address:
            self.dial(address)
            self.cyano.install(self.host, self.user, "provided", config, configure="echo still here")
            self.assertEqual(self.listened_on(), {address})
        for listener in self.cyano.processes("serve-agents"):
            subprocess.check_call(["kill", str(listener)])
        wait_for(lambda: not self.cyano.processes("serve-agents"), "the listener to end")
        agent = self.cyano.agent()
        self.assertEqual(agent["state"], "lost")
        self.assertIn(f"this machine does not have the address {address}", agent["problem"])
        self.assertIn("cyano agents move", self.cyano.run("agents", "validate", "-d", "d", succeeds=False))
        self.assertTrue(self.cyano.processes("serve-agents"))
        self.assertEqual(self.listened_on(), set())
        self.dial(THIS_MACHINE)

    def check_moved(self):
        wait_for(lambda: "is connected" in self.cyano.run("agents", "validate", "-d", "d", succeeds=None),
                 "the agent to answer")
        self.assertIn("still here", self.cyano.execute("configure"))
        self.assertEqual(self.listened_on(), {THIS_MACHINE})
        self.cyano.uninstall()

    def test_moved_by_login(self):
        self.install_and_lose_the_address({"key": str(login_key())})
        self.cyano.run("agents", "move")
        self.check_moved()

    def test_moved_by_hand(self):
        self.install_and_lose_the_address({})
        text = self.cyano.run("agents", "move", succeeds=False)
        self.host.ssh(self.user, re.search(r"curl .*\| sh", text)[0])
        self.check_moved()

    def test_second_address_takes_over(self):
        with another_address_here() as address:
            self.dial(address, THIS_MACHINE)
            self.cyano.install(self.host, self.user, "provided", configure="echo still here")
            self.assertEqual(self.listened_on(), {address, THIS_MACHINE})
        self.check_moved()

    def test_every_interface_only_when_asked(self):
        self.cyano.environment["CYANO_AGENT_ADDRESS"] += "@all"
        self.cyano.install(self.host, self.user, "provided")
        self.assertEqual(self.listened_on(), {"*"})
        self.dial(THIS_MACHINE)
        self.cyano.agent()
        wait_for(lambda: self.listened_on() == {THIS_MACHINE}, "the listener to narrow")
        self.cyano.uninstall()
