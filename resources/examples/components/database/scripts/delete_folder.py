"""Removes the folder, and the database with it."""
import os
import shutil

from cloudify import ctx

path = ctx.instance.runtime_properties.pop("path", "")
if os.path.isdir(path):
    shutil.rmtree(path)
