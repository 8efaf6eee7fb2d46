"""Code is installed when a run first needs it, and only once the user has agreed."""
import json
import re
import shlex

from case import BLUEPRINT, YAML, EnvironmentTest, source, wagon
from index import wheel, zipped


class AskingTest(EnvironmentTest):
    def declaring(self, where):
        declared = YAML.replace("package_name: demo-plugin, package_version: '1.0'", f"source: '{where}'")
        return self.write('shop', {'blueprint.yaml': BLUEPRINT % 'plugin.yaml', 'plugin.yaml': declared})

    def test_a_terminal_is_asked_and_told_from_where(self):
        address = self.index.add('demo.zip', zipped(source()))
        blueprint = self.declaring(address) + '/blueprint.yaml'
        self.assertIn(f'cyano plugins install {address}', self.cyano('install', blueprint, status=1))
        said = self.on_terminal('no', 'install', blueprint, status=1)
        self.assertIn(f'downloaded from {address}', said)
        self.assertIn(f'from {self.index.url}/simple', said)
        self.assertEqual((self.index.asked, self.index.downloaded), (set(), []))
        self.on_terminal('yes', 'install', blueprint)
        self.assertEqual(self.properties(), {'helper': '1.0'})

    def test_a_colleague_installs_the_catalogues_wagon_when_it_is_first_needed(self):
        self.environment['CYANO_PLUGIN_MIRROR'] = self.index.url
        [plugin] = json.loads(self.cyano('plugins', 'catalogue', 'docker', '--json'))
        package, release = plugin['package_name'], plugin['releases'][0]
        version, address = release['package_version'], release['wagon_url']
        self.index.add('plugin.yaml', YAML.replace('demo-plugin', package).replace('1.0', version).encode())
        name = address.rpartition('/')[2]
        self.index.add(name, wagon('py311', [wheel('helper', '0.5')], package=package, version=version))
        blueprint = self.blueprint(f'plugin:{package}')
        self.cyano('init', blueprint)

        self.environment['CYANO_HOME'] = str(self.folder / 'colleague')
        self.index.downloaded.clear()
        self.cyano('init', blueprint)
        self.assertEqual((self.index.asked, name in self.index.downloaded), (set(), False))
        self.assertIn(f'downloaded from {address}', self.on_terminal('yes', 'install', blueprint))
        self.assertEqual(self.properties(), {'helper': '0.5'})

    def test_a_blueprints_own_plugin_gets_its_requirements_and_runs_as_it_is_edited(self):
        blueprint = self.declaring('demo') + '/blueprint.yaml'
        files = source()
        files['demo_plugin/tasks.py'] = 'import cloudify.dispatch\n' + files['demo_plugin/tasks.py']
        self.write('shop/plugins/demo', files)
        command = re.search(r"cyano (plugins install '[^']+')", self.cyano('install', blueprint, status=1))
        self.cyano(*shlex.split(command[1]))
        self.write('shop/plugins/demo',
                   {'demo_plugin/tasks.py': files['demo_plugin/tasks.py'].replace("'helper'", "'edited'")})
        self.cyano('install', blueprint)
        self.assertEqual(self.properties(), {'edited': '1.0'})

    def test_an_own_plugin_is_installed_from_the_copy_that_will_run(self):
        blueprint = self.declaring('demo') + '/blueprint.yaml'
        tasks = 'import cloudify.dispatch\n' + source()['demo_plugin/tasks.py']
        self.write('shop/plugins/demo', {'demo_plugin/tasks.py': tasks, 'requirements.txt': 'helper'})
        self.cyano('deployments', 'create', 'shop', '-b', blueprint)
        self.write('shop/plugins/demo', {'requirements.txt': 'helper>=1'})
        start = 'executions', 'start', 'install', '-d', 'shop'
        command = re.search(r"cyano (plugins install '[^']+')", self.cyano(*start, status=1))
        self.cyano(*shlex.split(command[1]))
        self.cyano(*start)
        self.assertIn('will be installed', self.on_terminal(
            'yes', 'executions', 'start', 'execute_operation', '-d', 'shop', '--reload',
            '-p', 'operation=cloudify.interfaces.lifecycle.create'))

    def test_an_update_asks_for_the_version_that_it_moves_to(self):
        self.cyano('plugins', 'add', self.write('demo', source()))
        self.cyano('install', self.blueprint())
        self.cyano('plugins', 'add', 'demo', '--plugin-version', '2.0', '--no-install')
        self.write('shop', {'blueprint.yaml': BLUEPRINT % 'plugin:demo-plugin' + '  other: {type: demo.Thing}\n'})
        self.assertIn('cyano plugins install demo-plugin 2.0', self.cyano('deployments', 'update', 'shop', status=1))
        self.on_terminal('yes\nyes', 'deployments', 'update', 'shop')
        self.cyano('plugins', 'remove', 'demo-plugin', '2.0', status=1)
        self.cyano('plugins', 'remove', 'demo-plugin', '1.0')

    def test_cloudify_common_is_installed_alone(self):
        self.cyano('plugins', 'install', 'cloudify-common')
        self.assertIn('cloudify_common-7.0.5-py3-none-any.whl', self.index.downloaded)
        self.assertIn('installed already', self.cyano('plugins', 'install', 'cloudify-common'))

    def test_uv_is_offered_and_a_wrong_download_is_refused(self):
        self.hide_uv()
        self.assertIn('uv', self.cyano('plugins', 'add', self.write('demo', source())))
        self.assertIn('--install-uv', self.cyano('plugins', 'install', 'demo-plugin', status=1))
        self.assertIn(self.index.url + '/astral-sh/uv/', self.on_terminal('no', 'plugins', 'add', 'demo'))
        self.assertEqual(self.index.downloaded, [])
        for machine in ('x86_64', 'aarch64'):
            self.index.add(f'uv-{machine}-unknown-linux-musl.tar.gz', zipped({'uv/uv': '#!/bin/sh\n'}))
        self.assertIn('SHA-256', self.cyano('plugins', 'install', 'demo-plugin', '--install-uv', status=1))
        self.assertEqual(list(self.home.glob('cache/tools/*')), [])
