# Dell's Ansible plugin, for design and rehearsal: its code is not public. Names, defaults and operations are those of its
# public documents for release 4.1.7.0. Cloudify's plugin is another, and is in the catalogue.

plugins:
  ansible:
    executor: central_deployment_agent
    package_name: ansible-plugin
    package_version: 4.1.7.0

data_types:

  dell.datatypes.ansible.ProxySettings:
    description: How the platform's proxy carries the connection to a host.
    properties:
      disable:
        description: Whether to connect with no proxy.
        type: boolean
        default: false
      auto_resolve:
        description: Whether the platform works the way out. Otherwise give target_id or oxy_id.
        type: boolean
        default: true
      target_id:
        description: The endpoint, if the platform manages it.
        type: string
        required: false
      oxy_id:
        description: The proxy, for a host that the platform does not manage.
        type: string
        required: false
      interface_type:
        description: OOB for the management network, or INB for the host's own.
        type: string
        default: OOB
      enable_socks5:
        description: Whether the proxy speaks SOCKS5.
        type: boolean
        default: false

node_types:

  dell.nodes.ansible.Executor:
    description: Applies a playbook to the hosts of an inventory.
    derived_from: dell.nodes.Root
    properties:
      playbook_path:
        description: The playbook, from the blueprint's folder or from playbook_source_path.
        type: string
        default: ''
      playbook_source_path:
        description: A folder or archive elsewhere that holds it.
        type: string
        default: ''
      additional_playbook_files:
        description: The blueprint's files that it needs beside it.
        type: list
        default: []
      sources:
        description: The inventory itself, or the path of its file.
        required: false
      remerge_sources:
        description: Whether the inventory is put together again before each run.
        type: boolean
        default: false
      run_data:
        description: Its extra variables.
        type: dict
        default: {}
      sensitive_keys:
        description: The variables whose values stay out of the log.
        type: list
        default: [ansible_password]
      tags:
        description: The tags to run, one after another.
        type: list
        default: []
      auto_tags:
        description: Whether the tags are read from the playbook, if none are given.
        type: boolean
        default: false
      start_at_task:
        description: The task to begin with.
        type: string
        default: ''
      ansible_become:
        description: Whether its tasks run as root.
        type: boolean
        default: false
      options_config:
        description: Options of ansible-playbook, by name.
        type: dict
        default: {}
      additional_args:
        description: More of its command line, as text.
        type: string
        default: ''
      ansible_env_vars:
        description: Its environment.
        type: dict
        required: false
      timeout:
        description: How many seconds a connection may take.
        type: string
        default: '10'
      ssh_common_args:
        description: Options that ssh, scp and sftp all get.
        type: string
        default: ''
      ssh_extra_args:
        description: Options that only ssh gets.
        type: string
        default: ''
      scp_extra_args:
        description: Options that only scp gets.
        type: string
        default: ''
      sftp_extra_args:
        description: Options that only sftp gets.
        type: string
        default: ''
      number_of_attempts:
        description: How often it is tried in all.
        type: integer
        default: 3
      retry_process_exception:
        description: Whether an expected failure of the process is tried again.
        type: boolean
        default: true
      debug_level:
        description: How many -v it gets.
        type: integer
        default: 2
      log_stdout:
        description: Whether its output is logged.
        type: boolean
        default: true
      log_runner_stdout:
        description: Whether the output of Ansible's runner is logged too.
        type: boolean
        default: false
      store_facts:
        description: Whether the hosts' facts become runtime properties.
        type: boolean
        default: true
      facts_mapping:
        description: For finding drift, the fact that each variable should equal.
        type: dict
        default: {}
      ansible_external_venv:
        description: A ready Python environment that has Ansible.
        type: string
        default: ''
      ansible_playbook_executable_path:
        description: Another ansible-playbook than the plugin's own.
        type: string
        default: ''
      installation_source:
        description: What pip installs to get Ansible.
        type: string
        default: ''
      extra_packages:
        description: Python packages to install first.
        type: list
        default: []
      galaxy_collections:
        description: Collections to install first.
        type: list
        default: []
      roles:
        description: Roles to install first.
        type: list
        default: []
      module_path:
        description: The folder that modules are installed in.
        type: string
        default: ''
      connectivity_test_url:
        description: An address that must answer before anything is installed.
        type: string
        default: https://galaxy.ansible.com
      use_system_tmp:
        description: Whether scratch files go outside the deployment's folder.
        type: boolean
        default: false
      proxy_settings:
        description: How every host is reached.
        type: dell.datatypes.ansible.ProxySettings
        required: false
      inventory_proxy_settings:
        description: How each host is reached, by its name in the inventory.
        type: dict
        default: {}
    interfaces:
      dell.interfaces.lifecycle:
        precreate: ansible.plugins_ansible.tasks.precreate
        start: ansible.plugins_ansible.tasks.run
        poststart: ansible.plugins_ansible.tasks.store_facts
        delete: ansible.plugins_ansible.tasks.cleanup
      ansible:
        reload: ansible.plugins_ansible.tasks.run
