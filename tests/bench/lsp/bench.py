#!/usr/bin/python3
"""Time `cyano lsp` from a change to its diagnostics, on a blueprint of 44 nodes with the real AWS plugin."""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable

sys.path.append(str(Path(__file__).resolve().parents[2] / 'editors'))
from client import Client, environment_in  # noqa: E402

TARGET_MS = 50


def measure(name: str, work: Callable[[int], object], runs: int) -> float:
    times = []
    for run in range(runs):
        start = time.perf_counter()
        work(run)
        times.append((time.perf_counter() - start) * 1000)
    print(f'{name:<30} median {statistics.median(times):6.1f} ms, worst {max(times):6.1f} ms')
    return statistics.median(times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('cyano')
    parser.add_argument('shared', type=Path)
    options = parser.parse_args()
    real = options.shared.resolve() / 'conformance/real'
    path = real / 'blueprints/aws-plugin/examples/ec2-vpc-feature-demo/blueprint.yaml'
    text = path.read_text()
    with tempfile.TemporaryDirectory() as home:
        client = Client([options.cyano, 'lsp', '--offline', '--import-map', str(real / 'imports/map-1_5.json')],
                        environment_in(Path(home)))
        client.request('initialize')

        def errors_of(version: int) -> list[str]:
            while client.read().get('params', {}).get('version') != version:
                pass
            return [each['code'] for each in client.diagnostics[path.as_uri()] if each['severity'] == 1]

        def open_file(_: int) -> None:
            client.open(path)
            assert errors_of(0) == []

        def mistype(run: int) -> None:
            assert errors_of(client.change(path, text.replace('target: ', f'target: x{run}', 1))) == ['unknown-node']

        measure('opening, to diagnostics', open_file, 1)
        change = measure('a change, to diagnostics', mistype, 51)
        errors_of(client.change(path, text))
        measure('completing', lambda _: client.ask('completion', path, 'type: cloudify.nodes.|')['result'][0], 21)
        measure('renaming a node', lambda _: client.ask('rename', path, 'target: |', newName='new')['result'], 21)
        client.close()
    print(f'The target for a change is {TARGET_MS} ms.')
    return int(change > TARGET_MS)


if __name__ == '__main__':
    sys.exit(main())
