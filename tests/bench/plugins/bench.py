"""Times the real AWS plugin against moto. Run it through tests/plugins/isolated."""
import argparse
import contextlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import fake_aws
from cyano import CASES, PYTHON, Cyano, source_of, wait_for, write_blueprint

CASE = CASES / "aws-network-and-instance/blueprint.yaml"
TYPES = CASES.parent / "conformance/real/imports/manager@cdd961d/types_1_4.yaml"
ALLOWED_MS = 100


@contextlib.contextmanager
def cgroup():
    """Counts the CPU time of every process that starts in it, also of those that nobody waits for."""
    hierarchy = subprocess.run(["findmnt", "--types=cgroup2", "--first-only", "--noheadings", "--output=TARGET"],
                               check=True, capture_output=True, text=True).stdout.strip()
    own = Path("/proc/self/cgroup").read_text().partition("0::")[2].strip()
    group = Path(tempfile.mkdtemp(prefix="cyanotype-bench-", dir=hierarchy + own))
    try:
        yield group
    finally:
        (group / "cgroup.kill").write_text("1")
        wait_until_empty(group)
        group.rmdir()


def wait_until_empty(group):
    wait_for(lambda: "populated 0" in (group / "cgroup.events").read_text(), "the run's processes to end")


def cpu_ms(cyano, operations):
    """Of an install that has so many operations, each of which makes a boto3 client and stores a property."""
    node = {"type": "cloudify.nodes.aws.ec2.Vpc",
            "properties": {"resource_config": {"CidrBlock": "192.0.2.0/24"},
                           "client_config": {"aws_access_key_id": "testing", "aws_secret_access_key": "testing",
                                             "region_name": fake_aws.REGION}},
            "capabilities": {"scalable": {"properties": {"default_instances": operations}}},
            "interfaces": {"cloudify.interfaces.lifecycle": {
                name: "" for name in ("create", "poststart")}}}
    with tempfile.TemporaryDirectory() as folder, cgroup() as group:
        cyano.run("install", write_blueprint(folder, {"vpc": node}, "aws"), "-d", "many",
                  preexec_fn=lambda: (group / "cgroup.procs").write_text(str(os.getpid())))
        wait_until_empty(group)
        used = int((group / "cpu.stat").read_text().split("usage_usec")[1].split()[0]) / 1000
    events = cyano.json("events", "list", "-d", "many")
    assert sum(event["event_type"] == "task_succeeded" for event in events) == operations
    cyano.run("deployments", "delete", "many", "--force")
    return used


def seconds(moto, install):
    moto.reset()
    before = moto.resources(["ec2"])
    start = time.perf_counter()
    install()
    taken = time.perf_counter() - start
    assert "instance" in dict(moto.resources(["ec2"]) - before)
    return taken


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--operations", type=int, default=40)
    options = parser.parse_args()

    with contextlib.closing(Cyano()) as cyano, fake_aws.moto() as moto:
        cyano.environment["AWS_ENDPOINT_URL"] = moto.url
        cyano.set_secrets(aws_secret="testing")
        cyano.add_plugin("aws")
        imports = {"resource:cloudify/types/types.yaml": str(TYPES),
                   "plugin:cloudify-aws-plugin": str(source_of("aws") / "plugin_1_4.yaml")}
        local_engine = [PYTHON, Path(__file__).with_name("local_engine.py"), CASE,
                        json.dumps({"secret_key": "testing"}), json.dumps(imports)]
        ours, theirs, each = [], [], []
        for _ in range(options.rounds + 1):
            theirs.append(seconds(moto, lambda: subprocess.run(local_engine, env=cyano.environment, check=True,
                                                               capture_output=True)))
            ours.append(seconds(moto, lambda: cyano.run("install", CASE, "-d", "case")))
            cyano.settle("case")
            cyano.run("deployments", "delete", "case", "--force")
            each.append((cpu_ms(cyano, options.operations + 1) - cpu_ms(cyano, 1)) / options.operations)

    # The first round fills the system's caches, and has moto load its own modules.
    ours, theirs, each = (statistics.median(figures[1:]) for figures in (ours, theirs, each))
    print(f"an operation after the first, with its own work: {each:.0f} ms of CPU, of {ALLOWED_MS} ms allowed")
    print(f"the AWS case: cyano install {ours:.2f} s; Cloudify's local engine {theirs:.2f} s")
    return 0 if each <= ALLOWED_MS and ours < theirs else 1


if __name__ == "__main__":
    sys.exit(main())
