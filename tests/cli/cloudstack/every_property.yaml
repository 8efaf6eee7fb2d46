# Gives a value of its own to each property that properties.yaml expects to reach CloudStack.
tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml, 'plugin:cloudify-cloudstack-plugin']

node_templates:
  key:
    type: cloudify.cloudstack.nodes.KeyPair
    properties: {keypair: {name: named-key}, private_key_path: ~/named.pem}
  other_key:
    type: cloudify.cloudstack.nodes.KeyPair
    properties: {resource_id: key-id, private_key_path: ~/other.pem}

  group:
    type: cloudify.cloudstack.nodes.SecurityGroup
    properties:
      security_group: {name: named-group, description: A group}
      rules: [{ports: [4001]}]
      disable_default_egress_rules: 'true'
  other_group:
    type: cloudify.cloudstack.nodes.SecurityGroup
    properties: {resource_id: group-id}

  vpc:
    type: cloudify.cloudstack.nodes.VPC
    properties:
      network:
        service_offering: Default VPC offering
        cidr: 127.2.0.0/16
        zone: south
        name: named-vpc
        description: A VPC
        parameters: {networkdomain: vpc.test}
      firewall: [{ports: [4002]}]
  other_vpc:
    type: cloudify.cloudstack.nodes.VPC
    properties:
      resource_id: vpc-id
      cloudstack_config: {zone: south}
      network: {service_offering: Default VPC offering, cidr: 127.3.0.0/16}

  tier:
    type: cloudify.cloudstack.nodes.Network
    properties:
      resource_id: network-id
      network: {service_offering: DefaultIsolatedNetworkOfferingForVpcNetworks, gateway: 127.2.1.1, netmask: 255.255.255.128}
    relationships: [{type: cloudify.relationships.depends_on, target: vpc}]
  guest_tier:
    type: cloudify.cloudstack.nodes.Network
    properties:
      network:
        service_offering: DefaultIsolatedNetworkOfferingForVpcNetworks
        gateway: 127.4.1.1
        netmask: 255.255.255.0
        vpc: their-vpc
        acl: their-acl
  network:
    type: cloudify.cloudstack.nodes.Network
    properties:
      network:
        service_offering: DefaultIsolatedNetworkOfferingWithSourceNatService
        zone: south
        name: named-network
        description: A network
        parameters: {networkdomain: network.test}
      firewall: [{ports: [4003]}]

  address:
    type: cloudify.cloudstack.nodes.FloatingIP
    properties:
      floatingip: {floating_ip_address: 127.77.1.1, parameters: {fordisplay: true}}
    relationships: [{type: cloudify.cloudstack.floating_ip_connected_to_network, target: network}]

  machine:
    type: cloudify.cloudstack.nodes.VirtualMachine
    properties:
      agent_config: {install_method: none}
      server:
        image_id: Debian 12
        size: Medium Instance
        name: named-machine
        zone: south
        key_name: their-key
        userdata: hello
        root_disk_size: 41
        expunge: true
        parameters: {details: {cpuNumber: 3}}
      network: {default_network: named-network, ip_address: 127.10.1.7}
      management_network_name: network-id
      portmaps: [{protocol: tcp, public_port: 4004, private_port: 4005}]
    relationships:
      - {type: cloudify.relationships.depends_on, target: network}
      - {type: cloudify.relationships.depends_on, target: tier}
      - {type: cloudify.cloudstack.virtual_machine_connected_to_floating_ip, target: address}
  other_machine:
    type: cloudify.cloudstack.nodes.VirtualMachine
    properties:
      agent_config: {install_method: none}
      resource_id: machine-id
      server: {image_id: Debian 12, size: Small Instance, zone: north}
      network: {default_security_group: their-group}

  volume:
    type: cloudify.cloudstack.nodes.Volume
    properties:
      volume: {name: named-volume, size: 42, disk_offering: Custom, zone: south, parameters: {miniops: 43}}
  other_volume:
    type: cloudify.cloudstack.nodes.Volume
    properties: {resource_id: volume-id, volume: {size: 5, zone: north}}

  gateway:
    type: cloudify.cloudstack.nodes.VpnGateway
    relationships: [{type: cloudify.cloudstack.vpn_gateway_connected_to_vpc, target: vpc}]
  far_end:
    type: cloudify.cloudstack.nodes.VpnCustomerGateway
    properties:
      resource_id: far-id
      cidr_list: 127.5.0.0/16
      ipsec_psk: a-shared-word
      esp_policy: aes128-sha1
      ike_policy: aes256-sha256;modp3072
      ike_lifetime: 4400
      esp_lifetime: 4500
      dpd: true
    relationships: [{type: cloudify.cloudstack.vpn_customer_gateway_connected_to_vpn_gateway, target: gateway}]
  tunnel:
    type: cloudify.cloudstack.nodes.VpnConnection
    properties: {passive: false}
    relationships:
      - {type: cloudify.relationships.depends_on, target: gateway}
      - {type: cloudify.relationships.depends_on, target: far_end}
