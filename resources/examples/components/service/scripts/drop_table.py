"""Removes the service's table, and leaves the database to its other users."""
import os
import sqlite3
from contextlib import closing

from cloudify.state import ctx_parameters as inputs

if os.path.exists(inputs["path"] or ""):
    with closing(sqlite3.connect(inputs["path"], timeout=60)) as database:
        database.execute(f'DROP TABLE IF EXISTS "{inputs["table"]}"')
