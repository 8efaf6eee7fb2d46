"""What an install waits for, and what it says of a folder that will not do."""
from case import HostTest

HELD = "#!/bin/sh\nuntil [ -e /go ]; do sleep 0.2; done\n"


class CloudInitTest(HostTest):
    def begin(self, user_data, **more):
        self.host = self.new_host()
        self.user = self.host.add_user()
        self.host.seed(user_data.replace("USER", self.user))
        self.host.boot()
        install = self.cyano.start_install(self.host, self.user, **more)
        install.wait_for("Waiting for cloud-init")
        return install

    def test_waits_for_user_data(self):
        install = self.begin(HELD + "echo 'USER ALL=(ALL) NOPASSWD:ALL' >/etc/sudoers.d/late; echo ready >/prepared",
                             create="cat /prepared")
        self.assertIn("cloud-init", self.cyano.agent()["problem"])
        self.host.write("/go", "")
        self.assertNotIn("reported an error", install.finish())
        agent = self.cyano.agent()
        self.assertEqual((agent["service"], agent["problem"] or ""), ("system", ""))

    def test_follows_a_reboot_that_it_asks_for(self):
        install = self.begin("#cloud-config\nruncmd: ['until [ -e /go ]; do sleep 0.2; done']\n"
                             "power_state: {mode: reboot}\n", create="echo ran >>~/trace")
        self.host.reboot_delay = 3
        self.host.write("/go", "")
        self.assertNotIn("cut short", install.finish())
        self.assertEqual((self.host.boots, self.host.read(f"/home/{self.user}/trace")), (2, "ran\n"))

    def test_says_that_it_failed(self):
        install = self.begin(HELD + "exit 1")
        self.host.write("/go", "")
        self.assertIn("cloud-init reported an error", install.finish())

    def test_goes_on_after_its_time(self):
        install = self.begin(HELD, config={"extra": {"cloud_init_timeout": 1}})
        self.assertRegex(install.finish(), "cloud-init has not finished.*cloud_init_timeout")


class FolderTest(HostTest):
    def mounted_home(self, options):
        host = self.shared_host()
        user = host.add_user(sudo=True)
        host.run(f"cp -a /home/{user} /tmp/; mount -t tmpfs -o {options} home /home/{user}; "
                 f"cp -aT /tmp/{user} /home/{user}")
        return host, user

    def test_noexec_home(self):
        host, user = self.mounted_home("noexec")
        self.assertRegex(self.cyano.install(host, user, succeeds=False), f"/home/{user}/.*noexec.*extra.basedir")
        self.assertEqual(host.run(f"ls /home/{user}/.cyanotype"), "")
        self.assertNotIn("not removed", self.cyano.uninstall())

        self.cyano = self.new_cyano()
        self.cyano.install(host, user, config={"extra": {"basedir": "/var/tmp"}}, create="ctx logger info here")
        self.cyano.uninstall()

    def test_full_disk(self):
        for options, filling in (("size=1m", "cat /dev/zero >junk"),
                                 ("nr_inodes=20", "for n in $(seq 20); do mkdir $n; done")):
            host, user = self.mounted_home(options)
            host.succeeds(f"cd /home/{user}; {filling}")
            self.assertRegex(self.new_cyano().install(host, user, succeeds=False),
                             f"disk that holds /home/{user}/.* is full.*extra.basedir")

    def test_provided_says_it_at_both_ends(self):
        host, user = self.mounted_home("noexec")
        install = self.cyano.start_install(host, user, "provided")
        self.assertIn("noexec", self.cyano.installer_said)
        install.wait_for("noexec.*extra.basedir")

    def test_user_data_reports_a_noexec_temporary_folder(self):
        host = self.new_host()
        host.write("/etc/fstab", "tmpfs /var/tmp tmpfs noexec\n")
        text = self.cyano.install(host, host.add_user(), "init_script", config={"extra": {"basedir": "/var/tmp"}},
                                  succeeds=False)
        self.assertRegex(text, "/var/tmp/.*noexec.*extra.basedir")
