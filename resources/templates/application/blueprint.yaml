tosca_definitions_version: cloudify_dsl_1_4

description: An application on this machine, started and stopped by two scripts.

imports:
  - cloudify/types/types.yaml

inputs:
  greeting:
    type: string
    description: What the application says as it starts.
    default: Hello

node_templates:
  host:
    type: cloudify.nodes.Compute
    properties:
      ip: 127.0.0.1
      agent_config:
        install_method: none

  application:
    type: cloudify.nodes.ApplicationModule
    interfaces:
      cloudify.interfaces.lifecycle:
        start:
          implementation: scripts/start.sh
          executor: central_deployment_agent
          inputs:
            greeting: { get_input: greeting }
        stop:
          implementation: scripts/stop.sh
          executor: central_deployment_agent
    relationships:
      - type: cloudify.relationships.contained_in
        target: host

outputs:
  started_at:
    description: When the application was started.
    value: { get_attribute: [application, started_at] }
