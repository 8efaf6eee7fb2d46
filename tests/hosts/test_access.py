"""`agents list`, `agents logs` and `agents ssh` on a host with systemd, and with a real terminal."""
import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import termios

from case import HostTest
from host import wait_for


class AccessTest(HostTest):
    def test_service_folder_and_log(self):
        host = self.shared_host()
        user = host.add_user()
        self.cyano.install(host, user, "provided")
        agent = self.cyano.agent()
        self.assertEqual(agent["service"], "user")
        self.assertTrue(host.path(agent["folder"] + "/agent.sh").exists())
        self.assertIn(f"Connected to 192.0.2.1:{self.cyano.port}.", self.cyano.run("agents", "logs", "-d", "d"))
        self.assertIn("There is no login",
                      self.cyano.run("agents", "ssh", "-d", "d", agent["node_instance_id"], succeeds=False))
        self.cyano.uninstall()

    def test_terminal(self):
        host = self.shared_host()
        user = host.add_user()
        self.cyano.install(host, user)
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        usual = termios.tcgetattr(theirs)
        shown = bytearray()

        def resize(rows, columns):
            fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

        def shows(text, after_typing=b""):
            def has_come():
                os.write(ours, after_typing)
                while select.select([ours], [], [], 0.1)[0]:
                    shown.extend(os.read(ours, 4096))
                return text.encode() in shown
            wait_for(has_come, repr(text))

        resize(31, 101)
        shell = subprocess.Popen(
            [os.environ["CYANO"], "agents", "ssh", "-d", "d", self.cyano.agent()["node_instance_id"]],
            env={**self.cyano.environment, "TERM": "vt100"}, stdin=theirs, stdout=theirs, stderr=theirs)
        shows(f"{user}@{host.name}")
        shows("vt100 31 101", b"echo $TERM $(stty size)\r")
        resize(40, 120)
        shell.send_signal(signal.SIGWINCH)
        shows("40 120", b"stty size\r")
        os.write(ours, b"sleep 987\r")
        wait_for(lambda: host.processes("sleep 987"), "the command to start")
        os.write(ours, b"\x03")
        wait_for(lambda: not host.processes("sleep 987"), "Ctrl+C to reach the host")
        os.write(ours, b"exit 3\r")
        self.assertEqual(shell.wait(60), 3)
        self.assertEqual(termios.tcgetattr(theirs), usual)
        self.cyano.uninstall()
