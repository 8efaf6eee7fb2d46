tosca_definitions_version: cloudify_dsl_1_3
imports: [cloudify/types/types.yaml]
inputs:
  user: {type: string}
node_templates:
  db:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: db.sh, inputs: {user: {get_input: user}, password: {get_secret: password}}}
  app:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        start: &step {implementation: app.sh, inputs: {dsn: {get_attribute: [db, dsn]}}}
        stop: *step
    relationships:
      - {type: cloudify.relationships.connected_to, target: db}
outputs:
  dsn: {value: {get_attribute: [db, dsn]}}
