tosca_definitions_version: cloudify_dsl_1_4

description: >
  A Linux and a Windows machine on Azure, with agents but no public address.
  Terraform finds your Azure credentials as it usually does.
  It needs tofu or terraform, and CYANO_AGENT_ADDRESS set to a HOST:PORT that the machine can reach.

imports:
  - http://cloudify.co/spec/cloudify/6.4.0/types.yaml
  - plugin:cloudify-terraform-plugin

inputs:
  subscription_id:
    type: string
  location:
    type: string
    default: westeurope

node_templates:

  infrastructure:
    type: cloudify.nodes.terraform.Module
    properties:
      resource_config:
        source:
          location: module
        variables:
          subscription_id: { get_input: subscription_id }
          location: { get_input: location }
          admin_password: { get_secret: azure_admin_password }

  # One of the module's machines. Its agent comes from the slipstream in module/main.tf.
  web:
    type: cloudify.nodes.Compute
    properties:
      agent_config:
        install_method: provided
        extra:
          terraform_address: azurerm_linux_virtual_machine.web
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
