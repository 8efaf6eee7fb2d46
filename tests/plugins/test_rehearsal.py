"""Cloudify's db-lb-app, in the order of its instructions. It is only rehearsed, so none of its scripts runs."""
from case import PluginTest
from cyano import PUBLIC_EXAMPLES


class DbLbAppTest(PluginTest):
    plugins = ["ansible", "aws", "utilities"]

    def rehearse(self, name, blueprint, *options):
        """Returns the nodes that have an operation, and leaves a deployment for the next part to refer to."""
        blueprint = PUBLIC_EXAMPLES / blueprint
        tasks = self.cyano.json("install", blueprint, "-d", name, "--dry-run", *options)
        self.cyano.run("deployments", "create", name, "-b", blueprint, *options)
        return {task["node_instance_id"].rpartition("_")[0] for task in tasks}

    def test_each_part_rehearses(self):
        self.cyano.run("blueprints", "add", PUBLIC_EXAMPLES / "db-lb-app/infrastructure/aws.yaml", "-b",
                       "infrastructure")
        self.assertIn("vpc", self.rehearse("network", "aws-example-network/blueprint.yaml"))
        for part, node in (("db", "mariadb"), ("lb", "haproxy"), ("app", "drupal")):
            nodes = self.rehearse(part, f"db-lb-app/{part}/application.yaml", "--labels", "csys-obj-parent:network",
                                  "-i", f"infrastructure--env_name={part}")
            self.assertLessEqual({"infrastructure--host", node}, nodes)
