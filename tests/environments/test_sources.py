"""Each kind of source gives an environment with the plugin, its libraries and our cloudify-common."""
import subprocess

from case import TASKS, YAML, EnvironmentTest, source, wagon
from index import common, wheel, zipped

PRIVATE = ['fusion-common', 'fusion-mgmtworker', 'cloudify-types', 'nativeedge-common', 'nativeedge-new-thing']


class SourcesTest(EnvironmentTest):
    def test_a_folder_is_installed_and_runs_after_it_is_gone(self):
        folder = self.write('demo', source())
        self.assertNotIn('Warning', self.cyano('plugins', 'add', folder))
        self.assertEqual(sorted(path.name for path in (self.folder / 'demo').iterdir()),
                         ['demo_plugin', 'plugin.yaml', 'setup.py'])
        (self.folder / 'demo').rename(self.folder / 'elsewhere')
        self.cyano('install', self.blueprint())
        self.assertEqual(self.properties(), {'helper': '1.0'})
        self.cyano('uninstall', 'shop')
        self.cyano('plugins', 'remove', 'demo-plugin')
        self.assertEqual(self.environments() + list(self.home.glob('library/*/plugin-*')), [])

    def test_no_index_is_asked_for_a_private_name(self):
        for name in PRIVATE:
            self.index.add(*wheel(name, '99'))
        self.index.add(*wheel('sdk', '1.0', requires=['fusion_mgmtworker', 'cloudify-common<7']))
        self.index.add(*wheel('builder', '1.0', requires=['nativeedge-common']))
        requires = ['helper', 'sdk', 'Fusion_Common>=1', 'nativeedge.new_thing', 'cloudify-common>=4.5,<7.0.0',
                    f'cloudify_types @ {self.index.url}/files/cloudify_types-99-py3-none-any.whl']
        files = source(requires, more='setup_requires=["fusion-common", "builder"]')
        self.cyano('plugins', 'add', self.index.add('demo.zip', zipped({f'demo-1.0/{k}': v for k, v in files.items()})))
        installed = self.installed()
        self.assertEqual((installed['cloudify-common'], installed['demo-plugin']), ('7.0.5', '1.0'))
        self.assertLessEqual({'sdk', 'builder'}, self.index.asked)
        self.assertFalse(set(PRIVATE) & (self.index.asked | set(installed)))
        self.assertFalse([name for name in self.index.downloaded if '-99-' in name])

    def test_a_plugin_may_have_a_name_like_a_private_one(self):
        files = source(['helper', 'fusion-new-thing'])
        self.write('demo', {path: text.replace('demo-plugin', 'fusion-io-plugin') for path, text in files.items()})
        self.assertNotIn('Warning', self.cyano('plugins', 'add', 'demo'))
        self.assertLessEqual({'fusion-io-plugin', 'helper'}, set(self.installed()))
        self.assertFalse([name for name in self.index.asked if name.startswith('fusion')])

    def test_a_wagon_for_this_python_keeps_its_libraries_and_loses_its_cloudify_common(self):
        others = [wheel('helper', '0.5', requires=['fusion-new-thing']), common('6.4.2'), wheel('fusion-common', '1.0'),
                  wheel('fusion-new-thing', '1.0')]
        self.write('.', {'demo.wgn': wagon('py311', others, ['helper', 'fusion-common'])})
        self.cyano('plugins', 'add', 'demo.wgn')
        installed = self.installed()
        self.assertEqual((installed['helper'], installed['cloudify-common']), ('0.5', '7.0.5'))
        self.assertFalse({'fusion-common', 'fusion-new-thing'} & (set(installed) | self.index.asked))

    def test_an_older_wagon_gives_only_what_no_index_has(self):
        others = [wheel('helper', '0.5', tag='cp36-cp36m-linux_x86_64'), wheel('enum34', '1.1'), wheel('inhouse', '2')]
        self.write('.', {'demo.wgn': wagon('py36', others, ['helper', 'inhouse'])})
        self.assertIn('not built for Python 3.11', self.cyano('plugins', 'add', 'demo.wgn'))
        installed = self.installed()
        self.assertEqual((installed['helper'], installed['inhouse'], installed.get('enum34')), ('1.0', '2', None))

    def test_a_repository_is_taken_at_a_ref_with_its_submodules(self):
        self.environment.update(GIT_CONFIG_COUNT='1', GIT_CONFIG_KEY_0='protocol.file.allow',
                                GIT_CONFIG_VALUE_0='always')

        def git(folder, *words):
            subprocess.run(['git', '-C', folder, '-c', 'user.name=Test', '-c', 'user.email=test@example.com', *words],
                           env=self.environment, check=True, capture_output=True)

        files = source()
        inner = self.write('inner', {name: files.pop(f'demo_plugin/{name}') for name in ('__init__.py', 'tasks.py')})
        outer = self.write('outer', files)
        for folder in (inner, outer):
            git(folder, 'init')
            if folder == outer:
                git(outer, 'submodule', 'add', inner, 'demo_plugin')
                git(outer, 'submodule', 'add', inner, 'examples/more')
                git(outer, 'config', '-f', '.gitmodules', 'submodule.examples/more.url', inner + '-gone')
            git(folder, 'add', '.')
            git(folder, 'commit', '-m', 'First')
        git(outer, 'tag', 'release/1')
        self.write('outer', {'plugin.yaml': YAML.replace('1.0', '2.0')})
        git(outer, 'commit', '-am', 'Second')

        address = 'git+' + (self.folder / 'outer').as_uri()
        self.assertIn('nonesuch', self.cyano('plugins', 'add', address, '--ref', 'nonesuch', status=1))
        self.assertNotRegex(self.cyano('plugins', 'add', address + '@release/1'), 'Warning|missing')
        self.assertEqual([(each['package_version'], each['code']) for each in self.added()], [('1.0', 'installed')])
        self.assertRegex(self.added()[0]['source'], '/outer@[0-9a-f]{40}$')

    def test_source_with_no_setup_runs_from_its_copy(self):
        self.write('demo', {'plugin.yaml': YAML + '        delete: demo.demo_plugin.tasks.nothing\n',
                            'demo_plugin/tasks.py': TASKS, 'requirements.txt': '\ufeffhelper\r\nfusion-common'})
        self.write('demo', {'.gitmodules': '[submodule "vendor"]\r\n\tpath = demo_plugin/vendor\r\n'})
        said = self.cyano('plugins', 'add', 'demo')
        self.assertIn('demo_plugin.tasks.nothing cannot be loaded', said)
        self.assertIn('submodule demo_plugin/vendor is missing', said)
        self.assertNotIn('fusion-common', self.index.asked)
        self.assertTrue(list(self.home.glob('environments/**/helper.*.pyc')))
        self.cyano('install', self.blueprint())
        self.assertEqual(self.properties(), {'helper': '1.0'})

    def test_local_wheels_serve_offline(self):
        del self.environment['UV_DEFAULT_INDEX']
        self.write('wheels', self.index.files)
        self.write('.', {'demo.wgn': wagon('py36', [wheel('inhouse', '2')], ['helper', 'inhouse'])})
        self.environment.update(UV_FIND_LINKS='wheels', UV_NO_INDEX='1')
        self.cyano('plugins', 'add', 'demo.wgn', '--offline')
        self.assertEqual(self.installed()['helper'], '1.0')
