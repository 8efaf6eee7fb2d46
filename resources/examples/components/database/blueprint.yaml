tosca_definitions_version: cloudify_dsl_1_4

description: An SQLite database in a temporary folder, for other deployments to share.

imports:
  - cloudify/types/types.yaml

inputs:
  journal_mode:
    description: How SQLite keeps a write safe until it is complete.
    type: string
    default: delete
    constraints:
      - valid_values: [delete, truncate, wal]

node_templates:

  folder:
    type: cloudify.nodes.Volume
    interfaces:
      cloudify.interfaces.lifecycle:
        create: scripts/create_folder.py
        delete: scripts/delete_folder.py

  store:
    type: cloudify.nodes.DBMS
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: scripts/create_store.py
          inputs:
            folder: { get_attribute: [folder, path] }
            journal_mode: { get_input: journal_mode }
    relationships:
      - type: cloudify.relationships.depends_on
        target: folder

capabilities:
  path:
    description: The database's file.
    value: { get_attribute: [store, path] }
