"""A proxy on loopback for every service of a cloud, which records requests and can spoil them."""
import enum
import re
import threading
import time
import urllib.error
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Callable, NamedTuple


class Fate(enum.Enum):
    PASS = enum.auto()
    DROP_REPLY = enum.auto()
    UNAVAILABLE = enum.auto()
    UNAVAILABLE_AFTERWARDS = enum.auto()
    EXPIRE_TOKEN = enum.auto()


class Exchange(NamedTuple):
    method: str
    url: str
    began: float
    ended: float


class Handler(BaseHTTPRequestHandler):
    protocol_version = 'HTTP/1.1'
    disable_nagle_algorithm = True
    server: 'Proxy'

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def answer(self, status: int, body: bytes, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in {**headers, 'Content-Length': str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def forward(self, url: str, body: bytes) -> tuple[int, bytes, dict[str, str]]:
        headers = {name: value for name, value in self.headers.items()
                   if name.lower() not in ('host', 'accept-encoding', 'connection')}
        try:
            reply = urllib.request.urlopen(urllib.request.Request(url, body or None, headers, method=self.command))
        except urllib.error.HTTPError as refusal:
            reply = refusal
        with reply:
            kept = {name: value for name, value in reply.headers.items()
                    if name.lower().startswith(('x-', 'content-type'))}
            return reply.status, reply.read(), kept

    def relay(self) -> None:
        proxy, began = self.server, time.monotonic()
        body = self.rfile.read(int(self.headers.get('Content-Length', 0)))
        _, scheme, rest = self.path.split('/', 2)
        url = f'{scheme}://{rest}'
        token = self.headers.get('X-Auth-Token', '')
        fate = proxy.decide(self.command, url)
        if fate == Fate.EXPIRE_TOKEN and token:
            proxy.expired.add(token)
        if token in proxy.expired:
            return self.answer(401, b'The token has expired.', {})
        if fate == Fate.UNAVAILABLE:
            return self.answer(503, b'<html><h1>Service Unavailable</h1></html>', {})
        status, answer, headers = self.forward(url, body)
        if url.endswith('/auth/tokens'):
            answer = re.sub(rb'(?<="url": ")[^"]+', lambda found: proxy.address_of(found[0].decode()).encode(), answer)
        proxy.exchanges.append(Exchange(self.command, url, began, time.monotonic()))
        proxy.after(self.command, url)
        if fate == Fate.DROP_REPLY:
            self.close_connection = True
        elif fate == Fate.UNAVAILABLE_AFTERWARDS:
            self.answer(503, b'', {})
        else:
            self.answer(status, answer, headers)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = relay


class Proxy(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(('127.0.0.1', 0), Handler)
        self.decide: Callable[[str, str], Fate] = lambda method, url: Fate.PASS
        # Is called when the cloud has answered, and the client has not yet heard.
        self.after: Callable[[str, str], None] = lambda method, url: None
        self.exchanges: list[Exchange] = []
        self.expired: set[str] = set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def address_of(self, url: str) -> str:
        return f'http://127.0.0.1:{self.server_port}/' + url.replace('://', '/', 1)

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A killed client hangs up in mid-reply."""
