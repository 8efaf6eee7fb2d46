#!/usr/bin/python3
"""Holds the runner's REST routes to the requests that real plugins made.

Usage: replay_routes.py SHARED --cyano PROGRAM

For each recording of operations it deploys the recorded nodes, and has a plugin's operation pass on each request
through the adapter. An answer must have the recorded status, and all that the recorded one had. tests/cli/python has
the requests of workflows.
"""

import argparse
import contextlib
import json
import os
import pathlib
import re
import socket
import subprocess
import sys
import tempfile
import time
from typing import Any, Iterator

Item = dict[str, Any]
LIBRARY = pathlib.Path(__file__).resolve().parents[1] / 'fixtures' / 'plugin_library'
PATIENCE = 120
RELAY = '''import json, os, socket, requests

def relay(address, **_):
    with socket.socket(socket.AF_UNIX) as test:
        test.connect(address)
        for line in test.makefile():
            method, path, query, body = json.loads(line)
            answer = requests.request(method, f"http://{os.environ['REST_HOST']}{path}", params=query, json=body)
            test.sendall(json.dumps([answer.status_code, answer.text]).encode() + b"\\n")
'''
# What recorded them chose these freely: a page's size, an instance's version, an error's words, and which plugins a
# blueprint has besides those that its nodes use.
FREE = {'size', 'version', 'message', 'plugins'}
# A value under these is the user's, and must come back exactly.
EXACT = {'runtime_properties', 'value', 'inputs'}


def differences(recorded: Any, given: Any, path: str) -> Iterator[str]:
    name = path.rpartition('.')[2]
    if isinstance(recorded, dict) and isinstance(given, dict) and name not in EXACT:
        for key, value in recorded.items():
            if key not in given:
                yield f'{path}.{key} is missing'
            elif key not in FREE or 'edition' in recorded:
                yield from differences(value, given[key], f'{path}.{key}')
    elif isinstance(recorded, list) and isinstance(given, list) and len(recorded) == len(given):
        for index, pair in enumerate(zip(recorded, given)):
            yield from differences(*pair, f'{path}[{index}]')
    elif json.dumps(recorded, sort_keys=True) != json.dumps(given, sort_keys=True):
        yield f'{path} is {str(given)[:200]}, not {str(recorded)[:200]}'


@contextlib.contextmanager
def keyring(folder: pathlib.Path) -> Iterator[str]:
    """The address of a session bus of its own, with an unlocked keyring."""
    address = f'unix:path={folder}/bus'
    (folder / 'bus.conf').write_text(
        f'<busconfig><type>session</type><listen>{address}</listen><policy context="default">'
        '<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>')
    with contextlib.ExitStack() as stack:
        def start(*command: str, **options: Any) -> 'subprocess.Popen[bytes]':
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
            stack.callback(process.terminate)
            return process

        start('dbus-daemon', '--nofork', '--print-address', f'--config-file={folder}/bus.conf',
              stdout=subprocess.PIPE).stdout.readline()
        daemon = start('gnome-keyring-daemon', '--foreground', '--components=secrets', '--unlock',
                       env={'HOME': folder, 'XDG_RUNTIME_DIR': folder, 'DBUS_SESSION_BUS_ADDRESS': address},
                       stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
        daemon.stdin.write(b'test')
        daemon.stdin.close()
        probe = ['dbus-send', f'--bus={address}', '--print-reply', '--dest=org.freedesktop.secrets',
                 '/org/freedesktop/secrets', 'org.freedesktop.Secret.Service.ReadAlias', 'string:default']
        deadline = time.monotonic() + PATIENCE
        while b'collection/login' not in subprocess.run(probe, capture_output=True).stdout:
            if time.monotonic() > deadline:
                sys.exit('The keyring did not start.')
            time.sleep(0.05)
        yield address


def blueprint_for(nodes: dict[str, Item], instances: list[Item], address: str) -> Item:
    """The recorded nodes, whose own operations never run, and one more that passes on the requests."""
    types: Item = {}
    templates: Item = {each['node_id']: {'type': 'cloudify.nodes.Root'} for each in instances}
    plugins = {'relay': {'executor': 'central_deployment_agent', 'package_name': 'relay'}}
    for name, node in nodes.items():
        for parent, child in zip(node['type_hierarchy'], node['type_hierarchy'][1:]):
            types.setdefault(child, {'derived_from': parent})
        types[node['type']]['properties'] = {key: {} for key in node['properties']}
        interfaces: Item = {}
        for operation, mapping in node['operations'].items():
            interface, _, short = operation.rpartition('.')
            interfaces.setdefault(interface, {})[short] = {
                'implementation': f"{mapping['plugin']}.{mapping['operation']}", 'inputs': mapping['inputs']}
            plugins[mapping['plugin']] = plugins['relay']
        templates[name] = {'type': node['type'], 'properties': node['properties'], 'interfaces': interfaces}
    for each in instances:
        templates[each['node_id']]['relationships'] = [
            {'type': link['type'], 'target': link['target_name']} for link in each['relationships']]
    create = {'implementation': 'relay.relay.relay', 'inputs': {'address': address}}
    templates['relay'] = {'type': 'cloudify.nodes.Root',
                          'interfaces': {'cloudify.interfaces.lifecycle': {'create': create}}}
    return {'tosca_definitions_version': 'cloudify_dsl_1_4', 'imports': ['cloudify/types/types.yaml'],
            'plugins': plugins, 'node_types': types, 'node_templates': templates}


class Conversation:
    """Sends recorded requests to the operation, with this deployment's ids and versions."""

    def __init__(self, connection: socket.socket, nodes: list[str]) -> None:
        self.connection, self.answers = connection, connection.makefile()
        self.versions: dict[str, int] = {}
        self.ids = {each['node_id']: each['id'] for each in self.call('GET', '/node-instances')[1]['items']}
        self.recorded_id = re.compile(rf'\b({"|".join(nodes)})_[a-z0-9]{{6}}\b')

    def call(self, method: str, path: str, query: Any = None, body: Any = None) -> tuple[int, Any]:
        is_file = path.startswith('/resources/')
        whole = path if is_file or path.startswith('/api/') else f'/api/v3.1{path}'
        self.connection.sendall(json.dumps([method, whole, query, body]).encode() + b'\n')
        status, text = json.loads(self.answers.readline())
        return status, text if is_file and status == 200 else json.loads(text or 'null')

    def replay(self, recorded: Item) -> Iterator[str]:
        exchange = json.loads(self.recorded_id.sub(lambda found: self.ids[found[1]], json.dumps(recorded)))
        method, path, query, body, expected = (exchange[key] for key in ('method', 'path', 'query', 'body', 'answer'))
        is_of_instance = path.startswith('/node-instances/')
        if is_of_instance and method == 'GET':
            # The install that was recorded had moved it on.
            self.call('PATCH', path, body={'state': expected['state']})
        elif is_of_instance:
            if path not in self.versions:  # Only one of each kind of request was recorded.
                self.versions[path] = self.call('GET', path)[1]['version']
            body['version'] = self.versions[path]
        status, answer = self.call(method, path, query, body)
        if status != exchange['status']:
            yield f"{method} {path} gave {status}, not {exchange['status']}: {answer}"
            return
        if is_of_instance:
            self.versions[path] = answer['version']
        elif path == '/executions':
            expected['id'] = answer['id']
        yield from (f'{method} {path}: {each}' for each in differences(expected, answer, 'answer'))


class Case:
    def __init__(self, results: pathlib.Path, folder: pathlib.Path, cyano: str, bus: str) -> None:
        self.exchanges = [json.loads(line) for line in (results / 'exchanges.jsonl').read_text().splitlines()]
        self.instances = json.loads((results / 'after-install.json').read_text())['instances']
        self.folder, self.cyano = folder, cyano
        self.environment = {'PATH': os.environ['PATH'], 'LANG': 'C.UTF-8', 'HOME': folder, 'TMPDIR': folder,
                            'CYANO_HOME': folder / 'home', 'DBUS_SESSION_BUS_ADDRESS': bus}

    def sent(self, method: str, prefix: str) -> list[Item]:
        return [each for each in self.exchanges if each['method'] == method and each['path'].startswith(prefix)]

    def write(self, name: str, text: str) -> pathlib.Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def run(self, *words: Any) -> str:
        ended = subprocess.run([self.cyano, *words, '--offline'], env=self.environment, capture_output=True, text=True,
                               stdin=subprocess.DEVNULL, timeout=PATIENCE)
        if ended.returncode != 0:
            sys.exit(f'cyano {words[0]} {words[1]} failed: {ended.stderr}')
        return ended.stdout

    def prepare(self) -> pathlib.Path:
        self.write('plugin/relay/__init__.py', RELAY)
        plugin = self.write('plugin/plugin.yaml', "plugins: {relay: {executor: central_deployment_agent, "
                                                  "package_name: relay, package_version: '1'}}").parent
        python = self.write('environment/bin/python', '#!/bin/sh\nPYTHONDONTWRITEBYTECODE=1 '
                            f'PYTHONPATH="{LIBRARY}:{plugin}" exec /usr/bin/python3 "$@"\n')
        python.chmod(0o700)
        self.run('plugins', 'add', plugin, '--python', python)
        for each in self.sent('GET', '/resources/blueprints/'):
            self.write('blueprint/' + each['path'].split('/', 5)[5], each['answer'])
        nodes = {node['id']: node for each in self.sent('GET', '/nodes') for node in each['answer']['items']}
        blueprint = blueprint_for(nodes, self.instances, str(self.folder / 'relay'))
        return self.write('blueprint/blueprint.yaml', json.dumps(blueprint, indent=1))

    def replay(self) -> Iterator[str]:
        command = [self.cyano, 'install', self.prepare(), '-d', 'case', '-p', 'node_ids=relay', '--offline']
        said = self.folder / 'said'
        with socket.create_server(str(self.folder / 'relay'), family=socket.AF_UNIX) as server, said.open('w') as log, \
                subprocess.Popen(command, env=self.environment, stdin=subprocess.DEVNULL, stderr=log) as run:
            server.settimeout(0.1)
            while run.poll() is None:
                with contextlib.suppress(TimeoutError), server.accept()[0] as connection:
                    conversation = Conversation(connection, [each['node_id'] for each in self.instances])
                    with conversation.answers:
                        for exchange in self.exchanges:
                            yield from conversation.replay(exchange)
        if run.returncode != 0:
            yield f'the install failed: {said.read_text()}'
        else:
            yield from self.check_effects()

    def check_effects(self) -> Iterator[str]:
        log = self.run('events', 'list', '-d', 'case')
        shown = log + self.run('node-instances', 'list', '-d', 'case', '--json')
        secrets = [each['body']['value'].strip() for each in self.sent('PUT', '/secrets/')]
        yield from (f'the secret {value!r} is shown' for value in secrets if value in shown)
        for entry in (entry for each in self.sent('POST', '/events') for entry in each['body']['logs']):
            start = entry['message']['text'].strip().splitlines()[0][:30]
            if entry['level'] != 'debug' and start not in log:
                yield f'the log lacks {start!r}'
        ran = [(each['workflow_id'], each['status'])
               for each in json.loads(self.run('executions', 'list', '-d', 'case', '--json'))]
        asked = ['install'] + [each['body']['workflow_id'] for each in self.sent('POST', '/executions')]
        if ran != [(workflow, 'terminated') for workflow in asked]:
            yield f'the executions are {ran}'


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('shared', type=pathlib.Path)
    parser.add_argument('--cyano', required=True, type=os.path.abspath)
    options = parser.parse_args()
    recordings = [path.parent for path in sorted(options.shared.glob('python-plugins/*/results/exchanges.jsonl'))
                  if '"/tasks_graphs' not in path.read_text()]
    failures = 0
    with tempfile.TemporaryDirectory() as folder, keyring(pathlib.Path(folder)) as bus:
        for number, results in enumerate(recordings):
            case = Case(results, pathlib.Path(folder, str(number)), options.cyano, bus)
            problems = list(case.replay())
            print('FAIL' if problems else 'ok', results.parent.name, f'({len(case.exchanges)} requests)')
            print(*(f'  {problem}\n' for problem in problems), sep='', end='', flush=True)
            failures += bool(problems)
    print(f'{len(recordings) - failures} passed, {failures} failed')
    return 1 if failures or not recordings else 0


if __name__ == '__main__':
    sys.exit(main())
