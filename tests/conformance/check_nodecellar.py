#!/usr/bin/env python3
"""Checks the real nodecellar blueprint for CloudStack against the built-in definitions. It runs none of its scripts."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from compare_definitions import differences

INPUTS = {'image': 'debian', 'size': 'small', 'agent_user': 'debian', 'cloudstack_zone': 'north',
          'cloudstack_network_service_offering': 'isolated', 'management_network_resource_id': 'management'}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('shared', type=Path, help='the folder that holds conformance/')
    parser.add_argument('--cyano', required=True)
    options = parser.parse_args()
    real = options.shared.resolve() / 'conformance' / 'real'
    blueprint = real / 'blueprints' / 'nodecellar-example' / 'cloudstack-blueprint.yaml'
    public = {address: str(real / 'imports' / name)
              for address, name in json.loads((real / 'imports' / 'map-1_4.json').read_text()).items()}
    built_in = {address: path for address, path in public.items() if 'cloudstack' not in address}

    with tempfile.TemporaryDirectory() as home:
        Path(home, 'inputs.yaml').write_text(json.dumps(INPUTS))

        def cyano(imports: dict[str, str], command: str, *flags: str) -> Any:
            Path(home, 'map.json').write_text(json.dumps(imports))
            return json.loads(subprocess.run(
                [options.cyano, command, blueprint, '--offline', '--import-map', f'{home}/map.json',
                 '-i', f'{home}/inputs.yaml', *flags],
                env={**os.environ, 'CYANO_HOME': f'{home}/state'}, stdout=subprocess.PIPE, check=True).stdout)

        ours, theirs = (cyano(imports, 'plan', '--format', 'json') for imports in (built_in, public))
        tasks = cyano(built_in, 'install', '-d', 'nodecellar', '--dry-run', '--json')

    faults = list(differences(ours, theirs, 'plan'))
    for fault in faults:
        print(fault)
    print(f'{len(tasks)} operations rehearsed, {len(faults)} differences from the plan with the real plugin.yaml')
    return 1 if faults or not tasks else 0


if __name__ == '__main__':
    sys.exit(main())
