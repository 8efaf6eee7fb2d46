"""Starts one of the blueprint's servers in the background, and waits until it listens."""
import json
import os
import subprocess
import sys

from cloudify import ctx
from cloudify.exceptions import NonRecoverableError
from cloudify.state import ctx_parameters as inputs

program = os.path.join(inputs["folder"], ctx.instance.id + ".py")
ctx.download_resource(inputs["program"], program)
ctx.logger.info("Starting %s", inputs["program"])

settings = {"port": inputs.get("port", 0), **inputs.get("settings", {})}
server = subprocess.Popen([sys.executable, program, json.dumps(settings)], cwd=inputs["folder"],
                          stdout=subprocess.PIPE, text=True)
# Stored before anything else can go wrong, so that an uninstall always finds the process.
ctx.instance.runtime_properties["pid"] = server.pid
ctx.instance.runtime_properties["program"] = program

# A server prints its port once it is listening.
port = server.stdout.readline() if server.stdout else ""
if not port:
    raise NonRecoverableError(f"{inputs['program']} did not start. Is port {settings['port']} in use?")
ctx.instance.runtime_properties["port"] = int(port)
if "address" in inputs:
    ctx.instance.runtime_properties["url"] = f"http://{inputs['address']}:{int(port)}/"
ctx.logger.info("Listening on 127.0.0.1:%d as process %d", int(port), server.pid)
