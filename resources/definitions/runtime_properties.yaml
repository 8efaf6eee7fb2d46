# What the instances of built-in node types know once they are installed, for offering in get_attribute.
# A type also has what its ancestors have.

cloudify.nodes.Compute:
  ip: The address at which the machine is reached.

cloudify.nodes.openstack.Network: &openstack
  id: Its id in OpenStack.
  name: Its name in OpenStack.
  type: The kind of resource, such as network or server.
cloudify.nodes.openstack.Subnet: *openstack
cloudify.nodes.openstack.SecurityGroup: *openstack
cloudify.nodes.openstack.ServerGroup: *openstack
cloudify.nodes.openstack.Image: *openstack
cloudify.nodes.openstack.Flavor: *openstack
cloudify.nodes.openstack.User: *openstack
cloudify.nodes.openstack.Group: *openstack
cloudify.nodes.openstack.Role: *openstack
cloudify.nodes.openstack.VolumeType: *openstack
cloudify.nodes.openstack.Zone: *openstack
cloudify.nodes.openstack.SharedFileSystem: *openstack
cloudify.nodes.openstack.NetworkShare: *openstack

cloudify.nodes.openstack.SecurityGroupRule: &nameless
  id: Its id in OpenStack.
  type: The kind of resource, such as network or server.
cloudify.nodes.openstack.RBACPolicy: *nameless

cloudify.nodes.openstack.FloatingIP:
  <<: *nameless
  floating_ip_address: The public address.

cloudify.nodes.openstack.Port:
  <<: *openstack
  fixed_ips: A list of all of its addresses.
  mac_address: Its hardware address.
  allowed_address_pairs: The other addresses that may send from it.
  ipv4_address: &ipv4 Its IPv4 address if it has just one, and otherwise empty.
  ipv4_addresses: &all_ipv4 A list of its IPv4 addresses.
  ipv6_address: &ipv6 Its IPv6 address if it has just one, and otherwise empty.
  ipv6_addresses: &all_ipv6 A list of its IPv6 addresses.

cloudify.nodes.openstack.Server:
  <<: *openstack
  ip: Its first private IPv4 address, unless use_public_ip or use_ipv6_ip chooses another.
  ipv6: Its first private IPv6 address.
  public_ip: Its floating IP, if it has one.
  ipv4_address: *ipv4
  ipv4_addresses: *all_ipv4
  ipv6_address: *ipv6
  ipv6_addresses: *all_ipv6
  networks: The names of the networks it is on.
  password: The administrator's password, with use_password.
  server: All that Nova says about it.

cloudify.nodes.openstack.Router:
  <<: *openstack
  routes: The static routes that were added.

cloudify.nodes.openstack.KeyPair:
  <<: *openstack
  public_key: The public half, in OpenSSH form.
  private_key: The private half, if Nova made the pair.

cloudify.nodes.openstack.HostAggregate:
  <<: *openstack
  hosts: The hypervisors in it.

cloudify.nodes.openstack.Project:
  <<: *openstack
  quota: Its limits, once get_quota has run.

cloudify.nodes.openstack.Volume:
  <<: *openstack
  bootable: Whether a server can boot from it.
  availability_zone: The part of the cloud that it is in.

cloudify.nodes.openstack.RecordSet:
  <<: *openstack
  zone_id: The id of the zone that holds it.

cloudify.openstack.nodes.Network: &v2
  external_id: Version 2's name for id.
  external_name: Version 2's name for name.
  external_type: Version 2's name for type.
cloudify.openstack.nodes.Subnet: *v2
cloudify.openstack.nodes.Port: *v2
cloudify.openstack.nodes.FloatingIP: *v2
cloudify.openstack.nodes.Router: *v2
cloudify.openstack.nodes.SecurityGroup: *v2
cloudify.openstack.nodes.RBACPolicy: *v2
cloudify.openstack.nodes.Server: *v2
cloudify.openstack.nodes.ServerGroup: *v2
cloudify.openstack.nodes.KeyPair: *v2
cloudify.openstack.nodes.HostAggregate: *v2
cloudify.openstack.nodes.Image: *v2
cloudify.openstack.nodes.Flavor: *v2
cloudify.openstack.nodes.User: *v2
cloudify.openstack.nodes.Project: *v2
cloudify.openstack.nodes.Volume: *v2

cloudify.nodes.CloudInit.CloudConfig:
  cloud_config: The whole file, for a server's user data.
  resource_config: The settings that it was made from.
  json_config: The same settings, as JSON text.

cloudify.nodes.keys.RSAKey: &key
  public_key_export: A line for authorized_keys.
  private_key_export: The private half, if store_private_key_material is set.
  secret_key_name: What its secrets' names start with.
cloudify.keys.nodes.RSAKey: *key

cloudify.cloudstack.nodes.Network: &cloudstack
  external_id: Its id in CloudStack.
  external_name: Its name in CloudStack.
  external_type: The kind of resource, such as network or VM.
cloudify.cloudstack.nodes.VPC: *cloudstack
cloudify.cloudstack.nodes.SecurityGroup: *cloudstack
cloudify.cloudstack.nodes.Volume: *cloudstack
cloudify.cloudstack.nodes.VpnCustomerGateway: *cloudstack

cloudify.cloudstack.nodes.VpnConnection: &cloudstack_nameless
  external_id: Its id in CloudStack.
  external_type: The kind of resource, such as network or VM.

cloudify.cloudstack.nodes.VpnGateway:
  <<: *cloudstack_nameless
  public_ip: The address that the far end connects to.

cloudify.cloudstack.nodes.FloatingIP:
  <<: *cloudstack
  floating_ip_address: The public address.

cloudify.cloudstack.nodes.KeyPair:
  <<: *cloudstack
  public_key: The public half of a new pair, in OpenSSH form.

cloudify.cloudstack.nodes.VirtualMachine:
  <<: *cloudstack
  ip: Its address on the management network, or else on its default network.
  networks: Its addresses, by the name of their network.
  networking_type: Either network or security_group.
  public_ip_address: Its floating IP, if its agent logs in through a port map.
  password: The password that CloudStack gave it, on Windows or with use_password.

cloudify.nodes.terraform:
  executable_path: The program that was found.

cloudify.nodes.terraform.Module:
  outputs: Each output by name, with its `value`, `type` and `sensitive`.
  resources: Each resource by name, with its `instances` and their `attributes`.
  last_source_location: The source that was last applied.
  plan: What terraform_plan found, as Terraform's JSON.
  plain_text_plan: The same as a diff.
  is_drifted: Whether the last check found that a resource is not as the module says.
  drifts: The change that each such resource needs.

# The edge plugin's types, under the names that they would have in Cloudify's dialect.
cloudify.nodes.nativeedge.template.NativeEdgeVM:
  vm_details: What the platform knows of the machine, such as its name.
cloudify.nodes.nativeedge.template.BinaryImage:
  binary_details: The catalogue's entry. A machine's image is its extra.artifact_id.
cloudify.nodes.nativeedge.template.ClientCredentials:
  client_name: The client that the platform made.
  client_secret: That client's secret.
  certificate: The platform's certificate, with its PEM text as certText.
cloudify.nodes.nativeedge.template.RegisterPrivateCloudLicense:
  cswid: The id that registering gave the cluster.
