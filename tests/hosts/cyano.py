"""Runs `cyano` beside the hosts, with a home of its own."""
import contextlib
import itertools
import json
import os
import re
import signal
import subprocess
import tempfile
from pathlib import Path

from host import PATH, PATIENCE, THIS_MACHINE, login_key, wait_for

ports = itertools.count(5671)


class Command:
    """A `cyano` that runs in the background."""

    def __init__(self, words, folder, environment):
        self._files = [tempfile.mkstemp(dir=folder) for _ in range(2)]
        self.process = subprocess.Popen([os.environ["CYANO"], *map(str, words)], cwd=folder, env=environment,
                                        stdin=subprocess.DEVNULL, stdout=self._files[0][0], stderr=self._files[1][0])
        for descriptor, _ in self._files:
            os.close(descriptor)

    @property
    def stdout(self):
        return Path(self._files[0][1]).read_text(errors="replace")

    @property
    def text(self):
        """All that it has printed so far."""
        return self.stdout + Path(self._files[1][1]).read_text(errors="replace")

    def wait_for(self, pattern):
        """Returns the match, once it has printed one."""
        def search():
            has_ended = self.process.poll() is not None
            match = re.search(pattern, self.text)
            assert match or not has_ended, f"cyano ended without printing {pattern!r}:\n{self.text}"
            return match
        return wait_for(search, repr(pattern))

    def finish(self, succeeds=True, seconds=PATIENCE):
        """Returns its text. `succeeds` may be None for either outcome."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(seconds)
        status = self.process.returncode
        assert status is not None, f"{self.process.args[1:]} did not end in {seconds} s:\n{self.text}"
        assert succeeds in (None, status == 0), f"{self.process.args[1:]} ended with {status}:\n{self.text}"
        return self.text


class Cyano:
    """Its one deployment is `d`, with the nodes `vm` and `app`. Commands start in `folder`, which is also HOME."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp())
        self.home = self.folder / "cyanotype"
        self.files = self.folder / "blueprint"
        self.files.mkdir()
        self.installer_said = ""
        self.port = next(ports)
        self.environment = {"PATH": PATH, "LANG": "C.UTF-8", "HOME": str(self.folder), "TMPDIR": "/run/tmp",
                            "CYANO_HOME": str(self.home), "CYANO_AGENT_ADDRESS": f"{THIS_MACHINE}:{self.port}"}
        self._commands = []

    def start(self, *words):
        self._commands.append(Command([*words, "--offline"], self.folder, self.environment))
        return self._commands[-1]

    def run(self, *words, succeeds=True):
        return self.start(*words).finish(succeeds)

    def json(self, *words):
        command = self.start(*words, "--json")
        command.finish()
        return json.loads(command.stdout)

    def agent(self):
        return self.json("agents", "list", "-d", "d")[0]

    def execute(self, operation, succeeds=True):
        return self.run("executions", "start", "execute_operation", "-d", "d",
                        "-p", f"operation=cloudify.interfaces.lifecycle.{operation}", "-p", "node_ids=[app]",
                        succeeds=succeeds)

    def write_blueprint(self, host, user, method="remote", config=None, **operations):
        """`config` adds to agent_config. An operation of `app` is shell code, or a dict that is taken as it is."""
        def operation(name, code):
            if isinstance(code, dict):
                return code
            (self.files / f"{name}.sh").write_text(code if code.startswith("#!") else f"#!/bin/sh\nset -e\n{code}\n")
            return f"{name}.sh"

        login = {"key": str(login_key())} if method == "remote" else {}
        vm = {"type": "cloudify.nodes.Compute", "properties": {
            "ip": host.address, "agent_config": {"install_method": method, "user": user, **login, **(config or {})}}}
        if method == "init_script":
            # It stands for the plugin that would hand this to a cloud.
            (self.files / "server.py").write_text(
                "from cloudify import ctx\n"
                f"with open('{self.folder}/user-data', 'w') as file:\n    file.write(ctx.agent.init_script())\n"
                "ctx.logger.info('Seeded')\n")
            vm["interfaces"] = {"cloudify.interfaces.lifecycle": {
                "create": {"implementation": "server.py", "executor": "central_deployment_agent"}}}
        app = {"type": "cloudify.nodes.SoftwareComponent",
               "relationships": [{"type": "cloudify.relationships.contained_in", "target": "vm"}],
               "interfaces": {"cloudify.interfaces.lifecycle": {
                   name: operation(name, code) for name, code in operations.items()}}}
        (self.files / "blueprint.yaml").write_text(json.dumps({
            "tosca_definitions_version": "cloudify_dsl_1_3", "imports": ["cloudify/types/types.yaml"],
            "node_templates": {"vm": vm, "app": app}}, indent=2))

    def start_install(self, host, user, method="remote", config=None, **operations):
        """Does the host's part too: `provided` is run in a login of `user`, and `init_script` boots the host."""
        self.write_blueprint(host, user, method, config, **operations)
        command = self.start("install", "blueprint/blueprint.yaml", "-d", "d")
        if method == "provided":
            self.installer_said = host.ssh(user, command.wait_for(r"curl .*\| sh")[0], check=False)
        elif method == "init_script":
            command.wait_for("Seeded")
            host.seed((self.folder / "user-data").read_text())
            host.boot()
        return command

    def install(self, host, user, method="remote", config=None, succeeds=True, **operations):
        return self.start_install(host, user, method, config, **operations).finish(succeeds)

    def uninstall(self, succeeds=True):
        return self.run("uninstall", "d", succeeds=succeeds)

    def processes(self, word=""):
        """The ids of this home's runners, listener and commands, or of those with `word` in their command line."""
        found = []
        for entry in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if (f"CYANO_HOME={self.home}\0".encode() in (entry / "environ").read_bytes()
                        and word.encode() in (entry / "cmdline").read_bytes()):
                    found.append(int(entry.name))
        return found

    def close(self):
        for process in self.processes():
            with contextlib.suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)
        for command in self._commands:
            command.process.wait()
