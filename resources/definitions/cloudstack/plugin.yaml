# Cloudify's CloudStack plugin. Names, defaults and operations are the plugin's.
# The keys of its free-form maps are in ../forms.yaml.

plugins:
  cloudstack:
    executor: central_deployment_agent
    source: https://github.com/cloudify-cosmo/cloudify-cloudstack-plugin/archive/1.3.1.zip
    package_name: cloudify-cloudstack-plugin
    package_version: 1.3.1

node_types:

  cloudify.cloudstack.nodes.VirtualMachine:
    description: An instance, which joins the networks, security groups and key pair that it is related to.
    derived_from: cloudify.nodes.Compute
    properties:
      server:
        description: What to deploy. It needs `image_id` and `size`.
      portmaps:
        description: A list of the ports that its floating IP forwards to it.
        default: {}
      network:
        description: Its default network or security group, and its address there.
        default: {}
      use_external_resource:
        description: Use the machine that `resource_id` names, and never delete it.
        default: false
      resource_id:
        description: What to call a new machine. For an external one, its name or id.
        default: ''
      management_network_name:
        description: The network whose address becomes `ip`, where its agent is reached.
        default: ''
      cloudstack_config: &cloudstack_config
        description: The API's address and keys. What is left out comes from ~/cloudstack_config.json or CS_* variables.
        default: {}
    interfaces:
      cloudify.interfaces.lifecycle:
        create: cloudstack.cloudstack_plugin.virtual_machine.create
        start: cloudstack.cloudstack_plugin.virtual_machine.start
        stop: cloudstack.cloudstack_plugin.virtual_machine.stop
        delete: cloudstack.cloudstack_plugin.virtual_machine.delete
      cloudify.interfaces.host:
        get_state: cloudstack.cloudstack_plugin.virtual_machine.get_state

  cloudify.cloudstack.nodes.WindowsServer:
    description: An instance that runs Windows, and gets its agent over WinRM.
    derived_from: cloudify.cloudstack.nodes.VirtualMachine
    interfaces:
      cloudify.interfaces.worker_installer:
        install: agent.windows_agent_installer.tasks.install
        start: agent.windows_agent_installer.tasks.start
        stop: agent.windows_agent_installer.tasks.stop
        uninstall: agent.windows_agent_installer.tasks.uninstall
        restart: agent.windows_agent_installer.tasks.restart
      cloudify.interfaces.plugin_installer:
        install: agent.windows_plugin_installer.tasks.install

  cloudify.cloudstack.nodes.Network:
    description: A guest network, either isolated or a tier of a VPC.
    derived_from: cloudify.nodes.Subnet
    properties:
      network:
        description: Its offering, zone and addresses.
        default: {}
      firewall:
        description: A list of the traffic to let in and out. In a VPC this becomes an ACL.
        default: {}
      use_external_resource:
        description: Use the network that `resource_id` names, and never delete it.
        default: false
      resource_id:
        description: What to call a new network. For an external one, its name or id.
        default: ''
      cloudstack_config: *cloudstack_config
    interfaces:
      cloudify.interfaces.lifecycle:
        create: cloudstack.cloudstack_plugin.network.create
        delete: cloudstack.cloudstack_plugin.network.delete

  cloudify.cloudstack.nodes.VPC:
    description: A virtual private cloud, whose router joins several networks.
    derived_from: cloudify.nodes.Network
    properties:
      network:
        description: Its offering, zone and address range.
        default: {}
      firewall:
        description: A list of rules that are added to the ACL of each network made in it.
        default: {}
      use_external_resource:
        description: Use the VPC that `resource_id` names, and never delete it.
        default: false
      resource_id:
        description: What to call a new VPC. For an external one, its name or id.
        default: ''
      cloudstack_config: *cloudstack_config
    interfaces:
      cloudify.interfaces.lifecycle:
        create: cloudstack.cloudstack_plugin.vpc.create
        delete: cloudstack.cloudstack_plugin.vpc.delete

  cloudify.cloudstack.nodes.SecurityGroup:
    description: Filters the traffic of machines, in zones that have security groups.
    derived_from: cloudify.nodes.SecurityGroup
    properties:
      security_group:
        description: Its name and description.
        default: {}
      use_external_resource:
        description: Use the group that `resource_id` names, and never delete it.
        default: false
      resource_id:
        description: What to call a new group. For an external one, its name or id.
        default: ''
      cloudstack_config: *cloudstack_config
      rules:
        description: A list of the traffic to allow, each with `protocol`, `cidr`, `start_port` and `end_port`.
        default: []
      disable_default_egress_rules:
        description: Let nothing out but what `rules` allows.
        default: false
    interfaces:
      cloudify.interfaces.lifecycle:
        create: cloudstack.cloudstack_plugin.security_group.create
        delete: cloudstack.cloudstack_plugin.security_group.delete

  cloudify.cloudstack.nodes.FloatingIP:
    description: A public address, acquired when it is connected to a network or a VPC.
    derived_from: cloudify.nodes.VirtualIP
    properties:
      floatingip:
        description: Which address to ask for, if it matters.
        default: {}
      use_external_resource:
        description: Use the address that `resource_id` names, and never delete it.
        default: false
      resource_id:
        description: An external address, or its id.
        default: ''
      cloudstack_config: *cloudstack_config

  cloudify.cloudstack.nodes.Volume:
    description: A data disk.
    derived_from: cloudify.nodes.Volume
    properties:
      volume:
        description: Its name, size and disk offering.
      use_external_resource:
        description: Use the volume that `resource_id` names, and never delete it.
        default: false
      resource_id:
        description: What to call a new volume. For an external one, its name or id.
        default: ''
      cloudstack_config: *cloudstack_config
    interfaces:
      cloudify.interfaces.lifecycle:
        create: cloudstack.cloudstack_plugin.volume.create
        delete: cloudstack.cloudstack_plugin.volume.delete

  cloudify.cloudstack.nodes.VpnGateway:
    description: A VPC's own end of site-to-site VPNs, made when it is connected to the VPC.
    derived_from: cloudify.nodes.Root
    properties:
      use_external_resource:
        description: Use the gateway that the VPC already has, and never delete it.
        default: false

  cloudify.cloudstack.nodes.VpnCustomerGateway:
    description: Describes the far end of a VPN, at the address of the VPN gateway that it is connected to.
    derived_from: cloudify.nodes.Root
    properties:
      use_external_resource:
        description: Use the customer gateway that `resource_id` names, and never delete it.
        default: false
      resource_id:
        description: What to call a new customer gateway. For an external one, its name or id.
        default: ''
      cidr_list:
        description: The address ranges behind the far end, with commas between them.
        default: ''
      ipsec_psk:
        description: The key that both ends share. Best taken from a secret.
        default: ''
      esp_policy:
        description: The cipher and hash for traffic, such as aes256-sha256.
        default: 3des-md5
      ike_policy:
        description: The cipher, hash and group for the key exchange, such as aes256-sha256;modp2048.
        default: 3des-md5
      ike_lifetime:
        description: Seconds until the key exchange is repeated.
        default: 86400
      esp_lifetime:
        description: Seconds until the keys for traffic are renewed.
        default: 3600
      dpd:
        description: Whether to detect that the far end has gone.
        default: false

  cloudify.cloudstack.nodes.VpnConnection:
    description: A tunnel from a VPN gateway to a customer gateway.
    derived_from: cloudify.nodes.Root
    properties:
      use_external_resource:
        description: Use the connection that is already there, and never delete it.
        default: false
      resource_id:
        description: The id of an external connection. Without it, the one between the two gateways is used.
        default: ''
      passive:
        description: Wait for the far end to open the tunnel.
        default: true
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: cloudstack.cloudstack_plugin.vpn.create_vpn_connection
          inputs:
            vpn_gateway_id:
              description: If empty, the VPN gateway that the node is related to.
              default: ''
            vpn_customer_gateway_id:
              description: If empty, the customer gateway that the node is related to.
              default: ''
        delete: cloudstack.cloudstack_plugin.vpn.delete_vpn_connection

  cloudify.cloudstack.nodes.KeyPair:
    description: An SSH key for logging in to machines.
    derived_from: cloudify.nodes.Root
    properties:
      keypair:
        description: Its name.
        default: {}
      private_key_path:
        description: The file on this machine that a new private key is written to, or that holds an external one.
      use_external_resource:
        description: Use the key pair that `resource_id` names, and never delete it.
        default: false
      resource_id:
        description: What CloudStack calls the key pair.
        default: ''
      cloudstack_config: *cloudstack_config
    interfaces:
      cloudify.interfaces.lifecycle:
        create: cloudstack.cloudstack_plugin.keypair.create
        delete: cloudstack.cloudstack_plugin.keypair.delete
      cloudify.interfaces.validation:
        creation: cloudstack.cloudstack_plugin.keypair.creation_validation

relationships:

  cloudify.cloudstack.virtual_machine_connected_to_network:
    description: Gives the machine an interface on the network.
    derived_from: cloudify.relationships.connected_to
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish: cloudstack.cloudstack_plugin.virtual_machine.connect_network
        unlink: cloudstack.cloudstack_plugin.virtual_machine.disconnect_network

  cloudify.cloudstack.virtual_machine_connected_to_floating_ip:
    description: Forwards the machine's `portmaps` from the address.
    derived_from: cloudify.relationships.connected_to
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish: cloudstack.cloudstack_plugin.virtual_machine.connect_floating_ip
        unlink: cloudstack.cloudstack_plugin.virtual_machine.disconnect_floating_ip

  cloudify.cloudstack.virtual_machine_connected_to_keypair:
    description: Lets the key log in to the machine.
    derived_from: cloudify.relationships.connected_to

  cloudify.cloudstack.volume_connected_to_vm:
    description: Attaches the volume. Either of the two may be the source.
    derived_from: cloudify.relationships.connected_to
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish: cloudstack.cloudstack_plugin.virtual_machine.attach_volume
        unlink: cloudstack.cloudstack_plugin.virtual_machine.detach_volume

  cloudify.cloudstack.floating_ip_connected_to_network:
    description: Acquires the address, and opens what the network's `firewall` lets in.
    derived_from: cloudify.relationships.connected_to
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish: cloudstack.cloudstack_plugin.floatingip.connect_network
        unlink: cloudstack.cloudstack_plugin.floatingip.disconnect_network

  cloudify.cloudstack.floating_ip_connected_to_vpc:
    description: Acquires the address for the VPC.
    derived_from: cloudify.relationships.connected_to
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish: cloudstack.cloudstack_plugin.floatingip.connect_vpc
        unlink: cloudstack.cloudstack_plugin.floatingip.disconnect_network

  cloudify.cloudstack.vpn_gateway_connected_to_vpc:
    description: Makes the gateway in the VPC.
    derived_from: cloudify.relationships.connected_to
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish: cloudstack.cloudstack_plugin.vpn.create_vpn_gateway
        unlink: cloudstack.cloudstack_plugin.vpn.delete_vpn_gateway

  cloudify.cloudstack.vpn_customer_gateway_connected_to_vpn_gateway:
    description: Makes the customer gateway, with the VPN gateway's public address.
    derived_from: cloudify.relationships.connected_to
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish: cloudstack.cloudstack_plugin.vpn.create_vpn_customer_gateway
        unlink: cloudstack.cloudstack_plugin.vpn.delete_vpn_customer_gateway
