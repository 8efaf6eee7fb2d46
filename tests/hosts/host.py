"""A real throw-away Debian host: systemd in a container, on an overlay of the base, in a network of its own."""
import contextlib
import functools
import itertools
import os
import shutil
import signal
import socket
import subprocess
import threading
import time
from pathlib import Path

THIS_MACHINE = "192.0.2.1"
PATIENCE = 180
PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
CLOUD_CONFIG = """\
datasource_list: [NoCloud]
network: {config: disabled}
users: []
ssh_deletekeys: false
ssh_genkeytypes: [ed25519]
apt: {preserve_sources_list: true}
growpart: {mode: "off"}
resize_rootfs: false
locale: false
"""
UNWANTED_UNITS = ["apt-daily.timer", "apt-daily-upgrade.timer", "dpkg-db-backup.timer", "e2scrub_all.timer",
                  "e2scrub_reap.service", "fstrim.timer", "console-getty.service", "networking.service"]

numbers = itertools.count(2)


def call(*words):
    subprocess.run([str(word) for word in words], check=True, stdin=subprocess.DEVNULL)


def wait_for(condition, what, seconds=PATIENCE):
    """Returns the first true result of `condition`."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {seconds} s in vain for {what}.")
        time.sleep(0.2)
    return result


def new_address():
    return f"192.0.2.{next(numbers)}"


@contextlib.contextmanager
def another_address_here():
    """Gives this machine one more address for a while. The hosts that other tests share still need the first."""
    address = new_address()
    call("ip", "address", "add", f"{address}/24", "dev", "bridge0")
    try:
        yield address
    finally:
        call("ip", "address", "delete", f"{address}/24", "dev", "bridge0")


@functools.cache
def login_key():
    """The private key that every user of every host accepts."""
    call("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", "/run/login-key")
    return Path("/run/login-key")


class Host:
    """It is off until `boot`. Its files are under `root` all the while, but not what it mounts, such as /run."""

    def __init__(self, polkit=True, disk_of=None):
        self.address = new_address()
        number = self.address.rpartition(".")[2]
        self.name = f"host{number}"
        self.folder = Path("/run/hosts", self.name)
        self.root = self.folder / "root"
        self.reboot_delay = 0
        self.boots = 0
        self._cgroup = Path("/sys/fs/cgroup", self.name)
        self._users = itertools.count(1)
        self._power = None
        self._is_closed = False
        self._make_disk(disk_of)
        self._make_network()
        self.write("/etc/hostname", self.name + "\n")
        self.write("/etc/hosts", f"127.0.0.1 localhost {self.name}\n")
        self.write("/etc/machine-id", "")
        if not disk_of:
            self._configure(polkit)

    def _make_disk(self, original):
        for part in ("root", "upper", "work"):
            (self.folder / part).mkdir(parents=True)
        if original:
            call("cp", "-aT", original.folder / "upper", self.folder / "upper")
        layers = f"lowerdir={os.environ['CYANO_HOST_BASE']},upperdir={self.folder}/upper,workdir={self.folder}/work"
        call("mount", "-t", "overlay", "-o", layers + ",index=off", self.name, self.root)

    def _make_network(self):
        (self.folder / "net").touch()
        call("unshare", f"--net={self.folder}/net", "true")
        call("ip", "link", "add", self.name, "up", "master", "bridge0", "type", "veth",
             "peer", "name", "eth0", "netns", self.folder / "net")
        self.ip("link", "set", "eth0", "up")
        self.set_address(self.address)

    def _configure(self, polkit):
        self.write("/etc/resolv.conf", "")
        self.path("/var/lib/dbus/machine-id").unlink()
        # With any other data source, cloud-init would ask a metadata address.
        self.write("/etc/cloud/cloud.cfg.d/99-test.cfg", CLOUD_CONFIG)
        self.write("/etc/cloud/cloud-init.disabled", "")
        for unit in UNWANTED_UNITS + ([] if polkit else ["polkit.service"]):
            self.path(f"/etc/systemd/system/{unit}").symlink_to("/dev/null")
        if not polkit:
            self.path("/usr/share/dbus-1/system-services/org.freedesktop.PolicyKit1.service").unlink()
        for key in self.path("/etc/ssh").glob("ssh_host_*"):
            key.unlink()
        call("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", self.path("/etc/ssh/ssh_host_ed25519_key"))
        self.write("/etc/ssh/sshd_config.d/key.conf", "HostKey /etc/ssh/ssh_host_ed25519_key\n")
        self._authorise("/root")

    def _authorise(self, home):
        self.write(f"{home}/.ssh/authorized_keys", login_key().with_suffix(".pub").read_text())
        owner = self.path(home).stat()
        call("chown", "-R", f"{owner.st_uid}:{owner.st_gid}", self.path(f"{home}/.ssh"))

    def path(self, name):
        return self.root / name.lstrip("/")

    def write(self, name, text, mode=0o644):
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        self.path(name).write_text(text)
        self.path(name).chmod(mode)

    def read(self, name):
        """Empty if there is no such file."""
        return self.path(name).read_text() if self.path(name).exists() else ""

    def add_user(self, sudo=False):
        """Returns the name of a new user, who accepts `login_key`. `sudo` asks for no password."""
        name = f"{self.name}user{next(self._users)}"
        call("chroot", self.root, "/usr/sbin/useradd", "--create-home", "--no-log-init", "--shell", "/bin/bash", name)
        self._authorise(f"/home/{name}")
        if sudo:
            self.write(f"/etc/sudoers.d/{name}", f"{name} ALL=(ALL) NOPASSWD:ALL\n", 0o440)
        return name

    def seed(self, user_data):
        """Turns cloud-init on, which takes the next boot for the first of a new instance."""
        self.path("/etc/cloud/cloud-init.disabled").unlink(missing_ok=True)
        self.write("/var/lib/cloud/seed/nocloud/meta-data",
                   f"instance-id: {self.name}-{self.boots}\nlocal-hostname: {self.name}\n")
        self.write("/var/lib/cloud/seed/nocloud/user-data", user_data)

    def copy(self, same_machine_id=False):
        """A host that is off, with a copy of this one's disk but a new name, address, MAC and instance id."""
        other = Host(disk_of=self)
        if same_machine_id:
            other.write("/etc/machine-id", self.read("/etc/machine-id"))
        if user_data := self.read("/var/lib/cloud/seed/nocloud/user-data"):
            other.seed(user_data)
        return other

    def ip(self, *words):
        call("nsenter", f"--net={self.folder}/net", "ip", *words)

    def set_address(self, address):
        self.ip("address", "flush", "dev", "eth0")
        self.ip("address", "add", f"{address}/24", "dev", "eth0")
        self.address = address

    def unplug(self):
        """From now on its packets are lost, and neither end is told."""
        call("ip", "link", "set", self.name, "nomaster")

    def plug(self):
        call("ip", "link", "set", self.name, "master", "bridge0")

    def boot(self, wait=True):
        """Waits for sshd and for logins to be allowed, but not for cloud-init."""
        self._power = threading.Thread(target=self._keep_running, daemon=True)
        self._power.start()
        if wait:
            self.wait_until_up()
        return self

    def _keep_running(self):
        while not self._is_closed:
            self._cgroup.mkdir()
            with open(self.folder / "console", "ab") as console:
                self.boots += 1
                status = subprocess.call(
                    ["sh", "-c", 'echo $$ >"$0/cgroup.procs" && exec "$@"', self._cgroup, "systemd-nspawn", "--boot",
                     f"--directory={self.root}", f"--machine={self.name}", "--register=no", "--keep-unit",
                     "--resolv-conf=off", "--timezone=off", "--link-journal=no", "--console=pipe",
                     f"--network-namespace-path={self.folder}/net"],
                    stdin=subprocess.DEVNULL, stdout=console, stderr=console, env={"PATH": PATH})
            wait_for(lambda: "populated 0" in (self._cgroup / "cgroup.events").read_text(), "the host's processes")
            call("find", self._cgroup, "-depth", "-type", "d", "-delete")
            # That is how systemd-nspawn reports a reboot.
            if status != 133:
                return
            time.sleep(self.reboot_delay)

    def _first_process(self):
        try:
            return int((self._cgroup / "payload/init.scope/cgroup.procs").read_text().split()[0])
        except (OSError, IndexError):
            return None

    def is_up(self):
        if not self._power.is_alive():
            raise AssertionError(f"{self.name} is off:\n{(self.folder / 'console').read_text()}")
        with socket.socket() as probe:
            probe.settimeout(2)
            is_listening = probe.connect_ex((self.address, 22)) == 0
        return is_listening and self.succeeds("systemctl is-active systemd-user-sessions systemd-logind | "
                                              "grep -cx active | grep -qx 2")

    def wait_until_up(self):
        wait_for(self.is_up, f"{self.name} to boot")

    def reboot(self):
        before = self.boots
        os.kill(self._first_process(), signal.SIGRTMIN + 5)
        wait_for(lambda: self.boots > before, f"{self.name} to go down")
        self.wait_until_up()

    def shut_down(self):
        os.kill(self._first_process(), signal.SIGRTMIN + 4)
        wait_for(lambda: not self._power.is_alive(), f"{self.name} to go down")

    def cut_power(self):
        def is_off():
            with contextlib.suppress(OSError):
                (self._cgroup / "cgroup.kill").write_text("1")
            return not self._power.is_alive()
        if self._power:
            wait_for(is_off, f"{self.name} to go down")

    def close(self):
        if self._is_closed:
            return
        self._is_closed = True
        self.cut_power()
        call("ip", "link", "delete", self.name)
        call("umount", "--lazy", self.root, self.folder / "net")
        shutil.rmtree(self.folder)

    def _enter(self, script):
        return subprocess.run(["nsenter", "--all", f"--target={self._first_process()}", "sh", "-ec", script],
                              env={"PATH": PATH, "HOME": "/root"}, stdin=subprocess.DEVNULL, capture_output=True,
                              text=True, timeout=PATIENCE)

    def run(self, script):
        """Runs shell code inside as root, with no login. It must succeed. Returns its output, stripped."""
        return output_of(self._enter(script))

    def succeeds(self, script):
        return self._enter(script).returncode == 0

    def ssh(self, user, script, check=True):
        """The same in a real login. Without `check` it may fail, and its errors are returned too."""
        ran = subprocess.run(["ssh", "-F", "none", "-i", login_key(), "-o", "BatchMode=yes", "-o", "LogLevel=ERROR",
                              "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null",
                              f"{user}@{self.address}", script],
                             env={"PATH": PATH}, stdin=subprocess.DEVNULL, capture_output=True, text=True,
                             timeout=PATIENCE)
        return output_of(ran) if check else ran.stdout + ran.stderr

    def processes(self, pattern):
        """The process id and command line of each match."""
        return [line for line in self.run("ps -eww -o pid=,args=").splitlines() if pattern in line]

    def journal(self, options=""):
        return self.run(f"journalctl --no-pager --quiet {options}")


def output_of(ran):
    if ran.returncode != 0:
        raise AssertionError(f"{ran.args[-1]!r} ended with {ran.returncode}:\n{ran.stdout}{ran.stderr}")
    return ran.stdout.strip()
