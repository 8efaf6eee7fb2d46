"""Makes the folder that holds the database, unless an earlier attempt has."""
import tempfile

from cloudify import ctx

if "path" not in ctx.instance.runtime_properties:
    ctx.instance.runtime_properties["path"] = tempfile.mkdtemp(prefix="cyanotype-database-")
