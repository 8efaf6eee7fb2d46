"""An agent stays with the machine and the user that it was installed with, and survives a reinstall that fails."""
import re

from case import HostTest
from host import THIS_MACHINE, another_address_here, call, login_key, wait_for

WHO = "echo runs as $(id -un) on $(uname -n)"
LOGIN = {"key": {"get_secret": "key"}, "user": {"get_secret": "login"}}


class IdentityTest(HostTest):
    def setUp(self):
        super().setUp()
        self.host = self.shared_host()
        self.user = self.host.add_user(sudo=True)
        self.cyano.environment.update(CYANO_SECRET_key=login_key().read_text(), CYANO_SECRET_login=self.user)

    def agents(self, *words, succeeds=True):
        return self.cyano.run("agents", *words, "-d", "d", succeeds=succeeds)

    def paste(self, host, user, text):
        """Runs the command that is in the text, and returns what it prints with its status."""
        return host.ssh(user, re.search(r"curl .*\| sh", text)[0] + " 2>&1; echo status $?")

    def wait_until_connected(self):
        wait_for(lambda: self.cyano.agent()["state"] == "connected", "the agent to connect")

    def test_command_works_only_on_its_machine_and_for_its_user(self):
        with another_address_here() as address:
            self.cyano.environment["CYANO_AGENT_ADDRESS"] = f"{address}:{self.cyano.port}"
            self.cyano.install(self.host, self.user, "provided", configure=WHO)
        self.cyano.environment["CYANO_AGENT_ADDRESS"] = f"{THIS_MACHINE}:{self.cyano.port}"
        text = self.agents("move", succeeds=False)
        self.assertIn(f"({self.host.address}) as {self.user}: curl", text)

        other = self.shared_host(polkit=False)
        stranger = other.add_user(sudo=True)
        self.assertRegex(self.paste(other, stranger, text), r"is not the machine .*--accept-host-key.*\nstatus 1")
        self.assertFalse(other.path(f"/home/{stranger}/.cyanotype").exists())
        colleague = self.host.add_user(sudo=True)
        self.assertRegex(self.paste(self.host, colleague, text),
                         f"installed as {self.user}, .* this login is {colleague}.*\nstatus 1")

        self.assertIn("status 0", self.paste(self.host, self.user, text))
        self.wait_until_connected()
        self.assertIn(f"runs as {self.user}", self.cyano.execute("configure"))
        self.assertRegex(self.paste(self.host, self.user, text), "spent.*\nstatus 1")
        self.assertIn("status 1", self.paste(self.host, self.user, text.replace("--retry 60", "--retry 0").replace(
            "sha256//", "sha256//A")))

        self.host.ssh(self.user, f"sh {self.cyano.agent()['folder']}/agent.sh remove")
        self.assertIn("status 1", self.paste(other, stranger, self.agents("reinstall", succeeds=False)))
        text = self.agents("reinstall", "--accept-host-key", succeeds=False)
        self.assertIn("status 0", self.paste(other, stranger, text))
        self.wait_until_connected()
        self.assertIn(f"runs as {stranger}", self.cyano.execute("configure"))
        self.cyano.uninstall()

    def test_another_login_is_refused_and_told_what_is_left(self):
        self.cyano.install(self.host, self.user, "remote", LOGIN, configure=WHO)
        folder = self.cyano.agent()["folder"]
        for login in (self.host.add_user(sudo=True), "root"):
            self.cyano.environment["CYANO_SECRET_login"] = login
            for words in (["validate"], ["reinstall"], ["reinstall", "--accept-host-key"]):
                self.assertRegex(self.agents(*words, succeeds=False), f"installed as {self.user}, .* this login is")
        text = self.cyano.uninstall()
        self.assertIn("was not removed from its host", text)
        self.host.ssh(self.user, re.search(f"as {self.user}: (sh .* remove)", text)[1])
        self.assertFalse(self.host.path(folder).exists())

    def test_failed_reinstall_leaves_the_agent_usable(self):
        disk = f"/home/{self.user}/disk"
        self.host.run(f"mkdir {disk}; mount -t tmpfs -o size=2m disk {disk}; chown {self.user} {disk}")
        self.cyano.install(self.host, self.user, "remote", {**LOGIN, "extra": {"basedir": "disk"}},
                           configure=WHO, delete=WHO)
        self.host.run(f"cat /dev/zero >{disk}/fill || true")
        self.assertRegex(self.agents("reinstall", succeeds=False), "was not reinstalled.* is full")
        self.host.run(f"rm {disk}/fill")
        self.assertIn("runs as", self.cyano.execute("configure"))

        wrong = self.cyano.folder / "wrong"
        call("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", wrong)
        self.cyano.environment["CYANO_SECRET_key"] = wrong.read_text()
        self.assertIn("rejected", self.agents("reinstall", succeeds=False))
        del self.cyano.environment["CYANO_SECRET_key"]
        self.assertRegex(self.cyano.agent()["problem"], "cannot be probed.*secret")
        self.cyano.environment["CYANO_SECRET_key"] = login_key().read_text()
        self.assertIn("runs as", self.cyano.uninstall())

    def test_new_address_must_lead_to_the_same_machine(self):
        self.cyano.environment["CYANO_SECRET_ip"] = self.host.address
        self.cyano.install(self.host, self.user, "remote", {"extra": {"ip": {"get_secret": "ip"}}}, delete=WHO)
        self.cyano.environment["CYANO_SECRET_ip"] = self.shared_host(polkit=False).address
        self.assertIn("not the machine", self.agents("reinstall", succeeds=False))
        self.cyano.environment["CYANO_SECRET_ip"] = self.host.address
        self.assertIn("runs as", self.cyano.uninstall())
