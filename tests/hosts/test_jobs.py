"""Scripts meet sudo, disks that fill, mounts that run nothing, and hosts that freeze."""
import os
import re
import signal
import subprocess

from case import HostTest
from host import login_key, wait_for

ONCE = ("--task-retries", "0")
# A child of sudo, and a daemon of root's that has left its parent, session and environment and ignores SIGTERM.
ROOT_WORK = """sudo setsid -f sh -c 'trap "" TERM; exec sleep {0}1' >/dev/null 2>&1
echo begun
sudo sleep {0}2"""


class JobCase(HostTest):
    def kill(self, command):
        self.cyano.run("executions", "cancel", self.cyano.json("executions", "list", "-d", "d")[-1]["id"], "--kill")
        return command.finish(succeeds=False)

    def mount_home(self, host, user, options="size=2m"):
        """Gives the user a file system of its own for the agent. Returns the folder and an agent_config."""
        folder = f"/srv/{user}"
        host.run(f"mkdir -p {folder}; mount -t tmpfs -o {options},uid={user},mode=755 none {folder}")
        return folder, {"extra": {"basedir": folder}}


class SudoTest(JobCase):
    def test_time_limit_ends_each_attempt(self):
        for polkit, config in ((True, None), (False, {"process_management": {"name": "detach"}})):
            with self.subTest(config=config):
                cyano, host = self.new_cyano(), self.shared_host(polkit)
                (cyano.files / "slow.sh").write_text("#!/bin/sh\nsleep 9440\n")
                text = cyano.install(host, host.add_user(sudo=True), config=config, succeeds=False, create={
                    "implementation": "slow.sh", "inputs": {"process": {"command_prefix": "sudo"}}, "timeout": 3,
                    "timeout_recoverable": True, "max_retries": 1, "retry_interval": 0})
                self.assertEqual(text.count("Trying again"), 1)
                self.assertNotIn("still", text)
                self.assertEqual(host.processes("sleep 9440"), [])

    def test_kill_ends_roots_daemon_and_spares_an_earlier_one(self):
        for method, polkit in (("remote", True), ("provided", False)):
            with self.subTest(method):
                self.cyano, host = self.new_cyano(), self.shared_host(polkit)
                install = self.cyano.start_install(host, host.add_user(sudo=True), method,
                                                   create="sudo setsid -f sleep 9450 >/dev/null 2>&1",
                                                   start=ROOT_WORK.format(945))
                wait_for(lambda: len(host.processes(" sleep 9452")) > 1, "sudo")
                self.assertIn("It was killed.", self.kill(install))
                self.assertEqual([line.split()[-1] for line in host.processes("sleep 945")], ["9450"])
                wait_for(lambda: not host.run("find /sys/fs/cgroup -name 'job-*'"), "the cgroups to go")

    def test_kill_reaches_through_a_terminal(self):
        host = self.shared_host()
        install = self.cyano.start_install(host, host.add_user(sudo=True),
                                           config={"process_management": {"name": "detach"}},
                                           create="script -qc 'sudo sleep 9460' /dev/null")
        wait_for(lambda: host.succeeds("pgrep -fx 'sleep 9460'"), "sudo")
        self.assertIn("It was killed.", self.kill(install))
        self.assertEqual(host.processes("sleep 9460"), [])

    def test_kill_ends_daemons_of_other_logins(self):
        daemon = "sudo {} -c 'nohup sleep {} >/dev/null 2>&1 &'\n"
        for config in (None, {"process_management": {"name": "detach"}}):
            with self.subTest(config=config):
                self.cyano, host = self.new_cyano(), self.shared_host()
                other = host.add_user()
                install = self.cyano.start_install(
                    host, host.add_user(sudo=True), config=config, create=daemon.format(f"su - {other}", 9520),
                    start=daemon.format(f"su - {other}", 9521) + daemon.format(f"runuser -l {other}", 9522)
                    + "echo begun; sleep 9523")
                install.wait_for("begun")
                host.run(f"su - {other} -c 'nohup sleep 9524 >/dev/null 2>&1 &'")
                self.assertIn("It was killed.", self.kill(install))
                self.assertEqual(sorted(line.split()[-1] for line in host.processes("sleep 952")), ["9520", "9524"])
                host.run(f"pkill -u {other} -x sleep")

    def test_daemon_that_may_be_another_logins_is_named(self):
        host = self.shared_host()
        user, other = host.add_user(sudo=True), host.add_user()
        install = self.cyano.start_install(host, user, create=f"""
            sudo su - {other} -c 'nohup sleep 9530 >/dev/null 2>&1 &'
            echo begun; sleep 9531""")
        install.wait_for("begun")
        host.run(f"rm /etc/sudoers.d/{user}")
        text = self.kill(install)
        survivor = host.run("pgrep -fx 'sleep 9530'")
        self.assertIn(f"may be its own: {survivor} (sleep)", text)
        self.assertNotIn("was killed", text)
        host.run(f"kill {survivor}")

    def test_what_cannot_be_ended_is_named(self):
        host = self.shared_host(polkit=False)
        user = host.add_user()
        host.write(f"/etc/sudoers.d/{user}", f"{user} ALL=(ALL) NOPASSWD:/home/{user}/slow\n", 0o440)
        host.write(f"/home/{user}/slow", "#!/bin/sh\nsleep 9470\necho done\n", 0o755)
        (self.cyano.files / "slow.sh").write_text("#!/bin/sh\nsudo ~/slow\n")
        text = self.cyano.install(host, user, config={"process_management": {"name": "detach"}}, succeeds=False,
                                  create={"implementation": "slow.sh", "timeout": 3, "timeout_recoverable": True,
                                          "max_retries": 2})
        survivor = host.run("pgrep -fx 'sleep 9470'")
        self.assertIn(f"{survivor} (sleep)", text)
        self.assertNotIn("Trying again", text)
        host.run(f"kill {survivor}")

    def test_another_user_reads_a_download(self):
        host = self.shared_host()
        user = host.add_user(sudo=True)
        host.run(f"chmod 700 /home/{user}")
        (self.cyano.files / "schema.sql").write_text("select {{ 6 * 7 }};\n")
        text = self.cyano.install(host, user, create="""
            plain=$(ctx download-resource schema.sql) rendered=$(ctx download-resource-and-render schema.sql)
            sudo -u daemon cat "$plain" "$rendered"
            if sudo -u daemon ls "${plain%/*/*}" || sudo -u daemon ls "$CYANO_JOB"; then exit 1; fi
            echo "paths $plain $rendered"
            """)
        self.assertIn("select {{ 6 * 7 }};", text)
        self.assertIn("select 42;", text)
        plain, rendered = re.search(r"paths (\S+) (\S+)", text).groups()
        self.assertTrue(host.succeeds(f"sudo -u daemon cat {plain}"))
        wait_for(lambda: not host.succeeds(f"sudo -u daemon cat {rendered}"), "the rendered file to be closed")
        self.cyano.uninstall()
        self.assertEqual(host.run(f"find /var/tmp /tmp -user {user}"), "")


class DiskTest(JobCase):
    def test_full_disk_fails_and_recovers(self):
        for method in ("remote", "provided"):
            with self.subTest(method):
                cyano, host = self.new_cyano(), self.shared_host()
                user = host.add_user()
                folder, config = self.mount_home(host, user)
                text = cyano.install(host, user, method, config, succeeds=False, start="echo fine",
                                     create=f"cat /dev/zero > {folder}/junk || echo after; sleep 9480")
                self.assertRegex(text, f"the disk that holds {folder}/.* is full.*extra.basedir")
                self.assertEqual(host.processes("sleep 9480"), [])
                wait_for(lambda: not host.run(f"ls {folder}/*/jobs"), "the failed job to give its room back")
                host.run(f"cat /dev/zero >> {folder}/junk || true")
                self.assertIn("is full", cyano.execute("start", succeeds=False))
                host.run(f"rm {folder}/junk")
                self.assertIn("fine", cyano.execute("start"))

    def test_full_disk_without_a_resident_process(self):
        host = self.shared_host(polkit=False)
        user = host.add_user()
        folder, config = self.mount_home(host, user)
        self.cyano.install(host, user, config=config, create="true")
        host.run(f"kill $(cat {folder}/*/pid); rm {folder}/*/pid; cat /dev/zero > {folder}/junk || true")
        self.assertIn("is full", self.cyano.execute("create", succeeds=False))

    def test_download_that_does_not_fit(self):
        host = self.shared_host()
        user = host.add_user()
        folder, config = self.mount_home(host, user)
        (self.cyano.files / "large").write_bytes(os.urandom(3_000_000))
        self.assertIn("is full", self.cyano.install(host, user, config=config, succeeds=False,
                                                    create="ctx download-resource large"))

    def test_read_only_and_noexec_and_deleted(self):
        host = self.shared_host(polkit=False)
        user = host.add_user()
        folder, config = self.mount_home(host, user)
        self.cyano.install(host, user, config=config, create="true",
                           start=f"[ -e ~/again ] || exit 0; rm -r {folder}/*; sleep 60")
        host.run(f"mount -o remount,noexec {folder}")
        self.assertRegex(self.cyano.execute("create", succeeds=False), "mounted with noexec.*extra.basedir")
        host.run(f"mount -o remount,exec {folder}; mount --bind -o ro {folder} {folder}")
        self.assertIn("(Read-only file system)", self.cyano.execute("create", succeeds=False))
        host.run(f"umount --lazy {folder}; touch /home/{user}/again")
        self.assertRegex(self.cyano.execute("start", succeeds=False), "not on its host.*may still be running")

    def test_noexec_temporary_folder_still_runs_a_download(self):
        host = self.shared_host()
        user = host.add_user()
        folder, _ = self.mount_home(host, user, "noexec")
        (self.cyano.files / "tool").write_text("#!/bin/sh\necho the tool ran\n")
        text = self.cyano.install(host, user, config={"env": {"TMPDIR": folder}},
                                  create='tool=$(ctx download-resource tool); chmod +x "$tool"; "$tool"; sleep 1')
        self.assertIn("the tool ran", text)
        self.assertRegex(text, "mounted with noexec.*TMPDIR in agent_config.env")

    def test_kill_ends_the_run_of_a_silent_host(self):
        host = self.new_host().boot()
        install = self.cyano.start_install(host, host.add_user(), create="echo begun; sleep 9500")
        install.wait_for("begun")
        host.unplug()
        text = self.kill(install)
        self.assertIn("may still be running", text)
        self.assertNotIn("was killed", text)


class FabricTest(JobCase):
    def write(self, host, user, code, process="{}"):
        (self.cyano.files / "s.sh").write_text(f"#!/bin/sh\n{code}\n")
        (self.cyano.files / "blueprint.yaml").write_text(f"""
tosca_definitions_version: cloudify_dsl_1_3
imports: [cloudify/types/types.yaml, plugin:cloudify-fabric-plugin]
node_templates:
  app:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: fabric.fabric_plugin.tasks.run_script
          inputs:
            script_path: s.sh
            process: {process}
            fabric_env: {{host_string: {user}@{host.address}, key_filename: {login_key()}}}
""")

    def test_next_execution_ends_what_a_dead_runner_left(self):
        host = self.shared_host()
        user = host.add_user(sudo=True)
        self.write(host, user, "if pgrep -fx 'sleep 9510'; then exit 1; fi\n"
                               "[ -e ~/ran ] || { touch ~/ran; sudo sleep 9510; }")
        install = self.cyano.start("install", "blueprint/blueprint.yaml", "-d", "d")
        wait_for(lambda: host.succeeds("pgrep -fx 'sleep 9510'"), "the script")
        for process in self.cyano.processes():
            os.kill(process, signal.SIGKILL)
        install.finish(succeeds=False)
        self.cyano.run("executions", "start", "install", "-d", "d", *ONCE)
        self.assertEqual(list(host.path(f"/home/{user}").glob(".cyanotype*")), [])
        wait_for(lambda: not host.processes(f"/home/{user}/"), "its processes to end")

    def test_cancel_ends_what_a_dead_runner_left(self):
        host = self.shared_host()
        user = host.add_user(sudo=True)
        self.write(host, user, "sudo sleep 9540")
        install = self.cyano.start("install", "blueprint/blueprint.yaml", "-d", "d")
        wait_for(lambda: host.succeeds("pgrep -fx 'sleep 9540'"), "the script")
        for process in self.cyano.processes():
            os.kill(process, signal.SIGKILL)
        install.finish(succeeds=False)
        self.kill(install)
        self.assertEqual(host.processes("sleep 9540"), [])
        execution = self.cyano.json("executions", "list", "-d", "d")[-1]
        self.assertEqual(execution["status"], "cancelled")
        self.assertFalse(execution["error"])
        self.assertEqual(list(host.path(f"/home/{user}").glob(".cyanotype*")), [])

    def test_noexec_folder_is_named(self):
        host = self.shared_host()
        user = host.add_user()
        folder, _ = self.mount_home(host, user, "noexec")
        self.write(host, user, "true", f"{{base_dir: {folder}}}")
        text = self.cyano.run("install", "blueprint/blueprint.yaml", "-d", "d", *ONCE, succeeds=False)
        self.assertRegex(text, f"{folder}/.* is mounted with noexec.*process.base_dir")
        self.assertEqual(host.run(f"ls -A {folder}"), "")


class ThisMachineTest(JobCase):
    def test_another_users_process_is_named(self):
        """Without the right to signal other users, root is as an ordinary user is after sudo."""
        for code in ("{0} & wait", "exec {0}"):
            with self.subTest(code):
                cyano = self.new_cyano()
                become = "setpriv --reuid=1 sh -c 'echo other $$; exec sleep 100'"
                (cyano.files / "s.sh").write_text(f"#!/bin/sh\n{code.format(become)}\n")
                (cyano.files / "blueprint.yaml").write_text("""
tosca_definitions_version: cloudify_dsl_1_3
imports: [cloudify/types/types.yaml]
node_templates:
  app:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: {implementation: s.sh, timeout: 3}}}
""")
                ran = subprocess.run(["setpriv", "--bounding-set=-kill", os.environ["CYANO"], "install", "--offline",
                                      "blueprint.yaml", "-d", "d"], cwd=cyano.files, env=cyano.environment,
                                     stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=90)
                survivor = re.search(r"other (\d+)", ran.stderr)[1]
                self.assertIn(f"still running on this machine: {survivor} (sleep)", ran.stderr)
