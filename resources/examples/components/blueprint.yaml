tosca_definitions_version: cloudify_dsl_1_4

description: >
  Two services that share a database, each a deployment of its own.
  Open a Component to see what is inside it. It needs no account, and uninstalling leaves nothing behind.

imports:
  - cloudify/types/types.yaml

inputs:
  shop_rows:
    description: How many sample rows the shop starts with.
    type: integer
    default: 3

node_templates:

  # Made once. Each service reaches it through a SharedResource.
  database:
    type: cloudify.nodes.Component
    properties:
      resource_config:
        blueprint:
          blueprint_archive: database
          main_file_name: blueprint.yaml
        deployment:
          inputs:
            journal_mode: wal

  # The two services come from one blueprint, and differ in their inputs.
  shop:
    type: cloudify.nodes.Component
    properties:
      resource_config:
        blueprint:
          blueprint_archive: service
          main_file_name: blueprint.yaml
        deployment:
          inputs:
            table: orders
            sample_rows: { get_input: shop_rows }
            database_deployment: { get_attribute: [database, deployment, id] }
    relationships:
      - type: cloudify.relationships.connected_to
        target: database

  blog:
    type: cloudify.nodes.Component
    properties:
      resource_config:
        blueprint:
          blueprint_archive: service
          main_file_name: blueprint.yaml
        deployment:
          inputs:
            table: posts
            database_deployment: { get_attribute: [database, deployment, id] }
    relationships:
      - type: cloudify.relationships.connected_to
        target: database

outputs:
  database:
    description: The file that both services write to.
    value: { get_attribute: [database, capabilities, path] }
  orders:
    description: How many rows the shop found in its table.
    value: { get_attribute: [shop, capabilities, rows] }
  posts:
    description: How many rows the blog found in its table.
    value: { get_attribute: [blog, capabilities, rows] }
