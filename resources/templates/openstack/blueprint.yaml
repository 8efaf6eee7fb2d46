tosca_definitions_version: cloudify_dsl_1_4

description: One OpenStack server on a network of its own, reached by SSH through a floating IP.

imports:
  - cloudify/types/types.yaml
  - plugin:cloudify-openstack-plugin

inputs:
  image:
    type: string
    description: The name or id of the image to boot.
  flavor:
    type: string
    description: The name or id of the server's flavor.
  external_network:
    type: string
    description: The existing network that floating IPs come from.
    default: public

dsl_definitions:
  cloud: &cloud
    auth_url: { get_secret: openstack_auth_url }
    username: { get_secret: openstack_username }
    password: { get_secret: openstack_password }
    project_name: { get_secret: openstack_project_name }
    region_name: { get_secret: openstack_region }
    user_domain_name: Default
    project_domain_name: Default

node_templates:
  server:
    type: cloudify.nodes.openstack.Server
    properties:
      client_config: *cloud
      image: { get_input: image }
      flavor: { get_input: flavor }
      agent_config:
        install_method: none
    relationships:
      - type: cloudify.relationships.openstack.server_connected_to_port
        target: port
      - type: cloudify.relationships.openstack.server_connected_to_keypair
        target: key
      - type: cloudify.relationships.openstack.server_connected_to_floating_ip
        target: address

  key:
    type: cloudify.nodes.openstack.KeyPair
    properties:
      client_config: *cloud
      resource_config:
        public_key: { get_secret: ssh_public_key }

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

  firewall:
    type: cloudify.nodes.openstack.SecurityGroup
    properties:
      client_config: *cloud
      security_group_rules:
        # Narrow this to the addresses that you connect from.
        - direction: ingress
          protocol: tcp
          port_range_min: 22
          port_range_max: 22
          remote_ip_prefix: 0.0.0.0/0

  network:
    type: cloudify.nodes.openstack.Network
    properties:
      client_config: *cloud

  subnet:
    type: cloudify.nodes.openstack.Subnet
    properties:
      client_config: *cloud
      resource_config:
        cidr: 10.10.0.0/24
        ip_version: 4
    relationships:
      - type: cloudify.relationships.contained_in
        target: network
      - type: cloudify.relationships.openstack.subnet_connected_to_router
        target: router

  router:
    type: cloudify.nodes.openstack.Router
    properties:
      client_config: *cloud
    relationships:
      - type: cloudify.relationships.connected_to
        target: public

  public:
    type: cloudify.nodes.openstack.Network
    properties:
      client_config: *cloud
      use_external_resource: true
      resource_config:
        name: { get_input: external_network }

outputs:
  address:
    description: Where the server answers.
    value: { get_attribute: [address, floating_ip_address] }
