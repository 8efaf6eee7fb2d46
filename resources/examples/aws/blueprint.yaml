tosca_definitions_version: cloudify_dsl_1_4

description: >
  An EC2 instance on a network of its own, made by Cloudify's AWS plugin.
  It needs that plugin, and the secrets aws_access_key_id and aws_secret_access_key.
  AWS charges for the instance until you uninstall it.

imports:
  - cloudify/types/types.yaml
  - plugin:cloudify-aws-plugin

inputs:
  region:
    type: string
    default: us-east-1
  image:
    description: The name of one of Canonical's images, which may have wildcards.
    type: string
    default: ubuntu/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-*
  instance_type:
    type: string
    default: t3.micro

dsl_definitions:
  login: &login
    aws_access_key_id: { get_secret: aws_access_key_id }
    aws_secret_access_key: { get_secret: aws_secret_access_key }
    region_name: { get_input: region }

node_templates:

  # The network is private: it has no gateway, so nothing outside it can reach the server.
  network:
    type: cloudify.nodes.aws.ec2.Vpc
    properties:
      client_config: *login
      resource_config:
        CidrBlock: 10.20.0.0/16

  subnet:
    type: cloudify.nodes.aws.ec2.Subnet
    properties:
      client_config: *login
      resource_config:
        CidrBlock: 10.20.1.0/24
        AvailabilityZone: { concat: [{ get_input: region }, a] }
    relationships:
      - type: cloudify.relationships.contained_in
        target: network

  firewall:
    type: cloudify.nodes.aws.ec2.SecurityGroup
    properties:
      client_config: *login
      resource_config:
        GroupName: example
        Description: Lets in SSH from the same network
        VpcId: { get_attribute: [network, aws_resource_id] }
    relationships:
      - type: cloudify.relationships.contained_in
        target: network

  ssh_rule:
    type: cloudify.nodes.aws.ec2.SecurityGroupRuleIngress
    properties:
      client_config: *login
      resource_config:
        IpPermissions:
          - IpProtocol: tcp
            FromPort: 22
            ToPort: 22
            IpRanges:
              - CidrIp: { get_property: [network, resource_config, CidrBlock] }
    relationships:
      - type: cloudify.relationships.contained_in
        target: firewall

  # This finds an image, and makes none.
  ubuntu:
    type: cloudify.nodes.aws.ec2.Image
    properties:
      client_config: *login
      resource_config:
        kwargs:
          Filters:
            - Name: name
              Values: [{ get_input: image }]
            - Name: owner-id
              Values: ['099720109477']

  server:
    type: cloudify.nodes.aws.ec2.Instances
    properties:
      client_config: *login
      agent_config:
        install_method: none
      resource_config:
        ImageId: { get_attribute: [ubuntu, aws_resource_id] }
        InstanceType: { get_input: instance_type }
    relationships:
      - type: cloudify.relationships.depends_on
        target: ubuntu
      - type: cloudify.relationships.depends_on
        target: subnet
      - type: cloudify.relationships.depends_on
        target: firewall

outputs:
  instance_id:
    description: The server's id in EC2.
    value: { get_attribute: [server, aws_resource_id] }
  address:
    description: The server's private address.
    value: { get_attribute: [server, ip] }
