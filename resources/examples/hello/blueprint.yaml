tosca_definitions_version: cloudify_dsl_1_3

description: >
  A web application and its database, really started on this machine.
  It needs nothing but Python 3, listens on loopback only, and leaves nothing behind when uninstalled.

imports:
  - http://cloudify.co/spec/cloudify/6.3.0/types.yaml

inputs:
  greeting:
    description: What the page says.
    type: string
    default: Hello from Cyanotype
  web_port:
    description: The port to serve the page on. 0 picks a free one.
    type: integer
    default: 0

node_templates:

  # This machine stands in for a server. With no agent to install, every script runs right here.
  host:
    type: cloudify.nodes.Compute
    properties:
      ip: 127.0.0.1
      agent_config:
        install_method: none
    interfaces:
      cloudify.interfaces.lifecycle:
        create: scripts/create_host.sh
        delete: scripts/delete_host.sh

  # Counts the visits. Its start script records the port that it got as a runtime property.
  database:
    type: cloudify.nodes.DBMS
    interfaces:
      cloudify.interfaces.lifecycle:
        start:
          implementation: scripts/start_server.py
          inputs:
            program: servers/database.py
            folder: { get_attribute: [host, folder] }
        stop: scripts/stop_server.py
    relationships:
      - type: cloudify.relationships.contained_in
        target: host

  # The connection to the database makes this node wait until that one has started.
  web:
    type: cloudify.nodes.WebServer
    properties:
      port: { get_input: web_port }
    interfaces:
      cloudify.interfaces.lifecycle:
        start:
          implementation: scripts/start_server.py
          inputs:
            program: servers/web.py
            folder: { get_attribute: [host, folder] }
            port: { get_property: [SELF, port] }
            address: { get_property: [host, ip] }
            settings:
              greeting: { get_input: greeting }
              database_port: { get_attribute: [database, port] }
        stop: scripts/stop_server.py
    relationships:
      - type: cloudify.relationships.contained_in
        target: host
      - type: cloudify.relationships.connected_to
        target: database

outputs:
  url:
    description: Open this in a browser.
    value: { get_attribute: [web, url] }
