#!/usr/bin/python3
"""What only a real OpenStack can show. See docs/openstack.md for how to run it."""
import collections
import hashlib
import os
import signal
import threading
import time
import unittest

from cloud import Cloud, Deployment, runner_of
from proxy import Fate, Proxy

MADE_BY_THE_EXAMPLE = {'/v2.0/networks': 1, '/v2.0/subnets': 1, '/v2.0/routers': 1, '/v2.0/floatingips': 1,
                       '/v2.0/security-groups': 1, '/servers': 1, '/os-keypairs': 1, '/volumes': 1}


class RealCloudTest(unittest.TestCase):
    def setUp(self) -> None:
        self.cloud = Cloud()
        self.before = self.cloud.census()
        self.deployment = Deployment()
        self.addCleanup(self.deployment.scratch.cleanup)

    def tearDown(self) -> None:
        self.deployment.run('uninstall', 'demo')
        self.assertEqual(self.cloud.census(), self.before)

    def proxy(self) -> Proxy:
        proxy = Proxy()
        self.addCleanup(proxy.server_close)
        self.addCleanup(proxy.shutdown)
        return proxy

    def assert_one_of_each(self) -> None:
        now = self.cloud.census()
        self.assertEqual({path: now[path] - self.before[path] for path in MADE_BY_THE_EXAMPLE}, MADE_BY_THE_EXAMPLE)

    def test_every_request_goes_wrong_and_the_runner_is_killed(self) -> None:
        proxy = self.proxy()
        tries: collections.Counter[tuple[str, str]] = collections.Counter()
        victims = {'/networks', '/ports', '/servers', '/os-keypairs'}
        lock = threading.Lock()

        def decide(method: str, url: str) -> Fate:
            fates = [Fate.UNAVAILABLE, Fate.EXPIRE_TOKEN, Fate.DROP_REPLY, Fate.UNAVAILABLE_AFTERWARDS]
            with lock:
                tries[method, url] += 1
                number = tries[method, url]
            if 'quota' in url or number > (1 if method == 'GET' else len(fates)):
                return Fate.PASS
            return fates[number - 1]

        def kill(method: str, url: str) -> None:
            path = url[url.rindex('/'):]
            with lock:
                if method == 'POST' and path in victims and command.poll() is None:
                    victims.remove(path)
                    os.kill(runner_of(command), signal.SIGKILL)

        proxy.decide, proxy.after = decide, kill
        arguments = self.deployment.example(proxy.address_of(self.cloud.auth_url))
        for _ in range(len(victims) + 1):
            with self.deployment.launch(*arguments) as command:
                said = command.communicate()[1]
            if command.returncode == 0:
                break
            arguments = self.deployment.resumption()
        self.assertEqual(command.returncode, 0, said)
        self.assertEqual(victims, set())
        self.assertTrue(proxy.expired)
        self.assert_one_of_each()

    def test_drift_and_status(self) -> None:
        def drift() -> dict[str, list[str]]:
            self.deployment.start('check_drift')
            found = {node: each['system_properties']['configuration_drift']['result']
                     for node, each in self.deployment.instances().items()}
            return {node: list(fields) for node, fields in found.items() if fields}

        self.deployment.run(*self.deployment.example(self.cloud.auth_url))
        self.deployment.start('stop')
        self.deployment.start('check_status', status=1)
        self.deployment.start('start')
        self.deployment.start('check_status')
        self.assertEqual(drift(), {})

        ids = {node: each['runtime_properties']['id'] for node, each in self.deployment.instances().items()}
        rule = {'security_group_id': ids['firewall'], 'direction': 'ingress', 'protocol': 'udp'}
        self.cloud.call('POST', 'network', '/v2.0/security-group-rules', {'security_group_rule': rule})
        self.cloud.call('PUT', 'compute', f'/servers/{ids["server"]}', {'server': {'name': 'renamed'}})
        self.cloud.call('DELETE', 'network', f'/v2.0/floatingips/{ids["address"]}')
        self.assertEqual(drift(), {'firewall': ['security_group_rules'], 'server': ['name'], 'address': ['exists']})
        self.deployment.start('check_status', status=1)
        self.deployment.start('heal')
        self.assert_one_of_each()

    def test_application_credential_in_clouds_yaml(self) -> None:
        path = f'/users/{self.cloud.user_id}/application_credentials'
        body = {'application_credential': {'name': f'cyano-{time.time()}'}}
        made = self.cloud.call('POST', 'identity', path, body)['application_credential']
        self.addCleanup(self.cloud.call, 'DELETE', 'identity', f'{path}/{made["id"]}')
        clouds = self.deployment.folder / 'clouds.yaml'
        clouds.write_text(f'clouds: {{mine: {{auth: {{auth_url: "{self.cloud.auth_url}", application_credential_id: '
                          f'"{made["id"]}", application_credential_secret: "{made["secret"]}"}}}}}}')
        self.deployment.environment.pop('OS_PROJECT_NAME')
        self.deployment.environment.pop('OS_PROJECT_ID', None)
        self.deployment.environment.update(OS_CLIENT_CONFIG_FILE=str(clouds), OS_CLOUD='mine', OS_PASSWORD='unused')
        self.deployment.install(net={'type': 'Network'})
        self.assertEqual(self.cloud.census()['/v2.0/networks'], self.before['/v2.0/networks'] + 1)

    def test_another_project_is_refused(self) -> None:
        name = f'cyano-{time.time()}'
        other = self.cloud.call('POST', 'identity', '/projects', {'project': {'name': name}})['project']['id']
        self.addCleanup(self.cloud.call, 'DELETE', 'identity', f'/projects/{other}')
        role = self.cloud.call('GET', 'identity', '/roles?name=member')['roles'][0]['id']
        self.cloud.call('PUT', 'identity', f'/projects/{other}/users/{self.cloud.user_id}/roles/{role}')
        self.deployment.install(net={'type': 'Network'}, guard={'type': 'SecurityGroup'}, key={'type': 'KeyPair'},
                                disk={'type': 'Volume', 'resource_config': {'size': 1}})
        installed = self.cloud.census()
        self.assertNotEqual(installed, self.before)

        own = self.deployment.environment
        self.deployment.environment = {**own, 'OS_PROJECT_NAME': name, 'OS_PROJECT_ID': other}
        for arguments in (('uninstall', 'demo'), ('executions', 'start', 'heal', '-d', 'demo')):
            with self.deployment.launch(*arguments) as command:
                said = command.communicate()[1]
            self.assertEqual(command.returncode, 1, said)
            self.assertIn(f'project {own["OS_PROJECT_NAME"]} (', said)
            self.assertIn(f'project {name} ({other})', said)
        self.deployment.environment = own
        self.assertEqual(self.cloud.census(), installed)

    def test_a_replaced_key_pair_is_left_alone(self) -> None:
        self.deployment.install(key={'type': 'KeyPair', 'resource_config': {'name': 'cyano-replaced'}})
        self.cloud.call('DELETE', 'compute', '/os-keypairs/cyano-replaced')
        self.cloud.call('POST', 'compute', '/os-keypairs', {'keypair': {'name': 'cyano-replaced'}})
        self.deployment.start('uninstall')
        # This fails if the key has gone.
        self.cloud.call('DELETE', 'compute', '/os-keypairs/cyano-replaced')

    def test_image_upload(self) -> None:
        contents = os.urandom(3_000_000)
        disk = self.deployment.folder / 'my disk.raw'
        disk.write_bytes(contents)
        fields = {'container_format': 'bare', 'disk_format': 'raw', 'kwargs': {'filename': str(disk)}}
        self.deployment.install(image={'type': 'Image', 'resource_config': fields})
        made = self.deployment.instances()['image']['runtime_properties']['id']
        image = self.cloud.call('GET', 'image', f'/v2/images/{made}')
        self.assertEqual((image['status'], image['checksum']), ('active', hashlib.md5(contents).hexdigest()))

    def test_project_quota(self) -> None:
        self.deployment.install(project={'type': 'Project', 'quota': {'nova': {'cores': 7}, 'neutron': {'port': 9}}})
        made = self.deployment.instances()['project']['runtime_properties']['id']
        self.assertEqual(self.cloud.call('GET', 'compute', f'/os-quota-sets/{made}')['quota_set']['cores'], 7)
        self.assertEqual(self.cloud.call('GET', 'network', f'/v2.0/quotas/{made}')['quota']['port'], 9)

    def test_paging(self) -> None:
        self.deployment.install(**{f'net{number}': {'type': 'Network'} for number in range(3)})
        self.deployment.start('execute_operation', operation='cloudify.interfaces.operations.list', node_ids=['net0'],
                              operation_kwargs={'query': {'limit': 1}}, allow_kwargs_override=True)
        listed = self.deployment.instances()['net0']['runtime_properties']['network_list']
        self.assertEqual(len(listed), self.before['/v2.0/networks'] + 3)

    def test_volume_reverts_to_a_snapshot(self) -> None:
        self.deployment.install(disk={'type': 'Volume', 'resource_config': {'size': 1}})
        snapshot = {'snapshot_name': 'monday', 'snapshot_incremental': True}
        for operation in ('create', 'apply'):
            self.deployment.start('execute_operation', operation=f'cloudify.interfaces.snapshot.{operation}',
                                  operation_kwargs=snapshot)
        self.assertIn('/action: 202', self.deployment.run('events', 'list', '-d', 'demo', '--json'))


if __name__ == '__main__':
    unittest.main()
