tosca_definitions_version: cloudify_dsl_1_3
imports: [cloudify/types/types.yaml]
inputs:
  size: {default: 1}
node_templates:
  db:
    type: cloudify.nodes.Root
    interfaces: &tunable
      cloudify.interfaces.lifecycle:
        create: &step {implementation: step.sh, inputs: {size: {get_input: size}}}
        update: *step
        delete: *step
  app:
    type: cloudify.nodes.Root
    interfaces: *tunable
    relationships:
      - {type: cloudify.relationships.connected_to, target: db}
