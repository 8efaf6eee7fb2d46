"""Agents and Fabric log in as the user's own ssh would, and heed the user's known_hosts."""
import json
import os
import shutil
import subprocess

from case import HostTest
from host import call, login_key, wait_for


def keygen(*words):
    subprocess.run(["ssh-keygen", *words], check=True, capture_output=True)


class LoginsTest(HostTest):
    def setUp(self):
        super().setUp()
        self.ssh = self.cyano.folder / ".ssh"
        self.ssh.mkdir()

    def make_key(self, name):
        keygen("-t", "ed25519", "-N", "", "-f", self.ssh / name)
        return (self.ssh / f"{name}.pub").read_text()

    def start_agent(self, *keys):
        socket = self.cyano.environment["SSH_AUTH_SOCK"] = str(self.cyano.folder / "agent")
        agent = subprocess.Popen(["ssh-agent", "-D", "-a", socket], stdout=subprocess.DEVNULL)
        self.addCleanup(agent.wait)
        self.addCleanup(agent.kill)
        wait_for(lambda: os.path.exists(socket), "ssh-agent")
        call("env", f"SSH_AUTH_SOCK={socket}", "ssh-add", "-q", *keys)

    def host_with(self, settings):
        host = self.new_host()
        host.write("/etc/ssh/sshd_config.d/test.conf", settings)
        return host

    def install(self, address, config, method, succeeds):
        """With no agent, the one command goes over Fabric."""
        (self.cyano.files / "who.sh").write_text('echo "in as $(id -un)"')
        create = "who.sh" if method == "remote" else {"implementation": "fabric.fabric_plugin.tasks.run_script",
                                                      "inputs": {"script_path": "who.sh"}}
        (self.cyano.files / "blueprint.yaml").write_text(json.dumps({
            "tosca_definitions_version": "cloudify_dsl_1_3",
            "imports": ["cloudify/types/types.yaml", "plugin:cloudify-fabric-plugin"],
            "node_templates": {
                "vm": {"type": "cloudify.nodes.Compute",
                       "properties": {"ip": address, "agent_config": {"install_method": method, **config}}},
                "app": {"type": "cloudify.nodes.Root",
                        "relationships": [{"type": "cloudify.relationships.contained_in", "target": "vm"}],
                        "interfaces": {"cloudify.interfaces.lifecycle": {"create": create}}}}}))
        text = self.cyano.run("install", "blueprint/blueprint.yaml", "-d", "d", "--task-retries", "0",
                              succeeds=succeeds)
        self.cyano.uninstall()
        return text

    def check(self, address, config, words, succeeds=True):
        for method in ("remote", "none"):
            self.assertIn(words, self.install(address, config, method, succeeds))

    def test_alias_behind_two_jump_hosts(self):
        outer, inner = self.shared_host(), self.shared_host(polkit=False)
        host = self.host_with(f"Port 22\nPort 2222\nAllowUsers *@{inner.address}\n")
        user = host.add_user()
        host.boot()
        (self.ssh / "config").write_text(
            f"IdentityFile {login_key()}\nHost db\n HostName {host.address}\n User {user}\n Port 2222\n"
            f" ProxyJump {outer.add_user()}@{outer.address},inner\n"
            f"Host inner\n HostName {inner.address}\n User {inner.add_user()}\n")
        self.check("db", {}, f"in as {user}")

    def test_default_key_and_proxy_command(self):
        host = self.shared_host()
        user = host.add_user()
        shutil.copy(login_key(), self.ssh / "id_ed25519")
        self.check(host.address, {"user": user}, f"in as {user}")
        proxy = self.shared_host(polkit=False)
        guest = proxy.add_user()
        (self.ssh / "config").write_text(
            f"ProxyCommand ssh -F none -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -i {login_key()} "
            f"-W %h:%p {guest}@{proxy.address}\n")
        self.check(host.address, {"user": user}, f"in as {user}")
        self.assertIn(f"Accepted publickey for {guest}", proxy.journal("-u ssh"))

    def test_certificates_of_user_and_host(self):
        host = self.host_with("TrustedUserCAKeys /etc/ssh/authority\n"
                              "HostCertificate /etc/ssh/ssh_host_ed25519_key-cert.pub\n")
        user = host.add_user()
        authority = self.make_key("authority")
        host.write("/etc/ssh/authority", authority)
        self.make_key("id_ed25519")
        sign = ("-s", self.ssh / "authority", "-I", "test", "-n")
        keygen(*sign, user, self.ssh / "id_ed25519.pub")
        keygen(*sign, host.address, "-h", host.path("/etc/ssh/ssh_host_ed25519_key.pub"))
        host.boot()
        (self.ssh / "known_hosts").write_text("@cert-authority * " + authority)
        self.check(host.address, {"user": user}, f"in as {user}")
        (self.ssh / "known_hosts").write_text("@cert-authority * " + self.make_key("another"))
        self.check(host.address, {"user": user}, "no valid certificate", succeeds=False)

    def test_encrypted_key_in_a_crowded_agent(self):
        host = self.shared_host()
        user = host.add_user()
        for number in range(6):
            self.make_key(f"other{number}")
        key = shutil.copy(login_key(), self.ssh / "locked")
        self.start_agent(*self.ssh.glob("other?"), key)
        keygen("-p", "-N", "open sesame", "-f", key)
        self.check(host.address, {"user": user}, "MaxAuthTries", succeeds=False)
        self.check(host.address, {"user": user, "key": str(key)}, f"in as {user}")

    def test_key_and_then_password(self):
        host = self.host_with("AuthenticationMethods publickey,password publickey,keyboard-interactive\n"
                              "KbdInteractiveAuthentication yes\nMatch User *1\n"
                              "AuthenticationMethods publickey,password\nMatch User *2\n"
                              "AuthenticationMethods publickey,keyboard-interactive\n")
        users = host.add_user(), host.add_user()
        host.boot()
        for user in users:
            host.run(f"echo {user}:made-up-word | chpasswd")
            config = {"user": user, "key": str(login_key())}
            self.check(host.address, config, "wants a password as well", succeeds=False)
            self.check(host.address, {**config, "password": "made-up-word"}, f"in as {user}")

    def test_known_hosts_is_heeded_and_never_written(self):
        host = self.shared_host()
        config = {"user": host.add_user(), "key": str(login_key())}
        known = self.ssh / "known_hosts"
        known.write_text(f"{host.address} {self.make_key('impostor')}")
        keygen("-H", "-f", known)
        before = known.read_text()
        self.check(host.address, config, f"ssh-keygen -f '{known}' -R '{host.address}'", succeeds=False)
        self.assertEqual(known.read_text(), before)
        self.assertNotIn(config["user"], host.journal("-u ssh"))

        keygen("-f", known, "-R", host.address)
        self.check(host.address, config, f"in as {config['user']}")
        self.assertEqual(known.read_text(), "")
