"""The real window, left open on a deployment, must not set off `ufw limit` or fail2ban."""
import os
import subprocess
import time
from pathlib import Path

from case import HostTest
from host import wait_for


class ConsoleTest(HostTest):
    def start(self, *words, **options):
        process = subprocess.Popen(words, env=self.cyano.environment, stderr=subprocess.DEVNULL, **options)
        self.addCleanup(lambda: (process.kill(), process.communicate()))
        return process

    def open_console(self, has_logged_in):
        display = self.start("Xvfb", "-displayfd", "1", "-nolisten", "unix", "-screen", "0", "1440x900x24",
                             stdout=subprocess.PIPE).stdout.readline().decode().strip()
        self.cyano.environment["DISPLAY"] = f":{display}"
        self.start(Path(os.environ["CYANO"]).with_name("cyanotype"), "--offline")

        def show_deployments():
            subprocess.run("xdotool search --onlyvisible --name Cyanotype windowfocus key --window 0 ctrl+2".split(),
                           env=self.cyano.environment, capture_output=True)
            return has_logged_in()
        wait_for(show_deployments, "the console to reach the host")

    def test_idle_console(self):
        host = self.new_host().boot()
        user = host.add_user()
        self.cyano.install(host, user)

        def count(text):
            return host.journal("-u ssh").count(text)

        before = count("Accepted publickey")
        self.open_console(lambda: count("Accepted publickey") > before)
        time.sleep(60)
        self.assertEqual(count("Accepted publickey"), before + 1)
        self.assertEqual(len(host.processes(f"sshd: {user}@")), 1)

        # The session is lost, and the key is no longer let in.
        host.write(f"/home/{user}/.ssh/authorized_keys", "")
        host.run(f"kill {host.processes(f'sshd: {user}@')[0].split()[0]}")
        wait_for(lambda: count(f"authenticating user {user}"), "the console to be rejected")
        time.sleep(30)
        self.assertEqual(count(f"authenticating user {user}"), 1)

    def test_host_whose_sshd_is_down(self):
        host = self.new_host().boot()
        self.cyano.install(host, host.add_user())
        host.run("systemctl stop ssh")
        host.write("/root/count.py", "import socket\n"
                                     "server = socket.create_server(('', 22))\n"
                                     "while True:\n"
                                     "    server.accept()[0].close()\n"
                                     "    print('.', end='', flush=True)\n")
        host.run("systemd-run -p StandardOutput=file:/root/connections python3 /root/count.py")
        self.open_console(lambda: host.read("/root/connections"))
        time.sleep(30)
        # The sixth would be refused.
        self.assertIn(len(host.read("/root/connections")), (2, 3))
