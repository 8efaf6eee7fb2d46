#!/usr/bin/python3
"""Two of Terraform's backends on a loopback port, which it prints. They keep all in the folder that it is given.

/state/NAME is the http backend. The state is the file NAME, and its lock NAME.lock. While a file `read-only` is there,
it refuses to write. If there is a file `login`, it wants that USER:PASSWORD.

/api/v2 is as much of Terraform Enterprise as the remote backend needs for one workspace with remote execution. Its
runs are made by the real tofu, on the state `remote`. While a file `structured` is there, they log JSON.
"""

import base64
import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

FOLDER = Path(sys.argv[1])
WORKER = FOLDER / 'worker'
run = {}


def document(kind, attributes, **related):
    relationships = {name: {'data': {'type': other, 'id': f'{other}-1'}} for name, other in related.items()}
    return {'type': kind, 'id': f'{kind}-1', 'attributes': attributes, 'relationships': relationships}


def tofu(*words):
    # A server has none of its client's variables.
    environment = {name: os.environ[name] for name in ('PATH', 'TF_CLI_CONFIG_FILE')}
    style = ['-json'] if (FOLDER / 'structured').exists() else []
    ran = subprocess.run(['tofu', words[0], '-input=false', *style, *words[1:]], cwd=WORKER, env=environment,
                         stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    return ran.returncode, b'\x02OpenTofu\non linux\nInitializing\n' + ran.stdout + b'\x03'


def unpack(archive):
    shutil.rmtree(WORKER, ignore_errors=True)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(WORKER)
    backend = {'terraform': {'backend': {'local': {'path': str(FOLDER / 'remote')}}}}
    (WORKER / 'zzz_backend_override.tf.json').write_text(json.dumps(backend))


def plan(asked):
    tofu('init')
    modes = [flag for name, flag in (('is-destroy', '-destroy'), ('refresh-only', '-refresh-only')) if asked.get(name)]
    status, run['plans'] = tofu('plan', '-detailed-exitcode', '-out=plan', *modes)
    run.update(status={0: 'planned_and_finished', 1: 'errored', 2: 'planned'}[status], changes=status == 2)


def apply():
    status, run['applies'] = tofu('apply', 'plan')
    run['status'] = 'errored' if status else 'applied'


class Handler(BaseHTTPRequestHandler):
    def state(self, name, body):
        login, state, lock = FOLDER / 'login', FOLDER / name, FOLDER / f'{name}.lock'
        if login.exists() and self.headers['Authorization'] != 'Basic ' + base64.b64encode(login.read_bytes()).decode():
            return 401, b''
        if self.command == 'GET':
            return (200, state.read_bytes()) if state.exists() else (404, b'')
        if self.command == 'LOCK':
            if lock.exists():
                return 423, lock.read_bytes()
            lock.write_bytes(body)
        elif self.command == 'UNLOCK':
            lock.unlink()
        elif (FOLDER / 'read-only').exists():
            return 403, b''
        else:
            state.write_bytes(body)
        return 200, b''

    def enterprise(self, steps, body):
        """The document that a request is answered with, or None."""
        origin = f'http://{self.headers["Host"]}'
        if steps[-1] == 'entitlement-set':
            return document('entitlement-sets', {'operations': True, 'state-storage': True})
        if steps[-1] == 'current-state-version':
            exists = (FOLDER / 'remote').exists()
            version = {'hosted-state-download-url': f'{origin}/state/remote'}
            return document('state-versions', version) if exists else None
        if 'configuration-versions' in steps:
            return document('configuration-versions', {'status': 'uploaded', 'upload-url': f'{origin}/upload'})
        if 'workspaces' in steps:
            workspace = document('workspaces', {
                'name': 'site', 'execution-mode': 'remote', 'operations': True, 'terraform-version': 'latest',
                'permissions': {'can-queue-run': True, 'can-queue-apply': True, 'can-update': True}})
            return [workspace] if steps[-1] == 'workspaces' else workspace
        if steps[0] in ('plans', 'applies'):
            return document(steps[0], {'status': 'finished', 'log-read-url': f'{origin}/log/{steps[0]}'})
        if steps[0] != 'runs':
            return None
        if steps == ['runs']:
            plan(json.loads(body)['data']['attributes'])
        elif steps[-1] == 'apply':
            apply()
        return document('runs', {'status': run['status'], 'has-changes': run['changes'],
                                 'actions': {'is-confirmable': True}, 'permissions': {'can-apply': True}},
                        plan='plans', apply='applies')

    def answer(self, body):
        url = urlsplit(self.path)
        area, *steps = url.path.strip('/').split('/')
        if area == 'state':
            return self.state(steps[0], body)
        if area == 'upload':
            unpack(body)
            return 200, b''
        if area == 'log':
            query = {name: int(values[0]) for name, values in parse_qs(url.query).items()}
            return 200, run[steps[0]][query['offset']:][:query['limit']]
        if steps[1:] == ['ping']:
            return 204, b''
        data = self.enterprise(steps[1:], body)
        return (404, b'') if data is None else (200, json.dumps({'data': data, 'meta': {'pagination': {}}}).encode())

    def do_GET(self):
        status, body = self.answer(self.rfile.read(int(self.headers.get('Content-Length', 0))))
        self.send_response(status)
        self.send_header('TFP-API-Version', '2.5')
        self.send_header('Content-Length', str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_PUT = do_LOCK = do_UNLOCK = do_GET

    def log_message(self, *_):
        pass


server = HTTPServer(('127.0.0.1', 0), Handler)
print(server.server_port, flush=True)
server.serve_forever()
