"""The part of Cloudify's Python interface that scripts and simple plugins use, served by Cyanotype."""
from cloudify.state import ctx

__all__ = ["ctx"]
