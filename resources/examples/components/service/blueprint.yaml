tosca_definitions_version: cloudify_dsl_1_4

description: A service with a table of its own in a database that it shares.

imports:
  - cloudify/types/types.yaml

inputs:
  database_deployment:
    description: The id of the deployment that holds the database.
    type: string
  table:
    description: What the service's table is called.
    type: string
    constraints:
      - pattern: '[a-z_]+$'
  sample_rows:
    description: How many rows it starts with.
    type: integer
    default: 1
    constraints:
      - in_range: [0, 100]

node_templates:

  # Used, but neither made nor removed here.
  database:
    type: cloudify.nodes.SharedResource
    properties:
      resource_config:
        deployment:
          id: { get_input: database_deployment }

  table:
    type: cloudify.nodes.Database
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: scripts/create_table.py
          inputs: &table
            path: { get_attribute: [database, capabilities, path] }
            table: { get_input: table }
        delete:
          implementation: scripts/drop_table.py
          inputs: *table
    relationships:
      - type: cloudify.relationships.connected_to
        target: database

  app:
    type: cloudify.nodes.ApplicationModule
    interfaces:
      cloudify.interfaces.lifecycle:
        start:
          implementation: scripts/fill_table.py
          inputs:
            <<: *table
            rows: { get_input: sample_rows }
    relationships:
      - type: cloudify.relationships.connected_to
        target: table

capabilities:
  rows:
    description: How many rows the service found in its table once it had started.
    value: { get_attribute: [app, rows] }
