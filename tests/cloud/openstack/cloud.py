"""The cloud that the OS_* variables name, as its REST APIs show it, and `cyano` to deploy to it."""
import json
import os
import subprocess
import tempfile
import urllib.request
from pathlib import Path
from typing import Any

EXAMPLE = Path(__file__).resolve().parents[3] / 'resources/examples/openstack/blueprint.yaml'
IMAGE = os.environ.get('CYANO_TEST_IMAGE', 'testcloud-linux')
FLAVOR = os.environ.get('CYANO_TEST_FLAVOR', 'm1.tiny')
EXTERNAL_NETWORK = os.environ.get('CYANO_TEST_NETWORK', 'public')
DOMAIN = os.environ.get('OS_USER_DOMAIN_NAME', 'Default')
LISTINGS = {
    'network': ('/v2.0/networks', '/v2.0/subnets', '/v2.0/routers', '/v2.0/ports', '/v2.0/floatingips',
                '/v2.0/security-groups'),
    'compute': ('/servers', '/os-keypairs'),
    'volumev3': ('/volumes',),
}


class Cloud:
    def __init__(self) -> None:
        self.auth_url = os.environ['OS_AUTH_URL'].rstrip('/')
        self.token = ''
        user = {'name': os.environ['OS_USERNAME'], 'password': os.environ['OS_PASSWORD'], 'domain': {'name': DOMAIN}}
        project = {'name': os.environ['OS_PROJECT_NAME'], 'domain': {'name': DOMAIN}}
        auth = {'identity': {'methods': ['password'], 'password': {'user': user}}, 'scope': {'project': project}}
        grant = self.send('POST', self.auth_url + '/auth/tokens', {'auth': auth})['token']
        self.user_id = grant['user']['id']
        self.urls = {service['type']: endpoint['url'].rstrip('/') for service in grant['catalog']
                     for endpoint in service['endpoints'] if endpoint['interface'] == 'public'}

    def send(self, method: str, url: str, body: Any = None) -> Any:
        headers = {'Content-Type': 'application/json', 'X-Auth-Token': self.token}
        data = None if body is None else json.dumps(body).encode()
        with urllib.request.urlopen(urllib.request.Request(url, data, headers, method=method), timeout=120) as reply:
            self.token = self.token or reply.headers['X-Subject-Token']
            text = reply.read()
        return json.loads(text) if text.startswith(b'{') else None

    def call(self, method: str, service: str, path: str, body: Any = None) -> Any:
        return self.send(method, self.urls[service] + path, body)

    def census(self) -> dict[str, int]:
        """How many there are of each kind that the example makes."""
        return {path: len(next(iter(self.call('GET', service, path).values())))
                for service, paths in LISTINGS.items() for path in paths}


class Deployment:
    """One deployment, with a state folder of its own."""

    def __init__(self, **environment: str) -> None:
        self.scratch = tempfile.TemporaryDirectory(prefix='cyano-openstack-')
        self.folder = Path(self.scratch.name)
        self.environment = {**os.environ, 'CYANO_HOME': str(self.folder / 'home'),
                            'CYANO_SECRET_openstack_password': os.environ['OS_PASSWORD'],
                            'DBUS_SESSION_BUS_ADDRESS': f'unix:path={self.folder}/no-bus', **environment}

    def launch(self, *arguments: str) -> 'subprocess.Popen[str]':
        return subprocess.Popen([os.environ['CYANO'], *arguments, '--offline'], env=self.environment, text=True,
                                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def run(self, *arguments: str, status: int = 0) -> str:
        with self.launch(*arguments) as process:
            out, err = process.communicate()
        if process.returncode != status:
            raise AssertionError(f'{" ".join(arguments)} exited {process.returncode}:\n{err[-3000:]}')
        return out

    def start(self, workflow: str, status: int = 0, **parameters: Any) -> None:
        path = self.folder / 'parameters.yaml'
        path.write_text(json.dumps(parameters))
        self.run('executions', 'start', workflow, '-d', 'demo', '-p', str(path), status=status)

    def instances(self) -> dict[str, Any]:
        listed = json.loads(self.run('node-instances', 'list', '-d', 'demo', '--json'))
        return {each['node_id']: each for each in listed}

    def resumption(self) -> list[str]:
        return ['executions', 'resume', json.loads(self.run('executions', 'list', '-d', 'demo', '--json'))[-1]['id']]

    def installation(self, blueprint: Path, **inputs: str) -> list[str]:
        path = self.folder / 'inputs.yaml'
        path.write_text(json.dumps(inputs))
        return ['install', str(blueprint), '-d', 'demo', '-i', str(path)]

    def example(self, auth_url: str) -> list[str]:
        return self.installation(EXAMPLE, auth_url=auth_url, username=os.environ['OS_USERNAME'], domain=DOMAIN,
                                 project=os.environ['OS_PROJECT_NAME'], image=IMAGE, flavor=FLAVOR,
                                 external_network=EXTERNAL_NETWORK, allowed_from='192.0.2.0/24')

    def install(self, **nodes: dict[str, Any]) -> None:
        """Each node is its properties, with a `type` below cloudify.nodes.openstack."""
        templates = {name: {'type': 'cloudify.nodes.openstack.' + node.pop('type'), 'properties': node}
                     for name, node in nodes.items()}
        path = self.folder / 'blueprint.yaml'
        path.write_text(json.dumps({'tosca_definitions_version': 'cloudify_dsl_1_4', 'node_templates': templates,
                                    'imports': ['cloudify/types/types.yaml', 'plugin:cloudify-openstack-plugin']}))
        self.run(*self.installation(path))


def runner_of(command: 'subprocess.Popen[str]') -> int:
    return next(int(child) for task in Path(f'/proc/{command.pid}/task').iterdir()
                for child in (task / 'children').read_text().split())
