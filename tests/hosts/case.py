"""What every test of real hosts starts from."""
import functools
import unittest

from cyano import Cyano
from host import Host


@functools.cache
def _shared_host(polkit):
    return Host(polkit).boot()


class HostTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.cyano = self.new_cyano()

    def new_cyano(self):
        cyano = Cyano()
        self.addCleanup(cyano.close)
        return cyano

    def shared_host(self, polkit=True):
        """Booted once for the whole run. Add a user to it, and change nothing but that user's things."""
        return _shared_host(bool(polkit))

    def new_host(self, polkit=True):
        """This test's own, and off."""
        return self.own(Host(polkit))

    def own(self, host):
        self.addCleanup(host.close)
        return host
