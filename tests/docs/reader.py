"""Someone who follows the manual, with a home, a keyring, a manager and the files that its examples name."""

import os
import re
import shutil
import subprocess
import tempfile
import time
import zipfile
from contextlib import ExitStack
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PROGRAMS = Path(os.environ.get('CYANO_PROGRAMS', ROOT / 'build/bin'))
BUS = """<busconfig><type>session</type><listen>unix:path={}/bus</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""
PASSWORD = 'dummy-password'


class Reader(ExitStack):
    def __init__(self, script):
        super().__init__()
        self.home = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.folder = self.home / 'shop'
        self.environment = {name: value for name, value in os.environ.items() if name.endswith('SAN_OPTIONS')}
        self.environment.update(HOME=str(self.home), PATH=f'{PROGRAMS}:/usr/bin:/bin', LC_ALL='C.UTF-8',
                                XDG_RUNTIME_DIR=str(self.home), DBUS_SESSION_BUS_ADDRESS='disabled:')
        self.stand_ins = {'build/bin/': '', 'resources/': f'{ROOT}/resources/'}
        shutil.copytree(HERE / 'shop', self.folder)
        shutil.copytree(HERE / 'shop', self.folder / 'network')
        for name in ('scripts/start.py', 'network/scripts/start.py'):
            self.write(name, script)
        self.write('inputs.yaml', 'size: large\n')
        self.write('id_ed25519', 'not a real key\n')
        self.write('vendor/types.yaml', 'node_types: {}\n')
        with zipfile.ZipFile(self.folder / 'cloudify-aws-plugin-3.1.0.zip', 'w') as archive:
            archive.writestr('aws/plugin.yaml', 'plugins: {aws: {executor: central_deployment_agent, '
                             'package_name: cloudify-aws-plugin, package_version: 3.1.0}}\n')

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def start(self, *command):
        process = self.enter_context(subprocess.Popen(command, env=self.environment, text=True, stdin=subprocess.PIPE,
                                                      stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        self.callback(process.terminate)
        return process

    def start_keyring(self):
        self.write('bus.conf', BUS.format(self.home))
        bus = self.start('dbus-daemon', '--nofork', '--print-address', '--config-file', self.folder / 'bus.conf')
        self.environment['DBUS_SESSION_BUS_ADDRESS'] = bus.stdout.readline().strip()
        keyring = self.start('gnome-keyring-daemon', '--foreground', '--components=secrets', '--unlock')
        keyring.stdin.write(PASSWORD)
        keyring.stdin.close()
        deadline = time.monotonic() + 120
        while 'collection/login' not in self.run('dbus-send --print-reply --dest=org.freedesktop.secrets '
                                                 '/org/freedesktop/secrets org.freedesktop.Secret.Service.ReadAlias '
                                                 'string:default').stdout:
            assert time.monotonic() < deadline, 'The keyring did not start.'
            time.sleep(0.05)

    def start_manager(self):
        self.run('openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=manager '
                 '-addext subjectAltName=IP:127.0.0.1 -keyout tls.pem -out ca.pem; cat ca.pem >>tls.pem')
        server = self.start('/usr/bin/python3', '-B', ROOT / 'tests/fixtures/manager/server.py',
                            '--certificate', self.folder / 'tls.pem')
        port = server.stdout.readline().split()[1]
        self.write('../.cloudify/profiles/old/context.json',
                   f'{{"manager_ip": "127.0.0.1", "rest_port": {port}, "manager_username": "admin"}}')
        self.stand_ins |= {'manager.example.com': f'127.0.0.1:{port}', '-u alice -t shop': '-u admin -t shop_team',
                           'USERNAME=ci': 'USERNAME=admin', 'PASSWORD=...': f'PASSWORD={PASSWORD}',
                           'TENANT=shop': 'TENANT=shop_team'}

    def run(self, script):
        """Whatever asks for a password gets one."""
        for written, meant in self.stand_ins.items():
            script = script.replace(written, meant)
        script = re.sub(r'^(.*?)\s+# exits with (\d)$', r'status=0; \1 || status=$?; ((status == \2))', script,
                        flags=re.M)
        return subprocess.run(['bash', '-exc', re.sub(r'\s+#.*', '', script)], cwd=self.folder, env=self.environment,
                              input=PASSWORD, capture_output=True, text=True, timeout=300)
