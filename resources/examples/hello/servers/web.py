"""One page, with a greeting and the database's count of visits."""
import html
import json
import socket
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

settings = json.loads(sys.argv[1])

PAGE = """<!doctype html>
<meta charset="utf-8">
<title>{greeting}</title>
<body style="font-family: sans-serif; margin: 4em; color: #003153">
<h1>{greeting}</h1>
<p>The database says that this is visit number {count}.</p>
"""


class Page(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        if self.path != "/":
            self.send_error(404)
            return
        with socket.create_connection(("127.0.0.1", settings["database_port"])) as database:
            count = int(database.makefile().readline())
        body = PAGE.format(greeting=html.escape(settings["greeting"]), count=count).encode()
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


with ThreadingHTTPServer(("127.0.0.1", settings["port"]), Page) as server:
    print(server.server_port, flush=True)
    server.serve_forever()
