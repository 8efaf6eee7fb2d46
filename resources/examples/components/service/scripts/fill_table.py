"""Writes the sample rows, and counts what the table then holds."""
import sqlite3
from contextlib import closing

from cloudify import ctx
from cloudify.state import ctx_parameters as inputs

table = inputs["table"]
with closing(sqlite3.connect(inputs["path"], timeout=60)) as database, database:
    database.executemany(f'INSERT OR IGNORE INTO "{table}" VALUES (?)', [(row,) for row in range(inputs["rows"])])
    rows = database.execute(f'SELECT COUNT(*) FROM "{table}"').fetchone()[0]
ctx.instance.runtime_properties["rows"] = rows
ctx.logger.info("Rows in %s: %d", table, rows)
