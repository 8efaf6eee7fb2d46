#!/usr/bin/python3
"""Runs the manual's commands, validates its YAML, and follows its links."""

import json
import re
import textwrap
import unittest

import yaml
from reader import ROOT, Reader

PAGES = {path: path.read_text() for path in [ROOT / 'README.md', *sorted(ROOT.glob('docs/*.md'))]}
PLUGINS = [f'plugin:cloudify-{name}-plugin' for name in ('cloudstack', 'fabric', 'utilities', 'terraform')]


def blocks(text, language):
    return [textwrap.dedent(block) for block in re.findall(rf'^```{language}\n(.*?)^```', text, re.M | re.S)]


def commands_in(text):
    """Those for users. The ones that build and test the project are what CI itself runs."""
    return [block for block in blocks(text, 'sh') if re.search(r'^(build/bin/)?cyano ', block, re.M)]


def anchors_in(text):
    headings = re.findall(r'^#+ (.*)', text, re.M)
    return {re.sub(r'[^\w -]', '', heading.lower()).replace(' ', '-') for heading in headings}


def around(fragment):
    """A whole blueprint that holds a fragment, which its keys place."""
    keys = set(fragment)
    nodes = {name: {'type': 'cloudify.nodes.Root'} for name in ('address', 'database', 'infra', 'key')}
    whole = {'tosca_definitions_version': 'cloudify_dsl_1_3', 'imports': ['cloudify/types/types.yaml', *PLUGINS],
             'node_types': {'Web': {'derived_from': 'cloudify.nodes.Root', 'properties': {'port': {'default': 80}}}},
             'node_templates': nodes}
    if keys <= {'imports', 'plugins', 'node_templates', 'outputs'}:
        imports = dict.fromkeys(['cloudify/types/types.yaml', *fragment.get('imports', [])])
        whole |= fragment | {'imports': list(imports)}
    elif 'input_groups' in keys:
        whole = fragment | {'tosca_definitions_version': 'dell_1_1', 'imports': ['dell/types/types.yaml'],
                            'node_templates': {'web': {'type': 'dell.nodes.Root'}}}
    elif keys == {'workflows'}:
        whole |= fragment | {'tosca_definitions_version': 'cloudify_dsl_1_4'}
    elif keys <= {'create', 'start'}:
        nodes['web'] = {'type': 'Web', 'interfaces': {'cloudify.interfaces.lifecycle': fragment}}
    elif keys == {'interfaces'}:
        nodes['web'] = {'type': 'Web', **fragment}
    elif keys == {'firewall', 'portmaps'}:
        for name, kind in (('firewall', 'Network'), ('portmaps', 'VirtualMachine')):
            nodes[name] = {'type': f'cloudify.cloudstack.nodes.{kind}',
                           'properties': {name: fragment[name], 'use_external_resource': True, 'resource_id': name}}
    else:
        nodes |= fragment
    return whole


class ManualTest(unittest.TestCase):
    def reader(self):
        """The blueprint that the commands deploy runs the manual's own Python example."""
        return self.enterContext(Reader(blocks(PAGES[ROOT / 'docs/scripts.md'], 'python')[0]))

    def succeed(self, reader, script):
        ran = reader.run(script)
        self.assertEqual(ran.returncode, 0, ran.stdout + ran.stderr)
        return ran

    def test_commands_run(self):
        pages = [page for page, text in PAGES.items() if commands_in(text)]
        self.assertGreater(len(pages), 4)
        for page in pages:
            with self.subTest(page.name):
                reader, script = self.reader(), ''.join(commands_in(PAGES[page]))
                if re.search(r'cyano (secrets|profiles)', script):
                    reader.start_keyring()
                if 'manager.example.com' in script:
                    reader.start_manager()
                self.succeed(reader, script)

    def test_every_command_and_flag_that_is_named_exists(self):
        reader, offered = self.reader(), {}

        def completions(*words):
            if words not in offered:
                offered[words] = self.succeed(reader, 'cyano complete-word -- ' + ' '.join(words)).stdout.split()
            return offered[words]

        for page, text in PAGES.items():
            for mention in re.findall(r'(?:`|^    )cyano ([a-z][^`\n]*)', text, re.M):
                with self.subTest(page=page.name, mention=mention):
                    words = mention.split()
                    self.assertIn(words[0], completions("''"))
                    verbs = completions(words[0], "''")
                    if verbs and words[1:]:
                        self.assertIn(words[1], verbs)
                    for flag in re.findall(r'(?<![\w-])--?[a-z][\w-]*', mention):
                        self.assertIn(flag, completions(*words[:2 if verbs else 1], '-'))

    def test_yaml_is_valid(self):
        reader = self.reader()
        for page, text in PAGES.items():
            for block in blocks(text, 'yaml'):
                with self.subTest(page=page.name, block=block):
                    if 'placed' in yaml.safe_load(block):
                        reader.write('blueprint.yaml.layout', block)
                        ran = self.succeed(reader, 'cyanotype blueprint.yaml --export a.svg')
                        self.assertNotIn('not used', ran.stderr)
                        continue
                    for script in re.findall(r'(?:scripts|workflows)/[\w.]+', block):
                        reader.write(script, '')
                    reader.write('fragment.yaml', yaml.safe_dump(around(yaml.safe_load(block)), sort_keys=False))
                    self.succeed(reader, 'cyano validate fragment.yaml --offline')

    def test_the_edits_apply(self):
        reader = self.reader()
        reader.write('ops.json', blocks(PAGES[ROOT / 'docs/editing.md'], 'json')[0])
        self.succeed(reader, 'cyano edit blueprint.yaml --ops ops.json -o edited.yaml')
        self.assertIn('cache', yaml.safe_load((reader.folder / 'edited.yaml').read_text())['node_templates'])

    def test_json_is_json(self):
        for text in PAGES.values():
            for block in blocks(text, 'json'):
                self.assertTrue(json.loads(block))

    def test_links_lead_somewhere_and_reach_everything(self):
        reached = set()
        for page, text in PAGES.items():
            for name, anchor in re.findall(r'\]\((?!https?:)([^)#]*)#?([^)]*)\)', re.sub(r'`[^`]*`', '', text)):
                with self.subTest(page=page.name, link=f'{name}#{anchor}'):
                    target = (page.parent / name).resolve() if name else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_in(PAGES[target]))
                    if page.name == 'README.md' or target.suffix == '.png':
                        reached.add(target)
        self.assertEqual({path for path in ROOT.glob('docs/**/*') if path.is_file()} - reached, set())


if __name__ == '__main__':
    unittest.main()
