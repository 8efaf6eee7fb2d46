#!/usr/bin/env python3
"""Times the engine against a shell loop that runs the same scripts.

    tests/bench/engine/bench.py build/bin/cyano ../shared/engine-cases [NAME]...

The names are wide, tiers, chain, large, ctx, writes, update and components.
Each line ends with its target; the exit status is 1 if one is missed.
"""
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

CTX_CALLS = 2000
WRITES = 3000
WRITERS = {
    "step.sh": "#!/bin/bash -e\nfor ((i = 0; i < WRITES; i++)); do\n"
               '    ctx instance runtime-properties "key$((i % KEYS))" "value $i"\ndone\n',
    "step.py": "from cloudify import ctx\nfor i in range(WRITES):\n"
               "    ctx.instance.runtime_properties[f'key{i % KEYS}'] = f'value {i}'\n",
}
WRITER = """tosca_definitions_version: cloudify_dsl_1_3
imports: [cloudify/types/types.yaml]
node_templates:
  unit:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: SCRIPT}}
"""
CHILDREN = 50
UNITS = """tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml]
node_types:
  Unit:
    derived_from: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: step.sh, configure: step.sh, start: step.sh}}
node_templates:
"""
COMPONENT = ("{type: cloudify.nodes.Component, properties: {resource_config: "
             "{blueprint: {blueprint_archive: child}, deployment: {}}}}")


class Install(NamedTuple):
    seconds: float
    megabytes: float


def peak_megabytes(pid: int) -> float:
    """Of a command and the runner that it has started."""
    try:
        children = [child for task in Path(f"/proc/{pid}/task").iterdir()
                    for child in (task / "children").read_text().split()]
        return sum(int(Path(f"/proc/{each}/status").read_text().partition("VmHWM:")[2].split()[0])
                   for each in [str(pid), *children]) / 1024
    except (OSError, IndexError):
        return 0


class Bench:
    def __init__(self, cyano: str, cases: str, scratch: Path) -> None:
        self.cyano, self.cases, self.scratch = cyano, cases, scratch
        self.trace = scratch / "trace"
        self.environment = dict(os.environ, TRACE_FILE=str(self.trace))
        self.missed = False

    def generate(self, instances: int, *options: str) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        subprocess.run([f"{self.cases}/generate", folder, "--instances", str(instances), *options], check=True)
        return folder

    def seconds(self, *command: str) -> float:
        started = time.monotonic()
        subprocess.run(command, env=self.environment, check=True)
        return time.monotonic() - started

    def install(self, folder: Path, instances: int) -> Install:
        self.trace.write_text("")
        environment = dict(self.environment, CYANO_HOME=tempfile.mkdtemp(dir=self.scratch))
        started, peak = time.monotonic(), 0.0
        process = subprocess.Popen([self.cyano, "install", folder / "blueprint.yaml", "-d", "bench", "--offline"],
                                   env=environment, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            peak = max(peak, peak_megabytes(process.pid))
            time.sleep(0.02)
        if process.returncode != 0 or len(self.trace.read_text().split()) != 3 * instances:
            sys.exit(f"The install of {folder} went wrong.")
        return Install(time.monotonic() - started, peak)

    def report(self, text: str, figure: float, target: float, unit: str = " times") -> None:
        self.missed |= figure > target
        print(f"{text}: {figure:.2f}{unit} (at most {target:g})", flush=True)

    def shape(self, shape: str) -> None:
        folder = self.generate(1000, "--shape", shape)
        floor = self.seconds(str(folder / "floor.sh"))
        ours = self.install(folder, 1000).seconds
        self.report(f"{shape}, 1,000 instances: {ours:.2f} s, shell loop {floor:.2f} s", ours / floor,
                    3 if shape == "chain" else 1.5)

    def large(self) -> None:
        small, large = (self.install(self.generate(count), count) for count in (1000, 10000))
        self.report(f"wide, 10,000 instances: {large.seconds:.2f} s, 1,000 in {small.seconds:.2f} s",
                    large.seconds / small.seconds, 12)
        self.report("wide, 10,000 instances: runner and command together", large.megabytes, 500, " MB")

    def ctx(self) -> None:
        calling, idle = (self.install(self.generate(1, "--ctx-calls", str(calls)), 1).seconds
                         for calls in (CTX_CALLS, 0))
        call = (calling - idle) / (3 * CTX_CALLS)
        loop = f"for ((i = 0; i < {CTX_CALLS}; i++)); do /bin/true > /dev/null || exit; done"
        true = self.seconds("bash", "-c", loop) / CTX_CALLS
        self.report(f"one ctx call: {call * 1000:.2f} ms, /bin/true {true * 1000:.2f} ms", call / true, 5)

    def writes(self) -> None:
        def seconds(name: str, keys: int) -> float:
            folder = Path(tempfile.mkdtemp(dir=self.scratch))
            (folder / "blueprint.yaml").write_text(WRITER.replace("SCRIPT", name))
            (folder / name).write_text(WRITERS[name].replace("WRITES", str(WRITES)).replace("KEYS", str(keys)))
            return self.install(folder, 0).seconds

        for name in WRITERS:
            many, few = seconds(name, WRITES), seconds(name, 10)
            self.report(f"3,000 writes from {name}: {many:.2f} s to 3,000 keys, {few:.2f} s to 10", many / few, 2)

    def update(self) -> None:
        folder = self.generate(1000, "--shape", "chain")
        blueprint = folder / "blueprint.yaml"
        environment = dict(self.environment, CYANO_HOME=tempfile.mkdtemp(dir=self.scratch))

        def seconds(*words: str) -> float:
            started = time.monotonic()
            subprocess.run([self.cyano, *words, "--offline"], env=environment, check=True, stdin=subprocess.DEVNULL,
                           stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            return time.monotonic() - started

        seconds("install", str(blueprint), "-d", "bench")
        blueprint.write_text(blueprint.read_text() + "  added:\n    type: Unit\n")
        self.trace.write_text("")
        validate = min(seconds("validate", str(blueprint)) for _ in range(3))
        preview = min(seconds("deployments", "update", "bench", "--preview") for _ in range(3))
        applied = seconds("deployments", "update", "bench")
        if len(self.trace.read_text().split()) != 3:
            sys.exit("The update did not install just the added node.")
        self.report(f"preview, 1,000 nodes: {preview:.2f} s, validate {validate:.2f} s", preview / validate, 4)
        self.report(f"adding one node to 1,000: {applied:.2f} s, more than the preview by", applied - preview, 1, " s")

    def components(self) -> None:
        def write(folder: Path, count: int, node: str) -> Path:
            folder.mkdir()
            (folder / "step.sh").write_text('#!/bin/bash\necho step >> "$TRACE_FILE"\n')
            (folder / "blueprint.yaml").write_text(UNITS + "".join(f"  unit{n}: {node}\n" for n in range(count)))
            return folder

        flat = write(self.scratch / "flat", CHILDREN, "{type: Unit}")
        parent = write(self.scratch / "parent", CHILDREN, COMPONENT)
        write(parent / "child", 1, "{type: Unit}")
        alone, nested = (self.install(folder, CHILDREN).seconds for folder in (flat, parent))
        self.report(f"{CHILDREN} nodes in one blueprint: {alone:.2f} s; as {CHILDREN} children", nested,
                    round(2 * alone + 3, 2), " s")


def main(cyano: str, cases: str, *chosen: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(cyano, cases, Path(scratch))
        for name in chosen or ("wide", "tiers", "chain", "large", "ctx", "writes", "update", "components"):
            if name in ("large", "ctx", "writes", "update", "components"):
                getattr(bench, name)()
            else:
                bench.shape(name)
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
