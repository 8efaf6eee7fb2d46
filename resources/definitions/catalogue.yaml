# The official plugins. Their makers publish each release's files under
# https://github.com/OWNER/cloudify-NAME-plugin/releases/download/VERSION/.
#
# Releases are listed newest first, in runs that agree in:
#   variants  the N of each plugin_1_N.yaml beside plugin.yaml
#   wagon     whether there is a wagon for Python 3.11
#   dsl       the N of the oldest cloudify_dsl_1_N that accepts plugin.yaml, if that is later than 1_3

ansible:
  owner: cloudify-cosmo
  purpose: Runs Ansible playbooks against hosts.
  releases:
    - {versions: 3.2.7 3.2.6 3.2.5 3.2.4 3.2.3 3.2.2 3.2.1 3.2.0, variants: [4, 5], wagon: true, dsl: 4}
    - {versions: 3.1.8, variants: [4], wagon: true, dsl: 4}
    - {versions: 3.1.7, variants: [4], dsl: 4}
    - {versions: 3.1.6 3.1.5 3.1.4 3.1.3 3.1.2 3.1.1 3.1.0 3.0.2 3.0.1 3.0.0 2.13.17, variants: [4]}

aws:
  owner: cloudify-cosmo
  purpose: Makes machines, networks, storage, databases and more on Amazon Web Services.
  releases:
    - {versions: 3.2.4 3.2.3 3.2.2 3.2.1 3.2.0 3.1.9, variants: [4, 5], wagon: true, dsl: 4}
    - {versions: 3.1.6 3.1.5 3.1.4 3.1.3 3.1.2 3.1.1 3.1.0, variants: [4, 5]}
    - {versions: 3.0.10, variants: [4]}

azure:
  owner: cloudify-cosmo
  purpose: Makes machines, networks, storage and clusters on Microsoft Azure.
  releases:
    - {versions: 3.8.8 3.8.7 3.8.6, variants: [4, 5], wagon: true, dsl: 4}
    - {versions: 3.8.5, variants: [4, 5], dsl: 4}
    - {versions: 3.8.3, variants: [4]}
    - {versions: 3.8.2 3.8.1, variants: [4, 5]}
    - {versions: 3.8.0 3.7.11 3.7.10 3.7.9 3.7.8 3.7.7, variants: [4]}

docker:
  owner: cloudify-cosmo
  purpose: Builds Docker images and runs containers.
  releases:
    - {versions: 2.0.16 2.0.15, variants: [4, 5], wagon: true}
    - {versions: 2.0.14 2.0.13 2.0.12 2.0.11, variants: [4]}
    - {versions: 2.0.10 2.0.9, variants: [4, 5]}
    - {versions: 2.0.8, variants: [4]}

fabric:
  owner: cloudify-cosmo
  purpose: Runs commands, scripts and Fabric tasks over SSH.
  releases:
    - {versions: 2.0.26 2.0.25 2.0.24 2.0.23 2.0.22, variants: [4, 5], wagon: true}
    - {versions: 2.0.21 2.0.20, variants: [4], wagon: true}

gcp:
  owner: cloudify-cosmo
  purpose: Makes machines, networks, DNS records and clusters on Google Cloud.
  releases:
    - {versions: 1.9.7 1.9.6 1.9.5, variants: [4, 5], wagon: true, dsl: 4}
    - {versions: 1.9.3 1.9.2, variants: [4, 5]}
    - {versions: 1.9.1, variants: [4]}
    - {versions: 1.9.0 1.8.9, variants: [4, 5]}
    - {versions: 1.8.8 1.8.7 1.8.6 1.8.5, variants: [4]}

helm:
  owner: cloudify-incubator
  purpose: Installs Helm charts on a Kubernetes cluster.
  releases:
    - {versions: 0.4.11 0.4.10 0.4.9 0.4.8 0.4.7 0.4.6, variants: [4, 5], wagon: true}
    - {versions: 0.4.5 0.4.4 0.4.3, variants: [4], wagon: true}
    - {versions: 0.4.2 0.4.0 0.3.1 0.3.0 0.2.8, variants: [4]}

host-pool:
  owner: cloudify-cosmo
  purpose: Borrows existing machines from a host pool service.
  releases:
    - {versions: 1.5.5, variants: [4, 5], wagon: true}

kubernetes:
  owner: cloudify-cosmo
  purpose: Makes the resources of a Kubernetes cluster, from a blueprint or from manifests.
  releases:
    - {versions: 2.13.31 2.13.30 2.13.29 2.13.28 2.13.27, variants: [4, 5], wagon: true}
    - {versions: 2.13.26 2.13.25, variants: [4], wagon: true}
    - {versions: 2.13.24 2.13.23 2.13.22 2.13.21 2.13.20 2.13.19 2.13.18 2.13.17 2.13.16, variants: [4]}

libvirt:
  owner: cloudify-incubator
  purpose: Makes virtual machines, networks and volumes through libvirt.
  releases:
    - {versions: 0.9.5, variants: [4, 5], wagon: true}

netconf:
  owner: cloudify-cosmo
  purpose: Configures network devices over NETCONF.
  releases:
    - {versions: 0.4.12, variants: [4, 5], wagon: true}

openstack:
  owner: cloudify-cosmo
  purpose: Makes servers, networks, volumes and more on OpenStack.
  releases:
    - {versions: 3.3.9 3.3.8 3.3.7 3.3.6, variants: [4, 5], wagon: true}

serverless:
  owner: cloudify-incubator
  purpose: Deploys functions with the Serverless Framework.
  releases:
    - {versions: 0.1.3, variants: [4, 5], wagon: true}
    - {versions: 0.1.2, variants: [4], wagon: true}

spot-ocean:
  owner: cloudify-cosmo
  purpose: Has Spot Ocean manage the machines of a Kubernetes cluster.
  releases:
    - {versions: 0.0.5, variants: [4, 5], wagon: true}

starlingx:
  owner: cloudify-cosmo
  purpose: Discovers the systems and subclouds of StarlingX.
  releases:
    - {versions: 0.0.44, variants: [4, 5], wagon: true}

terraform:
  owner: cloudify-cosmo
  purpose: Applies Terraform modules, and runs linters and cost estimates on them.
  releases:
    - {versions: 0.20.11 0.20.9 0.20.8 0.20.7 0.20.6 0.20.5 0.20.4, variants: [4, 5], wagon: true, dsl: 4}
    - {versions: 0.20.3, variants: [4], wagon: true, dsl: 4}
    - {versions: 0.20.2, variants: [4]}

terragrunt:
  owner: cloudify-cosmo
  purpose: Applies Terraform modules through Terragrunt.
  releases:
    - {versions: 0.0.10 0.0.9, variants: [4, 5], wagon: true}
    - {versions: 0.0.8, variants: [4], wagon: true}

utilities:
  owner: cloudify-incubator
  purpose: Makes REST calls, terminal sessions, files, secrets and keys, and adds many workflows.
  releases:
    - {versions: 2.0.6 2.0.5 2.0.4 2.0.3 2.0.2 2.0.1 2.0.0, variants: [4, 5], wagon: true, dsl: 4}
    - {versions: 1.26.2, variants: [4], wagon: true, dsl: 4}
    - {versions: 1.26.0, variants: [4], dsl: 4}
    - {versions: 1.25.17 1.25.16 1.25.15 1.25.13 1.25.12 1.25.11 1.25.10, variants: [4]}

vcloud:
  owner: cloudify-cosmo
  purpose: Makes vApps, machines and networks in VMware Cloud Director.
  releases:
    - {versions: 2.0.6, variants: [4, 5], wagon: true}
    - {versions: 2.0.5 2.0.4 2.0.3, variants: [4]}

vsphere:
  owner: cloudify-cosmo
  purpose: Makes machines, networks and disks in VMware vSphere.
  releases:
    - versions: 2.20.16 2.20.15 2.20.14 2.20.13 2.20.12 2.20.11 2.20.10 2.20.9 2.20.8
      variants: [4, 5]
      wagon: true
    - {versions: 2.20.7 2.20.6, variants: [4], wagon: true}
    - {versions: 2.20.5 2.20.4 2.20.3 2.20.2 2.20.1 2.20.0 2.19.19 2.19.18 2.19.17 2.19.16, variants: [4]}
