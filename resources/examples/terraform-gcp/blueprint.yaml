tosca_definitions_version: cloudify_dsl_1_4

description: >
  A Compute Engine instance made by Terraform, with an agent from its first boot.
  Terraform finds your Google credentials as it usually does.
  It needs tofu or terraform, and CYANO_AGENT_ADDRESS set to a HOST:PORT that the machine can reach.

imports:
  - http://cloudify.co/spec/cloudify/6.4.0/types.yaml
  - plugin:cloudify-terraform-plugin

inputs:
  project:
    description: The id of your Google Cloud project.
    type: string
  zone:
    type: string
    default: us-central1-a

node_templates:

  infrastructure:
    type: cloudify.nodes.terraform.Module
    properties:
      resource_config:
        source:
          location: module
        variables:
          project: { get_input: project }
          zone: { get_input: zone }

  # One of the module's machines. Its agent comes from the slipstream in module/main.tf.
  web:
    type: cloudify.nodes.Compute
    properties:
      agent_config:
        install_method: provided
        extra:
          terraform_address: google_compute_instance.web
    relationships:
      - type: cloudify.relationships.depends_on
        target: infrastructure

  greeter:
    type: cloudify.nodes.SoftwareComponent
    interfaces:
      cloudify.interfaces.lifecycle:
        create: scripts/greet.sh
    relationships:
      - type: cloudify.relationships.contained_in
        target: web

outputs:
  address:
    description: The machine's private address.
    value: { get_attribute: [infrastructure, outputs, address, value] }
  host_name:
    description: What the machine calls itself.
    value: { get_attribute: [greeter, host_name] }
