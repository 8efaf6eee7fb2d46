"""Whatever an editor sends, the server answers and goes on."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from client import HEADER, EditorTest


def framed(body: bytes) -> bytes:
    return b'Content-Length: %d\r\n\r\n%s' % (len(body), body)


class ProtocolTest(EditorTest):
    def test_a_malformed_message_gets_one_error(self) -> None:
        client = self.start()
        path = self.write('a.yaml', HEADER + 'colour: blue\n')
        client.open(path)
        for data, code in [(framed(b'{"id": 1,'), -32700), (framed(b''), -32700), (framed(b'"\xff"'), -32700),
                           (framed(b'[' * 100_000), -32700), (b'Content-Length: many\r\n\r\n{}', -32700),
                           (b'Content-Length: -1\r\n\r\n', -32700), (b'Content-Type: text\r\n\r\n', -32700),
                           (b'{"id": 1, "method": "shutdown"}\n', -32700), (b'x' * 100_000, -32700),
                           (framed(b' ' * ((32 << 20) + 1)), -32700), (framed(b'[]'), -32600),
                           (framed(b'{"id": 1}'), -32600), (framed(b'{"id": {}, "method": "a"}'), -32600),
                           (framed(b'{"id": 1, "method": "a"}'), -32601),
                           (framed(b'{"id": 1, "method": "initialize"}'), -32600),
                           (framed(b'{"id": "a", "method": "textDocument/hover", "params": 3}'), -32602)]:
            with self.subTest(data[:50]):
                client.write(data)
                self.assertEqual(client.reply()['error']['code'], code)
                self.assertEqual(client.codes(path), ['unknown-key'])

    def test_a_length_that_is_too_short_costs_only_that_message(self) -> None:
        client = self.start()
        client.write(b'Content-Length: 4\r\n\r\n{"id": 1, "method": "shutdown"}')
        client.send(id=7, method='shutdown')
        self.assertEqual([client.reply()['id'] for _ in range(3)], [None, None, 7])

    def test_positions_are_checked(self) -> None:
        client = self.start()
        path = self.write('a.yaml', HEADER)
        client.open(path)
        document = {'uri': path.as_uri()}
        for position, key in ({'line': -1, 'character': 0}, 'error'), ({'line': 2**40, 'character': 2**40}, 'result'):
            self.assertIn(key, client.request('textDocument/hover', textDocument=document, position=position))
        refusal = client.request('textDocument/hover', textDocument=document, position={'line': 0, 'character': -1})
        self.assertIn('is invalid', refusal['error']['message'])

    def test_the_order_of_a_session(self) -> None:
        client = self.launch()
        self.assertEqual(client.request('shutdown')['error']['code'], -32002)
        self.assertEqual(client.request('initialize')['result']['serverInfo']['name'], 'cyano')
        self.assertIsNone(client.request('shutdown')['result'])
        self.assertEqual(client.request('textDocument/hover')['error']['code'], -32600)
        client.send(method='exit')
        self.assertEqual(client.process.wait(), 0)
        self.assertEqual(client.close(), 0)
        self.assertEqual(self.start().close(), 1)

    def test_a_file_past_the_limit_is_refused_with_a_message(self) -> None:
        client = self.start()
        path = self.write('a.yaml', HEADER + 'colour: blue\n')
        client.open(path)
        self.assertTrue(client.codes(path))
        client.change(path, HEADER + '#' * (16 << 20))
        self.assertEqual(client.codes(path), [])
        self.assertIn('larger than the limit of 16 MB', client.others[-1]['params']['message'])
        client.change(path, HEADER + 'colour: red\n')
        self.assertTrue(client.codes(path))

    def test_a_change_may_name_a_range(self) -> None:
        client = self.start()
        path = self.write('a.yaml', '\ufeff' + HEADER.replace('1_3', '1.3'))
        client.open(path)
        self.assertEqual(client.codes(path), ['unknown-dsl-version'])
        span = {'start': {'line': 0, 'character': 42}, 'end': {'line': 0, 'character': 43}}
        client.send(method='textDocument/didChange', params={
            'textDocument': {'uri': path.as_uri(), 'version': 1}, 'contentChanges': [{'range': span, 'text': '_'}]})
        self.assertEqual(client.codes(path), [])

    def test_a_slow_server_holds_nothing_up(self) -> None:
        released = threading.Event()

        class Slow(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                released.wait()
                self.send_response(200)
                self.end_headers()
                self.wfile.write(b'node_types: {Far: {derived_from: cloudify.nodes.Root}}\n')

            def log_message(self, *arguments: object) -> None:
                pass

        server = self.enterContext(HTTPServer(('127.0.0.1', 0), Slow))
        threading.Thread(target=server.handle_request, daemon=True).start()
        self.addCleanup(released.set)
        client = self.start(offline=False)
        path = self.write('a.yaml', f'{HEADER}  - http://127.0.0.1:{server.server_port}/far.yaml\n'
                                    'node_templates: {a: {type: Far}}\n')
        client.open(path)
        self.assertEqual([each['message'] for each in client.problems(path)], ['This import is still being fetched.'])
        released.set()
        self.assertEqual(client.read()['params']['diagnostics'], [])
