tosca_definitions_version: cloudify_dsl_1_3

description: >
  A blueprint with a bug in its order, to find with the debugger.
  Deploy it, watch app fail, and ask why its input is null. It starts nothing and leaves nothing behind.

imports:
  - http://cloudify.co/spec/cloudify/6.3.0/types.yaml

node_templates:

  host:
    type: cloudify.nodes.Compute
    properties:
      ip: 127.0.0.1
      agent_config:
        install_method: none

  # Takes a moment to start, and only then knows its port.
  database:
    type: cloudify.nodes.DBMS
    interfaces:
      cloudify.interfaces.lifecycle:
        create: scripts/create_database.sh
        start: scripts/start_database.sh
    relationships:
      - type: cloudify.relationships.contained_in
        target: host

  app:
    type: cloudify.nodes.ApplicationModule
    interfaces:
      cloudify.interfaces.lifecycle:
        start:
          implementation: scripts/start_app.sh
          inputs:
            database_host: { get_property: [host, ip] }
            database_port: { get_attribute: [database, port] }
    relationships:
      - type: cloudify.relationships.contained_in
        target: host

outputs:
  connection:
    description: Where the application found its database.
    value: { get_attribute: [app, connection] }
