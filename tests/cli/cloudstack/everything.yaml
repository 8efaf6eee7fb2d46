# Every CloudStack type and relationship. The keys come from the environment.
tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml, 'plugin:cloudify-cloudstack-plugin']

inputs:
  config: {default: {zone: south}}

dsl_definitions:
  cloud: &cloud {cloudstack_config: {get_input: config}}
  host: &host {<<: *cloud, agent_config: {install_method: none}}
  vpc: &vpc {service_offering: Default VPC offering}

node_templates:
  key:
    type: cloudify.cloudstack.nodes.KeyPair
    properties: {<<: *cloud, resource_id: key, private_key_path: ~/my keys/shop.pem}

  group:
    type: cloudify.cloudstack.nodes.SecurityGroup
    properties:
      <<: *cloud
      security_group: {name: group, description: "Café ~ *[1] & 2+2=4/1 %3"}
      disable_default_egress_rules: true
      rules:
        - {protocol: TCP, cidr: 10.0.0.0/8, start_port: 8000, end_port: 8080}
        - {protocol: ICMP}

  front:
    type: cloudify.cloudstack.nodes.Network
    properties:
      <<: *cloud
      resource_id: front
      network: &isolated
        service_offering: DefaultIsolatedNetworkOfferingWithSourceNatService
        gateway: 127.1.1.1
        netmask: 255.255.255.0
      firewall:
        - {type: ingress, protocol: TCP, cidr: 0.0.0.0/0, ports: [80, 443]}
        - {type: egress, protocol: UDP, cidr: 127.1.1.0/24, ports: [53, 6000-6010]}

  management:
    type: cloudify.cloudstack.nodes.Network
    properties:
      <<: *cloud
      network: {<<: *isolated, name: management, gateway: 127.1.2.1, parameters: {networkdomain: shop.test}}

  front_ip:
    type: cloudify.cloudstack.nodes.FloatingIP
    relationships: [{type: cloudify.cloudstack.floating_ip_connected_to_network, target: front}]
    properties: *cloud

  web:
    type: cloudify.cloudstack.nodes.VirtualMachine
    properties:
      <<: *host
      resource_id: web_1
      server: {image_id: Debian 12, size: Medium Instance, parameters: {details: {cpuNumber: 2}}}
      management_network_name: management
      network: {ip_address: 127.1.1.7}
      portmaps:
        - {protocol: TCP, public_port: 80, private_port: 8080, open_firewall: true}
        - {protocol: UDP, public_port: 90, public_end_port: 92, private_port: 90, private_end_port: 92, open_firewall: true}
    relationships:
      - {type: cloudify.relationships.connected_to, target: management}
      - {type: cloudify.cloudstack.virtual_machine_connected_to_network, target: front}
      - {type: cloudify.cloudstack.virtual_machine_connected_to_keypair, target: key}
      - {type: cloudify.cloudstack.virtual_machine_connected_to_floating_ip, target: front_ip}

  data:
    type: cloudify.cloudstack.nodes.Volume
    properties: {<<: *cloud, volume: {name: data, size: 7}}
    relationships: [{type: cloudify.cloudstack.volume_connected_to_vm, target: worker}]

  logs:
    type: cloudify.cloudstack.nodes.Volume
    properties: {<<: *cloud, volume: {name: logs, size: 5}}

  worker:
    type: cloudify.cloudstack.nodes.VirtualMachine
    properties:
      <<: *host
      server: {image_id: Debian 12, size: Small Instance}
    relationships:
      - {type: cloudify.relationships.depends_on, target: group}
      - {type: cloudify.cloudstack.volume_connected_to_vm, target: logs}

  east:
    type: cloudify.cloudstack.nodes.VPC
    properties:
      <<: *cloud
      network: {<<: *vpc, name: east, cidr: 127.2.0.0/16}
      firewall: [{type: egress, protocol: all}]

  west:
    type: cloudify.cloudstack.nodes.VPC
    properties: {<<: *cloud, network: {<<: *vpc, name: west, cidr: 127.3.0.0/16}}

  tier:
    type: cloudify.cloudstack.nodes.Network
    properties:
      <<: *cloud
      network: {name: tier, service_offering: DefaultIsolatedNetworkOfferingForVpcNetworks, gateway: 127.2.1.1, netmask: 255.255.255.0}
      firewall: [{type: ingress, protocol: TCP, ports: [3389]}]
    relationships: [{type: cloudify.relationships.contained_in, target: east}]

  east_ip:
    type: cloudify.cloudstack.nodes.FloatingIP
    relationships: [{type: cloudify.cloudstack.floating_ip_connected_to_vpc, target: east}]

  desktop:
    type: cloudify.cloudstack.nodes.WindowsServer
    properties:
      <<: *host
      server: {name: desktop, image_id: Windows 2022, size: Large Instance, use_password: false}
      network: {default_network: tier}
      portmaps: [{protocol: TCP, public_port: 3389, private_port: 3389, open_firewall: true}]
    relationships:
      - {type: cloudify.relationships.depends_on, target: tier}
      - {type: cloudify.cloudstack.virtual_machine_connected_to_floating_ip, target: east_ip}

  east_gateway:
    type: cloudify.cloudstack.nodes.VpnGateway
    relationships: [{type: cloudify.cloudstack.vpn_gateway_connected_to_vpc, target: east}]

  west_gateway:
    type: cloudify.cloudstack.nodes.VpnGateway
    relationships: [{type: cloudify.cloudstack.vpn_gateway_connected_to_vpc, target: west}]

  far_end:
    type: cloudify.cloudstack.nodes.VpnCustomerGateway
    properties: {resource_id: far_end, cidr_list: 127.3.0.0/16, ipsec_psk: a-shared-word, dpd: true}
    relationships: [{type: cloudify.cloudstack.vpn_customer_gateway_connected_to_vpn_gateway, target: west_gateway}]

  tunnel:
    type: cloudify.cloudstack.nodes.VpnConnection
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {inputs: {vpn_gateway_id: {get_attribute: [east_gateway, external_id]}}}
    relationships:
      - {type: cloudify.relationships.depends_on, target: far_end}
      - {type: cloudify.relationships.depends_on, target: east_gateway}
