tosca_definitions_version: cloudify_dsl_1_4

description: >
  A playbook that writes a file on a host of yours, run by Cloudify's Ansible plugin.
  It needs that plugin, and the secret ssh_key, which holds a private key that can log in to the host.
  The host must be in your known_hosts file.

imports:
  - cloudify/types/types.yaml
  - plugin:cloudify-ansible-plugin

inputs:
  address:
    description: The host's name or address.
    type: string
  user:
    description: The user to log in as. The file goes in this user's home folder.
    type: string
  greeting:
    type: string
    default: Hello from Ansible
  ansible_environment:
    description: >
      The folder of a Python environment that has Ansible. The plugin overwrites a file in it.
      If this is empty, the plugin makes one, and downloads Ansible from PyPI.
    type: string
    default: ''

node_templates:

  greeting_file:
    type: cloudify.nodes.ansible.Executor
    properties:
      ansible_external_venv: { get_input: ansible_environment }
      playbook_path: playbooks/write.yaml
      run_data:
        greeting: { get_input: greeting }
      sources:
        all:
          hosts:
            host:
              ansible_host: { get_input: address }
              ansible_user: { get_input: user }
              ansible_ssh_private_key_file: { get_secret: ssh_key }
      ansible_env_vars:
        # The plugin's own default is to trust any host.
        ANSIBLE_HOST_KEY_CHECKING: 'True'
        ANSIBLE_STDOUT_CALLBACK: default
    interfaces:
      cloudify.interfaces.lifecycle:
        stop:
          implementation: ansible.cloudify_ansible.tasks.run
          inputs:
            playbook_path: playbooks/remove.yaml
            sources: { get_property: [SELF, sources] }
            ansible_env_vars: { get_property: [SELF, ansible_env_vars] }
