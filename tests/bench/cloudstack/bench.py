#!/usr/bin/env python3
"""Times installs against the fake CloudStack, whose jobs then take 1 s each.

    tests/bench/cloudstack/bench.py build/bin/cyano

Each line ends with its target; the exit status is 1 if one is missed.
"""
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TESTS = Path(__file__).resolve().parents[2]
TARGET = 1.25

FARM = """
tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml, 'plugin:cloudify-cloudstack-plugin']
node_templates:
  net:
    type: cloudify.cloudstack.nodes.Network
    properties:
      network: {zone: north, service_offering: DefaultIsolatedNetworkOfferingWithSourceNatService}
      firewall: [{type: egress, ports: [22, 25, 53, 80, 443]}]
  vm:
    type: cloudify.cloudstack.nodes.VirtualMachine
    properties: {server: {image_id: Debian 12, size: Small Instance}, agent_config: {install_method: none}}
    relationships: [{type: cloudify.cloudstack.virtual_machine_connected_to_network, target: net}]
  disk:
    type: cloudify.cloudstack.nodes.Volume
    properties: {volume: {size: 5}}
    relationships: [{type: cloudify.cloudstack.volume_connected_to_vm, target: vm}]
groups:
  pair: {members: [vm, disk]}
policies:
  size: {type: cloudify.policies.scaling, properties: {default_instances: 25}, targets: [pair]}
"""

# Each with its longest chain of jobs.
STACKS = [
    ("every type", (TESTS / "cli/cloudstack/everything.yaml").read_text(encoding="utf-8"),
     ["VPC", "ACL", "ACL rule", "deploy", "start", "port map"]),
    ("25 machines with volumes", FARM, ["egress rule", "deploy", "start", "volume", "attach"]),
]


def install(cyano: str, blueprint: str) -> tuple[float, list[str]]:
    """Gives the seconds that it took, and the commands that it sent."""
    with tempfile.TemporaryDirectory() as home, subprocess.Popen(
            [sys.executable, "-B", TESTS / "fixtures/cloudstack/server.py"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        Path(home, "cloudstack_config.json").write_text(server.stdout.readline())
        Path(home, "blueprint.yaml").write_text(blueprint, encoding="utf-8")
        print(json.dumps({"set": {"job_seconds": 1}}), file=server.stdin, flush=True)
        server.stdout.readline()
        started = time.monotonic()
        ran = subprocess.run([cyano, "install", f"{home}/blueprint.yaml", "-d", "bench", "--offline"], text=True,
                             env={"PATH": os.environ["PATH"], "HOME": home, "LANG": "C.UTF-8"}, capture_output=True)
        seconds = time.monotonic() - started
        if ran.returncode:
            sys.exit(ran.stderr[-2000:])
        return seconds, json.loads(server.communicate("{}\n")[0])["calls"]


def main() -> int:
    missed = False
    for name, blueprint, chain in STACKS:
        seconds, calls = install(sys.argv[1], blueprint)
        ratio = seconds / len(chain)
        print(f"{name}: {seconds:.2f} s and {len(calls)} requests, "
              f"{ratio:.2f} times its chain of {len(chain)} jobs (target {TARGET})")
        missed |= ratio > TARGET
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
