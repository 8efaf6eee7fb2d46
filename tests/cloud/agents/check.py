#!/usr/bin/env python3
"""Installs an application by `remote` and by `init_script` in the test cloud, heals each, and uninstalls it.

    tests/cloud/agents/check.py build/bin/cyano ../shared/testcloud/testcloud CLOUD_DIR

The cloud must be up, as root, and otherwise unused.
"""
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Callable

APPLICATION = b"sleep\x0086399"


def processes(text: bytes, where: str = "cmdline") -> int:
    def holds(file: Path) -> bool:
        try:
            return text in file.read_bytes()
        except OSError:
            return False
    return sum(holds(file) for file in Path("/proc").glob(f"[1-9]*/{where}"))


def expect(what: str, condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: {what}")
        time.sleep(0.2)
    print(f"ok: {what}", flush=True)


class Deployment:
    def __init__(self, cyano: str, scratch: Path, cloud: Any, method: str) -> None:
        self.cyano, self.method, self.home = cyano, method, scratch / method
        login = {name: value for name, value in cloud["demo"].items() if not name.endswith("_id")}
        self.environment = dict(os.environ, HOME=str(scratch), CYANO_HOME=str(self.home),
                                CYANO_SECRET_key=(scratch / "key").read_text())
        self.environment.pop("CYANO_AGENT_ADDRESS", None)
        self.inputs = scratch / f"{method}.json"
        self.inputs.write_text(json.dumps({
            "method": method,
            "public_key": (scratch / "key.pub").read_text().strip(),
            "client": dict(login, auth_url=cloud["auth_url"], region_name=cloud["region"]),
            "cloud": dict(cloud["ssh"], image=cloud["image_id"], flavor=cloud["flavor_id"],
                          network_name=cloud["external_network_name"], network_id=cloud["external_network_id"])}))

    def run(self, *arguments: str) -> str:
        ran = subprocess.run([self.cyano, *arguments, "--offline"], env=self.environment, capture_output=True,
                             text=True)
        if ran.returncode != 0:
            sys.exit(f"FAILED: cyano {' '.join(arguments)}\n{ran.stderr}")
        return ran.stdout

    def first(self, *arguments: str) -> Any:
        return json.loads(self.run(*arguments, "-d", "demo", "--json"))[0]

    def verify_running(self, when: str) -> str:
        agent, app = self.first("agents", "list"), self.first("node-instances", "list", "-n", "app")
        facts = app["runtime_properties"]
        expect(f"{self.method}: connected {when}",
               lambda: (agent["state"], agent["install_method"]) == ("connected", self.method))
        expect(f"{self.method}: one application runs on the server, after the user's own user data",
               lambda: (facts["user"], facts["greeting"], processes(APPLICATION)) == ("cloud", "from the user", 1))
        return str(facts["folder"])

    def check(self) -> None:
        self.run("install", str(Path(__file__).with_name("blueprint.yaml")), "-d", "demo", "-i", str(self.inputs))
        before = self.verify_running("once installed")
        host = self.first("node-instances", "list", "-n", "vm")["id"]
        self.run("executions", "start", "heal", "-d", "demo", "-p", f"node_instance_id={host}")
        after = self.verify_running("once healed")
        expect(f"{self.method}: healing installed it anew", lambda: after != before)
        self.run("uninstall", "demo")
        expect(f"{self.method}: no application, agent or listener is left",
               lambda: processes(APPLICATION) + processes(f".cyanotype/{host}".encode())
               + processes(f"CYANO_HOME={self.home}".encode(), "environ") == 0)


def main(cyano: str, testcloud: str, folder: str) -> int:
    cloud = json.loads(Path(folder, "env.json").read_text())
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", f"{scratch}/key"], check=True)
        for method in ("remote", "init_script"):
            Deployment(cyano, Path(scratch), cloud, method).check()
    return subprocess.run([testcloud, "leftovers", folder]).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
