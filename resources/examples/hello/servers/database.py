"""A very small database: each connection records a visit, and is told how many there have been."""
import json
import socketserver
import sqlite3
import sys

database = sqlite3.connect("visits.db", isolation_level=None)
database.execute("CREATE TABLE IF NOT EXISTS visits (time TEXT DEFAULT CURRENT_TIMESTAMP)")


class Visit(socketserver.StreamRequestHandler):
    def handle(self) -> None:
        count = database.execute("INSERT INTO visits DEFAULT VALUES").lastrowid
        self.wfile.write(f"{count}\n".encode())


with socketserver.TCPServer(("127.0.0.1", json.loads(sys.argv[1])["port"]), Visit) as server:
    print(server.server_address[1], flush=True)
    server.serve_forever()
