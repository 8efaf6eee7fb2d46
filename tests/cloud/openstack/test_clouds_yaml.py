#!/usr/bin/python3
"""Gives cyano and openstacksdk the same files, and compares how each logs in and where it makes a network.

Usage: CYANO=PATH test_clouds_yaml.py. It runs itself in a network namespace that has only loopback.
"""
import json
import os
import subprocess
import sys
import tempfile
import threading
import unittest
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

BLUEPRINT = '''tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml, 'plugin:cloudify-openstack-plugin']
node_templates: {net: {type: cloudify.nodes.openstack.Network}}
'''
# The SDK leaves it to its caller to pass OS_REGION_NAME on, as the `openstack` command does.
SDK = '''import openstack, os
openstack.connect(region_name=os.environ.get('OS_REGION_NAME')).network.create_network(name='net')
'''
USER = 'username: ada, password: made-up, user_domain_name: People'
LOGIN = f'auth_url: "@/v3", {USER}, project_id: shop'
OIDC = 'auth_url: "@/v3", identity_provider: campus, protocol: openid, project_name: lab, project_domain_id: d'
CLIENT = 'client_id: cli, client_secret: "s&t"'


class Cloud(BaseHTTPRequestHandler):
    """Says yes to everything, and notes each POST."""

    posts: list[Any] = []

    def reply(self, body: Any) -> None:
        data = json.dumps(body).encode()
        self.send_response(200)
        self.send_header('Content-Type', 'application/json')
        self.send_header('Content-Length', str(len(data)))
        self.send_header('X-Subject-Token', 'token-from-' + self.path.split('/')[-1])
        self.end_headers()
        self.wfile.write(data)

    def do_GET(self) -> None:
        here = f'http://{self.headers["Host"]}'
        root = here + self.path.rstrip('/').removesuffix('/v3').removesuffix('/v2.0')
        number, path = ('v2.0', '/v2.0/') if 'network' in self.path else ('v3.14', '/v3/')
        self.reply({'versions': [{'id': number, 'status': 'stable', 'links': [{'rel': 'self', 'href': root + path}]}],
                    'token_endpoint': here + '/provider/discovered'})

    def do_POST(self) -> None:
        data = self.rfile.read(int(self.headers.get('Content-Length', 0))).decode()
        body = json.loads(data) if data.startswith('{') else dict(parse_qsl(data))
        post = (self.path, self.headers['Authorization'], None if 'network' in body else body)
        if post not in self.posts:
            self.posts.append(post)
        endpoints = [{'region': region, 'region_id': region, 'interface': interface,
                      'url': f'http://{self.headers["Host"]}/network/{region}/{interface}'}
                     for region in ('east', 'west', 'north') for interface in ('public', 'internal')]
        token = {'catalog': [{'type': 'network', 'name': 'neutron', 'endpoints': endpoints}], 'methods': [],
                 'project': {'id': 'shop', 'name': 'shop'}, 'user': {'id': 'ada'}, 'expires_at': '2099-01-01T00:00:00Z'}
        self.reply({'token': token, 'network': {'id': 'made'}, 'access_token': 'access', 'id_token': 'identity'})

    def log_message(self, *_: Any) -> None:
        pass


class CloudsYamlTest(unittest.TestCase):
    def setUp(self) -> None:
        server = ThreadingHTTPServer(('127.0.0.1', 0), Cloud)
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.address = f'http://127.0.0.1:{server.server_port}'

    def agree(self, files: dict[str, str], **variables: str) -> None:
        """In the files and variables, `@` is the cloud's address."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, text in {**files, 'blueprint.yaml': BLUEPRINT}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text.replace('@', self.address))
        environment = {'HOME': str(folder / 'home'), 'CYANO_HOME': str(folder / 'state'), 'LANG': 'C.UTF-8',
                       'PATH': os.defpath, 'DBUS_SESSION_BUS_ADDRESS': f'unix:path={folder}/no-bus',
                       **{name: value.replace('@', self.address) for name, value in variables.items()}}
        heard = []
        for command in ([sys.executable, '-c', SDK], [os.environ['CYANO'], 'install', 'blueprint.yaml', '--offline']):
            Cloud.posts = []
            ran = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
            self.assertEqual(ran.returncode, 0, ran.stderr)
            heard.append(Cloud.posts)
        self.assertTrue(heard[0][-1][0].endswith('/v2.0/networks'))
        self.assertEqual(heard[1], heard[0])

    def agree_on(self, entry: str, **variables: str) -> None:
        clouds = f'clouds: {{other: {{auth: {{auth_url: "@/other"}}}}, mine: {{{entry}}}}}'
        self.agree({'clouds.yaml': clouds}, OS_CLOUD='mine', **variables)

    def test_first_of_regions(self) -> None:
        self.agree_on(f'auth: {{{LOGIN}}}, regions: [west, east]')

    def test_chosen_region_and_its_values(self) -> None:
        north = '{name: north, values: {interface: internal, auth: {project_id: arctic}}}'
        self.agree_on(f'auth: {{{LOGIN}}}, regions: [west, {north}]', OS_REGION_NAME='north')

    def test_region_in_the_address(self) -> None:
        self.agree_on(f'auth: {{auth_url: "@/{{region_name}}/v3", {USER}, project_id: 7}}, region_name: "west,east"')

    def test_settings_of_one_service(self) -> None:
        self.agree_on(f'auth: {{{LOGIN}}}, region_name: east, network_region_name: north, network_interface: internal')

    def test_endpoint_override(self) -> None:
        self.agree_on(f'auth: {{{LOGIN}}}, region_name: west, network_endpoint_override: "@/network/{{region_name}}"')

    def test_older_spellings(self) -> None:
        self.agree_on('auth: {auth_url: "@/v3", username: ada, password: "{x}", tenant-name: shop, domain_name: All}, '
                      'endpoint_type: internal, username: outer')

    def test_trust(self) -> None:
        self.agree_on(f'auth: {{auth_url: "@/v3", {USER}, trust_id: trusted}}')

    def test_domain_scope(self) -> None:
        self.agree_on(f'auth: {{auth_url: "@/v3", {USER}, domain_name: Work}}')

    def test_token(self) -> None:
        self.agree_on('auth_type: v3token, auth: {auth_url: "@/v3", token: held, project_id: shop}')

    def test_application_credential(self) -> None:
        self.agree_on('auth_type: v3applicationcredential, auth: {auth_url: "@/v3", application_credential_name: ci, '
                      'application_credential_secret: made-up, username: ada, user_domain_id: people}')

    def test_oidc_password(self) -> None:
        self.agree_on(f'auth_type: v3oidcpassword, auth: {{{OIDC}, {CLIENT}, username: ada, password: "a+b &c", '
                      'discovery_endpoint: "@/provider", openid_scope: openid email, access_token_type: id_token}')

    def test_oidc_client_credentials(self) -> None:
        self.agree_on(f'auth_type: v3oidcclientcredentials, auth: {{{OIDC}, {CLIENT}, '
                      'access_token_endpoint: "@/provider/token"}')

    def test_oidc_access_token(self) -> None:
        self.agree_on(f'auth_type: v3oidcaccesstoken, auth: {{{OIDC}, access_token: held}}')

    def test_the_entry_wins_over_variables(self) -> None:
        self.agree_on(f'auth: {{{LOGIN}}}', OS_USER_ID='other', OS_PASSWORD='other', OS_USER_DOMAIN_ID='other')

    def test_profile_secure_file_and_other_endings(self) -> None:
        profile = {'auth': {'auth_url': '@/{region_name}/v3', 'user_domain_name': 'Vendor'}, 'regions': ['north']}
        self.agree({'home/.config/openstack/clouds.yml': 'clouds: {mine: {profile: vendor, auth: {username: ada}}}',
                    'secure.yml': 'clouds: {mine: {auth: {password: made-up, project_id: shop}}}',
                    'clouds-public.json': json.dumps({'public-clouds': {'vendor': profile}})})

    def test_a_cloud_in_the_secure_file_alone(self) -> None:
        self.agree({'clouds.yaml': 'clouds: {other: {}}', 'secure.yaml': f'clouds: {{mine: {{auth: {{{LOGIN}}}}}}}'},
                   OS_CLOUD='mine')

    def test_variables_alone(self) -> None:
        self.agree({'clouds.yaml': f'clouds: {{mine: {{auth: {{{LOGIN}}}}}}}'}, OS_AUTH_URL='@/env/v3',
                   OS_AUTH_TYPE='v3oidcaccesstoken', OS_IDENTITY_PROVIDER='campus', OS_PROTOCOL='openid',
                   OS_ACCESS_TOKEN='held', OS_PROJECT_ID='lab', OS_REGION_NAME='west', OS_INTERFACE='internal')


if __name__ == '__main__':
    if sys.argv[1:2] != ['--inside']:
        os.environ['CYANO'] = os.path.abspath(os.environ['CYANO'])
        os.execvp('unshare', ['unshare', '--map-root-user', '--net', __file__, '--inside', *sys.argv[1:]])
    subprocess.run(['ip', 'link', 'set', 'lo', 'up'], check=True)
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
