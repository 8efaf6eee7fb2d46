"""Makes an empty database."""
import os
import sqlite3
from contextlib import closing

from cloudify import ctx
from cloudify.state import ctx_parameters as inputs

path = os.path.join(inputs["folder"], "shared.db")
with closing(sqlite3.connect(path)) as database:
    database.execute(f"PRAGMA journal_mode = {inputs['journal_mode']}")
ctx.instance.runtime_properties["path"] = path
ctx.logger.info("The database is %s", path)
