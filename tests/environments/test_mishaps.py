"""An install that does not end well leaves the library as it was."""
import os
import shutil
import signal
from pathlib import Path

from case import EnvironmentTest, source, wait_until
from index import wheel


def has_ended(process):
    try:
        return not Path(f'/proc/{process}/cmdline').read_bytes()
    except OSError:
        return True


class MishapsTest(EnvironmentTest):
    def held_source(self):
        """Its setup.py writes its process to `building`, and waits for `go`."""
        building, go = (ascii(str(self.folder / name)) for name in ('building', 'go'))
        return self.write('held', source(before=f'import os, time\nopen({building}, "a").write(f"{{os.getpid()}}\\n")\n'
                                                f'while not os.path.exists({go}): time.sleep(0.02)'))

    def builders(self, count=1):
        path = self.folder / 'building'
        wait_until(lambda: path.exists() and path.read_text().count('\n') >= count)
        return [int(line) for line in path.read_text().split()]

    def test_a_failure_gives_its_cause_and_keeps_the_earlier_code(self):
        self.assertIn('nonesuch', self.cyano('plugins', 'add', self.write('bad', source(['nonesuch'])), status=1))
        self.assertEqual((self.added(), self.environments()), ([], []))
        self.cyano('plugins', 'add', self.write('good', source()))
        before = self.added(), self.environments()
        broken = self.write('broken', source(before='raise SystemExit("no compiler here")'))
        self.assertIn('no compiler here', self.cyano('plugins', 'add', broken, status=1))
        self.index.stop()
        self.assertIn('could not be downloaded', self.cyano('plugins', 'add', 'bad', status=1))
        self.assertEqual((self.added(), self.environments()), before)

    def test_a_cancel_ends_the_build(self):
        adding = self.start('plugins', 'add', self.held_source())
        [builder] = self.builders()
        adding.send_signal(signal.SIGINT)
        self.assertIn('cancelled', self.finish(adding, 1))
        self.assertEqual((self.added(), self.environments()), ([], []))
        wait_until(lambda: has_ended(builder))

    def test_what_a_kill_leaves_is_swept(self):
        adding = self.start('plugins', 'add', self.held_source(), start_new_session=True)
        self.builders()
        os.killpg(adding.pid, signal.SIGKILL)
        self.finish(adding, -signal.SIGKILL)
        self.assertEqual(self.added(), [])
        self.cyano('plugins', 'add', self.write('good', source()))
        self.assertEqual(len(self.environments()), 1)

    def test_two_at_once_leave_one_environment(self):
        both = [self.start('plugins', 'add', folder) for folder in [self.held_source()] * 2]
        self.builders(2)
        self.write('.', {'go': ''})
        for adding in both:
            self.finish(adding)
        self.assertIn('demo-plugin', self.installed())
        self.assertEqual(len(self.environments()), 1)

    def test_offline_the_yaml_is_added_and_the_code_waits(self):
        said = self.cyano('plugins', 'add', self.write('demo', source()), '--offline')
        self.assertIn('cyano plugins install demo-plugin 1.0', said)
        self.assertEqual((self.added()[0]['code'], self.index.asked), ('not_installed', set()))
        self.cyano('validate', self.blueprint())
        self.cyano('plugins', 'install', 'demo-plugin', '--offline', status=1)
        self.cyano('plugins', 'install', 'demo-plugin')
        self.assertIn('helper', self.installed())

    def test_with_no_network_the_yaml_is_added_and_no_password_is_shown(self):
        self.environment['UV_DEFAULT_INDEX'] = self.index.url.replace('//', '//me:hunter2@') + '/simple'
        self.index.stop()
        said = self.cyano('plugins', 'add', self.write('demo', source()))
        self.assertIn('could not be downloaded', said)
        self.assertNotIn('hunter2', said)
        self.assertEqual(self.added()[0]['code'], 'not_installed')

    def test_a_restored_backup_builds_the_same_again(self):
        self.cyano('plugins', 'add', self.write('demo', source()))
        self.cyano('deployments', 'create', 'shop', '-b', self.blueprint())
        self.cyano('backup', 'create', 'backup')
        self.assertFalse((self.folder / 'backup/environments').exists())
        shutil.rmtree(self.home)
        shutil.rmtree(self.folder / 'demo')
        self.index.add(*wheel('helper', '2.0'))
        self.cyano('backup', 'restore', 'backup')
        self.assertIn('cyano plugins install demo-plugin 1.0',
                      self.cyano('executions', 'start', 'install', '-d', 'shop', status=1))
        self.cyano('plugins', 'install', 'demo-plugin', '1.0')
        self.cyano('executions', 'start', 'install', '-d', 'shop')
        self.assertEqual(self.properties(), {'helper': '1.0'})

    def test_a_moved_state_folder_keeps_its_environments(self):
        self.cyano('plugins', 'add', self.write('demo', source()))
        self.environment['CYANO_HOME'] = str(self.home.rename(self.folder / 'moved'))
        self.cyano('install', self.blueprint())
        self.assertEqual(self.properties(), {'helper': '1.0'})
