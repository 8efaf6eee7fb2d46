# Cloudify's Fabric plugin, which runs scripts and commands over SSH. It has no types.

plugins:
  fabric:
    executor: central_deployment_agent
    package_name: cloudify-fabric-plugin
    package_version: 2.0.27
