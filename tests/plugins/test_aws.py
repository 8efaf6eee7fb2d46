"""The AWS plugin against moto."""
import http.client
import os
import signal
import threading
from collections import Counter
from urllib.parse import urlsplit

import fake_aws
import servers
from case import PluginTest
from cyano import CASES, EXAMPLES, PATIENCE, source_of
from recorded import assert_as_recorded

NETWORK = {"vpc": 1, "subnet": 1, "group": 1, "instance": 1, "volume": 1}

# What moto makes up anew each time.
RANDOM = [(r"\b([a-z]+(?:-[a-z]+)*)-[0-9a-f]{8,17}\b", r"\1-ID"), (r"\d{4}-\d\d-\d\d[ T][\d:.+]+", "TIME"),
          ("<secret:aws_region_name>", fake_aws.REGION)]


class AwsTest(PluginTest):
    plugins = ["aws"]

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.moto = cls.enterClassContext(fake_aws.moto())
        cls.cyano.set_secrets(aws_access_key_id="test-key-id", aws_access_key_id2="test-key-id",
                              aws_secret_access_key="test-secret", aws_secret_access_key2="test-secret",
                              aws_secret="test-secret", aws_session_token="test-token",
                              aws_region_name=fake_aws.REGION, ec2_region_name=fake_aws.REGION)

    def setUp(self):
        super().setUp()
        self.moto.reset()
        self.cyano.environment["AWS_ENDPOINT_URL"] = self.moto.url

    def watch(self, expected):
        """Notes what exists now, in the services that have these kinds of resource."""
        self.services = {fake_aws.KINDS[kind][0] for kind in expected}
        self.before = self.moto.resources(self.services)

    def made(self):
        return dict(Counter(kind for kind, _ in self.moto.resources(self.services) - self.before))

    def install_making(self, expected, blueprint, **inputs):
        self.watch(expected)
        self.install(blueprint, **inputs)
        self.assertEqual(self.made(), expected)

    def uninstall(self):
        super().uninstall()
        self.assertEqual(self.moto.resources(self.services), self.before)


class CaseTest(AwsTest):
    def test_network_and_instance(self):
        # Its own `endpoint_url` must be enough.
        del self.cyano.environment["AWS_ENDPOINT_URL"]
        self.install_making(NETWORK, CASES / "aws-network-and-instance/blueprint.yaml")
        assert_as_recorded(self, "aws-network-and-instance", replacements=RANDOM,
                           varying=["/ResponseMetadata/", "MacAddress$", "/Platform$", "ClientToken$"])
        runs = self.cyano.json("executions", "list", "-d", "case")
        self.assertEqual([run["workflow_id"] for run in runs], ["install", "execute_operation"])
        [server] = self.moto.client("ec2").describe_instances()["Reservations"][0]["Instances"]
        self.assertEqual(server["State"]["Name"], "running")
        self.assertEqual(self.outputs(), {"vpc": server["VpcId"], "server": server["InstanceId"],
                                          "ip": server["PrivateIpAddress"]})
        [group] = self.moto.client("ec2").describe_security_groups(
            GroupIds=[each["GroupId"] for each in server["SecurityGroups"]])["SecurityGroups"]
        self.assertEqual([rule["ToPort"] for rule in group["IpPermissions"]], [22])
        self.uninstall()

    def test_a_private_key_goes_only_to_its_secret(self):
        self.install_making({"key pair": 1}, CASES / "aws-key-in-stderr/blueprint.yaml")
        assert_as_recorded(self, "aws-key-in-stderr", replacements=RANDOM,
                           varying=["/ResponseMetadata/", "KeyFingerprint$"])
        key = self.cyano.read_secret("case_private_key")
        self.assertIn("PRIVATE KEY", key)
        self.assertEqual(self.cyano.files_holding(key), [])
        self.uninstall()
        self.assertEqual(self.cyano.kept_secrets(), [])
        self.assertEqual(self.cyano.files_holding(key), [])

    def test_a_killed_install_is_resumed(self):
        moto = urlsplit(self.moto.url).netloc
        held, abandoned = threading.Event(), threading.Event()

        class Gate(servers.Quiet):
            """Passes requests on to moto, but keeps the first for a server waiting until its sender has gone."""

            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                if b"Action=RunInstances" in body and not held.is_set():
                    held.set()
                    self.rfile.read()
                    return abandoned.set()
                connection = http.client.HTTPConnection(moto)
                connection.request("POST", self.path, body, dict(self.headers))
                with connection.getresponse() as answer:
                    self.send_response(answer.status)
                    self.end_headers()
                    self.wfile.write(answer.read())

        self.cyano.environment["AWS_ENDPOINT_URL"] = self.enterContext(servers.web(Gate))
        self.watch(NETWORK)
        command = self.cyano.start("install", EXAMPLES / "aws/blueprint.yaml", "-d", "case")
        self.assertTrue(held.wait(PATIENCE))
        [run] = self.cyano.json("executions", "list", "-d", "case")
        os.kill(run["pid"], signal.SIGKILL)
        self.assertIn("interrupted", command.communicate()[1])
        self.assertEqual(self.made(), {"vpc": 1, "subnet": 1, "group": 1})

        self.cyano.run("executions", "resume", run["id"])
        self.cyano.settle("case")
        self.assertTrue(abandoned.is_set(), "The dead runner's operation is still running.")
        self.assertEqual(self.made(), NETWORK)
        self.uninstall()

    def test_our_example(self):
        self.install_making(NETWORK, EXAMPLES / "aws/blueprint.yaml")
        self.assertTrue(self.outputs()["address"].startswith("10.20.1."))
        self.uninstall()


class PluginsExampleTest(AwsTest):
    """The examples in the plugin's source, as they are. None of these has a script."""

    def cycle(self, example, expected, **inputs):
        self.install_making(expected, source_of("aws") / f"examples/{example}-feature-demo/blueprint.yaml", **inputs)
        self.uninstall()

    def test_balancer(self):
        self.cycle("elb", {"vpc": 1, "subnet": 2, "group": 1, "gateway": 1, "balancer": 1, "instance": 2, "volume": 2})

    def test_cloudwatch(self):
        self.cycle("cloudwatch", {"topic": 1, "alarm": 1, "rule": 1}, aws_instance_id="i-0123456789abcdef0")

    def test_dynamodb(self):
        self.cycle("dynamodb", {"table": 1})

    def test_ebs(self):
        self.cycle("ebs", {"volume": 1})

    def test_ecr(self):
        self.cycle("ecr", {"repository": 1}, registry_id="123456789012", repo_name="case")

    def test_iam(self):
        self.cycle("iam", {"user": 1, "user group": 1, "role": 1, "policy": 2, "profile": 1})

    def test_key_pair(self):
        self.cycle("ec2-keys", {"key pair": 1})

    def test_kms(self):
        self.cycle("kms", {"alias": 1}, iam_arn="arn:aws:iam::123456789012:user/case")

    def test_nat_gateway(self):
        self.cycle("natgateway", {"vpc": 1, "subnet": 1, "address": 1, "nat": 1})

    def test_rds(self):
        self.cycle("rds", {"vpc": 1, "subnet": 2, "group": 1, "database": 2, "database subnets": 1},
                   aws_region_name=fake_aws.REGION)

    def test_route53(self):
        self.cycle("route53", {"vpc": 1, "subnet": 1, "instance": 1, "volume": 1, "zone": 1})

    def test_security_group(self):
        vpc = self.moto.client("ec2").create_vpc(CidrBlock="192.0.2.0/24")["Vpc"]["VpcId"]
        self.cycle("security-group", {"group": 2}, vpc=vpc)

    def test_sns(self):
        self.cycle("sns", {"topic": 1, "queue": 1, "subscription": 1})

    def test_sqs(self):
        self.cycle("sqs", {"queue": 1})
