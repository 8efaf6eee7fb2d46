"""A workflow goes on through a reboot of its host."""
from case import HostTest
from host import wait_for

BOOT = "cat /proc/sys/kernel/random/boot_id >> ~/boots"


class RebootsTest(HostTest):
    def boots_seen(self, host, user):
        """For each line, which boot it was of, counting from 0."""
        seen = host.read(f"/home/{user}/boots").split()
        return [list(dict.fromkeys(seen)).index(boot) for boot in seen]

    def test_operation_waits_for_a_host_that_is_down(self):
        host = self.new_host().boot()
        user = host.add_user(sudo=True)
        self.cyano.install(host, user, config={"extra": {"reconnect_timeout": 120}}, create=BOOT)
        host.reboot_delay = 25
        host.run("systemctl reboot --no-block")
        wait_for(lambda: self.cyano.agent()["state"] == "lost", "the host to go down")
        self.assertIn("has 120 s to come back", self.cyano.execute("create"))
        self.assertEqual(self.boots_seen(host, user), [0, 1])

    def test_script_asks_for_a_reboot(self):
        for method, polkit in (("remote", True), ("provided", False)):
            with self.subTest(method):
                cyano, host = self.new_cyano(), self.new_host(polkit).boot()
                user = host.add_user(sudo=True)
                (cyano.files / "again.py").write_text(
                    f"import os\nfrom cloudify import ctx\nos.system('{BOOT}')\n"
                    "if ctx.operation.retry_number == 0:\n    ctx.reboot()\n    ctx.operation.retry('Rebooting', 0)\n")
                cyano.install(host, user, method, create=f"ctx reboot; {BOOT}",
                              configure={"implementation": "again.py"}, start=BOOT)
                self.assertEqual(self.boots_seen(host, user), [0, 1, 2, 2])

    def test_script_retries_and_reboots_as_under_cloudify(self):
        host = self.new_host().boot()
        user = host.add_user(sudo=True)
        self.cyano.install(host, user, create=f"""{BOOT}
            [ -z "$(ctx operation retry-number)" ] || exit 0
            ctx operation retry Rebooting @5
            sudo reboot
            sleep 600""")
        self.assertEqual(self.boots_seen(host, user), [0, 1])

    def test_user_who_may_not_reboot_is_told(self):
        host = self.shared_host(polkit=False)
        text = self.cyano.install(host, host.add_user(), succeeds=False, create="ctx reboot")
        self.assertRegex(text, "could not be rebooted. Its user needs sudo")
