# Cloudify's base types.
