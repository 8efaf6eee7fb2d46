tosca_definitions_version: cloudify_dsl_1_4

description: >
  A web server on a CloudStack machine, behind a public address.
  It makes its own network and key pair, and needs a Linux template with Python 3.

imports:
  - cloudify/types/types.yaml
  - plugin:cloudify-cloudstack-plugin

inputs:
  api_url:
    description: The API's address, such as https://cloud.example.com/client/api.
  zone:
    description: The zone, by name or id.
  template:
    description: A Linux template that takes an SSH key, by name or id.
  user:
    description: The account that the template gives the key to.
    default: debian
  size:
    description: The compute offering.
    default: Small Instance
  network_offering:
    default: DefaultIsolatedNetworkOfferingWithSourceNatService
  private_key_path:
    description: Where the new private key is kept on this machine, until uninstall.
    default: ~/.ssh/cyanotype-cloudstack-example
  ssh_port:
    description: The public port that leads to the machine's SSH.
    type: integer
    default: 22
  web_port:
    type: integer
    default: 8080

dsl_definitions:
  cloud: &cloud
    cs_api_url: { get_input: api_url }
    cs_api_key: { get_secret: cloudstack_api_key }
    cs_secret_key: { get_secret: cloudstack_secret_key }
    zone: { get_input: zone }

node_templates:

  network:
    type: cloudify.cloudstack.nodes.Network
    properties:
      cloudstack_config: *cloud
      network:
        service_offering: { get_input: network_offering }
      firewall:
        - type: ingress
          protocol: TCP
          cidr: 0.0.0.0/0
          ports: [{ get_input: ssh_port }, { get_input: web_port }]

  address:
    type: cloudify.cloudstack.nodes.FloatingIP
    properties:
      cloudstack_config: *cloud
    relationships:
      - type: cloudify.cloudstack.floating_ip_connected_to_network
        target: network

  key:
    type: cloudify.cloudstack.nodes.KeyPair
    properties:
      cloudstack_config: *cloud
      private_key_path: { get_input: private_key_path }

  machine:
    type: cloudify.cloudstack.nodes.VirtualMachine
    properties:
      cloudstack_config: *cloud
      server:
        image_id: { get_input: template }
        size: { get_input: size }
      # The agent is installed through the first of these.
      portmaps:
        - protocol: TCP
          public_port: { get_input: ssh_port }
          private_port: 22
        - protocol: TCP
          public_port: { get_input: web_port }
          private_port: { get_input: web_port }
      agent_config:
        user: { get_input: user }
        key: { get_input: private_key_path }
    relationships:
      - type: cloudify.cloudstack.virtual_machine_connected_to_network
        target: network
      - type: cloudify.cloudstack.virtual_machine_connected_to_keypair
        target: key
      - type: cloudify.cloudstack.virtual_machine_connected_to_floating_ip
        target: address

  web_server:
    type: cloudify.nodes.WebServer
    properties:
      port: { get_input: web_port }
    interfaces:
      cloudify.interfaces.lifecycle:
        start:
          implementation: scripts/start.sh
          inputs:
            address: { get_attribute: [machine, ip] }
        stop: scripts/stop.sh
    relationships:
      - type: cloudify.relationships.contained_in
        target: machine

outputs:
  url:
    value:
      concat: ['http://', { get_attribute: [address, floating_ip_address] }, ':', { get_input: web_port }]
