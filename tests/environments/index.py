"""Wheels, and a package index on loopback that records what it is asked for."""
import http.server
import importlib.metadata
import importlib.util
import io
import re
import threading
import zipfile
from pathlib import Path

STAND_IN = Path(__file__).parent.parent / 'fixtures' / 'plugin_library'


def normal(name):
    return re.sub(r'[-_.]+', '-', name).lower()


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, 'w') as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return content.getvalue()


def wheel(name, version, files=None, requires=(), tag='py3-none-any', about=None):
    """Gives its file's name and its bytes. With no files, it has one module that knows its version."""
    module = name.replace('-', '_')
    files = dict(files or {f'{module}.py': f'version = {version!r}\n'})
    about = dict(about or {})
    about['METADATA'] = f'Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n' + ''.join(
        f'Requires-Dist: {requirement}\n' for requirement in requires)
    about['WHEEL'] = f'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n'
    about['RECORD'] = ''
    files.update({f'{module}-{version}.dist-info/{path}': text for path, text in about.items()})
    files[f'{module}-{version}.dist-info/RECORD'] = ''.join(f'{path},,\n' for path in files)
    return f'{module}-{version}-{tag}.whl', zipped(files)


def files_below(root, package=''):
    return {str(path.relative_to(root)): path.read_bytes() for path in (root / package).rglob('*')
            if path.is_file() and '__pycache__' not in path.parts}


def repacked(name, packages):
    """A wheel of packages that this Python has."""
    files = {}
    for package in packages:
        files.update(files_below(Path(importlib.util.find_spec(package).origin).parent.parent, package))
    files = {path: content for path, content in files.items() if '/tests/' not in path and not path.endswith('.exe')}
    installed = importlib.metadata.distribution(name)
    return wheel(name, installed.version, files,
                 about={'entry_points.txt': installed.read_text('entry_points.txt') or ''})


def common(version):
    return wheel('cloudify-common', version, files_below(STAND_IN), ['requests'])


USUAL = [common('6.4.2'), common('7.0.5'), common('7.1.0'), wheel('helper', '1.0'), wheel('wheel', '0.45'),
         repacked('setuptools', ['setuptools', '_distutils_hack', 'pkg_resources']),
         repacked('requests', ['requests', 'urllib3', 'idna', 'certifi', 'charset_normalizer'])]


class Index(http.server.ThreadingHTTPServer):
    """It speaks PEP 503 under /simple, and serves any other file that is put in `files`."""

    def __init__(self):
        super().__init__(('127.0.0.1', 0), Handler)
        self.files = dict(USUAL)
        self.asked = set()
        self.downloaded = []
        self.url = f'http://127.0.0.1:{self.server_port}'
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def add(self, name, content):
        self.files[name] = content
        return f'{self.url}/files/{name}'

    def stop(self):
        self.shutdown()
        self.server_close()


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        kind, name = self.path.strip('/').split('/')[-2:]
        if kind == 'simple':
            self.server.asked.add(name)
            body = ''.join(f'<a href="/files/{file}">{file}</a>' for file in self.server.files
                           if file.endswith('.whl') and normal(file.split('-')[0]) == name).encode()
        else:
            self.server.downloaded.append(name)
            body = self.server.files.get(name, b'')
        self.send_response(200 if body else 404)
        self.send_header('Content-Type', 'text/html' if kind == 'simple' else 'application/octet-stream')
        self.send_header('Content-Length', str(len(body)))
        self.end_headers()
        if self.command == 'GET':
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *arguments):
        pass
