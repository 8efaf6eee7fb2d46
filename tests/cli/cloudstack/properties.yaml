# What becomes of each property of the built-in types, and of each key of their maps.
#   sent      with every_property.yaml, CloudStack takes this parameter; <NAME> stands for the id of NAME
#   read      it acts in another way, which the named test shows
#   harmless  why nothing is lost by not reading it
# Values that cannot be honoured, and keys that are not listed here, are refused: see settings_test.cpp.

All:
  use_external_resource: {read: whatIsBorrowedStays}
  cloudstack_config.cs_api_url: {read: aProjectOwnsEverything}
  cloudstack_config.cs_api_key: {read: aProjectOwnsEverything}
  cloudstack_config.cs_secret_key: {read: aProjectOwnsEverything}
  cloudstack_config.project: {read: aProjectOwnsEverything}
  cloudstack_config.zone: {read: everyTypeComesAndGoes}
  cloudstack_config.ca_cert: {read: whatCannotBeHonouredIsRefusedFirst}
  cloudstack_config.insecure: {read: whatCannotBeHonouredIsRefusedFirst}

VirtualMachine: &machine
  resource_id: {sent: deployVirtualMachine name=machine-id}
  server.image_id: {sent: deployVirtualMachine templateid=<Debian 12>}
  server.size: {sent: deployVirtualMachine serviceofferingid=<Medium Instance>}
  server.name: {sent: deployVirtualMachine name=named-machine}
  server.zone: {sent: deployVirtualMachine zoneid=<north>}
  server.key_name: {sent: deployVirtualMachine keypair=their-key}
  server.userdata: {sent: deployVirtualMachine userdata=aGVsbG8=}
  server.root_disk_size: {sent: deployVirtualMachine rootdisksize=41}
  server.use_password: {read: aPasswordLostWithItsReplyIsMadeAgain}
  server.expunge: {read: flagsMayBeText}
  server.parameters: {sent: 'deployVirtualMachine details[0].cpuNumber=3'}
  network.default_network: {sent: 'deployVirtualMachine networkids=<named-network>,<network-id>'}
  network.default_security_group: {sent: deployVirtualMachine securitygroupids=<their-group>}
  network.ip_address: {sent: deployVirtualMachine ipaddress=127.10.1.7}
  management_network_name: {sent: 'deployVirtualMachine networkids=<named-network>,<network-id>'}
  portmaps: {sent: createPortForwardingRule privateport=4005}
  ip: &agents {harmless: "It is for the agent's installer, and not for CloudStack."}
  os_family: *agents
  agent_config: *agents
  install_agent: *agents
  cloudify_agent: *agents

WindowsServer: *machine

Network:
  resource_id: {sent: createNetwork name=network-id}
  network.service_offering: {sent: createNetwork networkofferingid=<DefaultIsolatedNetworkOfferingForVpcNetworks>}
  network.zone: {sent: createNetwork zoneid=<south>}
  network.name: {sent: createNetwork name=named-network}
  network.gateway: {sent: createNetwork gateway=127.2.1.1}
  network.netmask: {sent: createNetwork netmask=255.255.255.128}
  network.vpc: {sent: createNetwork vpcid=<their-vpc>}
  network.acl: {sent: createNetwork aclid=<their-acl>}
  network.description: {sent: createNetwork displaytext=A network}
  network.parameters: {sent: createNetwork networkdomain=network.test}
  firewall: {sent: createFirewallRule startport=4003}

VPC:
  resource_id: {sent: createVPC name=vpc-id}
  network.service_offering: {sent: createVPC vpcofferingid=<Default VPC offering>}
  network.cidr: {sent: createVPC cidr=127.2.0.0/16}
  network.zone: {sent: createVPC zoneid=<south>}
  network.name: {sent: createVPC name=named-vpc}
  network.description: {sent: createVPC displaytext=A VPC}
  network.parameters: {sent: createVPC networkdomain=vpc.test}
  firewall: {sent: createNetworkACL startport=4002}

SecurityGroup:
  resource_id: {sent: createSecurityGroup name=group-id}
  security_group.name: {sent: createSecurityGroup name=named-group}
  security_group.description: {sent: createSecurityGroup description=A group}
  rules: {sent: authorizeSecurityGroupIngress startport=4001}
  disable_default_egress_rules: {sent: authorizeSecurityGroupEgress cidrlist=127.0.0.1/32}

FloatingIP:
  resource_id: {read: whatIsBorrowedStays}
  floatingip.floating_ip_address: {sent: associateIpAddress ipaddress=127.77.1.1}
  floatingip.parameters: {sent: associateIpAddress fordisplay=true}

Volume:
  resource_id: {sent: createVolume name=volume-id}
  volume.size: {sent: createVolume size=42}
  volume.disk_offering: {sent: createVolume diskofferingid=<Custom>}
  volume.name: {sent: createVolume name=named-volume}
  volume.zone: {sent: createVolume zoneid=<south>}
  volume.parameters: {sent: createVolume miniops=43}

KeyPair:
  resource_id: {sent: registerSSHKeyPair name=key-id}
  keypair.name: {sent: registerSSHKeyPair name=named-key}
  private_key_path: {read: everyTypeComesAndGoes}

VpnGateway:
  resource_id: {harmless: 'A VPC has one gateway at most, and it has no name.'}

VpnCustomerGateway:
  resource_id: {sent: createVpnCustomerGateway name=far-id}
  cidr_list: {sent: createVpnCustomerGateway cidrlist=127.5.0.0/16}
  ipsec_psk: {sent: createVpnCustomerGateway ipsecpsk=a-shared-word}
  esp_policy: {sent: createVpnCustomerGateway esppolicy=aes128-sha1}
  ike_policy: {sent: createVpnCustomerGateway ikepolicy=aes256-sha256;modp3072}
  ike_lifetime: {sent: createVpnCustomerGateway ikelifetime=4400}
  esp_lifetime: {sent: createVpnCustomerGateway esplifetime=4500}
  dpd: {sent: createVpnCustomerGateway dpd=true}

VpnConnection:
  resource_id: {read: aConnectionIsBorrowedByItsId}
  passive: {sent: createVpnConnection passive=false}
