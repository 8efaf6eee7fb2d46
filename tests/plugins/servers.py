"""Starts servers on the run's own loopback."""
import contextlib
import http.server
import json
import socket
import subprocess
import tempfile
import threading
from pathlib import Path

from cyano import wait_for


@contextlib.contextmanager
def folder():
    with tempfile.TemporaryDirectory() as path:
        yield Path(path)


@contextlib.contextmanager
def program(words, port, **options):
    """Runs a server, and enters once it listens."""
    def listens():
        if process.poll() is not None:
            log.seek(0)
            raise AssertionError(f"{words[0]} has ended:\n{log.read()[-3000:]}")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with tempfile.TemporaryFile("a+") as log, \
            subprocess.Popen(list(map(str, words)), stdout=log, stderr=log, **options) as process:
        try:
            wait_for(listens, words[0])
            yield
        finally:
            process.kill()


class Quiet(http.server.BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Echo(Quiet):
    """Answers any GET with its path, and passes nothing on."""

    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"path": self.path}).encode())


@contextlib.contextmanager
def web(handler, port=0):
    """Gives the server's URL."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
