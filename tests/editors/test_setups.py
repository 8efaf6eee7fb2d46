"""Follows docs/editors.md with the real Neovim and git."""

import json
import re
import subprocess
import tomllib

from client import HEADER, ROOT, EditorTest

MANUAL = (ROOT / 'docs/editors.md').read_text()
MAIN = HEADER + '''  - parts/host.yaml
node_templates:
  web:  # café 😀
    type: cloudify.nodes.WebServer
    relationships:
      - {type: cloudify.relationships.contained_in, target: host}
'''
PART = 'node_templates:\n  host:\n    type: cloudify.nodes.Compute\n'


def block(language: str, word: str = '') -> str:
    found, = [each for each in re.findall(rf'^```{language}\n(.*?)^```', MANUAL, re.M | re.S) if word in each]
    return str(found)


class SetupsTest(EditorTest):
    def run_in_folder(self, *command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(command, cwd=self.folder, env=self.environment, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=300)

    def git(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return self.run_in_folder('git', '-c', 'user.name=A', '-c', 'user.email=a@example.com', *arguments)

    def commit(self) -> subprocess.CompletedProcess[str]:
        return self.git('commit', '-m', 'A change')

    def make_repository(self) -> None:
        self.write('my app/blueprint.yaml', MAIN)
        self.write('my app/parts/host.yaml', PART)
        self.write('-dash/blueprint.yaml', HEADER)
        self.write('compose.yaml', 'services: {}\n')
        self.git('init', '-b', 'main')
        self.git('add', '.')
        self.assertEqual(self.commit().returncode, 0)

    def test_neovim_gets_a_diagnostic_applies_its_fix_and_renames_across_files(self) -> None:
        saved = '\ufeff' + MAIN.replace('\n', '\r\n')
        main = self.write('blueprint.yaml', saved.replace('WebServer', 'WebServr'))
        part = self.write('parts/host.yaml', PART)
        setup = self.write('../init.lua', block('lua'))
        ran = self.run_in_folder('nvim', '--headless', '-n', '-i', 'NONE', '-u', str(setup), 'blueprint.yaml',
                                 '-S', str(ROOT / 'tests/editors/neovim_user.lua'))
        self.assertEqual(ran.returncode, 0, ran.stdout)
        self.assertEqual(main.read_bytes().decode(), saved.replace('target: host', 'target: machine'))
        self.assertEqual(part.read_text(), PART.replace('host', 'machine'))

    def test_the_other_editors_settings_start_the_server(self) -> None:
        helix = tomllib.loads(block('toml'))['language-server']['cyano']
        code = json.loads(block('json'))
        self.assertEqual([helix['command'], *helix['args']], ['cyano', 'lsp'])
        self.assertEqual([code['glspc.server.command'], *code['glspc.server.commandArguments']], ['cyano', 'lsp'])

    def test_the_hook_judges_what_is_staged(self) -> None:
        self.make_repository()
        self.write('.git/hooks/pre-commit', block('bash', 'checkout-index')).chmod(0o755)
        self.write('my app/parts/host.yaml', PART.replace('host', 'vm'))
        self.git('add', '.')
        self.write('my app/parts/host.yaml', PART + '# mended, but not staged\n')
        refused = self.commit()
        self.assertNotEqual(refused.returncode, 0)
        self.assertIn('my app/blueprint.yaml:9:', refused.stdout)
        self.git('add', '.')
        self.assertEqual(self.commit().returncode, 0)

    def test_the_ci_step_describes_a_change_and_fails_for_a_mistake(self) -> None:
        self.make_repository()
        self.git('update-ref', 'refs/remotes/origin/main', 'HEAD')
        step = str(self.write('../step', block('bash', 'cyano diff')))
        self.write('my app/parts/host.yaml', PART + '  spare: {type: cloudify.nodes.Root}\n')
        self.write('new/blueprint.yaml', HEADER)
        self.git('add', '.')
        self.commit()
        ran = self.run_in_folder('bash', step)
        self.assertEqual(ran.returncode, 0, ran.stdout)
        self.assertIn('spare', (self.folder / 'changes.md').read_text())
        self.write('my app/parts/host.yaml', PART.replace('host', 'vm'))
        self.assertEqual(self.run_in_folder('bash', step).returncode, 1)
