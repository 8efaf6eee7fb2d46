#!/usr/bin/python3
"""Forwards a loopback port, which it prints, to the given one, but closes its first connection unanswered."""

import select
import socket
import sys

server = socket.create_server(('127.0.0.1', 0))
print(server.getsockname()[1], flush=True)
with server.accept()[0] as first:
    first.recv(65536)
while True:
    with server.accept()[0] as near, socket.create_connection(('127.0.0.1', int(sys.argv[1]))) as far:
        try:
            while data := (ready := select.select([near, far], [], [])[0][0]).recv(65536):
                (far if ready is near else near).sendall(data)
        except ConnectionError:
            pass
