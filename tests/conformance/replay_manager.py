#!/usr/bin/python3
"""Holds the tests' fake manager to two recordings of a real one.

Usage: replay_manager.py SHARED

Sends the recorded requests in order, and compares statuses, error codes, states and shapes. The fake's time passes
only while a reply is not yet the recorded one, so nothing depends on this machine's speed.
"""

import http.client
import io
import json
import pathlib
import sys
import tarfile
import urllib.parse
import zipfile
from typing import Any, Iterator

sys.dont_write_bytecode = True
sys.path.insert(0, str(pathlib.Path(__file__).parents[1] / 'fixtures' / 'manager'))
import server  # noqa: E402
from api import Call  # noqa: E402

Item = dict[str, Any]
UNUSED = ('/api/version', '/resources/',
          *(server.PREFIX + name for name in ('config', 'status', 'ok', 'user', 'tenants')))
# Their keys are the user's, or they describe a blueprint more fully than the client ever asks.
OPAQUE = {'inputs', 'outputs', 'capabilities', 'properties', 'runtime_properties'}
# Compared by outline().
OPAQUE.add('deployment_update_node_instances')
SMALL = 'tosca_definitions_version: cloudify_dsl_1_3\nnode_templates:\n  one: {{type: cloudify.nodes.{}}}\n'


def differences(real: Any, fake: Any, path: str, is_record: bool) -> Iterator[str]:
    """A record must have exactly the real fields. Deeper down the fake may leave things out, but invent nothing."""
    if real is None or fake is None:
        return
    if type(real) is not type(fake):
        yield f'{path} is a {type(fake).__name__}, not a {type(real).__name__}'
    elif isinstance(real, list):
        for wanted in real:
            alike = [item for item in fake if not isinstance(item, dict) or all(
                item.get(key) == wanted.get(key) for key in ('type', 'name') if key == 'type' or 'plugin' in item)]
            if is_record and not alike:
                yield f'{path} lacks an item like {str(wanted)[:80]}'
            if attempts := [list(differences(wanted, item, f'{path}[]', is_record)) for item in alike]:
                yield from min(attempts, key=len)
    elif isinstance(real, dict) and path.rpartition('.')[2] not in OPAQUE:
        yield from (f'{path}.{key} is invented' for key in set(fake) - set(real) - {'server_traceback'})
        if is_record:
            yield from (f'{path}.{key} is missing' for key in set(real) - set(fake) if not key.endswith('_p'))
        for key in set(real) & set(fake):
            yield from differences(real[key], fake[key], f'{path}.{key}', key == 'items')


def outline(update: Item) -> tuple[Any, ...]:
    """What an update's record says, less the workflows, of which the fake has fewer."""
    steps = [(step['action'], step['entity_type'], step['entity_id']) for step in update['steps']]
    marked = [(item['modification'], item['node_id'], [link['target_name'] for link in item['relationships']]
               if item['modification'] in ('extended', 'reduced') else [])
              for key, items in (update['deployment_update_node_instances'] or {}).items()
              for item in items if key.endswith('_and_related') and 'modification' in item]
    return (update['old_blueprint_id'], update['new_blueprint_id'], sorted(marked),
            sorted(step for step in steps if step[1] != 'workflow'), any(step[1] == 'workflow' for step in steps))


class Replay:
    def __init__(self, recording: pathlib.Path) -> None:
        self.folder = recording.parent
        self.exchanges = [json.loads(line) for line in recording.read_text().splitlines()]
        self.connection = http.client.HTTPConnection('127.0.0.1', server.serve_in_background())
        # From the real manager's ids to the fake's.
        self.ids: dict[str, str] = {}
        self.version = 0

    def archive(self, name: str, binary: Item) -> bytes:
        """The recording keeps only the names of an archive's members."""
        packed = io.BytesIO()
        if binary.get('format') == 'zip':
            text, = (item['response']['text'] for item in self.exchanges if item['name'] == 'plugin-yaml')
            with zipfile.ZipFile(packed, 'w') as plugin:
                for member in binary['members']:
                    plugin.writestr(member, text)
        elif 'members' in binary:
            with tarfile.open(fileobj=packed, mode='w:gz') as blueprint:
                for member in binary['members']:
                    small = SMALL.format('Rooot' if name == 'invalid-blueprint-upload' else 'Root').encode()
                    data = (self.folder / member).read_bytes() if (self.folder / member).is_file() else small
                    entry = tarfile.TarInfo(member)
                    entry.size = len(data)
                    blueprint.addfile(entry, io.BytesIO(data))
        return packed.getvalue() or b'no archive'

    def body(self, name: str, request: Item) -> bytes:
        if 'multipart' in request:
            params, archive = request['multipart']
            boundary = b'--' + request['headers']['Content-Type'].partition('=')[2].encode()
            parts = (json.dumps(params['json']).encode(), self.archive(name, archive.get('binary', {})))
            return b''.join(boundary + b'\r\n\r\n' + part + b'\r\n' for part in parts) + boundary + b'--'
        if 'binary' in request:
            return self.archive(name, request['binary'])
        if request['method'] == 'PATCH' and 'version' in request['json']:
            request['json']['version'] = self.version
        return (json.dumps(request['json']) if 'json' in request else request.get('text', '')).encode()

    def send(self, exchange: Item) -> tuple[int, Any]:
        text = json.dumps(exchange['request'])
        for real, fake in self.ids.items():
            text = text.replace(real, fake)
        request = json.loads(text)
        query = urllib.parse.urlencode([tuple(pair) for pair in request['query']])
        self.connection.request(request['method'], f"{request['path']}?{query}", self.body(exchange['name'], request),
                                request['headers'])
        reply = self.connection.getresponse()
        body = reply.read()
        return reply.status, json.loads(body) if reply.headers['Content-Type'] == 'application/json' else None

    def learn(self, real: Item, fake: Item) -> None:
        for key in ('value', 'id', 'create_execution', 'execution_id'):
            if len(str(real.get(key))) >= 10 and key in fake and 'key' not in real:
                self.ids[real[key]] = fake[key]
        for key in ('node_id', 'execution_id'):
            for wanted in real.get('items', []):
                if key in wanted and 'id' in wanted:
                    owner = self.ids.get(wanted[key], wanted[key])
                    self.ids.update({wanted['id']: item['id'] for item in fake['items'] if item[key] == owner})
        if 'runtime_properties' in real and not self.version:
            self.version = fake['version']

    def check(self, exchange: Item) -> list[str]:
        def verdict(status: int, body: Any) -> tuple[Any, ...]:
            return status, body is not None, *((body or {}).get(key) for key in ('error_code', 'status', 'state'))

        real = exchange['response'].get('json')
        wanted = verdict(exchange['response']['status'], real)
        if exchange['name'] == 'blueprint-delete':
            # The recording leaves out the deletion of its failed deployments.
            server.state.tables['deployments'].clear()
        status, fake = self.send(exchange)
        for _ in range(200 if exchange['request']['method'] == 'GET' else 0):
            if verdict(status, fake) == wanted:
                break
            server.state.tick()
            status, fake = self.send(exchange)
        if verdict(status, fake) != wanted:
            return [f'{verdict(status, fake)} in place of {wanted}']
        self.learn(real or {}, fake or {})
        if exchange['name'] in ('events-page', 'failing-events', 'task-graph-operations'):
            # The fake says less than real scripts do, so a page's items are compared with all that it has.
            fake['items'] += [*server.state.events['shop1'], *server.state.tables['operations'].values()]
        if exchange['name'] == 'agent-register':
            # Cyanotype never sends this; it only sets the scene.
            return []
        if real and 'steps' in real and outline(real) != outline(fake):
            return [f'{outline(fake)} in place of {outline(real)}']
        return sorted(set(differences(real, fake, 'reply', True)))

    def install_site(self) -> None:
        """The recording of updates begins with this done."""
        before, after = ((self.folder / 'update-mixed' / name).read_text() for name in ('before.yaml', 'after.yaml'))
        moved = after.replace('db: {type: Part', 'db: {type: Part, relationships: [{type: contained_in, target: web}]')
        for id, text in (('site-before', before), ('site-after', after), ('site-moved', moved)):
            packed = io.BytesIO()
            with tarfile.open(fileobj=packed, mode='w:gz') as blueprint:
                entry = tarfile.TarInfo('site/blueprint.yaml')
                entry.size = len(text.encode())
                blueprint.addfile(entry, io.BytesIO(text.encode()))
            server.api.put_blueprints(Call({}, {}, packed.getvalue()), id)
        server.state.add('tokens', {'id': 'site', 'value': self.exchanges[0]['request']['headers'][
            'Authentication-Token']})
        server.api.put_deployments(Call({}, {'blueprint_id': 'site-before'}, b''), 'site')
        while server.state.jobs:
            server.state.tick()
        server.api.post_executions(Call({}, {'deployment_id': 'site', 'workflow_id': 'install'}, b''))
        while server.state.jobs:
            server.state.tick()


def count_failures(replay: Replay) -> int:
    used = [item for item in replay.exchanges
            if not item['request']['path'].startswith(UNUSED) and item['name'] != 'tokens-list']
    failed = 0
    for exchange in used:
        faults = replay.check(exchange)
        failed += bool(faults)
        for fault in faults:
            print(f"{exchange['n']} {exchange['name']}: {fault}")
    print(f'{len(used) - failed} of {len(used)} exchanges match; '
          f'{len(replay.exchanges) - len(used)} more are of routes that Cyanotype does not use.')
    return failed


def main() -> int:
    shared = pathlib.Path(sys.argv[1])
    failed = count_failures(Replay(shared / 'manager' / 'exchanges.jsonl'))
    updates = Replay(shared / 'update-cases' / 'update-exchanges.jsonl')
    updates.install_site()
    return bool(failed + count_failures(updates))


if __name__ == '__main__':
    sys.exit(main())
