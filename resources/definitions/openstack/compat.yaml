# The names of version 2 of the OpenStack plugin, on top of version 3. Import it beside the plugin.
#
# It relies only on the plugin's type names, so it works with any 3.x plugin.yaml.

node_types:

  cloudify.openstack.nodes.Network:
    description: Version 2's name for cloudify.nodes.openstack.Network.
    derived_from: cloudify.nodes.openstack.Network
    properties:
      network:
        description: The network's fields, as Neutron's API names them.
        default: {}
      <<: &v2_properties
        openstack_config:
          description: Where the cloud is and how to log in. Version 3 calls it `client_config`.
          default: {}
        resource_id:
          description: The name to give the resource or, with `use_external_resource`, the one to adopt.
          default: ''
        use_compact_node:
          description: Marks the node as written for version 2. Leave it true.
          type: boolean
          default: true

  cloudify.openstack.nodes.Subnet:
    description: Version 2's name for cloudify.nodes.openstack.Subnet.
    derived_from: cloudify.nodes.openstack.Subnet
    properties:
      subnet:
        description: The subnet's fields, such as `cidr`, as Neutron's API names them.
        default: {}
      <<: *v2_properties

  cloudify.openstack.nodes.Port:
    description: Version 2's name for cloudify.nodes.openstack.Port.
    derived_from: cloudify.nodes.openstack.Port
    properties:
      port:
        description: The port's fields, as Neutron's API names them.
        default: {}
      <<: *v2_properties

  cloudify.openstack.nodes.FloatingIP:
    description: Version 2's name for cloudify.nodes.openstack.FloatingIP.
    derived_from: cloudify.nodes.openstack.FloatingIP
    properties:
      floatingip:
        description: The address's fields, such as `floating_network_name`.
        default: {}
      <<: *v2_properties

  cloudify.openstack.nodes.Router:
    description: Version 2's name for cloudify.nodes.openstack.Router.
    derived_from: cloudify.nodes.openstack.Router
    properties:
      router:
        description: The router's fields, as Neutron's API names them.
        default: {}
      default_to_managers_external_network:
        description: Has no effect. Name the way out in `external_network` or by a relationship.
        type: boolean
        default: true
      <<: *v2_properties

  cloudify.openstack.nodes.Routes:
    description: Static routes for a router defined elsewhere. In version 3 they are an input of its `start`.
    derived_from: cloudify.nodes.openstack.Router
    properties:
      routes:
        description: The routes to add, each with `destination` and `nexthop`.
        default: []
      <<: *v2_properties
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.network.router.start
          inputs:
            args:
              description: Fields that win over the node's own.
              default: {}
            openstack_config:
              description: Login settings that win over the node's own.
              default: {}
            resource_id:
              description: The router that gets the routes, unless a relationship names it.
              type: string
              default: {get_property: [SELF, resource_id]}
        start: {}
        stop: {}
        delete:
          implementation: openstack.openstack_plugin.resources.network.router.stop

  cloudify.openstack.nodes.SecurityGroup:
    description: Version 2's name for cloudify.nodes.openstack.SecurityGroup.
    derived_from: cloudify.nodes.openstack.SecurityGroup
    properties:
      security_group:
        description: The group's fields, as Neutron's API names them.
        default: {}
      description:
        description: A note that people see in OpenStack.
        type: string
        default: ''
      rules:
        description: >-
          What to let through. Unless a rule says otherwise, it admits TCP from anywhere; `port` narrows it
          to one port.
        default: []
      security_group_rules:
        description: Follows `rules`. Set that instead.
        default: {get_property: [SELF, rules]}
      <<: *v2_properties

  cloudify.openstack.nodes.RBACPolicy:
    description: Version 2's name for cloudify.nodes.openstack.RBACPolicy.
    derived_from: cloudify.nodes.openstack.RBACPolicy
    properties:
      rbac_policy:
        description: The policy's fields, such as `target_tenant` and `action`.
        default: {}
      <<: *v2_properties

  cloudify.openstack.nodes.Server:
    description: Version 2's name for cloudify.nodes.openstack.Server.
    derived_from: cloudify.nodes.openstack.Server
    properties:
      server:
        description: The server's fields, such as `userdata` and `nics`.
        default: {}
      management_network_name:
        description: A network that the server joins first, and from which its `ip` is taken.
        type: string
        required: false
      <<: *v2_properties

  cloudify.openstack.nodes.WindowsServer:
    description: Version 2's name for cloudify.nodes.openstack.WindowsServer.
    derived_from: cloudify.openstack.nodes.Server
    properties:
      use_password:
        description: >-
          True waits for the administrator's password that the image generates, and logs in with it.
        type: boolean
        default: true
      os_family:
        description: Left as `windows`, it has the agent installed over WinRM.
        type: string
        default: windows
      agent_config:
        description: Whether the machine gets an agent, and how to log in over WinRM and install it.
        type: cloudify.datatypes.AgentConfig
        default:
          port: 5985

  cloudify.openstack.nodes.ServerGroup:
    description: Version 2's name for cloudify.nodes.openstack.ServerGroup.
    derived_from: cloudify.nodes.openstack.ServerGroup
    properties:
      server_group:
        description: The group's fields, as Nova's API names them.
        default: {}
      policy:
        description: >-
          With `affinity` members share a hypervisor, and with `anti-affinity` they never do. With `soft-`
          in front it is only a wish.
        type: string
        default: {}
      <<: *v2_properties

  cloudify.openstack.nodes.KeyPair:
    description: Version 2's name for cloudify.nodes.openstack.KeyPair.
    derived_from: cloudify.nodes.openstack.KeyPair
    properties:
      keypair:
        description: The pair's fields, such as `public_key`.
        default: {}
      private_key_path:
        description: The private key of an adopted pair. A new one is kept as a runtime property, not in a file.
        type: string
        default: ''
      <<: *v2_properties

  cloudify.openstack.nodes.HostAggregate:
    description: Version 2's name for cloudify.nodes.openstack.HostAggregate.
    derived_from: cloudify.nodes.openstack.HostAggregate
    properties:
      aggregate:
        description: The aggregate's fields, such as `availability_zone`.
        default: {}
      <<: *v2_properties

  cloudify.openstack.nodes.Image:
    description: Version 2's name for cloudify.nodes.openstack.Image.
    derived_from: cloudify.nodes.openstack.Image
    properties:
      image:
        description: The image's fields, as Glance's API names them.
        default: {}
      <<: *v2_properties

  cloudify.openstack.nodes.Flavor:
    description: Version 2's name for cloudify.nodes.openstack.Flavor.
    derived_from: cloudify.nodes.openstack.Flavor
    properties:
      flavor:
        description: The flavor's fields, such as `vcpus`, `ram` and `disk`.
        default: {}
      extra_specs:
        description: Demands on the hypervisor, as names and values.
        default: {}
      tenants:
        description: A list of the projects that may use it, if it is private.
        default: []
      <<: *v2_properties

  cloudify.openstack.nodes.User:
    description: Version 2's name for cloudify.nodes.openstack.User.
    derived_from: cloudify.nodes.openstack.User
    properties:
      user:
        description: The account's fields. `domain` and `default_project` may be names.
        default: {}
      <<: *v2_properties

  cloudify.openstack.nodes.Project:
    description: Version 2's name for cloudify.nodes.openstack.Project.
    derived_from: cloudify.nodes.openstack.Project
    properties:
      project:
        description: The project's fields. `domain` and `parent` may be names.
        default: {}
      <<: *v2_properties

  cloudify.openstack.nodes.Volume:
    description: Version 2's name for cloudify.nodes.openstack.Volume.
    derived_from: cloudify.nodes.openstack.Volume
    properties:
      volume:
        description: The volume's fields, such as `size`, as Cinder's API names them.
        default: {}
      boot:
        description: True makes a related server boot from it, in place of the server's image.
        type: boolean
        required: false
      <<: *v2_properties

relationships:

  cloudify.openstack.server_connected_to_server_group:
    description: Version 2's name for cloudify.relationships.openstack.server_connected_to_server_group.
    derived_from: cloudify.relationships.openstack.server_connected_to_server_group

  cloudify.openstack.server_connected_to_keypair:
    description: Version 2's name for cloudify.relationships.openstack.server_connected_to_keypair.
    derived_from: cloudify.relationships.openstack.server_connected_to_keypair

  cloudify.openstack.server_connected_to_port:
    description: Version 2's name for cloudify.relationships.openstack.server_connected_to_port.
    derived_from: cloudify.relationships.openstack.server_connected_to_port

  cloudify.openstack.server_connected_to_floating_ip:
    description: Version 2's name for cloudify.relationships.openstack.server_connected_to_floating_ip.
    derived_from: cloudify.relationships.openstack.server_connected_to_floating_ip

  cloudify.openstack.server_connected_to_security_group:
    description: Version 2's name for cloudify.relationships.openstack.server_connected_to_security_group.
    derived_from: cloudify.relationships.openstack.server_connected_to_security_group

  cloudify.openstack.port_connected_to_security_group:
    description: Version 2's name for cloudify.relationships.openstack.port_connected_to_security_group.
    derived_from: cloudify.relationships.openstack.port_connected_to_security_group

  cloudify.openstack.port_connected_to_floating_ip:
    description: Version 2's name for cloudify.relationships.openstack.port_connected_to_floating_ip.
    derived_from: cloudify.relationships.openstack.port_connected_to_floating_ip

  cloudify.openstack.port_connected_to_subnet:
    description: Version 2's name for cloudify.relationships.openstack.port_connected_to_subnet.
    derived_from: cloudify.relationships.openstack.port_connected_to_subnet

  cloudify.openstack.subnet_connected_to_router:
    description: Version 2's name for cloudify.relationships.openstack.subnet_connected_to_router.
    derived_from: cloudify.relationships.openstack.subnet_connected_to_router

  cloudify.openstack.volume_attached_to_server:
    description: Version 2's name for cloudify.relationships.openstack.volume_attached_to_server.
    derived_from: cloudify.relationships.openstack.volume_attached_to_server

  cloudify.openstack.route_connected_to_router:
    description: Version 2's name for cloudify.relationships.openstack.route_connected_to_router.
    derived_from: cloudify.relationships.openstack.route_connected_to_router

  cloudify.openstack.rbac_policy_applied_to:
    description: Version 2's name for cloudify.relationships.openstack.rbac_policy_applied_to.
    derived_from: cloudify.relationships.openstack.rbac_policy_applied_to
