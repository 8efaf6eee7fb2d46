# The keys of maps that built-in and official node types leave free-form, for the inspector and for completion.
# They are offered and never enforced: such a map takes any other key too.
# A name that ends in `.*` stands for every type that starts so.

cloudify.cloudstack.nodes.VirtualMachine:
  cloudstack_config: &cloudstack_config
    cs_api_url: {type: string, description: "The API's address, which usually ends in /client/api."}
    cs_api_key: {type: string, description: The API key of a CloudStack user.}
    cs_secret_key: {type: string, description: That user's secret key. Best taken from a secret.}
    project: {type: string, description: "The project that owns what is made, by name or id."}
    zone: {type: string, description: The zone for whatever names none.}
    ca_cert: {type: string, description: A PEM file with the authority that signed the API's certificate.}
    insecure: {type: boolean, description: Accept any certificate.}
  server:
    image_id: {type: string, required: true, description: "The template, by id or name."}
    size: {type: string, required: true, description: "The compute offering, by name or id."}
    name: {type: string, description: "Its host name, of letters, digits and dashes."}
    zone: {type: string, description: "By name or id. Without it, the zone of its default network."}
    key_name: {type: string, description: "An existing key pair, instead of a relationship to one."}
    userdata: {type: string, description: A script or cloud-config for its first boot.}
    root_disk_size: {type: integer, description: "In GB, if the template's is too small."}
    use_password: {type: boolean, description: Keep the password that CloudStack makes. Windows does by default.}
    expunge: {type: boolean, description: "False leaves it recoverable when deleted, which holds up its networks."}
    parameters: {type: dict, description: "More parameters for deployVirtualMachine, as the API names them."}
  network:
    default_network: {type: string, description: "The network of its default route. Without it, the first related."}
    default_security_group: {type: string, description: "A security group, by name or id."}
    ip_address: {type: string, description: Its address on the default network.}

cloudify.cloudstack.nodes.Network:
  cloudstack_config: *cloudstack_config
  network:
    service_offering: {type: string, required: true, description: "The network offering, by name or id."}
    zone: &zone {type: string, description: By name or id.}
    name: &name {type: string, description: What CloudStack calls it.}
    gateway: {type: string, description: "Its router's address, such as 10.1.1.1. A VPC's networks need one."}
    netmask: {type: string, description: Such as 255.255.255.0.}
    vpc: {type: string, description: "The VPC that it is a tier of, instead of a relationship to one."}
    acl: {type: string, description: "An existing ACL of the VPC, such as default_allow, instead of `firewall`."}
    description: &description {type: string, description: "Without it, a line that says which deployment made it."}
    parameters: {type: dict, description: "More parameters for createNetwork, as the API names them."}

cloudify.cloudstack.nodes.VPC:
  cloudstack_config: *cloudstack_config
  network:
    service_offering: {type: string, required: true, description: "The VPC offering, by name or id."}
    cidr: {type: string, required: true, description: "The range that holds all its networks, such as 10.1.0.0/16."}
    zone: *zone
    name: *name
    description: *description
    parameters: {type: dict, description: "More parameters for createVPC, as the API names them."}

cloudify.cloudstack.nodes.SecurityGroup:
  cloudstack_config: *cloudstack_config
  security_group:
    name: *name
    description: *description

cloudify.cloudstack.nodes.FloatingIP:
  cloudstack_config: *cloudstack_config
  floatingip:
    floating_ip_address: {type: string, description: A particular free address.}
    parameters: {type: dict, description: "More parameters for associateIpAddress, as the API names them."}

cloudify.cloudstack.nodes.Volume:
  cloudstack_config: *cloudstack_config
  volume:
    size: {type: integer, description: In GB. It picks the disk offering if none is named.}
    disk_offering: {type: string, description: By name or id.}
    name: *name
    zone: {type: string, description: "By name or id. Without it, the zone of the machine that it is related to."}
    parameters: {type: dict, description: "More parameters for createVolume, as the API names them."}

cloudify.cloudstack.nodes.KeyPair:
  cloudstack_config: *cloudstack_config
  keypair:
    name: *name

cloudify.nodes.gcp.*:
  client_config:
    auth: {type: string, description: "A service account's key, as JSON. Best taken from a secret."}
    zone: {type: string, description: "The zone for whatever names none, such as us-east1-b."}
    project: {type: string, description: "The project's id. A key that is given as JSON text names its own."}
    network: {type: string, description: "The network for whatever names none."}
