#!/usr/bin/python3
"""`cyano migrate`, on blueprints as people write and save them."""

import itertools
import json
import os
import pty
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

PROGRAMS = Path(os.environ.get('CYANO_PROGRAMS', Path(__file__).resolve().parents[3] / 'build/bin'))
HEADER = 'tosca_definitions_version: cloudify_dsl_1_3\nimports:\n  - cloudify/types/types.yaml\n'
DELL = 'tosca_definitions_version: dell_1_1\nimports:\n  - dell/types/types.yaml\n'
COMPAT = '  - https://raw.githubusercontent.com/cloudify-cosmo/cloudify-openstack-plugin/3.1.0/compat.yaml\n'
OPENSTACK = HEADER + '  - plugin:cloudify-openstack-plugin\n'

# Each § stands for a dialect's prefix.
MAIN = '''tosca_definitions_version: "VERSION"  # café
description: Uses cloudify.nodes.Root.
imports:
  - §/types/types.yaml
  - FABRIC
  - db--my parts/db.yaml
dsl_definitions:
  hosted: &hosted §.relationships.contained_in
node_templates:
  # A comment about cloudify.nodes.WebServer stays.
  web:
    type: '§.nodes.WebServer'
    interfaces:
      §.interfaces.lifecycle:
        start: start.py
    relationships:
      - {type: *hosted, target: db--host}
groups:
  all: {members: [db--host]}
policies:
  two: {type: §.policies.scaling, targets: [all], properties: {default_instances: 2}}'''
PART = '''tosca_definitions_version: VERSION
inputs:
  agent: {type: §.datatypes.AgentConfig, default: {install_method: none}}
node_types:
  Host:
    derived_from: §.nodes.Compute
node_templates:
  host: {type: Host, properties: {agent_config: {install_method: none}}}
'''
DIALECTS = {'cloudify_dsl_1_3': 'cloudify-', 'cloudify_dsl_1_5': 'cloudify-', 'nativeedge_1_0': 'nativeedge-',
            'dell_1_0': '', 'dell_1_1': ''}


def written_in(version: str, text: str) -> str:
    return (text.replace('VERSION', version).replace('§', version.split('_')[0])
            .replace('FABRIC', f'plugin:{DIALECTS[version]}fabric-plugin'))


class Case(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = self.home / 'my café'

    def write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(text.encode())

    def read(self, name: str = 'main.yaml') -> str:
        return (self.folder / name).read_bytes().decode()

    def cyano(self, *words: str, status: int = 0, stdin: int = subprocess.DEVNULL) -> str:
        kept = {name: value for name, value in os.environ.items() if name.endswith('SAN_OPTIONS')}
        ran = subprocess.run([PROGRAMS / 'cyano', *words, '--offline'], cwd=self.folder, stdin=stdin,
                             env=kept | {'HOME': str(self.home), 'LC_ALL': 'C.UTF-8', 'PATH': '/usr/bin:/bin'},
                             capture_output=True)
        self.errors = ran.stderr.decode()
        self.assertEqual(ran.returncode, status, ran.stdout.decode() + self.errors)
        return ran.stdout.decode()

    def migrate(self, target: str, *options: str, status: int = 0) -> Any:
        return json.loads(self.cyano('migrate', 'main.yaml', '--to', target, '--json', *options, status=status))

    def places(self, result: Any) -> list[tuple[str, str, int]]:
        return [(each['kind'], Path(each['file'] or '').name, each['line']) for each in result['leftovers']]


class LanguageTest(Case):
    def write_project(self, version: str = 'cloudify_dsl_1_3', ending: str = '\n', bom: str = '') -> None:
        self.write('main.yaml', bom + written_in(version, MAIN).replace('\n', ending))
        self.write('my parts/db.yaml', written_in(version, PART).replace('\n', ending))
        self.write('start.py', 'from cloudify import ctx\n')

    def test_only_the_names_change_whichever_way_it_goes(self) -> None:
        for ending, bom in ('\n', ''), ('\r\n', '\ufeff'):
            self.write_project(ending=ending, bom=bom)
            for version in 'dell_1_1', 'dell_1_0', 'nativeedge_1_0', 'cloudify_dsl_1_5', 'cloudify_dsl_1_3':
                with self.subTest(version=version, ending=ending):
                    self.assertTrue(self.migrate(version)['written'])
                    self.assertEqual(self.read(), bom + written_in(version, MAIN).replace('\n', ending))
                    self.assertEqual(self.read('my parts/db.yaml'), written_in(version, PART).replace('\n', ending))
        self.assertEqual(self.migrate('cloudify_dsl_1_3')['files'], [])

    def test_the_difference_is_a_patch_that_does_the_same(self) -> None:
        for tool in ['git', 'apply', '-p0', '--whitespace=nowarn'], ['patch', '-p0', '--binary', '--batch']:
            for ending, bom in ('\n', ''), ('\r\n', '\ufeff'):
                self.write_project(ending=ending, bom=bom)
                patch = self.migrate('dell_1_1', '--dry-run')['diff']
                self.assertIn(patch, self.cyano('migrate', 'main.yaml', '--to', 'dell_1_1', '--dry-run'))
                subprocess.run(tool, input=patch.encode(), cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
                self.assertEqual(self.read(), bom + written_in('dell_1_1', MAIN).replace('\n', ending))
                self.assertEqual(self.read('my parts/db.yaml'), written_in('dell_1_1', PART).replace('\n', ending))

    def test_a_second_run_converts_what_remains(self) -> None:
        keys = ('imports:\n  - plugin:UTILITIES\nnode_templates:\n  a:\n    type: §.nodes.Root\n'
                '    interfaces: {§.interfaces.lifecycle: {create: keys.MODULE_ssh_key.operations.create}}\n')

        def files(version: str) -> dict[str, str]:
            own = keys.replace('UTILITIES', DIALECTS[version] + 'utilities-plugin').replace(
                'MODULE', 'plugins' if version == 'dell_1_1' else 'cloudify')
            texts = {'main.yaml': MAIN.replace('  - FABRIC', '  - FABRIC\n  - keys.yaml'), 'my parts/db.yaml': PART,
                     'keys.yaml': own}
            return {name: written_in(version, text) for name, text in texts.items()}

        self.write_project()
        for old, new in ('cloudify_dsl_1_5', 'dell_1_1'), ('dell_1_1', 'cloudify_dsl_1_5'):
            for done in [*itertools.combinations(files(old), 1), *itertools.combinations(files(old), 2)]:
                with self.subTest(new=new, done=done):
                    for name in files(old):
                        self.write(name, files(new if name in done else old)[name])
                    self.migrate(new)
                    self.assertEqual({name: self.read(name) for name in files(new)}, files(new))

    def test_the_authors_types_keep_their_names(self) -> None:
        types = ('node_types:\n  dell.nodes.Switch: {derived_from: §.nodes.Root}\n'
                 '  cloudify.nodes.Switch: {derived_from: dell.nodes.Switch}\n'
                 'node_templates: {a: {type: dell.nodes.Switch}, b: {type: cloudify.nodes.Switch}}\n')
        self.write('main.yaml', HEADER + written_in('cloudify_dsl_1_3', types))
        self.cyano('install', 'main.yaml', '-d', 'shop')
        for version, header in ('dell_1_1', DELL), ('cloudify_dsl_1_3', HEADER):
            self.assertEqual(self.migrate(version)['leftovers'], [])
            self.assertEqual(self.read(), header + written_in(version, types))
            preview = json.loads(self.cyano('deployments', 'update', 'shop', '--preview', '--json'))
            self.assertEqual(preview['changes'], [])

    def test_a_type_that_cannot_keep_its_name_is_a_loss(self) -> None:
        self.write('part.yaml', 'node_types: {dell.nodes.Switch: {derived_from: dell.nodes.Root}}\n')
        self.write('main.yaml', DELL + '  - net--part.yaml\nnode_templates: {a: {type: dell.nodes.Switch}}\n')
        self.assertEqual(self.places(self.migrate('cloudify_dsl_1_5', '--yes')), [('loss', 'part.yaml', 1)])
        self.cyano('validate', 'main.yaml')

    def test_an_interface_that_would_not_get_its_name_back_is_a_loss(self) -> None:
        self.write('main.yaml', HEADER + 'node_types: {Mine: {interfaces: {dell.interfaces.ports: {open: {}}}}}\n')
        self.assertEqual(self.places(self.migrate('dell_1_1', status=1)), [('loss', 'main.yaml', 4)])

    def test_two_types_never_get_one_name(self) -> None:
        for text, target in [(HEADER + 'node_types: {dell.nodes.Compute: {}}\n', 'dell_1_1'),
                             (DELL + 'node_types: {cloudify.nodes.Compute: {}}\n', 'cloudify_dsl_1_5')]:
            self.write('main.yaml', text)
            self.cyano('migrate', 'main.yaml', '--to', target, '--force', status=1)
            self.assertIn("'dell.nodes.Compute'", self.errors)
            self.assertIn("'cloudify.nodes.Compute'", self.errors)
            self.assertEqual(self.read(), text)

    def test_what_cloudify_would_refuse_at_the_next_update_is_a_loss(self) -> None:
        self.write('main.yaml', DELL + """inputs:
  extra: {default: ''}
  more: {default: {}}
  name: {type: string, required: false}
  address: {type: string, exclusive_with: name}
outputs:
  a: {value: {merge: [{x: 1}, {get_input: extra}]}}
  b: {value: {merge: [{x: 1}, {get_input: more}]}}
  c: {value: {get_secret: {get_input: name}}}
""")
        leftovers = self.migrate('cloudify_dsl_1_5', status=1)['leftovers']
        self.assertEqual([each['line'] for each in leftovers if 'update' in each['message']], [8, 10, 12])

    def test_data_is_never_quietly_made_a_function(self) -> None:
        self.write('main.yaml', HEADER + 'outputs:\n  a: {value: {jmespath: [a, {a: 1}]}}\n'
                                         '  b: {value: {get_inventory: [tag, name]}}\n')
        self.assertEqual(self.places(self.migrate('dell_1_1', status=1)),
                         [('loss', 'main.yaml', 5), ('loss', 'main.yaml', 6)])

    def test_a_difference_names_the_dialect_and_no_respelled_name(self) -> None:
        self.write_project()
        shutil.copytree(self.folder, self.home / 'old')
        self.migrate('dell_1_1')
        difference = json.loads(self.cyano('diff', '../old/main.yaml', 'main.yaml', '--format', 'json'))
        self.assertEqual([item['name'] for section in difference.values() for item in section['details']], ['dialect'])

    def test_an_option_before_the_command_gets_a_hint(self) -> None:
        self.write_project()
        self.cyano('--offline', 'migrate', 'main.yaml', status=2)
        self.assertIn('Options follow the command', self.errors)

    def test_a_locked_input_is_neither_dropped_nor_newly_set(self) -> None:
        self.write('main.yaml', DELL + 'inputs:\n  use_dhcp: {type: boolean, default: false}\n'
                                       '  address: {type: string, allow_update: false, exclusive_with: use_dhcp}\n')
        self.cyano('install', 'main.yaml', '-d', 'fixed', '-i', 'address=a')
        self.cyano('install', 'main.yaml', '-d', 'leased', '-i', 'use_dhcp=true')
        for name, inputs in ('fixed', 'use_dhcp=true'), ('leased', 'use_dhcp=false;address=b'):
            printed = self.cyano('deployments', 'update', name, '-i', inputs, status=1)
            self.assertIn('input-locked', printed + self.errors)
        self.write('main.yaml', self.read() + '  zone: {type: string, allow_update: false}\n')
        self.cyano('deployments', 'update', 'fixed', '-i', 'zone=south')

    def test_a_terminal_is_asked(self) -> None:
        for answer, status, version in (b'no\n', 1, 'cloudify_dsl_1_3'), (b'yes\n', 0, 'dell_1_1'):
            self.write_project()
            keyboard, terminal = pty.openpty()
            self.addCleanup(os.close, keyboard)
            self.addCleanup(os.close, terminal)
            os.write(keyboard, answer)
            self.cyano('migrate', 'main.yaml', '--to', 'dell_1_1', status=status, stdin=terminal)
            self.assertEqual(self.read(), written_in(version, MAIN))

    def test_scripts_and_strings_are_listed_and_left(self) -> None:
        script = 'import os, sys\nfrom cloudify.state import ctx\nprint("cloudify.nodes.Compute" in types)\n'
        self.write_project()
        self.write('start.py', script)
        self.write('main.yaml', self.read() + '\noutputs: {kind: {value: a cloudify.nodes.Root}}\n')
        result = self.migrate('dell_1_1')
        self.assertEqual(self.places(result), [('task', 'main.yaml', 22), ('task', 'start.py', 2),
                                               ('task', 'start.py', 3)])
        self.assertEqual(self.read('start.py'), script)
        self.assertIn('a cloudify.nodes.Root', self.read())

    def test_a_loss_needs_consent(self) -> None:
        text = HEADER + '  - plugin:cloudify-fabric-plugin?version=>=2.0\n'
        self.write('main.yaml', text)
        self.assertEqual(self.places(self.migrate('dell_1_1', status=1)), [('loss', 'main.yaml', 4)])
        self.assertEqual(self.read(), text)
        self.migrate('dell_1_1', '--yes')
        self.assertIn('- plugin:fabric-plugin\n', self.read())

    def test_a_changed_plan_is_a_loss(self) -> None:
        self.write('old types.yaml', 'node_types: {cloudify.nodes.Root: {properties: {pin: {default: s3cret}}}}\n')
        self.write('map.json', '{"cloudify/types/types.yaml": "old types.yaml"}')
        self.write('main.yaml', HEADER + 'node_templates: {a: {type: cloudify.nodes.Root}}\n')
        result = self.migrate('dell_1_1', '--import-map', 'map.json', status=1)
        self.assertIn(['nodes', 'a', 'properties'],
                      [path[:3] for each in result['leftovers'] for path in each['plan_paths']])
        self.assertNotIn('s3cret', json.dumps(result))

    def test_a_shared_include_is_a_loss(self) -> None:
        self.write_project()
        self.write('other.yaml', HEADER + '  - my parts/db.yaml\n')
        self.assertIn('other.yaml', self.migrate('dell_1_1', status=1)['leftovers'][0]['message'])

    def test_new_errors_need_force(self) -> None:
        self.write('main.yaml', HEADER + 'description: Too new\n')
        self.assertEqual(self.places(self.migrate('cloudify_dsl_1_1', '--yes', status=1)), [('error', 'main.yaml', 4)])
        self.assertIn('1_3', self.read())
        self.migrate('cloudify_dsl_1_1', '--force')
        self.assertIn('1_1', self.read())

    def test_errors_that_were_there_do_not_stop_it(self) -> None:
        self.write('main.yaml', HEADER + '  - plugin:absent\nnode_templates: {a: {type: cloudify.nodes.Absent}}\n')
        self.migrate('dell_1_1')
        self.assertIn('dell.nodes.Absent', self.read())

    def test_what_only_dell_has_goes_but_its_comments_stay(self) -> None:
        self.write('main.yaml', '''tosca_definitions_version: dell_1_1
imports: [dell/types/types.yaml]
inputs:
  size:
    type: string
    allow_update: false  # disks cannot shrink
    display: &form
      group: main
      index: 1
    constraints:
      - pattern: ^[a-z]+$
        error_message: Use small letters.
  notes:
    type: textarea
    display: {rows: 3, group: main}
  name: {type: string, display: *form}
input_groups:
  main: {inputs: [size, notes, name]}
''')
        self.assertEqual({kind for kind, _, _ in self.places(self.migrate('cloudify_dsl_1_5', '--yes'))}, {'loss'})
        self.assertEqual(self.read(), '''tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml]
inputs:
  size:
    type: string
    # disks cannot shrink
    constraints:
      - pattern: ^[a-z]+$
  notes:
    type: textarea
    display: {rows: 3}
  name: {type: string}
''')

    def test_a_function_of_dells_is_never_quietly_made_data(self) -> None:
        self.write('main.yaml', 'tosca_definitions_version: dell_1_1\nimports: [dell/types/types.yaml]\n'
                                'outputs: {a: {value: {get_inventory: [tag, name]}}}\n')
        self.assertIn(('error', 'main.yaml', 3), self.places(self.migrate('cloudify_dsl_1_5', '--yes', status=1)))

    def test_what_cannot_be_read_is_refused(self) -> None:
        self.write('part.yaml', 'a: [\n')
        for text, words in [('a: [\n', 'not valid YAML'), ('inputs: {}\n', 'has no tosca_definitions_version'),
                            (HEADER + '  - part.yaml\n', 'cannot be read'),
                            (HEADER + '  - prat.yaml\n', 'cannot be read'),
                            (HEADER + '  - db--parts/absent.yaml\n', 'cannot be read')]:
            self.write('main.yaml', text)
            self.cyano('migrate', 'main.yaml', '--to', 'dell_1_1', status=1)
            self.assertIn(words, self.errors)
            self.assertEqual(self.read(), text)
        self.cyano('migrate', 'absent.yaml', '--to', 'dell_1_1', status=1)
        self.cyano('migrate', 'main.yaml', '--to', 'dell_9', status=2)
        self.cyano('migrate', 'main.yaml', status=2)

    def test_a_live_deployment_takes_the_new_dialect_with_nothing_run(self) -> None:
        self.write_project()
        self.write('start.py', f'print("x", file=open({str(self.folder / "starts")!r}, "a"))\n')
        establish = '{cloudify.interfaces.relationship_lifecycle: {establish: start.py, unlink: start.py}}'
        self.write('main.yaml', self.read().replace('db--host}', f'db--host, source_interfaces: {establish}}}'))
        self.cyano('install', 'main.yaml', '-d', 'shop')
        for version in 'dell_1_1', 'nativeedge_1_0', 'cloudify_dsl_1_5':
            self.migrate(version)
            preview = json.loads(self.cyano('deployments', 'update', 'shop', '--preview', '--json'))
            self.assertEqual(preview['changes'], [])
            self.cyano('deployments', 'update', 'shop')
        self.assertEqual(self.read('starts'), 'x\n' * 4)
        self.cyano('uninstall', 'shop')
        self.assertEqual(self.read('starts'), 'x\n' * 6)


class OpenStackTest(Case):
    NODES = '''dsl_definitions:
  login: &login
    auth_url: https://keystone.invalid/v3
    region: one  # the only one
node_templates:
  net:
    type: cloudify.openstack.nodes.Network
    properties:
      openstack_config: *login
      use_external_resource: true
      resource_id: {get_secret: net}  # made by hand
  wall:
    type: cloudify.openstack.nodes.SecurityGroup
    properties:
      openstack_config: *login
      rules:
        - port: 22  # SSH
  vm:
    type: cloudify.openstack.nodes.Server
    properties:
      openstack_config: *login
      agent_config: {install_method: none}
      server:
        # Small is enough.
        flavor: small
        image: debian
        config_drive: true
    relationships:
      - {type: cloudify.openstack.server_connected_to_security_group, target: wall}
outputs:
  id: {value: {get_attribute: [vm, external_id]}}
  net: {value: {get_property: [net, resource_id]}}
'''
    MIGRATED = '''dsl_definitions:
  login: &login
    auth_url: https://keystone.invalid/v3
    region_name: one  # the only one
node_templates:
  net:
    type: cloudify.nodes.openstack.Network
    properties:
      client_config: *login
      use_external_resource: true
      # made by hand
      resource_config:
        id: {get_secret: net}
  wall:
    type: cloudify.nodes.openstack.SecurityGroup
    properties:
      client_config: *login
      security_group_rules:
        - port_range_min: 22  # SSH
          port_range_max: 22
          direction: ingress
          ethertype: IPv4
          protocol: tcp
          remote_ip_prefix: 0.0.0.0/0
  vm:
    type: cloudify.nodes.openstack.Server
    properties:
      client_config: *login
      agent_config: {install_method: none}
      resource_config:
        # Small is enough.
        flavor_id: small
        image_id: debian
        kwargs:
          config_drive: true
    relationships:
      - {type: cloudify.relationships.openstack.server_connected_to_security_group, target: wall}
outputs:
  id: {value: {get_attribute: [vm, id]}}
  net: {value: {get_property: [net, resource_config, id]}}
'''
    maxDiff = None

    def test_types_properties_and_functions_move(self) -> None:
        self.write('main.yaml', OPENSTACK + COMPAT + self.NODES)
        warning, = self.migrate('openstack_3')['leftovers']
        self.assertIn('An update replaces', warning['message'])
        self.assertEqual(self.read(), OPENSTACK + self.MIGRATED)
        self.assertEqual(self.migrate('openstack_3')['files'], [])

    def test_the_old_plugin_is_replaced_and_includes_are_reached(self) -> None:
        self.write('main.yaml', HEADER + '  - plugin:cloudify-openstack-plugin?version=2.14.7\n  - nodes.yaml\n')
        self.write('nodes.yaml', self.NODES)
        self.migrate('openstack_3')
        self.assertEqual(self.read(), HEADER + '  - plugin:cloudify-openstack-plugin?version=>=3\n  - nodes.yaml\n')
        self.assertEqual(self.read('nodes.yaml'), self.MIGRATED)

    def test_anchors_keep_their_meaning_for_every_user(self) -> None:
        self.write('main.yaml', OPENSTACK + COMPAT + '''node_templates:
  a:
    type: cloudify.openstack.nodes.Network
    properties: &common
      openstack_config: &login {region: one, nova_url: here}
  b:
    type: cloudify.openstack.nodes.Network
    properties:
      <<: *common
      resource_id: second
outputs:
  login: {value: *login}
''')
        self.assertIn('become copies', self.migrate('openstack_3', '--yes')['leftovers'][0]['message'])
        plan = json.loads(self.cyano('plan', 'main.yaml', '--format', 'json'))
        self.assertEqual(plan['outputs']['login'], {'region': 'one', 'nova_url': 'here'})
        for node in 'a', 'b':
            login = plan['nodes'][node]['properties']['client_config']
            self.assertEqual((login['region_name'], login['kwargs']), ('one', {'nova_url': 'here'}))

    def test_a_login_that_a_type_also_uses_stays_an_alias(self) -> None:
        own = ('node_types:\n  Mine:\n    derived_from: cloudify.openstack.nodes.Server\n'
               '    properties: {openstack_config: {default: *login}}\nnode_templates:')
        self.write('main.yaml', OPENSTACK + COMPAT + self.NODES.replace('node_templates:', own))
        self.migrate('openstack_3')
        self.assertIn(self.MIGRATED.replace('node_templates:', own), self.read())

    def test_a_login_that_comes_through_a_merge_key_stays_an_alias(self) -> None:
        self.write('main.yaml', OPENSTACK + COMPAT + '''dsl_definitions:
  login: &login {region: one}
  common: &common {openstack_config: *login}
node_templates:
  a:
    type: cloudify.openstack.nodes.Network
    properties:
      <<: *common
''')
        self.migrate('openstack_3', '--yes')
        self.assertIn('&login {region_name: one}', self.read())
        self.assertIn('client_config: *login', self.read())

    def test_a_node_that_would_act_differently_stays(self) -> None:
        for kind, properties, reason in [
                ('Routes', '{}', 'no such type'), ('Volume', '{boot: true}', "'boot'"),
                ('Server', '{management_network_name: a}', "'management_network_name'"),
                ('Server', '{server: {get_secret: a}}', 'A function gives'),
                ('Volume', '{volume: {colour: red}}', "ignores its field 'colour'"),
                ('Network', '{network: {mtu: 1}, resource_config: {name: a}}', 'both'),
                ('Network', '{network: {mtu: {get_property: [SELF, openstack_config]}}}', 'A function reads')]:
            with self.subTest(properties):
                kept = f'  a: {{type: cloudify.openstack.nodes.{kind}, properties: {properties}}}\n'
                self.write('main.yaml', f'{OPENSTACK}{COMPAT}node_templates:\n{kept}'
                                        '  b: {type: cloudify.openstack.nodes.Network}\n')
                leftover, _ = self.migrate('openstack_3')['leftovers']
                self.assertIn(reason, leftover['message'])
                self.assertEqual(self.read(), f'{OPENSTACK}{COMPAT}node_templates:\n{kept}'
                                              '  b: {type: cloudify.nodes.openstack.Network}\n')


if __name__ == '__main__':
    unittest.main()
