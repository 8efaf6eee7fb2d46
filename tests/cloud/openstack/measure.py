#!/usr/bin/python3
"""Counts the requests of an install and an uninstall, and Cyanotype's own share of their time.

    measure.py TYPICAL_STACK_BLUEPRINT

The exit status is 1 if a target is missed.
"""
import ctypes
import os
import resource
import sys
import time
from pathlib import Path

from cloud import DOMAIN, EXTERNAL_NETWORK, FLAVOR, IMAGE, Cloud, Deployment
from proxy import Exchange, Proxy

MOST_REQUESTS = 73
LARGEST_SHARE = 0.1
PR_SET_CHILD_SUBREAPER = 36


def cpu_seconds() -> float:
    """Of every command and runner so far."""
    try:
        while True:
            os.wait()
    except ChildProcessError:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime


def lag(exchanges: list[Exchange]) -> float:
    """At most this long passed between servers being ready and their being asked: the last pause of each wait."""
    asked = [each for each in exchanges if '/servers' in each.url]
    return sum(look.began - before.ended for before, look, after in zip(asked, asked[1:], [*asked[2:], None])
               if look.method == 'GET' and (after is None or after.method != 'GET'))


def main() -> int:
    # A runner may outlive its command by a moment.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)
    proxy, deployment = Proxy(), Deployment()
    install = deployment.installation(
        Path(sys.argv[1]), auth_url=proxy.address_of(Cloud().auth_url), username=os.environ['OS_USERNAME'],
        password=os.environ['OS_PASSWORD'], project_name=os.environ['OS_PROJECT_NAME'], user_domain_name=DOMAIN,
        project_domain_name=DOMAIN, region_name=os.environ.get('OS_REGION_NAME', ''), image_id=IMAGE, flavor_id=FLAVOR,
        external_network_name=EXTERNAL_NETWORK)
    requests, wall, own = 0, 0.0, 0.0
    for arguments in (install, ['uninstall', 'demo']):
        proxy.exchanges.clear()
        began, cpu_before = time.monotonic(), cpu_seconds()
        deployment.run(*arguments)
        seconds, cpu, late = time.monotonic() - began, cpu_seconds() - cpu_before, lag(proxy.exchanges)
        print(f'{arguments[0]}: {len(proxy.exchanges)} requests, {seconds:.1f} s, CPU {cpu:.2f} s, lag {late:.2f} s')
        requests, wall, own = requests + len(proxy.exchanges), wall + seconds, own + cpu + late
    print(f'{requests} requests (at most {MOST_REQUESTS}); own share {own / wall:.1%} (under {LARGEST_SHARE:.0%})')
    return int(requests > MOST_REQUESTS or own / wall >= LARGEST_SHARE)


if __name__ == '__main__':
    sys.exit(main())
