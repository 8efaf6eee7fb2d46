"""Stops the server that start_server.py started."""
import os
import signal
import time
from pathlib import Path

from cloudify import ctx

properties = ctx.instance.runtime_properties


def is_running() -> bool:
    """After a reboot the number may be another program's, so look at the command too."""
    try:
        return os.fsencode(properties["program"]) in Path(f"/proc/{properties['pid']}/cmdline").read_bytes()
    except (KeyError, OSError):
        return False


if is_running():
    ctx.logger.info("Stopping process %d", properties["pid"])
    os.kill(properties["pid"], signal.SIGTERM)
    while is_running():
        time.sleep(0.01)
for name in ("pid", "program", "port", "url"):
    properties.pop(name, None)
