#!/usr/bin/python3
"""Updates of a live stack on a real OpenStack. See docs/openstack.md for how to run it."""
import json
import os
import unittest
from typing import Any

from cloud import EXTERNAL_NETWORK, FLAVOR, IMAGE, Cloud, Deployment

LARGER_FLAVOR = os.environ.get('CYANO_TEST_LARGER_FLAVOR', 'm1.small')


def node(kind: str, config: dict[str, Any], links: dict[str, str] | None = None, **properties: Any) -> dict[str, Any]:
    """`links` gives each target's relationship, below cloudify.relationships."""
    return {'type': 'cloudify.nodes.openstack.' + kind, 'properties': {'resource_config': config, **properties},
            'relationships': [{'type': 'cloudify.relationships.' + name, 'target': target}
                              for target, name in (links or {}).items()]}


def server(**config: Any) -> dict[str, Any]:
    links = {'net': 'connected_to', 'subnet': 'depends_on', 'wall': 'depends_on'}
    return node('Server', config, links, image=IMAGE, flavor=FLAVOR, agent_config={'install_method': 'none'})


def rule(port: int) -> dict[str, Any]:
    return {'direction': 'ingress', 'protocol': 'tcp', 'port_range_min': port, 'port_range_max': port}


class UpdateTest(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        self.cloud = Cloud()
        self.before = self.cloud.census()
        self.deployment = Deployment()
        self.addCleanup(self.deployment.scratch.cleanup)
        self.nodes: dict[str, Any] = {}
        self.ids: dict[str, str] = {}

    def tearDown(self) -> None:
        self.deployment.run('uninstall', 'demo')
        self.assertEqual(self.cloud.census(), self.before)

    def write(self) -> str:
        path = self.deployment.folder / 'stack/blueprint.yaml'
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps({'tosca_definitions_version': 'cloudify_dsl_1_4', 'node_templates': self.nodes,
                                    'imports': ['cloudify/types/types.yaml', 'plugin:cloudify-openstack-plugin']}))
        return str(path)

    def read_ids(self) -> None:
        self.ids = {name: each['runtime_properties']['id'] for name, each in self.deployment.instances().items()}

    def install(self, **nodes: dict[str, Any]) -> None:
        self.nodes = nodes
        self.deployment.run('install', self.write(), '-d', 'demo')
        self.read_ids()

    def config(self, name: str) -> Any:
        return self.nodes[name]['properties']['resource_config']

    def preview(self, *flags: str) -> dict[str, Any]:
        self.write()
        listed = json.loads(self.deployment.run('deployments', 'update', 'demo', '--preview', '--json', *flags))
        return {each['node_id']: each for each in listed['changes'] if not each.get('target_node_id')}

    def update(self, *flags: str, **actions: str) -> None:
        """Only what is replaced may have another id afterwards."""
        self.assertEqual({name: each['action'] for name, each in self.preview(*flags).items()}, actions)
        self.deployment.run('deployments', 'update', 'demo', *flags)
        former = self.ids
        self.read_ids()
        for name in former.keys() & self.ids.keys():
            self.assertEqual(former[name] != self.ids[name], actions.get(name) == 'replace', name)

    def get(self, service: str, collection: str, name: str) -> Any:
        return next(iter(self.cloud.call('GET', service, f'{collection}/{self.ids[name]}').values()))

    def open_ports(self) -> list[int]:
        rules = self.get('network', '/v2.0/security-groups', 'wall')['security_group_rules']
        return sorted(each['port_range_min'] or 0 for each in rules)

    def test_a_live_stack(self) -> None:
        self.install(net=node('Network', {'name': 'first'}),
                     subnet=node('Subnet', {'cidr': '10.9.0.0/24'}, {'net': 'contained_in'}),
                     wall=node('SecurityGroup', {}, security_group_rules=[rule(22)]),
                     web=server(), db=server(user_data='one'))
        self.nodes['cache'] = server()
        self.nodes['wall']['properties']['security_group_rules'].append(rule(443))
        self.config('net')['name'] = 'second'
        self.config('db')['user_data'] = 'two'
        self.update(cache='add', wall='update', net='update', db='replace')
        self.assertEqual(self.get('network', '/v2.0/networks', 'net')['name'], 'second')
        self.assertEqual(self.open_ports(), [0, 0, 22, 443])
        self.assertEqual(self.cloud.census()['/servers'], self.before['/servers'] + 3)

        self.update('--to-revision', '1', cache='remove', wall='update', net='update', db='replace')
        self.assertEqual(self.get('network', '/v2.0/networks', 'net')['name'], 'first')
        self.assertEqual(self.open_ports(), [0, 0, 22])
        self.assertEqual(self.cloud.census()['/servers'], self.before['/servers'] + 2)

    def test_what_changes_in_place(self) -> None:
        self.install(net=node('Network', {}),
                     subnet=node('Subnet', {'cidr': '10.9.0.0/24'}, {'net': 'contained_in'}),
                     router=node('Router', {}), wall=node('SecurityGroup', {}),
                     disk=node('Volume', {'size': 1, 'kwargs': {'metadata': {'old': 'x'}}}),
                     web=server(metadata={'old': 'x'}))
        pools = [{'start': '10.9.0.2', 'end': '10.9.0.99'}]
        self.config('subnet').update(allocation_pools=pools, dns_nameservers=['192.0.2.53'])
        self.nodes['router']['properties']['external_network'] = EXTERNAL_NETWORK
        self.config('disk').update(size=2, name='grown', kwargs={'metadata': {'new': 'y'}})
        self.config('web').update(name='renamed', metadata={'new': 'y'})
        self.nodes['web']['properties']['flavor'] = LARGER_FLAVOR
        self.nodes['gate'] = self.nodes.pop('wall')
        self.nodes['web']['relationships'][-1]['target'] = 'gate'
        self.update(subnet='update', router='update', disk='update', web='update', wall='remove', gate='add')

        subnet = self.get('network', '/v2.0/subnets', 'subnet')
        self.assertEqual((subnet['allocation_pools'], subnet['dns_nameservers']), (pools, ['192.0.2.53']))
        self.assertTrue(self.get('network', '/v2.0/routers', 'router')['external_gateway_info'])
        disk = self.get('volumev3', '/volumes', 'disk')
        self.assertEqual((disk['size'], disk['name'], disk['metadata']), (2, 'grown', {'new': 'y'}))
        web = self.get('compute', '/servers', 'web')
        flavor = self.cloud.call('GET', 'compute', '/flavors/' + web['flavor']['id'])['flavor']['name']
        self.assertEqual((web['name'], web['metadata'], web['status'], flavor),
                         ('renamed', {'new': 'y'}, 'ACTIVE', LARGER_FLAVOR))
        ports = self.cloud.call('GET', 'network', '/v2.0/ports?device_id=' + self.ids['web'])['ports']
        self.assertEqual([port['security_groups'] for port in ports], [[self.ids['gate']]])

        self.config('disk')['size'] = 1
        changes = self.preview()
        self.assertEqual({name: each['action'] for name, each in changes.items()}, {'disk': 'replace'})
        self.assertIn('data', changes['disk']['warning'])

    def test_a_port_its_address_and_routes(self) -> None:
        first = {'destination': '192.0.2.0/24', 'nexthop': '10.9.0.5'}
        self.install(net=node('Network', {}), router=node('Router', {}, external_network=EXTERNAL_NETWORK),
                     subnet=node('Subnet', {'cidr': '10.9.0.0/24'},
                                 {'net': 'contained_in', 'router': 'openstack.subnet_connected_to_router'}),
                     port=node('Port', {}, {'subnet': 'openstack.port_connected_to_subnet'}),
                     address=node('FloatingIP', {'floating_network_name': EXTERNAL_NETWORK}))
        self.nodes['address']['relationships'] = [{'type': 'cloudify.relationships.depends_on', 'target': 'port'}]
        self.config('port')['allowed_address_pairs'] = [{'ip_address': '10.9.0.200'}]
        self.nodes['router']['interfaces'] = {
            'cloudify.interfaces.lifecycle': {'start': {'inputs': {'routes': [first]}}}}
        self.update(address='update', port='update', router='update')
        self.assertEqual(self.get('network', '/v2.0/floatingips', 'address')['port_id'], self.ids['port'])
        self.assertEqual(len(self.get('network', '/v2.0/ports', 'port')['allowed_address_pairs']), 1)
        self.assertEqual(self.get('network', '/v2.0/routers', 'router')['routes'], [first])

        self.update('--to-revision', '1', address='update', port='update', router='update')
        self.assertIsNone(self.get('network', '/v2.0/floatingips', 'address')['port_id'])
        self.assertEqual(self.get('network', '/v2.0/ports', 'port')['allowed_address_pairs'], [])
        self.assertEqual(self.get('network', '/v2.0/routers', 'router')['routes'], [])

    def test_the_other_services(self) -> None:
        zone = {'name': 'update.example.', 'email': 'one@example.org', 'ttl': 300, 'type': 'PRIMARY'}
        record = {'name': 'www.update.example.', 'type': 'A', 'records': ['192.0.2.1'],
                  'zone_id': {'get_attribute': ['zone', 'id']}}
        self.install(zone=node('Zone', zone), record=node('RecordSet', record, {'zone': 'depends_on'}),
                     user=node('User', {'name': 'before'}), project=node('Project', {'name': 'before'}),
                     kind=node('VolumeType', {'name': 'before'}), hosts=node('HostAggregate', {'name': 'before'}),
                     image=node('Image', {'name': 'before', 'container_format': 'bare', 'disk_format': 'raw'}))
        zone['ttl'] = 600
        record['records'] = ['192.0.2.2']
        for name in 'user', 'project', 'kind', 'hosts', 'image':
            self.config(name)['name'] = 'after'
        self.update(**dict.fromkeys(self.nodes, 'update'))
        path = '/v2/zones/' + self.ids['zone']
        self.assertEqual(self.cloud.call('GET', 'dns', path)['ttl'], 600)
        self.assertEqual(self.cloud.call('GET', 'dns', f'{path}/recordsets/{self.ids["record"]}')['records'],
                         ['192.0.2.2'])
        self.assertEqual([self.get('identity', '/users', 'user')['name'],
                          self.get('identity', '/projects', 'project')['name'],
                          self.get('volumev3', '/types', 'kind')['name'],
                          self.get('compute', '/os-aggregates', 'hosts')['name'],
                          self.cloud.call('GET', 'image', '/v2/images/' + self.ids['image'])['name']], ['after'] * 5)


if __name__ == '__main__':
    unittest.main()
