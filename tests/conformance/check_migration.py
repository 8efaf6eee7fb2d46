#!/usr/bin/python3
"""Migrates the conformance suite's valid blueprints to dell_1_1 and back. Each must then have the plan that it had, but
for the parts that `cyano migrate` said beforehand would change. No comment may be lost."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zlib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, Iterator

Json = Any
SAMPLE = 4


def differences(before: Json, after: Json, path: list[Json]) -> Iterator[list[Json]]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before.keys() | after.keys():
            yield from differences(before.get(key, ...), after.get(key, ...), path + [key])
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, pair in enumerate(zip(before, after)):
            yield from differences(*pair, path + [index])
    elif before != after:
        yield path


def overlap(first: list[Json], second: list[Json]) -> bool:
    return all(str(a).replace('dell.', 'cloudify.') == str(b).replace('dell.', 'cloudify.')
               for a, b in zip(first, second))


class Trial:
    """One case, in a folder of its own."""

    def __init__(self, cyano: str, real: Path, case: Json, folder: Path) -> None:
        self.cyano = cyano
        self.folder = folder
        self.main = folder / case['main']
        self.map = folder / 'import-map.json'
        if 'files' in case:
            for name, text in case['files'].items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(text.encode())
            self.addresses = {key: str(folder / name) for key, name in (case.get('import_map') or {}).items()}
        else:
            source = Path(*Path(case['main']).parts[:2])
            shutil.copytree(real / source, folder / source)
            written = real / case['import_map']
            self.addresses = {key: str(written.parent / name) for key, name in json.loads(written.read_text()).items()}
            self.map_new_addresses()
        self.map.write_text(json.dumps(self.addresses))

    def map_new_addresses(self) -> None:
        """The case's own copies of the base types and plugins also answer the addresses that a migration writes.
        Otherwise the built-in definitions would take their place, and change nearly every plan."""
        for address in re.findall(r'^ *- +(.+?) *$', self.main.read_text(), re.M):
            if address not in self.addresses:
                continue
            if plugin := re.search(r'(fabric|openstack|cloudstack|terraform|utilities)-plugin(?!.*compat)', address):
                names = [f'plugin:{plugin[1]}-plugin', f'plugin:cloudify-{plugin[1]}-plugin']
            else:
                names = ['dell/types/types.yaml', 'cloudify/types/types.yaml'] if '/types' in address else []
            self.addresses |= dict.fromkeys(names, self.addresses[address])

    def run(self, verb: str, *options: str) -> Json:
        ran = subprocess.run([self.cyano, verb, str(self.main), '--offline', '--import-map', str(self.map), *options],
                             env={'HOME': str(self.folder), 'TZ': 'UTC', 'LC_ALL': 'C.UTF-8'}, text=True,
                             stdin=subprocess.DEVNULL, capture_output=True)
        assert ran.returncode in (0, 1) and ran.stdout, f'{verb} gave {ran.returncode}: {ran.stderr}'
        return json.loads(ran.stdout)

    def migrate(self, target: str) -> list[Json]:
        result = self.run('migrate', '--to', target, '--force', '--json')
        assert result['written'], f'Nothing was written for {target}.'
        removed, added = (Counter(re.findall(rf'^\{sign}.*?(?:\s|^.)(#.*)', result['diff'], re.M)) for sign in '-+')
        assert not removed - added, f'Comments were lost: {removed - added}'
        return list(result['leftovers'])

    def outcome(self) -> str:
        before = self.run('plan', '--format', 'json')
        said = self.migrate('dell_1_1') + self.migrate(before['dsl_version'])
        after = self.run('plan', '--format', 'json')
        if after == before:
            return 'kept its plan'
        if any(each['kind'] == 'error' for each in said):
            return 'foretold an error'
        assert 'diagnostics' not in after, f"Nothing foretold {after['diagnostics']}"
        foretold = [path for each in said for path in each['plan_paths']]
        for path in differences(before, after, []):
            assert any(overlap(path, other) for other in foretold), f'Nothing foretold the change of {path}.'
        return 'foretold each change'


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('shared', type=Path)
    parser.add_argument('--cyano', default='build/bin/cyano')
    parser.add_argument('--all', action='store_true', help=f'not only one blueprint in {SAMPLE}')
    parser.add_argument('--only', metavar='PATTERN', help='the cases with such an id, each with its outcome')
    options = parser.parse_args()
    root = options.shared.resolve() / 'conformance'
    lists = sorted([*root.glob('spec/*.jsonl'), *root.glob('real/expected/*.jsonl')])
    cases = [case for path in lists for case in map(json.loads, path.read_text().split('\n')[:-1]) if case['valid']]
    if options.only:
        cases = [case for case in cases if fnmatch(case['id'], options.only)]
    elif not options.all:
        cases = [case for case in cases if zlib.crc32(case['id'].encode()) % SAMPLE == 0]

    def check(case: Json) -> str:
        with tempfile.TemporaryDirectory() as folder:
            try:
                outcome = Trial(os.path.abspath(options.cyano), root / 'real', case, Path(folder)).outcome()
            except AssertionError as error:
                print(f"FAILED {case['id']}: {error}", flush=True)
                return 'failed'
        if options.only:
            print(f"{case['id']}: {outcome}", flush=True)
        return outcome

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = Counter(pool.map(check, cases))
    print(', '.join(f'{count} {outcome}' for outcome, count in outcomes.most_common()))
    return int(not cases or outcomes['failed'] > 0)


if __name__ == '__main__':
    sys.exit(main())
