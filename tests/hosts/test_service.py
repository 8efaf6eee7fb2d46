"""The service that runs an agent: which kind, what survives, and what uninstall leaves."""
from case import HostTest
from host import wait_for

# It takes a moment to stop, and says so on the output that it was started with.
DAEMON = r"""
cat >~/daemon <<'END'
trap 'echo stopping; sleep 1; echo stopping; echo "clean stop" >>"$1"; exit' TERM
echo started >>"$1"
while :; do sleep 1 & wait; done
END
%s sh ~/daemon ~/log &
until [ -s ~/log ]; do sleep 0.1; done
"""
WHO = 'echo "groups: $(id -Gn), first: $(id -gn)."'


class ServiceCase(HostTest):
    def units(self, host, user):
        files = host.run(f"find /etc/systemd/system /home/{user} -name 'cyanotype-*'").splitlines()
        folder = f"/home/{user}/"
        return [file for file in files if file.startswith(folder) or self.name in file]

    def install(self, host, user, method="remote", **more):
        text = self.cyano.install(host, user, method, configure=WHO, **more)
        self.agent_folder = self.cyano.agent()["folder"]
        self.name = self.agent_folder.rpartition("/")[2]
        return text

    def resident(self, host):
        pid = host.read(f"{self.agent_folder}/pid").strip()
        return pid if pid and host.succeeds(f"grep -qF agent.sh /proc/{pid}/cmdline") else None

    def lingers(self, host, user):
        return host.path(f"/var/lib/systemd/linger/{user}").exists()

    def assert_nothing_left(self, host, user):
        wait_for(lambda: not self.units(host, user), "the unit's files to go")
        wait_for(lambda: self.name not in host.run("systemctl list-units --state=loaded"), "systemd to drop the unit")
        wait_for(lambda: not host.processes(f"{self.agent_folder}/"), "the agent to end")
        self.assertFalse(host.path(self.agent_folder).exists())
        self.assertFalse(self.lingers(host, user))

    def uninstall_cleanly(self, host, user):
        self.assertNotIn("The agent of", self.cyano.uninstall())
        self.assert_nothing_left(host, user)

    def assert_restart_gives_new_group(self, host, user):
        for group in (f"{user}a", f"{user}b"):
            host.run(f"groupadd {group}; usermod -aG {group} {user}")
        self.cyano.run("agents", "restart", "-d", "d")
        self.assertRegex(self.cyano.execute("configure"), f"groups: .*{user}a {user}b.*, first: {user}\\.")


class LifeTest(ServiceCase):
    """Takes one agent through a crash, a restart, a reboot and its removal, on a host that ends what logins leave."""

    def check(self, kind, method, sudo, polkit):
        host = self.new_host(polkit)
        host.write("/etc/systemd/logind.conf.d/kill.conf", "[Login]\nKillUserProcesses=yes\nUserStopDelaySec=0\n")
        user = host.add_user(sudo)
        if method != "init_script":
            host.boot()
        text = self.install(host, user, method, start=DAEMON % ("sudo" if sudo else ""))
        self.assertEqual(self.cyano.agent()["service"], kind)
        self.assertNotIn("no service", text)
        self.assertEqual(self.lingers(host, user), kind == "user")
        wait_for(lambda: user not in host.run("loginctl list-sessions"), "the last logout")

        for signal in ("TERM", "KILL"):
            before = self.resident(host)
            host.run(f"kill -s {signal} {before}")
            wait_for(lambda: self.resident(host) not in (None, before), f"a new agent after {signal}")
        self.assert_restart_gives_new_group(host, user)
        self.cyano.run("agents", "restart", "-d", "d")
        self.cyano.run("agents", "reinstall", "-d", "d")
        self.assertEqual(host.read(f"/home/{user}/log"), "started\n")
        self.assertTrue(host.processes(f"/home/{user}/daemon"))

        host.reboot()
        self.assertEqual(host.read(f"/home/{user}/log"), "started\nclean stop\n")
        wait_for(lambda: self.resident(host), "the agent to start by itself")
        self.cyano.run("agents", "validate", "-d", "d")
        self.uninstall_cleanly(host, user)

    def test_remote_with_sudo(self):
        self.check("system", "remote", sudo=True, polkit=True)

    def test_remote_with_polkit(self):
        self.check("user", "remote", sudo=False, polkit=True)

    def test_provided_with_sudo(self):
        self.check("system", "provided", sudo=True, polkit=False)

    def test_provided_with_polkit(self):
        self.check("user", "provided", sudo=False, polkit=True)

    def test_user_data_for_a_user_without_sudo(self):
        self.check("system", "init_script", sudo=False, polkit=False)


class KindTest(ServiceCase):
    def check_without_service(self, method):
        host = self.shared_host(polkit=False)
        user = host.add_user()
        self.assertRegex(self.install(host, user, method), "no service.*sudo without a password")
        self.assertEqual(self.cyano.agent()["service"], "none")
        self.assert_restart_gives_new_group(host, user)
        self.uninstall_cleanly(host, user)

    def test_remote_says_that_there_is_no_service(self):
        self.check_without_service("remote")

    def test_provided_says_that_there_is_no_service(self):
        self.check_without_service("provided")

    def test_detach_makes_none_and_is_quiet(self):
        host = self.shared_host()
        user = host.add_user(sudo=True)
        self.assertNotIn("no service", self.install(host, user, config={"process_management": {"name": "detach"}}))
        self.assertEqual((self.units(host, user), self.lingers(host, user)), ([], False))
        self.uninstall_cleanly(host, user)

    def test_systemd_insists(self):
        host = self.shared_host()
        text = self.cyano.install(host, host.add_user(), config={"process_management": {"name": "systemd"}},
                                  succeeds=False)
        self.assertIn("sudo without a password", text)

    def test_odd_folder_names(self):
        host = self.shared_host()
        for sudo, kind in ((True, "system"), (False, "user")):
            self.cyano = self.new_cyano()
            user = host.add_user(sudo)
            self.install(host, user, config={"extra": {"basedir": "my 100% $dir é"}})
            self.assertEqual(self.cyano.agent()["service"], kind)
            self.assertEqual(self.agent_folder, f"/home/{user}/my 100% $dir é/{self.name}")
            self.assertIn(self.name, host.run(f"cat /proc/{self.resident(host)}/cgroup"))
            self.uninstall_cleanly(host, user)

    def check_late_mount(self, sudo):
        host = self.new_host()
        user = host.add_user(sudo)
        host.path("/disk").mkdir()
        host.write("/etc/systemd/system/slow-disk.service", "[Service]\nType=oneshot\nExecStart=sleep 3\n")
        host.write("/etc/fstab", "/disk /data none bind,nofail,x-systemd.requires=slow-disk.service\n")
        host.boot().run(f"systemctl start data.mount; chown {user} /data")
        self.install(host, user, config={"extra": {"basedir": "/data"}})
        host.reboot()
        wait_for(lambda: host.processes(f"/bin/sh {self.agent_folder}/agent.sh serve"), "the agent to start by itself")
        return host

    def test_system_unit_waits_for_its_mount(self):
        host = self.check_late_mount(sudo=True)
        self.assertIn("data.mount", host.run(f"systemctl show --property=After cyanotype-{self.name}"))

    def test_user_unit_waits_for_its_mount(self):
        self.check_late_mount(sudo=False)


class RemovalTest(ServiceCase):
    def test_lingering_lasts_until_the_last_agent_goes(self):
        host = self.shared_host()
        user = host.add_user()
        other = self.new_cyano()
        other.install(host, user)
        self.install(host, user)
        other.uninstall()
        self.assertTrue(self.lingers(host, user))
        self.uninstall_cleanly(host, user)

    def test_lingering_that_was_on_is_used_and_stays(self):
        host = self.shared_host(polkit=False)
        user = host.add_user()
        host.run(f"loginctl enable-linger {user}")
        self.install(host, user)
        self.assertEqual(self.cyano.agent()["service"], "user")
        self.assertNotIn("Lingering", self.cyano.uninstall())
        self.assertEqual((self.units(host, user), self.lingers(host, user)), ([], True))

    def check_lingering_for_own_service(self, method):
        host = self.shared_host()
        user = host.add_user()
        self.install(host, user, method, create=r"""
            printf '[Service]\nExecStart=sleep 1000\n[Install]\nWantedBy=default.target\n' \
                >~/.config/systemd/user/own.service
            systemctl --user enable own""")
        self.assertIn(f"loginctl disable-linger {user}", self.cyano.uninstall())
        self.assertTrue(self.lingers(host, user))

    def test_remote_says_that_lingering_stays_for_other_services(self):
        self.check_lingering_for_own_service("remote")

    def test_provided_says_that_lingering_stays_for_other_services(self):
        self.check_lingering_for_own_service("provided")

    def check_after_sudo_is_withdrawn(self, method):
        host = self.shared_host()
        user = host.add_user(sudo=True)
        self.install(host, user, method, start=DAEMON % "")
        host.run(f"rm /etc/sudoers.d/{user}")
        self.assert_restart_gives_new_group(host, user)
        self.cyano.run("agents", "reinstall", "-d", "d")
        self.assertEqual(self.cyano.agent()["service"], "system")
        if method == "remote":
            self.assertIn("keeps running", self.cyano.run(
                "executions", "start", "execute_operation", "-d", "d", "-p", "node_ids=[vm]",
                "-p", "operation=cloudify.interfaces.cloudify_agent.stop"))
            self.assertEqual(self.cyano.agent()["state"], "connected")
        self.uninstall_cleanly(host, user)
        # Stopping it is the blueprint's business.
        self.assertEqual(host.read(f"/home/{user}/log"), "started\n")
        self.assertTrue(host.processes(f"/home/{user}/daemon"))
        host.run("kill " + " ".join(line.split()[0] for line in host.processes(f"/home/{user}/daemon")))

    def test_remote_unit_goes_after_sudo_is_withdrawn(self):
        self.check_after_sudo_is_withdrawn("remote")

    def test_provided_unit_goes_after_sudo_is_withdrawn(self):
        self.check_after_sudo_is_withdrawn("provided")

    def test_dropped_removal_is_tried_again(self):
        host = self.new_host()
        user = host.add_user(sudo=True)
        self.install(host.boot(), user)
        # Removing the unit cuts the connection, and takes sshd away for a while.
        host.write("/usr/local/bin/rm", """#!/bin/sh
            case $* in */etc/systemd/*) if mkdir /dropped 2>/dev/null; then
                systemd-run --quiet sh -c 'systemctl stop ssh; loginctl kill-user -s KILL %s
                    sleep 4; systemctl start ssh'
                exec sleep 60
            fi ;; esac
            exec /bin/rm "$@"
            """ % user, 0o755)
        self.uninstall_cleanly(host, user)
        self.assertTrue(host.path("/dropped").exists())

    def test_removal_waits_for_a_host_that_dials_back(self):
        host = self.new_host()
        user = host.add_user(sudo=True)
        self.install(host.boot(), user, "provided")
        host.unplug()
        uninstall = self.cyano.start("uninstall", "d")
        uninstall.wait_for(r"vm_\w+ .*delete")
        host.plug()
        self.assertNotIn("not removed", uninstall.finish())
        self.assert_nothing_left(host, user)
