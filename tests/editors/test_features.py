"""What an editor gets from the server."""

import sys
from pathlib import Path
from urllib.parse import unquote

from client import HEADER, ROOT, Client, EditorTest, Json, edited, text_in

sys.path.append(str(ROOT / 'tests/docs'))
from reader import Reader  # noqa: E402

MAIN = HEADER + '''  - db--parts/db.yaml
node_templates:
  web:
    type: cloudify.nodes.WebServer
    properties:
      port: {get_input: db--port}
    interfaces:
      cloudify.interfaces.lifecycle:
        start: start.sh
    relationships:
      - type: cloudify.relationships.contained_in
        target: "db--host"
'''
PART = '''inputs:
  port: {description: Where it listens., default: 80}
node_templates:
  host:
    type: cloudify.nodes.Compute
    properties: {agent_config: {install_method: none}}
outputs:
  address: {value: {get_attribute: [host, ip]}}
'''


def path_of(location: Json) -> Path:
    return Path(unquote(location['uri'].removeprefix('file://')))


class FeaturesTest(EditorTest):
    def setUp(self) -> None:
        super().setUp()
        self.main = self.write('blueprint.yaml', MAIN)
        self.part = self.write('parts/db.yaml', PART)
        self.script = self.write('start.sh', 'ctx node properties \n')

    def opening(self, *paths: Path, **capabilities: Json) -> Client:
        client = self.start(**capabilities)
        for path in paths:
            client.open(path)
        return client

    def after(self, client: Client, edit: Json) -> dict[Path, str]:
        paths = {path_of({'uri': uri}): edits for uri, edits in edit['changes'].items()}
        return {path: edited(client.texts.get(path.as_uri()) or path.read_text(), edits)
                for path, edits in paths.items()}

    def test_positions_and_fixes_suit_files_as_people_save_them(self) -> None:
        good = HEADER + 'node_templates:\n  "é😀": {type: cloudify.nodes.Root}\n'
        client = self.start()
        for bom, ending in ('', '\n'), ('', '\r\n'), ('\ufeff', '\r\n'):
            for right, wrong in ('cloudify.nodes.Root', 'cloudify.nodes.Rot'), ('cloudify_dsl_1_3', 'cloudify_dsl_1.3'):
                with self.subTest(bom=bom, ending=ending, wrong=wrong):
                    saved = bom + good.replace('\n', ending)
                    text = saved.replace(right, wrong)
                    client.open(self.main, text)
                    errors = [each for each in client.problems(self.main) if each['severity'] == 1]
                    self.assertEqual([text_in(text, each['range']) for each in errors], [wrong])
                    fixes = [each for each in client.ask('codeAction', self.main, wrong)['result']
                             if each['diagnostics'] == errors]
                    self.assertEqual(self.after(client, fixes[0]['edit']), {self.main: saved})

    def test_only_quick_fixes_are_offered(self) -> None:
        client = self.start()
        client.open(self.main, MAIN.replace('WebServer', 'WebServr'))
        self.assertEqual(client.ask('codeAction', self.main, 'WebServr', context={'only': ['source']})['result'], [])

    def test_other_yaml_is_left_alone(self) -> None:
        client = self.start()
        for index, text in enumerate(['services: {web: {image: nginx}}\n', 'not: [yaml\n', '',
                                      'tosca_definitions_version: tosca_simple_yaml_1_3\nimports: [a]\n']):
            path = self.write(f'other-{index}.yaml', text)
            client.open(path)
            self.assertEqual(client.problems(path), [])
            self.assertIsNone(client.ask('completion', path, '|')['result'])
        self.assertEqual(client.diagnostics, {})

    def test_an_include_is_checked_with_its_importer(self) -> None:
        client = self.opening(self.part)
        self.assertEqual(client.codes(self.part) + client.codes(self.main), [])
        client.change(self.part, PART.replace('host', 'machine'))
        self.assertEqual(client.codes(self.part), [])
        self.assertEqual(client.codes(self.main), ['unknown-node'])
        client.change(self.part, PART + 'not: [yaml\n')
        self.assertEqual(len(client.codes(self.part)), 1)
        client.send(method='textDocument/didClose', params={'textDocument': {'uri': self.part.as_uri()}})
        self.assertEqual(client.codes(self.part) + client.codes(self.main), [])

    def test_an_unsaved_import_line_and_an_unsaved_file_count(self) -> None:
        client = self.opening(self.main)
        extra = self.folder / 'extra.yaml'
        client.open(extra, 'outputs: {a: {value: {get_input: nothing}}}\n')
        self.assertEqual(client.codes(extra), [])
        client.change(self.main, MAIN.replace('imports:\n', 'imports:\n  - extra.yaml\n'))
        self.assertEqual(client.codes(extra), ['unknown-input'])

    def test_a_change_on_disk_is_seen(self) -> None:
        client = self.opening(self.main, workspace={'didChangeWatchedFiles': {'dynamicRegistration': True}})
        self.assertEqual(client.codes(self.main), [])
        self.assertEqual(client.others[0]['method'], 'client/registerCapability')
        client.send(id=client.others[0]['id'], result=None)
        self.part.unlink()
        client.send(method='workspace/didChangeWatchedFiles', params={'changes': []})
        self.assertEqual(client.codes(self.main), ['import-not-found'])

    def test_completion_works_while_the_text_is_broken(self) -> None:
        client = self.opening(self.main)
        client.problems(self.main)
        text = MAIN.replace('port: {get_input: db--port}', 'po\n      x: [')
        client.change(self.main, text)
        items = {item['label']: item for item in client.ask('completion', self.main, '  po|')['result']}
        self.assertIn('  port: \n', edited(text, [items['port']['textEdit']]))

    def test_scripts_get_their_nodes_properties(self) -> None:
        client = self.opening(self.main, self.script)
        self.assertIn('port', [item['label'] for item in client.ask('completion', self.script, 'ties |')['result']])
        self.assertEqual(client.codes(self.script), [])

    def test_hover(self) -> None:
        contents = self.opening(self.main).ask('hover', self.main, 'db--po|rt')['result']['contents']
        self.assertEqual(contents['kind'], 'plaintext')
        self.assertIn('Where it listens.', contents['value'])

    def test_definitions_lead_to_includes_scripts_and_built_in_files(self) -> None:
        client = self.opening(self.main)

        def line_at(path: Path, mark: str) -> tuple[Path, str]:
            location = client.ask('definition', path, mark)['result']
            return path_of(location), path_of(location).read_text().split('\n')[location['range']['start']['line']]

        self.assertEqual(line_at(self.main, 'db--ho|st'), (self.part, '  host:'))
        self.assertEqual(line_at(self.main, 'sta|rt.sh')[0], self.script)
        types, line = line_at(self.main, 'Web|Server')
        self.assertEqual(line, '  cloudify.nodes.WebServer:')
        self.assertEqual(types.stat().st_mode & 0o222, 0)
        client.open(types)
        self.assertEqual(line_at(types, 'derived_from: cloudify.nodes.Ro|ot'), (types, '  cloudify.nodes.Root:'))
        self.assertEqual(client.codes(types), [])
        self.assertIn('read-only', client.ask('rename', types, 'nodes.Ro|ot', newName='a')['error']['message'])

    def test_references_span_files(self) -> None:
        client = self.opening(self.part)
        for declaration, expected in (False, ['"db--host"', 'host']), (True, ['"db--host"', 'host', 'host']):
            found = client.ask('references', self.part, 'ho|st:', context={'includeDeclaration': declaration})['result']
            self.assertEqual(sorted(text_in(path_of(each).read_text(), each['range']) for each in found), expected)

    def test_a_rename_reaches_every_blueprint_that_shares_the_file(self) -> None:
        other = self.write('other.yaml', HEADER + '  - parts/db.yaml\ngroups: {all: {members: [host]}}\n')
        client = self.opening(self.main, self.part)
        expected = {self.main: MAIN.replace('db--host', 'db--vm'), self.part: PART.replace('host', 'vm'),
                    other: other.read_text().replace('host', 'vm')}
        self.assertEqual(client.ask('prepareRename', self.main, 'db--ho|st')['result']['placeholder'], 'db--host')
        for path, mark, name in (self.main, 'db--ho|st', 'db--vm'), (self.part, 'ho|st:', 'vm'):
            self.assertEqual(self.after(client, client.ask('rename', path, mark, newName=name)['result']), expected)
        self.assertEqual(self.part.read_text(), PART)

    def test_an_input_group_is_known_at_its_declaration(self) -> None:
        text = ('tosca_definitions_version: dell_1_1\nimports: [dell/types/types.yaml]\n'
                'input_groups:\n  network: {display_label: Net}\ninputs:\n  port: {display: {group: network}}\n')
        path = self.write('dell.yaml', text)
        client = self.opening(path)
        found = client.ask('references', path, 'net|work:', context={'includeDeclaration': True})['result']
        self.assertEqual(len(found), 2)
        edit = client.ask('rename', path, 'net|work:', newName='links')['result']
        self.assertEqual(self.after(client, edit), {path: text.replace('network', 'links')})

    def test_a_rename_follows_links(self) -> None:
        (self.main.parent / 'link.yaml').symlink_to(self.part)
        other = self.write('other.yaml', HEADER + '  - link.yaml\ngroups: {all: {members: [host]}}\n')
        client = self.opening(self.main, other, self.part)
        client.change(self.part, '# unsaved\n' + PART)
        expected = {self.main: MAIN.replace('db--host', 'db--vm'), other: other.read_text().replace('host', 'vm'),
                    self.part: '# unsaved\n' + PART.replace('host', 'vm')}
        for path, mark, name in (self.main, 'db--ho|st', 'db--vm'), (other, 'ho|st', 'vm'), (self.part, 'ho|st:', 'vm'):
            self.assertEqual(self.after(client, client.ask('rename', path, mark, newName=name)['result']), expected)

    def test_a_rename_reads_the_disk_again(self) -> None:
        client = self.opening(self.main)
        client.problems(self.main)
        self.write('parts/db.yaml', '# pulled meanwhile\n' + PART)
        edit = client.ask('rename', self.main, 'db--ho|st', newName='db--vm')['result']
        self.assertEqual(self.after(client, edit)[self.part], '# pulled meanwhile\n' + PART.replace('host', 'vm'))

    def test_a_rename_names_the_versions_it_was_made_for(self) -> None:
        client = self.opening(self.main, workspace={'workspaceEdit': {'documentChanges': True}})
        version = client.change(self.main, '# new\n' + MAIN)
        changes = client.ask('rename', self.main, 'db--po|rt', newName='db--socket')['result']['documentChanges']
        self.assertEqual({path_of(each['textDocument']): each['textDocument']['version'] for each in changes},
                         {self.main: version, self.part: None})

    def test_a_rename_that_cannot_be_made_says_why(self) -> None:
        client = self.opening(self.main, self.part)

        def refusal(mark: str, name: str) -> str:
            return str(client.ask('rename', self.main, mark, newName=name)['error']['message'])

        self.assertIn('already', refusal('we|b:', 'db--host'))
        self.assertIn('read-only', refusal('Web|Server', 'Mine'))
        self.assertIn('Put the cursor on', refusal('imp|orts', 'a'))
        client.change(self.part, 'not: [yaml\n')
        self.assertIn('cannot be read', refusal('we|b:', 'site'))

    def test_outline(self) -> None:
        nested = self.opening(self.part, textDocument={'documentSymbol': {'hierarchicalDocumentSymbolSupport': True}})
        self.assertEqual({section['name']: [(each['name'], each['detail']) for each in section['children']]
                          for section in nested.ask('documentSymbol', self.part, '|')['result']},
                         {'inputs': [('port', '')], 'node_templates': [('host', 'cloudify.nodes.Compute')],
                          'outputs': [('address', '')]})
        flat = self.opening(self.part).ask('documentSymbol', self.part, '|')['result']
        self.assertEqual([(each['containerName'], each['name']) for each in flat[:2]],
                         [('', 'inputs'), ('inputs', 'port')])

    def test_a_password_leaves_the_text_only_once_it_is_stored(self) -> None:
        def fix(client: Client) -> Json:
            client.open(self.main, HEADER + 'inputs:\n  password: {default: k3pt-safe}\n'
                                            'outputs:\n  a: {value: {get_input: password}}\n')
            action, = client.ask('codeAction', self.main, 'default')['result']
            self.assertNotIn('edit', action)
            return client.request('workspace/executeCommand', **action['command'])

        client = self.start()
        self.assertIn('The value was left as it is.', fix(client)['error']['message'])
        self.assertEqual(client.others, [])

        reader = self.enterContext(Reader(''))
        reader.start_keyring()
        self.environment = reader.environment
        client = self.start()
        self.assertIn('result', fix(client))
        self.assertIn('get_secret: password', self.after(client, client.others[0]['params']['edit'])[self.main])
        self.assertIn('password', reader.run('cyano secrets list').stdout)
