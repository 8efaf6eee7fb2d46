"""Runs the pre-flight alone on each of Cloudify's example blueprints, with the real plugins added.

It gives them no secret, so nothing logs in anywhere, and none of their scripts runs.
"""
import contextlib
import json
import re
import sys

from cyano import PUBLIC_EXAMPLES, Cyano

PLUGINS = "ansible aws azure docker fabric gcp helm kubernetes utilities vcloud vsphere".split()

# Their instructions have the user upload these first.
LIBRARY = {
    "infrastructure": "db-lb-app/infrastructure/aws.yaml",
    "public-cloud-vm": "db-lb-app/infrastructure/aws.yaml",
    "private-cloud-vm": "db-lb-app/infrastructure/openstack.yaml",
    "connected-host-openstack": "open-source-vnf/connected-host/openstack.yaml",
    "haproxy-openstack": "open-source-vnf/haproxy/openstack.yaml",
    "httpd-openstack": "open-source-vnf/httpd/openstack.yaml",
    "pfsense-openstack": "open-source-vnf/pfsense/openstack.yaml",
    "vnf-network": "open-source-vnf/network-topology/openstack.yaml",
    # These stand for the archives of the same folders, which a Component would download.
    "infra-aws": "virtual-machine/aws.yaml",
    "eks": "kubernetes/aws-eks/blueprint.yaml",
    "Azure-AKS": "kubernetes/azure-aks/blueprint.yaml",
}
IMPORTS = {"https://raw.githubusercontent.com/cloudify-community/eaas-example/master/utils/custom_types.yaml":
           PUBLIC_EXAMPLES.with_name("eaas-example") / "utils/custom_types.yaml"}

# Only those that choose a Component's blueprint, so that it is checked too.
FUNCTIONS = ("haproxy", "httpd", "pfsense")
INPUTS = {
    "docker/docker-machine/mc-docker.yaml": {"infra_name": "aws"},
    "getting-started/mc-jboss.yaml": {"infra_name": "aws"},
    "getting-started/mc-nodejs.yaml": {"infra_name": "aws"},
    "kubernetes/helm-eks/blueprint.yaml": {"infra_deployment_id": "eks"},
    "open-source-vnf/service/openstack.yaml": {f"{name}--network_deployment_name": "vnf-network" for name in FUNCTIONS},
    **{f"open-source-vnf/{name}/openstack.yaml": {"network_deployment_name": "vnf-network"} for name in FUNCTIONS},
}

# Errors about what a user has yet to supply. Any other error counts against a blueprint, even a mistake of its own.
THE_USERS = {"missing-input", "missing-secret", "openstack-login", "function-unanswerable", "shared-unavailable",
             "terraform-program"}
# Errors of a pre-flight that has got as far as the operations, and that are about no plugin, module or workflow.
NOT_OF_PLUGINS = THE_USERS | {"script-unusable", "terraform-source"}

TARGETS = [("about a plugin, module or workflow", NOT_OF_PLUGINS, 120),
           ("about something that this machine cannot do", THE_USERS, 140)]


def blueprints_in(folder):
    """Leaves out the parts of others: files that are imported, and do not import the base types themselves."""
    texts = {path: path.read_text(errors="replace") for path in sorted(folder.rglob("*.yaml"))}
    texts = {path: text for path, text in texts.items() if re.search("^tosca_definitions_version:", text, re.M)}
    imported = {(path.parent / name).resolve() for path, text in texts.items()
                for name in re.findall(r"^ *- +(\S+\.yaml)\s*$", text, re.M)}
    return [path for path, text in texts.items() if path not in imported or "types.yaml" in text]


def main():
    folder = PUBLIC_EXAMPLES
    codes = []
    with contextlib.closing(Cyano()) as cyano:
        for plugin in PLUGINS:
            cyano.add_plugin(plugin)
        for name, path in LIBRARY.items():
            cyano.run("blueprints", "add", folder / path, "-b", name)
        for address, path in IMPORTS.items():
            cyano.run("imports", "map", address, path)
        for path in blueprints_in(folder):
            inputs = json.dumps(INPUTS.get(str(path.relative_to(folder)), {}))
            found = cyano.json("install", path, "-d", "case", "-i", inputs, "--preflight", succeeds=None)["diagnostics"]
            errors = {each["code"]: each["message"] for each in reversed(found) if each["severity"] == "error"}
            codes.append(set(errors))
            for code in sorted(errors.keys() - THE_USERS):
                print(f"{path.relative_to(folder)}: [{code}] {errors[code]}", flush=True)
    is_met = True
    for subject, allowed, target in TARGETS:
        count = sum(each <= allowed for each in codes)
        print(f"{count} of {len(codes)} get no error {subject}; the target is {target}.")
        is_met &= count >= target
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
