"""moto, and what exists in it."""
import contextlib
import json
import os
import tempfile
import urllib.request

import boto3
import jmespath

import servers

REGION = "us-east-1"
# The cases name it in their `endpoint_url`.
PORT = 5000

# Those that the plugin's examples and ours look for.
IMAGES = [
    ("ami-12c6146b", "099720109477", "ubuntu/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20240801"),
    ("ami-e1496384", "263721492972", "CentOS7-cloudify-examples-image"),
    ("ami-00000001", "099720109477", "ubuntu/images/hvm-ssd/ubuntu-trusty-14.04-amd64-server-20170727"),
    ("ami-00000002", "099720109477", "ubuntu/images/hvm-ssd/ubuntu-xenial-16.04-amd64-server-20210416"),
]

# For each kind of resource: the service, the call that lists it, and the names of those that are live.
# Network interfaces are left out, because moto keeps those of a terminated instance.
KINDS = {
    "vpc": ("ec2", "describe_vpcs", "Vpcs[].VpcId"),
    "subnet": ("ec2", "describe_subnets", "Subnets[].SubnetId"),
    "group": ("ec2", "describe_security_groups", "SecurityGroups[?GroupName!='default'].GroupId"),
    "instance": ("ec2", "describe_instances", "Reservations[].Instances[?State.Name!='terminated'].InstanceId[]"),
    "key pair": ("ec2", "describe_key_pairs", "KeyPairs[].KeyName"),
    "volume": ("ec2", "describe_volumes", "Volumes[].VolumeId"),
    "address": ("ec2", "describe_addresses", "Addresses[].PublicIp"),
    "gateway": ("ec2", "describe_internet_gateways", "InternetGateways[].InternetGatewayId"),
    "nat": ("ec2", "describe_nat_gateways", "NatGateways[?State!='deleted'].NatGatewayId"),
    "route table": ("ec2", "describe_route_tables", "RouteTables[?!(Associations[?Main])].RouteTableId"),
    "queue": ("sqs", "list_queues", "QueueUrls"),
    "topic": ("sns", "list_topics", "Topics[].TopicArn"),
    "subscription": ("sns", "list_subscriptions", "Subscriptions[].SubscriptionArn"),
    "table": ("dynamodb", "list_tables", "TableNames"),
    "repository": ("ecr", "describe_repositories", "repositories[].repositoryName"),
    "alias": ("kms", "list_aliases", "Aliases[?!starts_with(AliasName, 'alias/aws/')].AliasName"),
    "alarm": ("cloudwatch", "describe_alarms", "MetricAlarms[].AlarmName"),
    "rule": ("events", "list_rules", "Rules[].Name"),
    "zone": ("route53", "list_hosted_zones", "HostedZones[].Id"),
    "user": ("iam", "list_users", "Users[].UserName"),
    "user group": ("iam", "list_groups", "Groups[].GroupName"),
    "role": ("iam", "list_roles", "Roles[].RoleName"),
    "policy": ("iam", "list_policies", "Policies[].Arn"),
    "profile": ("iam", "list_instance_profiles", "InstanceProfiles[].InstanceProfileName"),
    "balancer": ("elb", "describe_load_balancers", "LoadBalancerDescriptions[].LoadBalancerName"),
    "database": ("rds", "describe_db_instances", "DBInstances[].DBInstanceIdentifier"),
    "database subnets": ("rds", "describe_db_subnet_groups", "DBSubnetGroups[].DBSubnetGroupName"),
}
# The plugin's example of ECR names its own region.
REGIONS = {"ecr": "us-east-2"}


class Moto:
    def __init__(self, url):
        self.url = url
        self._clients = {}

    def client(self, service):
        if service not in self._clients:
            self._clients[service] = boto3.client(service, REGIONS.get(service, REGION), endpoint_url=self.url,
                                                  aws_access_key_id="testing", aws_secret_access_key="testing")
        return self._clients[service]

    def reset(self):
        urllib.request.urlopen(f"{self.url}/moto-api/reset", data=b"").close()

    def resources(self, services):
        """All that exists in these services, as pairs of kind and name."""
        return {(kind, name) for kind, (service, call, names) in KINDS.items() if service in services
                for name in jmespath.search(names, getattr(self.client(service), call)()) or ()}


@contextlib.contextmanager
def moto():
    with tempfile.NamedTemporaryFile("w") as images:
        json.dump([{"ami_id": image, "owner_id": owner, "name": name, "description": name, "state": "available",
                    "public": True, "architecture": "x86_64", "image_type": "machine", "platform": None,
                    "root_device_type": "ebs", "root_device_name": "/dev/sda1", "sriov": "simple",
                    "virtualization_type": "hvm", "hypervisor": "xen"} for image, owner, name in IMAGES], images)
        images.flush()
        environment = {"PATH": os.environ["PATH"], "MOTO_AMIS_PATH": images.name}
        with servers.program(["moto_server", "-H", "127.0.0.1", "-p", PORT], PORT, env=environment):
            yield Moto(f"http://127.0.0.1:{PORT}")
