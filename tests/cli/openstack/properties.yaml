# What becomes of each property of the OpenStack and utilities definitions.
#   read      It is acted on, or sent to the cloud. properties_test.cpp has the values of these that are refused.
#   refused   Any value that would matter stops the pre-flight, as properties_test.cpp shows.
#   harmless  It changes nothing, and nothing is lost by that.

any:
  read: [client_config, resource_config, use_external_resource, create_if_missing, openstack_config, resource_id,
    use_compact_node]
cloudify.types.openstack.logging.Groups:
  read: [openstack]
cloudify.types.openstack.Logging:
  read: [use_cfy_logger, groups, loggers]
cloudify.types.openstack.ClientConfig:
  read: [auth_url, username, password, project_name, tenant_name, region_name, user_domain_id, project_domain_id,
    user_domain_name, project_domain_name, logging, insecure, ca_cert, kwargs]
cloudify.types.openstack.Network:
  read: [name, id, admin_state_up, kwargs]
cloudify.types.openstack.Subnet:
  read: [name, id, cidr, ip_version, network_id, enable_dhcp, dns_nameservers, allocation_pools, host_routes,
    gateway_ip, prefixlen, ipv6_address_mode, ipv6_ra_mode, kwargs]
cloudify.types.openstack.Port:
  read: [name, id, network_id, fixed_ips, security_groups, allowed_address_pairs, device_id, device_owner, kwargs]
cloudify.types.openstack.SecurityGroup:
  read: [name, id, description, kwargs]
cloudify.types.openstack.Router:
  read: [name, id, kwargs]
cloudify.types.openstack.FloatingIP:
  read: [id, description, floating_network_id, floating_network_name, floating_ip_address, subnet_id, port_id,
    fixed_ip_address, dns_name, dns_domain, kwargs]
cloudify.types.openstack.SecurityGroupRule:
  read: [id, direction, protocol, port_range_min, port_range_max, remote_ip_prefix, remote_group_id,
    security_group_id, kwargs]
cloudify.types.openstack.RBACPolicy:
  read: [id, target_tenant, object_type, object_id, action]
cloudify.types.openstack.Server:
  read: [name, id, description, kwargs, image_id, flavor_id, key_name, networks, security_groups, availability_zone,
    user_data, metadata]
cloudify.types.openstack.HostAggregate:
  read: [name, id, availability_zone]
cloudify.types.openstack.ServerGroup:
  read: [name, id, policies, kwargs]
cloudify.types.openstack.KeyPair:
  read: [name, id, public_key, kwargs]
cloudify.types.openstack.Image:
  read: [name, id, container_format, disk_format, tags, kwargs]
cloudify.types.openstack.Flavor:
  read: [name, id, vcpus, ram, disk, kwargs]
cloudify.types.openstack.User:
  read: [name, id, password, email, enabled, default_project_id, domain_id, kwargs]
cloudify.types.openstack.Group:
  read: [name, id, description, kwargs, domain_id]
cloudify.types.openstack.Role:
  read: [name, id, description, kwargs, domain_id]
cloudify.types.openstack.Project:
  read: [name, id, description, kwargs, domain_id, parent_id, is_domain, tags]
cloudify.types.openstack.Volume:
  read: [name, id, description, kwargs, size, imageRef, snapshot_id, volume_type, availability_zone]
  refused: [project_id]
cloudify.types.openstack.VolumeType:
  read: [name, id, description, kwargs, extra_specs]
  refused: [project_id]
cloudify.types.openstack.ZoneType:
  read: [name, description, email, ttl, type, masters, attributes, kwargs]
cloudify.types.openstack.RecordSetType:
  read: [name, description, zone_id, type, records, ttl, kwargs]
cloudify.types.openstack.SharedFileSystem:
  read: [name, id, description, kwargs, size, share_proto, share_type, volume_type, share_network]
cloudify.types.openstack.NetworkShare:
  read: [name, id, description, kwargs, neutron_net_id, neutron_subnet_id, availability_zone]
cloudify.nodes.openstack.Port:
  read: [fixed_ip]
cloudify.nodes.openstack.Router:
  read: [external_network]
cloudify.nodes.openstack.FloatingIP:
  read: [allow_reallocation]
cloudify.nodes.openstack.SecurityGroup:
  read: [security_group_rules, disable_default_egress_rules]
cloudify.nodes.openstack.Server:
  read: [image, flavor, use_public_ip, use_ipv6_ip, use_password, encode_user_data]
cloudify.nodes.openstack.WindowsServer:
  read: [os_family, agent_config]
cloudify.nodes.openstack.KeyPair:
  read: [private_key]
cloudify.nodes.openstack.HostAggregate:
  read: [hosts, metadata]
cloudify.nodes.openstack.Image:
  read: [image_url]
cloudify.nodes.openstack.Flavor:
  read: [extra_specs, tenants]
cloudify.nodes.openstack.Project:
  read: [users, groups, quota]
cloudify.nodes.openstack.Volume:
  read: [device_name]
cloudify.openstack.nodes.Network:
  read: [network]
cloudify.openstack.nodes.Subnet:
  read: [subnet]
cloudify.openstack.nodes.Port:
  read: [port]
cloudify.openstack.nodes.FloatingIP:
  read: [floatingip]
cloudify.openstack.nodes.Router:
  read: [router]
  harmless: [default_to_managers_external_network]
cloudify.openstack.nodes.Routes:
  read: [routes]
cloudify.openstack.nodes.SecurityGroup:
  read: [security_group, description, rules, security_group_rules]
cloudify.openstack.nodes.RBACPolicy:
  read: [rbac_policy]
cloudify.openstack.nodes.Server:
  read: [server, management_network_name]
cloudify.openstack.nodes.WindowsServer:
  read: [use_password, os_family, agent_config]
cloudify.openstack.nodes.ServerGroup:
  read: [server_group, policy]
cloudify.openstack.nodes.KeyPair:
  read: [keypair, private_key_path]
cloudify.openstack.nodes.HostAggregate:
  read: [aggregate]
cloudify.openstack.nodes.Image:
  read: [image]
cloudify.openstack.nodes.Flavor:
  read: [flavor, extra_specs, tenants]
cloudify.openstack.nodes.User:
  read: [user]
cloudify.openstack.nodes.Project:
  read: [project]
cloudify.openstack.nodes.Volume:
  read: [volume, boot]
cloudify.datatypes.key:
  read: [key_name, private_key_path, public_key_path, algorithm, bits, comment, passphrase]
  refused: [openssh_format]
  harmless: [unvalidated]
cloudify.nodes.CloudInit.CloudConfig:
  read: [header, encode_base64]
cloudify.nodes.keys.RSAKey:
  read: [use_secret_store, use_secrets_if_exist, key_name]
