tosca_definitions_version: cloudify_dsl_1_4

description: >
  A server with its own network, a data volume and a floating IP, on your OpenStack cloud.
  The outputs give its address and a key that opens it.

imports:
  - cloudify/types/types.yaml
  - plugin:cloudify-openstack-plugin

inputs:
  auth_url:
    type: string
    description: Keystone's address, such as https://cloud.example:5000/v3.
  username:
    type: string
  project:
    type: string
  domain:
    type: string
    description: The domain of both the user and the project.
    default: Default
  image:
    type: string
    description: The name or id of the image to boot.
  flavor:
    type: string
    default: m1.small
  external_network:
    type: string
    description: The existing network that floating IPs come from.
    default: public
  allowed_from:
    type: string
    description: The addresses that may reach SSH.
    default: 0.0.0.0/0

dsl_definitions:
  # An empty client_config would use clouds.yaml or the OS_* variables instead.
  cloud: &cloud
    auth_url: { get_input: auth_url }
    username: { get_input: username }
    password: { get_secret: openstack_password }
    project_name: { get_input: project }
    user_domain_name: { get_input: domain }
    project_domain_name: { get_input: domain }

node_templates:
  public:
    type: cloudify.nodes.openstack.Network
    properties:
      client_config: *cloud
      use_external_resource: true
      resource_config:
        name: { get_input: external_network }

  router:
    type: cloudify.nodes.openstack.Router
    properties:
      client_config: *cloud
    relationships:
      - type: cloudify.relationships.connected_to
        target: public

  network:
    type: cloudify.nodes.openstack.Network
    properties:
      client_config: *cloud

  subnet:
    type: cloudify.nodes.openstack.Subnet
    properties:
      client_config: *cloud
      resource_config:
        cidr: 10.20.0.0/24
        ip_version: 4
    relationships:
      - type: cloudify.relationships.contained_in
        target: network
      - type: cloudify.relationships.openstack.subnet_connected_to_router
        target: router

  firewall:
    type: cloudify.nodes.openstack.SecurityGroup
    properties:
      client_config: *cloud
      security_group_rules:
        - direction: ingress
          protocol: tcp
          port_range_min: 22
          port_range_max: 22
          remote_ip_prefix: { get_input: allowed_from }

  address:
    type: cloudify.nodes.openstack.FloatingIP
    properties:
      client_config: *cloud
    relationships:
      - type: cloudify.relationships.connected_to
        target: public

  port:
    type: cloudify.nodes.openstack.Port
    properties:
      client_config: *cloud
    relationships:
      - type: cloudify.relationships.contained_in
        target: network
      - type: cloudify.relationships.openstack.port_connected_to_subnet
        target: subnet
      - type: cloudify.relationships.openstack.port_connected_to_security_group
        target: firewall
      - type: cloudify.relationships.openstack.port_connected_to_floating_ip
        target: address

  key:
    type: cloudify.nodes.openstack.KeyPair
    properties:
      client_config: *cloud

  server:
    type: cloudify.nodes.openstack.Server
    properties:
      client_config: *cloud
      image: { get_input: image }
      flavor: { get_input: flavor }
      use_public_ip: true
      agent_config:
        install_method: none
    relationships:
      - type: cloudify.relationships.openstack.server_connected_to_port
        target: port
      - type: cloudify.relationships.openstack.server_connected_to_keypair
        target: key

  data:
    type: cloudify.nodes.openstack.Volume
    properties:
      client_config: *cloud
      resource_config:
        size: 1
    relationships:
      - type: cloudify.relationships.openstack.volume_attached_to_server
        target: server

outputs:
  address:
    description: Where the server answers SSH.
    value: { get_attribute: [server, ip] }
  private_key:
    description: Generated for this deployment. `cyano deployments outputs` shows it.
    value: { get_attribute: [key, private_key] }
