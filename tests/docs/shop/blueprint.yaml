# What the manual's commands are run on.
tosca_definitions_version: cloudify_dsl_1_3
imports:
  - cloudify/types/types.yaml
inputs:
  port: { type: integer, default: 80 }
  size: { default: small }
node_templates:
  host:
    type: cloudify.nodes.Compute
    properties:
      agent_config: { install_method: none }
  web:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        start:
          implementation: scripts/start.py
          inputs:
            port: { get_input: port }
    relationships:
      - { type: cloudify.relationships.contained_in, target: host }
outputs:
  port:
    value: { get_attribute: [web, port] }
