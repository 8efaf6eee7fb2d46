# Version 3 of Cloudify's OpenStack plugin. Names, defaults and operations are the plugin's.

plugins:
  openstack:
    executor: central_deployment_agent
    package_name: cloudify-openstack-plugin
    package_version: 3.3.9

data_types:

  cloudify.types.openstack.logging.Groups:
    description: Log levels for families of loggers.
    properties:
      openstack:
        description: "How much the OpenStack SDK says: debug, info, warning, error, critical or notset."
        type: string
        required: false

  cloudify.types.openstack.Logging:
    description: How much of the conversation with OpenStack is logged.
    properties:
      use_cfy_logger:
        description: Whether the SDK's messages go into the execution's log.
        type: boolean
        default: true
      groups:
        description: A level for each family of loggers.
        type: cloudify.types.openstack.logging.Groups
        required: false
      loggers:
        description: A level for single loggers, keyed by their names.
        required: false

  cloudify.types.openstack.ClientConfig:
    description: Where an OpenStack cloud is and how to log in. The values are those of an openrc file.
    properties:
      auth_url:
        description: >-
          Keystone's address, as in OS_AUTH_URL. One ending in /v3 needs a user domain and a project domain.
        type: string
        required: false
      username:
        description: The account to log in as.
        type: string
        required: false
      password:
        description: That account's password. Best taken from a secret.
        type: string
        required: false
      project_name:
        description: The project that owns what is created.
        type: string
        required: false
      tenant_name:
        description: Keystone v2's word for `project_name`.
        type: string
        required: false
      region_name:
        description: Which of the cloud's regions to use, such as RegionOne.
        type: string
        required: false
      user_domain_id:
        description: The account's domain by id, often `default`. Give this or `user_domain_name`.
        type: string
        required: false
      project_domain_id:
        description: The project's domain by id, often `default`. Give this or `project_domain_name`.
        type: string
        required: false
      user_domain_name:
        description: The account's domain by name, often `Default`.
        type: string
        required: false
      project_domain_name:
        description: The project's domain by name, often `Default`.
        type: string
        required: false
      logging:
        description: How much of the conversation with OpenStack is logged.
        type: cloudify.types.openstack.Logging
        required: false
      insecure:
        description: True accepts any TLS certificate, which leaves the connection open to impersonation.
        type: boolean
        required: false
        default: false
      ca_cert:
        description: A PEM file with the authority that signed the cloud's certificate.
        type: string
        required: false
      kwargs:
        description: Further connection settings. They go unchecked, and win over the fields here.
        default: {}

  cloudify.types.openstack.Network:
    description: The settings of a Neutron network.
    properties:
      name: &name
        description: What OpenStack calls it. Left empty, a name is made from the deployment and the instance.
        type: string
        required: false
        default: ''
      id: &id
        description: With `use_external_resource`, the id or name of the resource to adopt.
        type: string
        required: false
      admin_state_up:
        description: False creates the network switched off, so that it carries no traffic.
        type: boolean
        default: true
      kwargs: &kwargs
        description: >-
          Any other field that OpenStack's API takes. These go unchecked, and win over the fields here.
        default: {}

  cloudify.types.openstack.Subnet:
    description: The settings of a Neutron subnet.
    properties:
      name: *name
      id: *id
      cidr:
        description: Its block of addresses, such as 10.0.0.0/24.
        type: string
        required: false
      ip_version:
        description: Either 4 or 6, to match `cidr`.
        type: string
        required: false
      network_id: &network_id
        description: The network it is in. Leave it out if a relationship names the network.
        type: string
        required: false
      enable_dhcp:
        description: Whether ports get their addresses by DHCP; true unless given.
        type: boolean
        required: false
      dns_nameservers:
        description: A list of the resolvers that DHCP hands out.
        required: false
      allocation_pools:
        description: >-
          A list of ranges, each with `start` and `end`, that addresses are taken from. Left out, all of
          `cidr` is used.
        required: false
      host_routes:
        description: A list of routes that DHCP hands out, each with `destination` and `nexthop`.
        required: false
      gateway_ip:
        description: Where hosts send outbound traffic. Left out, it is the block's first address.
        type: string
        required: false
      prefixlen:
        description: How big a block to take from a subnet pool, as a prefix length.
        type: integer
        required: false
      ipv6_address_mode:
        description: How IPv6 hosts get an address, which is slaac, dhcpv6-stateful or dhcpv6-stateless.
        type: string
        required: false
      ipv6_ra_mode:
        description: What router advertisements announce, which is slaac, dhcpv6-stateful or dhcpv6-stateless.
        type: string
        required: false
      kwargs: *kwargs

  cloudify.types.openstack.Port:
    description: The settings of a Neutron port.
    properties:
      name: *name
      id: *id
      network_id: *network_id
      fixed_ips:
        description: >-
          A list of addresses to take, each with `subnet_id`, `ip_address` or both. Neutron picks whichever is
          missing.
        required: false
      security_groups:
        description: A list of ids of the security groups that guard it. Relationships can name them instead.
        required: false
      allowed_address_pairs:
        description: >-
          Other addresses that may send from it, such as a shared virtual IP. Each has `ip_address` and may
          have `mac_address`.
        required: false
        default: []
      device_id:
        description: The server or router that it is plugged into.
        type: string
        required: false
      device_owner:
        description: What kind of device that is, such as compute:nova.
        type: string
        required: false
      kwargs: *kwargs

  cloudify.types.openstack.SecurityGroup:
    description: The settings of a security group. Its rules are given beside these.
    properties: &described
      name: *name
      id: *id
      description: &description
        description: A note that people see in OpenStack.
        type: string
        required: false
      kwargs: *kwargs

  cloudify.types.openstack.Router:
    description: The settings of a Neutron router.
    properties:
      name: *name
      id: *id
      kwargs: *kwargs

  cloudify.types.openstack.FloatingIP:
    description: The settings of a floating IP.
    properties:
      id: *id
      description: *description
      floating_network_id:
        description: The external network to draw from, by id. A relationship can name it instead.
        type: string
        required: false
      floating_network_name:
        description: The external network to draw from, by name.
        type: string
        required: false
      floating_ip_address:
        description: A particular public address to ask for.
        type: string
        required: false
      subnet_id:
        description: Which of the external network's subnets to draw from.
        type: string
        required: false
      port_id:
        description: The port that it forwards to from the start.
        type: string
        required: false
      fixed_ip_address:
        description: Which of that port's addresses it forwards to, if the port has several.
        type: string
        required: false
      dns_name:
        description: A host name to publish for the address.
        type: string
        required: false
      dns_domain:
        description: The zone that the host name goes in.
        type: string
        required: false
      kwargs: *kwargs

  cloudify.types.openstack.SecurityGroupRule:
    description: One kind of traffic that a security group lets through.
    properties:
      id: *id
      direction:
        description: Either `ingress`, for what arrives, or `egress`, for what leaves.
        type: string
        required: false
      protocol:
        description: Such as tcp, udp or icmp. Left out, any protocol matches.
        type: string
        required: false
      port_range_min:
        description: The first port let through. For ICMP, the message type.
        type: integer
        required: false
      port_range_max:
        description: The last port let through. For ICMP, the message code.
        type: integer
        required: false
      remote_ip_prefix:
        description: The addresses at the other end, such as 0.0.0.0/0.
        type: string
        required: false
      remote_group_id:
        description: In place of addresses, a security group whose members may be at the other end.
        type: string
        required: false
      security_group_id:
        description: The group that gets the rule. Leave it out if a relationship names the group.
        type: string
        required: false
      kwargs: *kwargs

  cloudify.types.openstack.RBACPolicy:
    description: What is shared with another project, and how.
    properties:
      id: *id
      target_tenant:
        description: The id of the project that gains access, or * for every project.
        type: string
        required: false
      object_type:
        description: What kind of thing is shared, such as network or qos-policy.
        type: string
        required: false
      object_id:
        description: Which one. Leave it out if a relationship names it.
        type: string
        required: false
      action:
        description: Either `access_as_shared` or `access_as_external`.
        type: string
        required: false

  cloudify.types.openstack.Server:
    description: The settings of a Nova server.
    properties:
      <<: *described
      image_id:
        description: The image to boot, unless the server boots from a volume or the node's `image` names one.
        type: string
        required: false
      flavor_id:
        description: Its size, unless the node's `flavor` names one.
        type: string
        required: false
      key_name:
        description: The key pair whose public half is put on it. A relationship can name it instead.
        type: string
        required: false
      networks:
        description: >-
          Its network cards, each with a network's `uuid` or a `port`. Relationships can name them instead.
        required: false
        default: []
      security_groups:
        description: >-
          The groups that guard it, each with a `name`. They do not reach ports that were made beforehand.
        required: false
        default: []
      availability_zone:
        description: The part of the cloud to run it in. Left out, the scheduler chooses.
        type: string
        required: false
      user_data:
        description: A script or cloud-config for its first boot, of at most 64 KB once encoded.
        type: string
        required: false
      metadata:
        description: Labels that it can read from the metadata service.
        required: false
        default: {}

  cloudify.types.openstack.HostAggregate:
    description: The settings of a host aggregate.
    properties:
      name: *name
      id: *id
      availability_zone:
        description: The zone under which users see these hosts.
        type: string
        required: false

  cloudify.types.openstack.ServerGroup:
    description: The settings of a server group.
    properties:
      name: *name
      id: *id
      policies:
        description: >-
          A list with one item, `affinity` to keep members on one hypervisor or `anti-affinity` to keep them
          apart. With `soft-` in front it is only a wish.
        required: false
      kwargs: *kwargs

  cloudify.types.openstack.KeyPair:
    description: The settings of an SSH key pair.
    properties:
      name: *name
      id: *id
      public_key:
        description: Your own public key, in OpenSSH form. Left out, Nova makes a new pair.
        type: string
        required: false
      kwargs: *kwargs

  cloudify.types.openstack.Image:
    description: The settings of a Glance image.
    properties:
      name: *name
      id: *id
      container_format:
        description: What the disk is wrapped in; usually `bare`.
        type: string
        required: false
      disk_format:
        description: How the disk is stored, such as qcow2, raw or iso.
        type: string
        required: false
      tags: &tags
        description: A list of words to find it by.
        required: false
        default: []
      kwargs: *kwargs

  cloudify.types.openstack.Flavor:
    description: The size that a flavor gives a server.
    properties:
      name: *name
      id: *id
      vcpus:
        description: How many processors.
        type: integer
        required: false
      ram:
        description: Memory in MiB.
        type: integer
        required: false
      disk:
        description: Root disk in GiB. With 0 it is as big as the image.
        type: integer
        required: false
      kwargs: *kwargs

  cloudify.types.openstack.User:
    description: The settings of a Keystone user.
    properties:
      name: *name
      id: *id
      password:
        description: What the user logs in with. Best taken from a secret.
        type: string
        required: false
      email:
        description: Where to reach the user.
        type: string
        required: false
      enabled:
        description: False makes an account that cannot log in.
        type: boolean
        required: false
      default_project_id:
        description: The project used when a login names none. It grants no role there.
        type: string
        required: false
      domain_id: &domain_id
        description: The domain it belongs to. Left out, it is the one you are logged in to.
        type: string
        required: false
      kwargs: *kwargs

  cloudify.types.openstack.Group:
    description: The settings of a Keystone group.
    properties: &in_domain
      <<: *described
      domain_id: *domain_id

  cloudify.types.openstack.Role:
    description: The settings of a Keystone role.
    properties: *in_domain

  cloudify.types.openstack.Project:
    description: The settings of a Keystone project.
    properties:
      <<: *in_domain
      parent_id:
        description: The project that it is nested in.
        type: string
        required: false
      is_domain:
        description: True makes it a domain as well, which then takes no `domain_id`.
        type: boolean
        required: false
      tags: *tags

  cloudify.types.openstack.Volume:
    description: The settings of a Cinder volume.
    properties:
      <<: *described
      size:
        description: Capacity in GiB.
        type: integer
        required: false
      imageRef:
        description: An image to fill it from, which makes it bootable.
        type: string
        required: false
      snapshot_id:
        description: A snapshot to fill it from.
        type: string
        required: false
      volume_type:
        description: Which kind of storage holds it, by name or id.
        type: string
        required: false
      availability_zone:
        description: The part of the cloud to keep it in; usually the same as its server's.
        type: string
        required: false
      project_id:
        description: The project that owns it, which can only be that of the login.
        type: string
        required: false

  cloudify.types.openstack.VolumeType:
    description: The settings of a volume type.
    properties:
      <<: *described
      project_id:
        description: Must be left out, since a volume type belongs to no project.
        type: string
        required: false
      extra_specs:
        description: What the storage back end must offer, such as `volume_backend_name`.
        required: false
        default: {}

  cloudify.types.openstack.ZoneType:
    description: The settings of a Designate zone. Its name is the domain, with a final dot.
    properties:
      name: *name
      description: *description
      email:
        description: Whom the SOA record names as responsible.
        type: string
        required: true
      ttl: &ttl
        description: Seconds for which resolvers may remember an answer.
        type: integer
        required: false
      type:
        description: Either PRIMARY, which is assumed, or SECONDARY, to copy the zone from elsewhere.
        type: string
        required: false
      masters:
        description: The name servers that a secondary zone copies.
        type: string
        required: false
      attributes:
        description: Hints for choosing the pool of name servers.
        required: false
        default: {}
      kwargs: *kwargs

  cloudify.types.openstack.RecordSetType:
    description: The settings of a set of DNS records. Its name is the full host name, with a final dot.
    properties:
      name: *name
      description: *description
      zone_id:
        description: The zone that holds the records.
        type: string
        required: true
      type:
        description: The kind of record, such as A, AAAA, CNAME or MX.
        type: string
        required: false
      records:
        description: A list of the answers, such as addresses for an A record.
        required: true
        default: []
      ttl: *ttl
      kwargs: *kwargs

  cloudify.types.openstack.SharedFileSystem:
    description: The settings of a Manila share.
    properties:
      <<: *described
      size:
        description: Capacity in GiB.
        type: integer
        required: true
      share_proto:
        description: How clients mount it, such as NFS, CIFS or CephFS.
        type: string
        required: true
      share_type:
        description: Which kind of storage holds it. Left out, the cloud's default is used.
        type: string
        required: false
      volume_type:
        description: The old name of `share_type`.
        type: string
        required: false
      share_network:
        description: The share network that serves it. A relationship can name it instead.
        type: string
        required: false

  cloudify.types.openstack.NetworkShare:
    description: The settings of a Manila share network.
    properties:
      <<: *described
      neutron_net_id:
        description: The network that shares appear on. A relationship can name it instead.
        type: string
        required: false
      neutron_subnet_id:
        description: The subnet that shares appear on. A relationship can name it instead.
        type: string
        required: false
      availability_zone:
        description: The part of the cloud that it serves.
        type: string
        required: false

node_types:

  cloudify.nodes.openstack.NetworkBase:
    description: What OpenStack networks and subnets have in common. Use one of those instead.
    derived_from: cloudify.nodes.Network
    properties: &adoptable
      client_config: &client_config
        description: Where the cloud is and how to log in. In Cyanotype, if empty, clouds.yaml or the OS_* variables say.
        type: cloudify.types.openstack.ClientConfig
        required: false
      use_external_resource:
        description: >-
          True adopts the resource that `resource_config` names. It is then neither created nor deleted.
        type: boolean
        default: false
      create_if_missing:
        description: True creates the resource after all when there is none to adopt.
        type: boolean
        default: false

  cloudify.nodes.openstack.Network:
    description: A private network in Neutron, or an existing one such as the cloud's external network.
    derived_from: cloudify.nodes.openstack.NetworkBase
    properties:
      resource_config:
        description: The network's name and settings.
        type: cloudify.types.openstack.Network
        required: true
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.network.network.create
        delete:
          implementation: openstack.openstack_plugin.resources.network.network.delete
      cloudify.interfaces.validation:
        creation:
          implementation: openstack.openstack_plugin.resources.network.network.creation_validation
      cloudify.interfaces.operations:
        update:
          implementation: openstack.openstack_plugin.resources.network.network.update
          inputs: &changes
            args:
              description: The fields to change, and their new values.
              default: {}
        list:
          implementation: openstack.openstack_plugin.resources.network.network.list_networks
          inputs: &query
            query: &query_filters
              description: Fields that the listed resources must match.
              default: {}

  cloudify.nodes.openstack.Subnet:
    description: A block of addresses in a network. Contain it in the network, and connect it to a router.
    derived_from: cloudify.nodes.openstack.NetworkBase
    properties:
      resource_config:
        description: The subnet's addresses, DHCP and DNS.
        type: cloudify.types.openstack.Subnet
        required: true
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.network.subnet.create
        delete:
          implementation: openstack.openstack_plugin.resources.network.subnet.delete
      cloudify.interfaces.validation:
        creation:
          implementation: openstack.openstack_plugin.resources.network.subnet.creation_validation
          inputs: &args
            args:
              description: Fields that win over those of `resource_config`.
              default: {}
      cloudify.interfaces.operations:
        update:
          implementation: openstack.openstack_plugin.resources.network.subnet.update
          inputs: *changes
        list:
          implementation: openstack.openstack_plugin.resources.network.subnet.list_subnets
          inputs: *query

  cloudify.nodes.openstack.Port:
    description: A network card with its own addresses and security groups, for a server or router to use.
    derived_from: cloudify.nodes.Port
    properties:
      resource_config:
        description: The port's network, addresses and security groups.
        type: cloudify.types.openstack.Port
        required: true
      fixed_ip:
        description: The address to ask for. Creation fails if it is taken or is outside the subnet.
        type: string
        default: ''
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.network.port.create
        delete:
          implementation: openstack.openstack_plugin.resources.network.port.delete
      cloudify.interfaces.validation:
        creation:
          implementation: openstack.openstack_plugin.resources.network.port.creation_validation
      cloudify.interfaces.operations:
        update:
          implementation: openstack.openstack_plugin.resources.network.port.update
          inputs: *changes
        list:
          implementation: openstack.openstack_plugin.resources.network.port.list_ports
          inputs: *query

  cloudify.nodes.openstack.Router:
    description: Joins subnets to each other and, through an external network, to the outside.
    derived_from: cloudify.nodes.Router
    properties:
      resource_config:
        description: The router's name and settings.
        type: cloudify.types.openstack.Router
        required: true
      external_network:
        description: Its way out, by name or id. A relationship to the network does the same.
        type: string
        default: ''
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.network.router.create
        start:
          implementation: openstack.openstack_plugin.resources.network.router.start
          inputs:
            routes:
              description: A list of static routes to add, each with `destination` and `nexthop`.
              default: []
        stop:
          implementation: openstack.openstack_plugin.resources.network.router.stop
        delete:
          implementation: openstack.openstack_plugin.resources.network.router.delete
      cloudify.interfaces.validation:
        creation:
          implementation: openstack.openstack_plugin.resources.network.router.creation_validation
      cloudify.interfaces.operations:
        update:
          implementation: openstack.openstack_plugin.resources.network.router.update
          inputs: *changes
        list:
          implementation: openstack.openstack_plugin.resources.network.router.list_routers
          inputs: *query

  cloudify.nodes.openstack.FloatingIP:
    description: A public address from an external network, forwarded to a server or port.
    derived_from: cloudify.nodes.VirtualIP
    properties:
      resource_config:
        description: Where the address comes from and where it leads.
        type: cloudify.types.openstack.FloatingIP
        required: true
      allow_reallocation:
        description: >-
          True lets an adopted address be taken from whatever is using it. Otherwise the operation waits for
          it to be free.
        type: boolean
        default: false
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.network.floating_ip.create
        delete:
          implementation: openstack.openstack_plugin.resources.network.floating_ip.delete
      cloudify.interfaces.validation:
        creation:
          implementation: openstack.openstack_plugin.resources.network.floating_ip.creation_validation
      cloudify.interfaces.operations:
        update:
          implementation: openstack.openstack_plugin.resources.network.floating_ip.update
          inputs: *changes
        list:
          implementation: openstack.openstack_plugin.resources.network.floating_ip.list_floating_ips
          inputs: *query

  cloudify.nodes.openstack.SecurityGroup:
    description: A firewall for servers and ports. Whatever no rule lets in is dropped.
    derived_from: cloudify.nodes.SecurityGroup
    properties:
      resource_config:
        description: The group's name and description.
        type: cloudify.types.openstack.SecurityGroup
        required: true
      security_group_rules:
        description: >-
          What to let through. Each rule has `direction`, `protocol`, `port_range_min`, `port_range_max` and
          `remote_ip_prefix`.
        required: false
        default: []
      disable_default_egress_rules:
        description: True deletes the rules with which a new group lets everything out.
        type: boolean
        default: false
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.network.security_group.create
        configure:
          implementation: openstack.openstack_plugin.resources.network.security_group.configure
          inputs:
            security_group_rules:
              description: The rules to add.
              default: {get_property: [SELF, security_group_rules]}
        delete:
          implementation: openstack.openstack_plugin.resources.network.security_group.delete
      cloudify.interfaces.validation:
        creation:
          implementation: openstack.openstack_plugin.resources.network.security_group.creation_validation
      cloudify.interfaces.operations:
        update:
          implementation: openstack.openstack_plugin.resources.network.security_group.update
          inputs: *changes
        list:
          implementation: openstack.openstack_plugin.resources.network.security_group.list_security_groups
          inputs: *query

  cloudify.nodes.openstack.SecurityGroupRule:
    description: One more rule for a security group that is defined elsewhere.
    derived_from: cloudify.nodes.SecurityGroup
    properties:
      resource_config:
        description: The traffic to let through.
        type: cloudify.types.openstack.SecurityGroupRule
        required: true
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.network.security_group_rule.create
        delete:
          implementation: openstack.openstack_plugin.resources.network.security_group_rule.delete
      cloudify.interfaces.validation:
        creation:
          implementation: openstack.openstack_plugin.resources.network.security_group_rule.creation_validation
      cloudify.interfaces.operations:
        list:
          implementation: openstack.openstack_plugin.resources.network.security_group_rule.list_security_group_rules
          inputs: *query

  cloudify.nodes.openstack.RBACPolicy:
    description: Lets another project use a network or QoS policy of yours.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: What is shared, and with whom.
        type: cloudify.types.openstack.RBACPolicy
        required: true
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.network.rbac_policy.create
          inputs: *args
        delete:
          implementation: openstack.openstack_plugin.resources.network.rbac_policy.delete
      cloudify.interfaces.validation:
        creation:
          implementation: openstack.openstack_plugin.resources.network.rbac_policy.creation_validation
      cloudify.interfaces.operations:
        update:
          implementation: openstack.openstack_plugin.resources.network.rbac_policy.update
          inputs: *changes
        list:
          implementation: openstack.openstack_plugin.resources.network.rbac_policy.list_rbac_policies
          inputs: *query
        find_and_delete:
          implementation: openstack.openstack_plugin.resources.network.rbac_policy.find_and_delete
          inputs: *args

  cloudify.nodes.openstack.Server:
    description: >-
      A virtual machine in Nova. Relate it to the networks, ports, key pair and security groups it uses.
    derived_from: cloudify.nodes.Compute
    properties:
      image:
        description: What it boots, by name or id.
        type: string
        default: ''
      flavor:
        description: Its size, by name or id, such as m1.small.
        type: string
        default: ''
      resource_config:
        description: The server's name, first-boot script and other settings.
        type: cloudify.types.openstack.Server
        required: true
      use_public_ip:
        description: True makes its floating IP the `ip` at which it is reached.
        type: boolean
        default: false
      use_ipv6_ip:
        description: >-
          True makes its IPv6 address the `ip` at which it is reached, unless `use_public_ip` is set.
        type: boolean
        default: false
      use_password:
        description: >-
          True waits for the administrator's password that the image generates, decrypts it with the key pair
          and keeps it as the runtime property `password`.
        type: boolean
        default: false
      encode_user_data:
        description: False if `user_data` is already in Base64.
        type: boolean
        required: false
        default: true
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.compute.server.create
        configure:
          implementation: openstack.openstack_plugin.resources.compute.server.configure
        stop:
          implementation: openstack.openstack_plugin.resources.compute.server.stop
        delete:
          implementation: openstack.openstack_plugin.resources.compute.server.delete
        reboot:
          implementation: openstack.openstack_plugin.resources.compute.server.reboot
          inputs:
            reboot_type:
              description: Either `soft`, which asks the operating system, or `hard`, which cuts the power.
              type: string
              default: soft
      cloudify.interfaces.validation:
        creation:
          implementation: openstack.openstack_plugin.resources.compute.server.creation_validation
          inputs: *args
      cloudify.interfaces.freeze:
        suspend:
          implementation: openstack.openstack_plugin.resources.compute.server.suspend
        resume:
          implementation: openstack.openstack_plugin.resources.compute.server.resume
      cloudify.interfaces.snapshot:
        create:
          implementation: openstack.openstack_plugin.resources.compute.server.snapshot_create
        apply:
          implementation: openstack.openstack_plugin.resources.compute.server.snapshot_apply
        delete:
          implementation: openstack.openstack_plugin.resources.compute.server.snapshot_delete
      cloudify.interfaces.operations:
        update:
          implementation: openstack.openstack_plugin.resources.compute.server.update
          inputs: *changes
        list:
          implementation: openstack.openstack_plugin.resources.compute.server.list_servers
          inputs:
            query: *query_filters
            all_projects:
              description: True lists other projects' servers too, which takes an administrator.
              default: false
            details: &details
              description: False lists only names and ids.
              default: true

  cloudify.nodes.openstack.WindowsServer:
    description: A Nova server that runs Windows, and is reached over WinRM.
    derived_from: cloudify.nodes.openstack.Server
    properties:
      os_family:
        description: Left as `windows`, it has the agent installed over WinRM.
        type: string
        default: windows
      agent_config:
        description: Whether the machine gets an agent, and how to log in over WinRM and install it.
        type: cloudify.datatypes.AgentConfig
        default:
          port: 5985

  cloudify.nodes.openstack.ServerGroup:
    description: Keeps the servers that join it on one hypervisor, or on different ones.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The group's name and placement policy.
        type: cloudify.types.openstack.ServerGroup
        required: true
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.compute.server_group.create
        delete:
          implementation: openstack.openstack_plugin.resources.compute.server_group.delete
      cloudify.interfaces.validation:
        creation:
          implementation: openstack.openstack_plugin.resources.compute.server_group.creation_validation
      cloudify.interfaces.operations:
        list:
          implementation: openstack.openstack_plugin.resources.compute.server_group.list_server_groups
          inputs: *query

  cloudify.nodes.openstack.KeyPair:
    description: An SSH key for logging in to servers, either yours or a new one.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The pair's name, and your public key if you have one.
        type: cloudify.types.openstack.KeyPair
        required: true
      private_key:
        description: The private half of an adopted pair, as text or a path. Best taken from a secret.
        type: string
        required: false
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.compute.keypair.create
        delete:
          implementation: openstack.openstack_plugin.resources.compute.keypair.delete
      cloudify.interfaces.validation:
        creation:
          implementation: openstack.openstack_plugin.resources.compute.keypair.creation_validation
      cloudify.interfaces.operations:
        list:
          implementation: openstack.openstack_plugin.resources.compute.keypair.list_keypairs

  cloudify.nodes.openstack.HostAggregate:
    description: A labelled set of hypervisors that the scheduler can aim at. It takes an administrator.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The aggregate's name and zone.
        type: cloudify.types.openstack.HostAggregate
        required: true
      hosts:
        description: A list of the hypervisors in it.
        required: false
        default: []
      metadata:
        description: Labels that flavors can ask for. Every value must be text, so quote numbers and booleans.
        required: false
        default: {}
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.compute.host_aggregate.create
        configure:
          implementation: openstack.openstack_plugin.resources.compute.host_aggregate.configure
        delete:
          implementation: openstack.openstack_plugin.resources.compute.host_aggregate.delete
      cloudify.interfaces.operations:
        update:
          implementation: openstack.openstack_plugin.resources.compute.host_aggregate.update
          inputs: *changes
        list:
          implementation: openstack.openstack_plugin.resources.compute.host_aggregate.list_aggregates
        add_hosts:
          implementation: openstack.openstack_plugin.resources.compute.host_aggregate.add_hosts
          inputs: &hosts
            hosts:
              description: A list of hypervisors.
              default: []
        remove_hosts:
          implementation: openstack.openstack_plugin.resources.compute.host_aggregate.remove_hosts
          inputs: *hosts

  cloudify.nodes.openstack.Image:
    description: A disk image in Glance, for servers and volumes to start from.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The image's name and format.
        type: cloudify.types.openstack.Image
        required: true
      image_url:
        description: Where its contents can be downloaded.
        type: string
        default: ''
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.compute.image.create
        start:
          implementation: openstack.openstack_plugin.resources.compute.image.start
        delete:
          implementation: openstack.openstack_plugin.resources.compute.image.delete
      cloudify.interfaces.validation:
        creation:
          implementation: openstack.openstack_plugin.resources.compute.image.creation_validation
      cloudify.interfaces.operations:
        update:
          implementation: openstack.openstack_plugin.resources.compute.image.update
          inputs: *changes
        list:
          implementation: openstack.openstack_plugin.resources.compute.image.list_images
          inputs: *query

  cloudify.nodes.openstack.Flavor:
    description: A size of server. Creating one takes an administrator.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The flavor's name, processors, memory and disk.
        type: cloudify.types.openstack.Flavor
        required: true
      extra_specs:
        description: Demands on the hypervisor, such as `hw:cpu_policy`, as names and values.
        default: {}
      tenants:
        description: A list of the projects that may use it, if it is private.
        default: []
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.compute.flavor.create
        delete:
          implementation: openstack.openstack_plugin.resources.compute.flavor.delete
      cloudify.interfaces.operations:
        update:
          implementation: openstack.openstack_plugin.resources.compute.flavor.update
          inputs: *changes
        list:
          implementation: openstack.openstack_plugin.resources.compute.flavor.list_flavors
          inputs:
            query: *query_filters
            details: *details

  cloudify.nodes.openstack.User:
    description: An account in Keystone. Creating one takes an administrator.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The account's name, password and domain.
        type: cloudify.types.openstack.User
        required: true
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.identity.user.create
        delete:
          implementation: openstack.openstack_plugin.resources.identity.user.delete
      cloudify.interfaces.operations:
        update:
          implementation: openstack.openstack_plugin.resources.identity.user.update
          inputs: *changes
        list:
          implementation: openstack.openstack_plugin.resources.identity.user.list_users
          inputs: *query

  cloudify.nodes.openstack.Group:
    description: A set of Keystone users who get their roles together.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The group's name and domain.
        type: cloudify.types.openstack.Group
        required: true
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.identity.group.create
        delete:
          implementation: openstack.openstack_plugin.resources.identity.group.delete
      cloudify.interfaces.operations:
        update:
          implementation: openstack.openstack_plugin.resources.identity.group.update
          inputs: *changes
        list:
          implementation: openstack.openstack_plugin.resources.identity.group.list_groups
          inputs: *query

  cloudify.nodes.openstack.Role:
    description: A Keystone role, which a project can grant to users and groups.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The role's name and domain.
        type: cloudify.types.openstack.Role
        required: true
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.identity.role.create
        delete:
          implementation: openstack.openstack_plugin.resources.identity.role.delete
      cloudify.interfaces.operations:
        update:
          implementation: openstack.openstack_plugin.resources.identity.role.update
          inputs: *changes
        list:
          implementation: openstack.openstack_plugin.resources.identity.role.list_roles
          inputs: *query

  cloudify.nodes.openstack.Project:
    description: A Keystone project, with its members and quotas. Creating one takes an administrator.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The project's name, domain and parent.
        type: cloudify.types.openstack.Project
        required: true
      users:
        description: Its members. Each item has a user's `name` and a list of `roles`.
        default: []
      groups:
        description: Its member groups. Each item has a group's `name` and a list of `roles`.
        default: []
      quota:
        description: Limits on what it may use, under the keys `compute`, `network` and `volume`.
        default: {}
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.identity.project.create
        start:
          implementation: openstack.openstack_plugin.resources.identity.project.start
          inputs:
            quota_dict: &quota
              description: The limits to set, laid out as in the property `quota`.
              default: {}
        delete:
          implementation: openstack.openstack_plugin.resources.identity.project.delete
      cloudify.interfaces.validation:
        creation:
          implementation: openstack.openstack_plugin.resources.identity.project.creation_validation
      cloudify.interfaces.operations:
        update_project:
          implementation: openstack.openstack_plugin.resources.identity.project.update
          inputs: *changes
        get_quota:
          implementation: openstack.openstack_plugin.resources.identity.project.get_project_quota
        update_quota:
          implementation: openstack.openstack_plugin.resources.identity.project.update_project_quota
          inputs:
            quota: *quota
        list:
          implementation: openstack.openstack_plugin.resources.identity.project.list_projects
          inputs: *query

  cloudify.nodes.openstack.Volume:
    description: A disk in Cinder, to attach to a server or to boot one from.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The volume's name, size and first contents.
        type: cloudify.types.openstack.Volume
        required: true
      device_name:
        description: The device to ask for, such as /dev/vdb. Nova may ignore the wish, so `auto` is safest.
        type: string
        default: auto
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.volume.volume.create
          inputs: *args
        start:
          implementation: openstack.openstack_plugin.resources.volume.volume.start
        delete:
          implementation: openstack.openstack_plugin.resources.volume.volume.delete
      cloudify.interfaces.snapshot:
        create:
          implementation: openstack.openstack_plugin.resources.volume.volume.snapshot_create
        apply:
          implementation: openstack.openstack_plugin.resources.volume.volume.snapshot_apply
        delete:
          implementation: openstack.openstack_plugin.resources.volume.volume.snapshot_delete
      cloudify.interfaces.validation:
        creation:
          implementation: openstack.openstack_plugin.resources.volume.volume.creation_validation
      cloudify.interfaces.operations:
        list:
          implementation: openstack.openstack_plugin.resources.volume.volume.list_volumes
          inputs: *query

  cloudify.nodes.openstack.VolumeType:
    description: A class of storage that volumes can ask for. Creating one takes an administrator.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The type's name and what it demands of the storage.
        type: cloudify.types.openstack.VolumeType
        required: true
      <<: *adoptable
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.volume.volume_type.create
        delete:
          implementation: openstack.openstack_plugin.resources.volume.volume_type.delete

  cloudify.nodes.openstack.Zone:
    description: A DNS domain served by Designate.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The domain's name and contact address.
        type: cloudify.types.openstack.ZoneType
        required: true
      client_config: *client_config
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.dns_service.zone.create
        delete:
          implementation: openstack.openstack_plugin.resources.dns_service.zone.delete

  cloudify.nodes.openstack.RecordSet:
    description: The DNS records of one name and kind in a zone.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The records' zone, name, kind and values.
        type: cloudify.types.openstack.RecordSetType
        required: true
      client_config: *client_config
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.dns_service.record_set.create
        delete:
          implementation: openstack.openstack_plugin.resources.dns_service.record_set.delete

  cloudify.nodes.openstack.SharedFileSystem:
    description: A file share in Manila, which many servers can mount at once.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The share's name, size and protocol.
        type: cloudify.types.openstack.SharedFileSystem
        required: true
      client_config: *client_config
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.share.file_share.create
        delete:
          implementation: openstack.openstack_plugin.resources.share.file_share.delete

  cloudify.nodes.openstack.NetworkShare:
    description: Tells Manila which network and subnet to serve shares on.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: The share network's name, network and subnet.
        type: cloudify.types.openstack.NetworkShare
        required: true
      client_config: *client_config
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: openstack.openstack_plugin.resources.share.network_share.create
        delete:
          implementation: openstack.openstack_plugin.resources.share.network_share.delete

relationships:

  cloudify.relationships.openstack.server_connected_to_keypair:
    description: Puts the key pair's public key on the server when it is created.
    derived_from: cloudify.relationships.connected_to

  cloudify.relationships.openstack.server_connected_to_server_group:
    description: Creates the server as a member of the group.
    derived_from: cloudify.relationships.connected_to

  cloudify.relationships.openstack.server_connected_to_port:
    description: Gives the server this port as one of its network cards.
    derived_from: cloudify.relationships.connected_to
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish:
          implementation: openstack.openstack_plugin.resources.network.port.attach
          inputs: &target_port
            port_id:
              description: The port to plug in or unplug.
              default: {get_attribute: [TARGET, id]}
        unlink:
          implementation: openstack.openstack_plugin.resources.network.port.detach
          inputs: *target_port

  cloudify.relationships.openstack.server_connected_to_floating_ip:
    description: Forwards the public address to the server.
    derived_from: cloudify.relationships.connected_to
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish:
          implementation: openstack.openstack_plugin.resources.compute.server.connect_floating_ip
          inputs:
            floating_ip: &floating_ip
              description: The public address.
              default: {get_attribute: [TARGET, floating_ip_address]}
            fixed_ip:
              description: Which of the server's own addresses to forward to, if it has several.
              type: string
              default: ''
        unlink:
          implementation: openstack.openstack_plugin.resources.compute.server.disconnect_floating_ip
          inputs:
            floating_ip: *floating_ip

  cloudify.relationships.openstack.server_connected_to_security_group:
    description: Puts the server behind the group's rules.
    derived_from: cloudify.relationships.connected_to
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish:
          implementation: openstack.openstack_plugin.resources.compute.server.connect_security_group
          inputs: &target_group
            security_group_id:
              description: The group to join or leave.
              default: {get_attribute: [TARGET, id]}
        unlink:
          implementation: openstack.openstack_plugin.resources.compute.server.disconnect_security_group
          inputs: *target_group

  cloudify.relationships.openstack.volume_attached_to_server:
    description: Attaches the volume once the server is running.
    derived_from: cloudify.relationships.connected_to
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish:
          implementation: openstack.openstack_plugin.resources.compute.server.attach_volume
        unlink:
          implementation: openstack.openstack_plugin.resources.compute.server.detach_volume

  cloudify.relationships.openstack.rbac_policy_applied_to:
    description: Names the network that the policy shares.
    derived_from: cloudify.relationships.connected_to
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        unlink:
          implementation: openstack.openstack_plugin.resources.network.rbac_policy.unlink_target_object
          inputs:
            resource_network_id:
              description: The network that stops being shared.
              default: {get_attribute: [TARGET, id]}
            disable_dhcp:
              description: True first turns off DHCP on its subnets.
              default: false
            clean_ports:
              description: True first deletes the ports on it, whoever made them.
              default: false

  cloudify.relationships.openstack.port_connected_to_router:
    description: Makes the port one of the router's interfaces.
    derived_from: cloudify.relationships.connected_to
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        postconfigure:
          implementation: openstack.openstack_plugin.resources.network.router.add_interface_to_router
          inputs: &source_port
            port_id:
              description: The port to plug in or unplug.
              default: {get_attribute: [SOURCE, id]}
        unlink:
          implementation: openstack.openstack_plugin.resources.network.router.remove_interface_from_router
          inputs: *source_port

  cloudify.relationships.openstack.port_connected_to_floating_ip:
    description: Forwards the public address to the port.
    derived_from: cloudify.relationships.connected_to
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        postconfigure:
          implementation: openstack.openstack_plugin.resources.network.floating_ip.update
          inputs:
            args:
              description: The change that points the address at the port.
              default:
                port_id: {get_attribute: [SOURCE, id]}
        unlink:
          implementation: openstack.openstack_plugin.resources.network.floating_ip.update
          inputs:
            args:
              description: The change that frees the address.
              default:
                port_id: ''

  cloudify.relationships.openstack.port_connected_to_server:
    description: Plugs the port into a server that is already running.
    derived_from: cloudify.relationships.connected_to
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        postconfigure:
          implementation: openstack.openstack_plugin.resources.network.port.create_server_interface
          inputs: *source_port
        unlink:
          implementation: openstack.openstack_plugin.resources.network.port.delete_server_interface
          inputs: *source_port
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish:
          implementation: openstack.openstack_plugin.resources.network.port.attach_to_server
          inputs:
            device_id:
              description: The server that gets the port.
              default: {get_attribute: [TARGET, id]}
        unlink:
          implementation: openstack.openstack_plugin.resources.network.port.detach
          inputs: *source_port

  cloudify.relationships.openstack.port_connected_to_security_group:
    description: Puts the port behind the group's rules.
    derived_from: cloudify.relationships.connected_to

  cloudify.relationships.openstack.port_connected_to_subnet:
    description: Takes the port's address from this subnet.
    derived_from: cloudify.relationships.connected_to

  cloudify.relationships.openstack.route_connected_to_router:
    description: Names the router that gets the static routes.
    derived_from: cloudify.relationships.connected_to

  cloudify.relationships.openstack.subnet_connected_to_router:
    description: Makes the router the subnet's gateway.
    derived_from: cloudify.relationships.connected_to
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        postconfigure:
          implementation: openstack.openstack_plugin.resources.network.router.add_interface_to_router
          inputs: &source_subnet
            subnet_id:
              description: The subnet that joins or leaves the router.
              default: {get_attribute: [SOURCE, id]}
        unlink:
          implementation: openstack.openstack_plugin.resources.network.router.remove_interface_from_router
          inputs: *source_subnet

  cloudify.relationships.openstack.share_connected_to_network_share:
    description: Serves the share through this share network.
    derived_from: cloudify.relationships.connected_to

  cloudify.relationships.openstack.share_connected_to_server:
    description: Lets the server mount the share.
    derived_from: cloudify.relationships.connected_to
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish:
          implementation: openstack.openstack_plugin.resources.share.file_share.allow
          inputs:
            access: &server_access
              description: The address that may mount it.
              default: {get_attribute: [TARGET, ip]}
            access_type: &access_type
              description: How clients are recognised, which is by ip, user or cert.
              default: ip
            access_level: &access_level
              description: Either `rw` or, to forbid writing, `ro`.
              default: rw
        unlink:
          implementation: openstack.openstack_plugin.resources.share.file_share.deny
          inputs:
            access: *server_access

  cloudify.relationships.openstack.share_connected_to_subnet:
    description: Lets every host in the subnet mount the share. The subnet must state its `cidr`.
    derived_from: cloudify.relationships.connected_to
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish:
          implementation: openstack.openstack_plugin.resources.share.file_share.allow
          inputs:
            access: &subnet_access
              description: The block of addresses that may mount it.
              default: {get_property: [TARGET, resource_config, cidr]}
            access_type: *access_type
            access_level: *access_level
        unlink:
          implementation: openstack.openstack_plugin.resources.share.file_share.deny
          inputs:
            access: *subnet_access

  cloudify.relationships.openstack.network_share_connected_to_network:
    description: Names the network that shares appear on.
    derived_from: cloudify.relationships.connected_to

  cloudify.relationships.openstack.network_share_connected_to_subnet:
    description: Names the subnet that shares appear on.
    derived_from: cloudify.relationships.connected_to
