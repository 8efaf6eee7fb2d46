"""Gives the service its table."""
import sqlite3
from contextlib import closing

from cloudify import ctx
from cloudify.state import ctx_parameters as inputs

with closing(sqlite3.connect(inputs["path"], timeout=60)) as database:
    database.execute(f'CREATE TABLE IF NOT EXISTS "{inputs["table"]}" (id INTEGER PRIMARY KEY)')
ctx.logger.info("Made the table %s", inputs["table"])
