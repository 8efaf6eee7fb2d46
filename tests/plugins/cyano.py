"""Runs `cyano` with a home of its own, to which real plugins are added."""
import json
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT.parent / "shared/python-plugins"
EXAMPLES = ROOT / "resources/examples"
PUBLIC_EXAMPLES = Path(os.environ["CYANO_PLUGIN_SOURCES"], "blueprint-examples")
PYTHON = Path(os.environ["CYANO_PLUGIN_PYTHON"])
PATIENCE = 600
# With the defaults, an operation that cannot succeed would take a quarter of an hour to fail.
FEW_RETRIES = ("--task-retries", 8, "--task-retry-interval", 1)


def source_of(plugin):
    return Path(os.environ["CYANO_PLUGIN_SOURCES"], f"cloudify-{plugin}-plugin")


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.2)
    return found


class Cyano:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp())
        self.home = self.folder / "home"
        self.temporary = self.folder / "tmp"
        self.temporary.mkdir()
        # What a plugin starts must get no help from the suite's own modules.
        self.environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        self.environment |= {"CYANO_HOME": str(self.home), "TMPDIR": str(self.temporary)}

    def start(self, *words, **options):
        return subprocess.Popen([os.environ["CYANO"], *map(str, words), "--offline"], cwd=self.folder,
                                env=self.environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                stderr=subprocess.PIPE, text=True, errors="replace", **options)

    def run(self, *words, succeeds=True, **options):
        """Returns its standard output and error. `succeeds` may be None for either outcome."""
        process = self.start(*words, **options)
        out, err = process.communicate(timeout=PATIENCE)
        assert succeeds in (None, process.returncode == 0), \
            f"{process.args[1:]} ended with {process.returncode}:\n{out}{err[-5000:]}"
        return out, err

    def json(self, *words, succeeds=True):
        out, err = self.run(*words, "--json", succeeds=succeeds)
        assert out, f"{words} printed no JSON:\n{err}"
        return json.loads(out)

    def add_plugin(self, plugin):
        """Returns all that the command printed."""
        return "".join(self.run("plugins", "add", source_of(plugin), "--python", PYTHON))

    def set_secrets(self, **values):
        self.environment |= {f"CYANO_SECRET_{name}": value for name, value in values.items()}

    def install(self, blueprint, deployment, **inputs):
        self.run("install", blueprint, "-d", deployment, "-i", json.dumps(inputs), *FEW_RETRIES)
        self.settle(deployment)

    def settle(self, deployment):
        """Waits for any run that a plugin has queued. All must have succeeded."""
        def executions():
            return self.json("executions", "list", "-d", deployment)
        wait_for(lambda: all(each["status"] not in ("pending", "queued", "started") for each in executions()),
                 "the queued runs")
        failed = [each for each in executions() if each["status"] != "terminated"]
        assert not failed, failed

    def read_secret(self, name):
        """No command prints a secret, so a script writes it to a file."""
        with tempfile.TemporaryDirectory() as scratch:
            folder, copy = Path(scratch, "blueprint"), Path(scratch, "value")
            folder.mkdir()
            (folder / "copy.sh").write_text(f'#!/bin/sh\nprintf %s "$value" >{copy}\n')
            create = {"implementation": "copy.sh", "executor": "central_deployment_agent",
                      "inputs": {"value": {"get_secret": name}}}
            write_blueprint(folder, {"reader": {"type": "cloudify.nodes.Root",
                                                "interfaces": {"cloudify.interfaces.lifecycle": {"create": create}}}})
            self.run("install", folder / "blueprint.yaml", "-d", "reader")
            self.run("uninstall", "reader")
            return copy.read_text()

    def kept_secrets(self):
        return sorted(each["key"] for each in self.json("secrets", "list") if each["source"] == "keychain")

    def files_holding(self, secret):
        """Among all that is stored or left behind, those with the middle of any long line of the secret."""
        parts = [line[4:-4].encode() for line in secret.splitlines() if len(line) > 20 and "-----" not in line]
        assert parts
        return [str(path) for top in (self.home, self.temporary) for path in top.rglob("*")
                if path.is_file() and any(map(path.read_bytes().__contains__, parts))]

    def close(self):
        shutil.rmtree(self.folder)


def write_blueprint(folder, nodes, *plugins):
    path = Path(folder, "blueprint.yaml")
    path.write_text(json.dumps({
        "tosca_definitions_version": "cloudify_dsl_1_4",
        "imports": ["cloudify/types/types.yaml", *(f"plugin:cloudify-{plugin}-plugin" for plugin in plugins)],
        "node_templates": nodes}, indent=2))
    return path
