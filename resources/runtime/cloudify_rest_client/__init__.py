"""The part of Cloudify's REST client that scripts use. The runner answers in place of a manager."""
from cloudify_rest_client.client import CloudifyClient

__all__ = ["CloudifyClient"]
