"""The checks of scripts/cmake/layers.cmake refuse what they are meant to, and nothing else."""
import os
import pathlib
import subprocess
import tempfile
import unittest

RULES = pathlib.Path(__file__).resolve().parents[2] / 'scripts/cmake/layers.cmake'


def complaint(folder, line):
    """What configuring says of a file with this line in that folder."""
    with tempfile.TemporaryDirectory() as work:
        pathlib.Path(work, 'a.cpp').write_text(f'// Größe; [\n{line}\n', encoding='utf-8')
        pathlib.Path(work, 'check.cmake').write_text(
            f'cmake_minimum_required(VERSION 3.25)\ninclude("{RULES}")\ncyano_check_layers({folder} a.cpp)\n')
        done = subprocess.run([os.environ.get('CMAKE', 'cmake'), '-P', 'check.cmake'], cwd=work, text=True,
                              capture_output=True)
        return ' '.join(done.stderr.split()) if done.returncode else ''


class LayersTest(unittest.TestCase):
    def test_refuses_a_wrong_folder(self):
        for folder, used in [('core/blueprint/dsl', 'core/deployment/engine'),
                             ('core/plugins/openstack', 'core/plugins/cloudstack'),
                             ('ui/designer/palette', 'ui/console/run'),
                             ('ui/designer/cloud', 'core/plugins/openstack'),
                             ('ui/console/terraform', 'core/plugins/terraform'),
                             ('qml', 'core/plugins/agent'),
                             ('core/targets/local', 'core/plugins/cloudstack'),
                             ('ui/console/pages', 'core/deployment/store')]:
            with self.subTest(folder=folder, used=used):
                self.assertIn(f'{folder}/a.cpp may not use {used};', complaint(folder, f'#include "{used}/b.h"'))

    def test_refuses_a_folder_in_no_layer(self):
        self.assertIn('core/extra is in no layer', complaint('core/extra', '#include "core/base/b.h"'))

    def test_refuses_what_is_not_portable(self):
        for line in ['#include <unistd.h>', '#  include <sys/socket.h>', '#include <csignal>', '#ifdef Q_OS_LINUX',
                     'QFile file("/proc/self/stat");']:
            with self.subTest(line=line):
                self.assertIn('a.cpp is not portable', complaint('core/hosts/scripts', line))
        self.assertIn('is not portable', complaint('core/system/platform', '#include <sys/types.h>'))

    def test_allows_the_rest(self):
        for line in ['#include <QFile>', '#include <string_view>', '#include <openssl/pem.h>', '#include <yaml.h>',
                     '#include <QtConcurrent/QtConcurrentRun>', '#include "core/plugins/cloud/b.h"',
                     '#include "core/plugins/terraform/formats/b.h"', '#include "ui/designer/cloud/b.h"']:
            with self.subTest(line=line):
                self.assertEqual('', complaint('ui/designer/cloud', line))


if __name__ == '__main__':
    unittest.main()
