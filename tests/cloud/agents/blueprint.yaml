tosca_definitions_version: cloudify_dsl_1_5

imports:
  - cloudify/types/types.yaml
  - plugin:cloudify-openstack-plugin

inputs:
  method: {}
  client: {}
  cloud: {}
  public_key: {}

node_templates:
  net:
    type: cloudify.nodes.openstack.Network
    properties:
      client_config: { get_input: client }

  router:
    type: cloudify.nodes.openstack.Router
    properties:
      client_config: { get_input: client }
      external_network: { get_input: [cloud, network_name] }

  subnet:
    type: cloudify.nodes.openstack.Subnet
    properties:
      client_config: { get_input: client }
      # Loopback, so that not even a login to the wrong address leaves this machine.
      resource_config: { cidr: 127.78.0.0/24, ip_version: 4, enable_dhcp: false }
    relationships:
      - { type: cloudify.relationships.contained_in, target: net }
      - { type: cloudify.relationships.openstack.subnet_connected_to_router, target: router }

  port:
    type: cloudify.nodes.openstack.Port
    properties:
      client_config: { get_input: client }
    relationships:
      - { type: cloudify.relationships.contained_in, target: net }
      - { type: cloudify.relationships.depends_on, target: subnet }

  key:
    type: cloudify.nodes.openstack.KeyPair
    properties:
      client_config: { get_input: client }
      resource_config:
        name: { concat: [agents-, { get_input: method }] }
        public_key: { get_input: public_key }

  address:
    type: cloudify.nodes.openstack.FloatingIP
    properties:
      client_config: { get_input: client }
      resource_config: { floating_network_id: { get_input: [cloud, network_id] } }

  vm:
    type: cloudify.nodes.openstack.Server
    properties:
      client_config: { get_input: client }
      agent_config:
        install_method: { get_input: method }
        user: { get_input: [cloud, user] }
        port: { get_input: [cloud, port] }
        key: { get_secret: key }
        process_management: { name: detach }
        extra: { install_timeout: 120 }
      resource_config:
        image_id: { get_input: [cloud, image] }
        flavor_id: { get_input: [cloud, flavor] }
        user_data: |
          #cloud-config
          write_files:
            - {path: /tmp/greeting, content: from the user}
    relationships:
      - { type: cloudify.relationships.openstack.server_connected_to_port, target: port }
      - { type: cloudify.relationships.openstack.server_connected_to_keypair, target: key }
      - { type: cloudify.relationships.openstack.server_connected_to_floating_ip, target: address }

  app:
    type: cloudify.nodes.ApplicationModule
    interfaces:
      cloudify.interfaces.lifecycle:
        start: start.sh
        stop: stop.sh
    relationships:
      - { type: cloudify.relationships.contained_in, target: vm }
