"""A state folder, an index and a plugin of its own for each test."""
import json
import os
import pty
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from index import Index, wheel, zipped

YAML = '''plugins:
  demo: {executor: central_deployment_agent, package_name: demo-plugin, package_version: '1.0'}
node_types:
  demo.Thing:
    derived_from: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: demo.demo_plugin.tasks.create
'''
TASKS = '''import helper
from cloudify import ctx

def create(**inputs):
    ctx.instance.runtime_properties['helper'] = helper.version
'''
BLUEPRINT = '''tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml, '%s']
node_templates:
  thing: {type: demo.Thing}
'''


def source(requires=('helper',), before='', more=''):
    return {'plugin.yaml': YAML, 'demo_plugin/__init__.py': '', 'demo_plugin/tasks.py': TASKS,
            'setup.py': f'{before}\nfrom setuptools import setup\nsetup(name="demo-plugin", version="1.0", '
                        f'packages=["demo_plugin"], install_requires={list(requires)!r}, {more})\n'}


def wagon(python, others, requires=('helper',), package='demo-plugin', version='1.0'):
    code = {path: text for path, text in source().items() if path.startswith('demo_plugin')}
    about = {'package_name': package, 'package_version': version, 'supported_python_versions': [python]}
    files = {f'demo/wheels/{name}': content for name, content in [wheel(package, version, code, requires), *others]}
    return zipped({**files, 'demo/package.json': json.dumps(about), 'demo/plugin.yaml': YAML})


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, 'It never happened.'
        time.sleep(0.02)


class EnvironmentTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix='my café '))
        self.addCleanup(shutil.rmtree, self.folder)
        self.index = Index()
        self.addCleanup(self.index.stop)
        self.home = self.folder / 'state'
        self.environment = {
            'PATH': f'{Path(sys.executable).parent}:/usr/bin:/bin', 'LANG': 'C.UTF-8', 'HOME': str(self.folder),
            'CYANO_HOME': str(self.home), 'UV_DEFAULT_INDEX': self.index.url + '/simple', 'UV_NO_CONFIG': '1',
            'UV_PYTHON_DOWNLOADS': 'never', 'UV_HTTP_RETRIES': '0', 'UV_INSTALLER_GITHUB_BASE_URL': self.index.url}

    def hide_uv(self):
        (self.folder / 'bin').mkdir()
        self.environment['PATH'] = str(self.folder / 'bin')

    def write(self, folder, files):
        for name, content in files.items():
            path = self.folder / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(self.folder / folder)

    def start(self, *words, **streams):
        streams = {'stdin': subprocess.DEVNULL, 'stdout': subprocess.PIPE, 'stderr': subprocess.STDOUT, **streams}
        process = subprocess.Popen([os.environ['CYANO'], *words], cwd=self.folder, env=self.environment, text=True,
                                   **streams)
        self.addCleanup(process.kill)
        return process

    def finish(self, process, status=0):
        said = process.communicate(timeout=300)[0]
        self.assertEqual(process.returncode, status, said)
        return said

    def cyano(self, *words, status=0):
        return self.finish(self.start(*words), status)

    def on_terminal(self, answer, *words, status=0):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        process = self.start(*words, stdin=theirs, stdout=theirs, stderr=theirs)
        os.close(theirs)
        os.write(ours, answer.encode() + b'\n')
        said = b''
        try:
            while more := os.read(ours, 4096):
                said += more
        except OSError:
            pass  # That is how a terminal ends.
        self.assertEqual(process.wait(), status, said)
        return said.decode()

    def added(self):
        return [plugin for plugin in json.loads(self.cyano('plugins', 'list', '--json')) if not plugin['built_in']]

    def installed(self):
        """The version of each package in the one plugin's environment."""
        [plugin] = self.added()
        self.assertEqual(plugin['code'], 'installed')
        return json.loads(subprocess.check_output([
            plugin['python'], '-I', '-c', 'import importlib.metadata as m, json;'
            'print(json.dumps({each.name: each.version for each in m.distributions()}))']))

    def environments(self):
        return list(self.home.glob('environments/*'))

    def blueprint(self, plugin='plugin:demo-plugin'):
        return self.write('shop', {'blueprint.yaml': BLUEPRINT % plugin}) + '/blueprint.yaml'

    def properties(self, deployment='shop'):
        return json.loads(self.cyano('node-instances', 'list', '-d', deployment, '--json'))[0]['runtime_properties']
