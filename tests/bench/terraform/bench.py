#!/usr/bin/env python3
"""Times an install against the same tofu commands run by hand. Run it through tests/terraform/with-tools."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MODULE = '''
resource "local_file" "note" {
  count    = %d
  filename = "note${count.index}"
  content  = "text"
}
output "id" { value = local_file.note[0].id }
'''
BLUEPRINT = '''
tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml, 'plugin:cloudify-terraform-plugin']
node_templates:
  infra:
    type: cloudify.nodes.terraform.Module
    properties: {resource_config: {source: {location: module}}}
'''
BY_HAND = [['tofu', 'init', '-input=false'], ['tofu', 'plan', '-out=plan'], ['tofu', 'show', '-json', 'plan'],
           ['tofu', 'apply', 'plan']]


def timed(commands: list[list[str]], folder: Path, environment: dict[str, str]) -> float:
    start = time.perf_counter()
    for command in commands:
        subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    return (time.perf_counter() - start) * 1000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('cyano', type=Path)
    parser.add_argument('--rounds', type=int, default=9)
    parser.add_argument('--resources', type=int, default=10)
    options = parser.parse_args()

    ours: list[float] = []
    by_hand: list[float] = []
    with tempfile.TemporaryDirectory() as scratch:
        cache = Path(scratch, 'cache')
        cache.mkdir()
        environment = os.environ | {'CYANO_HOME': f'{scratch}/home', 'TF_PLUGIN_CACHE_DIR': str(cache),
                                    'TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE': 'true'}
        for number in range(options.rounds + 1):
            folder = Path(scratch, str(number))
            (folder / 'module').mkdir(parents=True)
            (folder / 'module' / 'main.tf').write_text(MODULE % options.resources)
            (folder / 'blueprint.yaml').write_text(BLUEPRINT)
            install = [str(options.cyano.resolve()), 'install', 'blueprint.yaml', '-d', f'd{number}', '--offline']
            ours.append(timed([install], folder, environment))
            by_hand.append(timed(BY_HAND, folder / 'module', environment))

    # The first round fills the cache.
    extra = statistics.median(a - b for a, b in zip(ours[1:], by_hand[1:]))
    base = statistics.median(by_hand[1:])
    allowed = max(200, base * 0.05)
    print(f'by hand {base:.0f} ms; cyano install {extra:+.0f} ms, of {allowed:.0f} ms allowed')
    return 0 if extra <= allowed else 1


if __name__ == '__main__':
    sys.exit(main())
