#!/usr/bin/env python3
"""Checks that the built-in definitions mean what Cloudify's files mean, and say it in other words."""

import argparse
import re
import sys
from pathlib import Path
from typing import Any, Iterator

import yaml

DEFINITIONS = Path(__file__).resolve().parents[2] / 'resources' / 'definitions'
PUBLIC_FILES = {
    'cloudify/types.yaml': 'manager@cdd961d/types.yaml',
    'openstack/plugin.yaml': 'openstack-plugin@f929921/plugin.yaml',
    'openstack/compat.yaml': 'openstack-plugin@b6069ea/compat.yaml',
    'fabric/plugin.yaml': 'fabric-plugin@9617d6e/plugin.yaml',
    'utilities/plugin.yaml': 'utilities-plugin@d4945c5/plugin.yaml',
    'terraform/plugin.yaml': 'terraform-plugin@71d2ced/plugin.yaml',
    'cloudstack/plugin.yaml': 'cloudstack-plugin@1.3.1/plugin.yaml',
}
# Of these, only what is built in is compared.
PARTIAL = {'utilities/plugin.yaml'}
# A description that shares this many words in a row with a public text counts as copied.
COPIED_RUN = 6


def is_description(key: str, value: Any) -> bool:
    """A property can be called `description` too; its value is then a mapping."""
    return key == 'description' and isinstance(value, str)


def meaning(data: Any, path: tuple[str, ...] = ()) -> Any:
    """The data without its descriptions, and with one spelling for each way to write an operation."""
    is_operation = len(path) == 5 and path[2].endswith('interfaces')
    if is_operation and isinstance(data, str):
        return {'implementation': data}
    if not isinstance(data, dict) or 'default' in path[2:]:
        return data
    return {
        key: meaning(value, path + (key,)) for key, value in data.items()
        if not is_description(key, value)
        and not (is_operation and key == 'inputs' and not value)
        and key not in ('tosca_definitions_version', 'dsl_definitions')
    }


def differences(ours: Any, theirs: Any, path: str) -> Iterator[str]:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for key in sorted(ours.keys() | theirs.keys()):
            if key in ours and key in theirs:
                yield from differences(ours[key], theirs[key], f'{path}/{key}')
            else:
                yield f'{path}/{key}: {"extra" if key in ours else "missing"}'
    elif ours != theirs or type(ours) is not type(theirs):
        yield f'{path}: {ours!r}, but should be {theirs!r}'


def descriptions(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from [value] if is_description(key, value) else descriptions(value)


def words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r'\w+(?:[.-]\w+)*', text.lower()))


def runs(text: str) -> set[tuple[str, ...]]:
    all_words = words(text)
    return {all_words[i:i + COPIED_RUN] for i in range(len(all_words) - COPIED_RUN + 1)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('shared', type=Path, help='the folder that holds conformance/ and reference/')
    shared = parser.parse_args().shared
    manual_runs = runs((shared / 'reference' / 'openstack-plugin-manual.txt').read_text(encoding='utf-8'))

    faults: list[str] = []
    compared = 0
    for name, public_name in PUBLIC_FILES.items():
        public_text = (shared / 'conformance' / 'real' / 'imports' / public_name).read_text(encoding='utf-8')
        ours = yaml.safe_load((DEFINITIONS / name).read_text(encoding='utf-8'))
        theirs = yaml.safe_load(public_text)
        if name in PARTIAL:
            theirs = {section: {key: theirs[section][key] for key in ours[section]} for section in ours}
        faults += differences(meaning(ours), meaning(theirs), name)

        public_runs = manual_runs | runs(public_text)
        public_descriptions = {words(text) for text in descriptions(theirs)}
        for text in sorted(set(descriptions(ours))):
            compared += 1
            if words(text) in public_descriptions or runs(text) & public_runs:
                faults.append(f'{name}: copied: {text}')

    for fault in faults:
        print(fault)
    print(f'{len(PUBLIC_FILES)} files and {compared} descriptions compared, {len(faults)} faults')
    return 1 if faults else 0


if __name__ == '__main__':
    sys.exit(main())
