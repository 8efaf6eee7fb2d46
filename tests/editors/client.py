"""The least of an editor: it starts `cyano lsp`, sends messages and keeps what comes back."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import IO, Any, cast

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ.get('CYANO_PROGRAMS', ROOT / 'build/bin'))
HEADER = 'tosca_definitions_version: cloudify_dsl_1_3\nimports:\n  - cloudify/types/types.yaml\n'
Json = Any


def environment_in(home: Path) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if name.endswith('SAN_OPTIONS')}
    return kept | {'HOME': str(home), 'PATH': f'{PROGRAMS}:/usr/bin:/bin', 'LC_ALL': 'C.UTF-8',
                   'DBUS_SESSION_BUS_ADDRESS': 'disabled:'}


def units(text: str) -> int:
    return len(text.encode('utf-16-le')) // 2


def position_of(text: str, mark: str) -> Json:
    """Where the mark starts or, if it has one, its `|` stands."""
    before = text[:text.index(mark.replace('|', '')) + max(mark.find('|'), 0)]
    return {'line': before.count('\n'), 'character': units(before.split('\n')[-1])}


def offset_of(text: str, position: Json) -> int:
    lines = text.split('\n')
    start = lines[position['line']].encode('utf-16-le')[:2 * position['character']].decode('utf-16-le')
    return sum(len(line) + 1 for line in lines[:position['line']]) + len(start)


def text_in(text: str, span: Json) -> str:
    return text[offset_of(text, span['start']):offset_of(text, span['end'])]


def edited(text: str, edits: list[Json]) -> str:
    for edit in reversed(sorted(edits, key=lambda each: offset_of(text, each['range']['start']))):
        start, end = (offset_of(text, edit['range'][side]) for side in ('start', 'end'))
        text = text[:start] + edit['newText'] + text[end:]
    return text


class Client:
    def __init__(self, command: list[str], environment: dict[str, str]) -> None:
        self.process = subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.input = cast(IO[bytes], self.process.stdin)
        self.output = cast(IO[bytes], self.process.stdout)
        self.texts: dict[str, str] = {}
        self.diagnostics: dict[str, list[Json]] = {}
        self.others: list[Json] = []
        self.count = 0

    def close(self) -> int:
        self.process.communicate()
        return self.process.returncode

    def write(self, data: bytes) -> None:
        self.input.write(data)
        self.input.flush()

    def send(self, **message: Json) -> None:
        body = json.dumps({'jsonrpc': '2.0', **message}, ensure_ascii=False).encode()
        self.write(b'Content-Length: %d\r\n\r\n%s' % (len(body), body))

    def read(self) -> Json:
        length = int(self.output.readline().removeprefix(b'Content-Length: '))
        assert self.output.readline() == b'\r\n'
        message = json.loads(self.output.read(length))
        if message.get('method') == 'textDocument/publishDiagnostics':
            self.diagnostics[message['params']['uri']] = message['params']['diagnostics']
        elif 'method' in message:
            self.others.append(message)
        return message

    def reply(self) -> Json:
        while 'method' in (message := self.read()):
            pass
        return message

    def request(self, method: str, **parameters: Json) -> Json:
        self.count += 1
        self.send(id=self.count, method=method, params=parameters)
        reply = self.reply()
        assert reply['id'] == self.count, reply
        return reply

    def open(self, path: Path, text: str | None = None) -> None:
        self.texts[path.as_uri()] = path.read_bytes().decode() if text is None else text
        self.send(method='textDocument/didOpen',
                  params={'textDocument': {'uri': path.as_uri(), 'version': 0, 'text': self.texts[path.as_uri()]}})

    def change(self, path: Path, text: str) -> int:
        """Gives the new version."""
        self.count += 1
        self.texts[path.as_uri()] = text
        self.send(method='textDocument/didChange', params={
            'textDocument': {'uri': path.as_uri(), 'version': self.count}, 'contentChanges': [{'text': text}]})
        return self.count

    def ask(self, verb: str, path: Path, mark: str, **more: Json) -> Json:
        at = position_of(self.texts[path.as_uri()], mark)
        return self.request(f'textDocument/{verb}', textDocument={'uri': path.as_uri()}, position=at,
                            range={'start': at, 'end': at}, **more)

    def problems(self, path: Path) -> list[Json]:
        """The server publishes all that is due before it answers a request."""
        self.request('textDocument/documentSymbol', textDocument={'uri': 'file:///nothing'})
        return self.diagnostics.get(path.as_uri(), [])

    def codes(self, path: Path) -> list[str]:
        return [problem['code'] for problem in self.problems(path)]


class EditorTest(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.folder = self.home / 'my café #1'
        self.folder.mkdir()
        self.environment = environment_in(self.home)

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def launch(self, *options: str) -> Client:
        client = Client([str(PROGRAMS / 'cyano'), 'lsp', *options], self.environment)
        self.addCleanup(lambda: client.process.returncode is None and client.close())
        return client

    def start(self, offline: bool = True, **capabilities: Json) -> Client:
        client = self.launch('--offline' if offline else '--stdio')
        client.request('initialize', capabilities=capabilities)
        client.send(method='initialized', params={})
        return client
