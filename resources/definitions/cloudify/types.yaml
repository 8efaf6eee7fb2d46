# Cloudify's base types, as of release 7.1. Names, defaults and operations are Cloudify's.
#
# Built-in files declare no DSL version, so that they load under any. Unlike other files, they may
# describe node types, relationships and workflows. A line that is marked for Dell counts only in its dialects.

metadata:
  cloudify_types: true

plugins:
  cfy_extensions: &central_plugin
    executor: central_deployment_agent
    install: false
  agent: *central_plugin
  default_workflows: *central_plugin
  script:
    executor: host_agent
    install: false

data_types:

  cloudify.datatypes.AgentConfig:
    description: How a host gets the agent that runs its operations, and how that agent behaves.
    properties:
      install_method:
        description: >-
          One of `remote` (log in over SSH or WinRM and install it), `init_script` (the cloud runs an
          installer at first boot), `plugin` (the cloud's plugin runs the installer), `provided` (the image
          already has it) or `none` (no agent).
        type: string
        required: true
      service_name:
        description: >-
          What the host's service manager calls the agent. Left out, it is made from the node instance's id.
        type: string
        required: false
      network:
        description: Which of the manager's networks the agent dials back to; `default` is the private one.
        type: string
        required: false
      user:
        description: The account to log in as, which also runs the agent.
        type: string
        required: false
      key:
        description: The SSH private key of that account, or its path. Best taken from a secret.
        type: string
        required: false
      password:
        description: >-
          The account's password, for WinRM or for SSH without a key. A cloud that generates one may supply
          it as a runtime property instead.
        type: string
        required: false
      port:
        description: Where the host listens for logins; usually 22 for SSH and 5985 for WinRM.
        type: integer
        required: false
      process_management:
        description: A mapping that picks and tunes the service manager, such as systemd, under `name`.
        required: false
      min_workers:
        description: How many workers an idle agent keeps. Windows agents always keep `max_workers`.
        type: integer
        required: false
      max_workers:
        description: How many operations the agent runs at once; 5 unless given.
        type: integer
        required: false
      heartbeat:
        description: Seconds between the agent's signs of life.
        required: false
      disable_requiretty:
        description: Whether the installer lets `sudo` work without a terminal on Linux; true unless given.
        type: boolean
        required: false
      env:
        description: A mapping of variables to add to the agent's environment.
        required: false
      extra:
        description: A mapping of installer settings that have no field here.
        required: false
      executable_temp_path:
        description: Where scripts are put to be run, for hosts that forbid running anything from `/tmp`.
        type: string
        required: false
      log_level:
        description: "The least serious message the agent logs: debug, info, warning, error or critical."
        type: string
        required: false
      log_max_bytes:
        description: The size at which the agent starts a new log file.
        type: integer
        required: false
      log_max_history:
        description: How many old log files survive.
        type: integer
        required: false

  cloudify.datatypes.Blueprint:
    description: A blueprint on a manager, and where to upload it from.
    properties:
      external_resource:
        description: True if the manager already has this blueprint, so that nothing is uploaded.
        type: boolean
        default: false
      id:
        description: The name under which the manager knows the blueprint.
        type: blueprint_id
        required: false
      main_file_name:
        description: Which YAML file in the archive to start from.
        type: string
        default: blueprint.yaml
      blueprint_archive:
        description: Where the zipped blueprint is. Not read when `external_resource` is true.
        type: string
        default: ''
        required: true
      labels:
        description: Labels for the blueprint, as a list with one key and value in each item.
        type: list
        required: false

  cloudify.datatypes.ComponentDeployment:
    description: The deployment that a component makes of its blueprint.
    properties:
      external_resource:
        description: True to adopt a deployment that exists instead of making one.
        type: boolean
        default: false
      id:
        description: What to call the deployment.
        type: deployment_id
        required: false
#dell:      display_name:
#dell:        description: The name that Dell's platform shows for it. It has no effect on this machine.
#dell:        type: string
#dell:        required: false
      inputs:
        description: Values for the inputs that its blueprint declares.
        type: dict
        default: {}
      logs:
        description: Whether its events are repeated in the parent deployment's log; true unless given.
        type: boolean
        required: false
      auto_inc_suffix:
        description: Whether to number the id, so that several instances get different deployments.
        type: boolean
        required: false
      labels:
        description: Labels for the deployment, as a list with one key and value in each item.
        type: list
        required: false

  cloudify.datatypes.Component:
    description: What a component deploys.
    properties:
      blueprint:
        description: The blueprint to upload or reuse.
        type: cloudify.datatypes.Blueprint
        required: true
      deployment:
        description: The name and inputs of the deployment made from it.
        type: cloudify.datatypes.ComponentDeployment
        required: true
      executions_start_args:
        description: Further arguments for each workflow that the component starts.
        type: dict
        default: {}

  cloudify.datatypes.RemoteCloudifyManagerClient:
    description: How to reach and log in to another Cloudify Manager.
    properties:
      host:
        description: The manager's name or IP address.
        type: string
        required: false
      port:
        description: Where its REST API listens.
        type: integer
        required: false
      protocol:
        description: Either `http`, which is assumed, or `https`.
        type: string
        required: false
      api_version:
        description: Which REST API to speak, such as `v3.1`.
        type: string
        required: false
      headers:
        description: Extra HTTP headers for every call.
        type: dict
        required: false
      query_params:
        description: Extra query string fields for every call.
        type: dict
        required: false
      cert:
        description: A file holding the certificate by which to recognise that manager.
        type: string
        required: false
      trust_all:
        description: True accepts any certificate, which leaves the connection open to impersonation.
        type: boolean
        required: false
      username:
        description: The account to log in as.
        type: string
        required: false
      password:
        description: That account's password. Best taken from a secret.
        type: string
        required: false
      token:
        description: An API token, in place of a name and password.
        type: string
        required: false
      tenant:
        description: The tenant to work in.
        type: string
        required: false

  cloudify.datatypes.SharedResourceDeployment:
    description: A deployment that exists already and that others use too.
    properties:
      id:
        description: The name of the shared deployment.
        type: deployment_id
        required: true

  cloudify.datatypes.SharedResource:
    description: What a shared resource stands for.
    properties:
      deployment:
        description: The deployment being shared.
        type: cloudify.datatypes.SharedResourceDeployment
        required: true

node_types:

  cloudify.nodes.Root:
    description: The ancestor of every node type. It declares the lifecycle and does nothing by itself.
    properties:
      use_external_resource:
        description: True to adopt something that exists already. It is then neither created nor deleted.
        type: boolean
        default: false
      resource_id:
        description: The name or id of the thing to adopt.
        required: false
    interfaces:
      cloudify.interfaces.lifecycle:
        precreate: {}
        create: {}
        configure: {}
        start: {}
        poststart: {}
        prestop: {}
        stop: {}
        delete: {}
        postdelete: {}
        preupdate: {}
        update: {}
        postupdate: {}
        update_config: {}
        update_apply: {}
        update_postapply: {}
        preheal: {}
        heal: {}
        postheal: {}
        pull: {}
        check_drift: {}
      cloudify.interfaces.validation:
        create: {}
        delete: {}
        check_status: {}
        # The older names of create and delete.
        creation: {}
        deletion: {}
      cloudify.interfaces.monitoring:
        start: {}
        stop: {}

  cloudify.nodes.Compute:
    description: A machine, real or virtual. Nodes contained in it run their operations there.
    derived_from: cloudify.nodes.Root
    properties:
      ip:
        description: The address of a machine that exists already. A cloud's plugin finds it out instead.
        default: ''
      os_family:
        description: Either `linux` or `windows`. It decides between SSH and WinRM.
        default: linux
      agent_config:
        description: Whether the machine gets an agent, and how to log in and install it.
        type: cloudify.datatypes.AgentConfig
        default:
          install_method: remote
          port: 22
          network: default
      install_agent:
        description: Deprecated in favour of `agent_config.install_method`. False means no agent.
        default: ''
      cloudify_agent:
        description: Deprecated in favour of `agent_config`.
        default: {}
    interfaces:
      cloudify.interfaces.cloudify_agent:
        # These log in to the host.
        create:
          implementation: agent.cloudify_agent.installer.operations.create
          executor: central_deployment_agent
        configure:
          implementation: agent.cloudify_agent.installer.operations.configure
          executor: central_deployment_agent
        start:
          implementation: agent.cloudify_agent.installer.operations.start
          executor: central_deployment_agent
        stop:
          implementation: agent.cloudify_agent.installer.operations.stop
          executor: central_deployment_agent
        delete:
          implementation: agent.cloudify_agent.installer.operations.delete
          executor: central_deployment_agent
        restart:
          implementation: agent.cloudify_agent.installer.operations.restart
          executor: central_deployment_agent
        # These go through an agent that is already running.
        stop_amqp:
          implementation: agent.cloudify_agent.operations.stop
          executor: host_agent
        restart_amqp:
          implementation: agent.cloudify_agent.operations.restart
          executor: host_agent
        install_plugins:
          implementation: agent.cloudify_agent.operations.install_plugins
          executor: host_agent
        uninstall_plugins:
          implementation: agent.cloudify_agent.operations.uninstall_plugins
          executor: host_agent
        create_amqp:
          implementation: agent.cloudify_agent.operations.create_agent_amqp
          executor: central_deployment_agent
          inputs:
            install_agent_timeout: &install_agent_timeout
              description: Seconds allowed for the replacement agent to come up.
              default: 300
            manager_ip: &manager_ip
              description: The address to dial, when the agent is moving to another manager.
              default: ''
            manager_certificate: &manager_certificate
              description: The CA certificate by which the agent recognises that manager.
              default: ''
            stop_old_agent:
              description: &stop_old_agent Whether the agent being replaced is shut down afterwards.
              default: false
        validate_amqp:
          implementation: agent.cloudify_agent.operations.validate_agent_amqp
          executor: central_deployment_agent
          inputs:
            validate_agent_timeout:
              description: Seconds allowed for the agent to answer.
              default: 20
      cloudify.interfaces.host:
        get_state: {}
      cloudify.interfaces.monitoring_agent:
        install: {}
        start: {}
        stop: {}
        uninstall: {}

  cloudify.nodes.Container:
    description: An operating system container, treated as a host of its own.
    derived_from: cloudify.nodes.Compute

  cloudify.nodes.Tier:
    description: A layer of an application, such as its front end, that holds related nodes.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.Volume:
    description: A block device that can be attached to a host.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.FileSystem:
    description: Formats a volume and mounts it on a host.
    derived_from: cloudify.nodes.Root
    properties:
      use_external_resource:
        description: True if the volume has a file system already, which is then kept.
        type: boolean
        default: false
      partition_type:
        description: The type code given to fdisk; 83 means Linux.
        type: integer
        default: 83
      fs_type:
        description: "What to format it as: ext2, ext3, ext4, fat, ntfs or swap."
        type: string
      fs_mount_path:
        description: The folder on the host where it appears.
        type: string
    interfaces:
      cloudify.interfaces.lifecycle:
        configure:
          implementation: script.script_runner.tasks.run
          inputs:
            script_path:
              description: The script that formats the partition.
              default: file:///opt/manager/resources/cloudify/fs/mkfs.sh

  cloudify.nodes.ObjectStorage:
    description: A bucket of objects, as in Swift or S3.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.Network:
    description: A private network that subnets and ports belong to.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.Subnet:
    description: A block of IP addresses within a network.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.Port:
    description: A network interface, which joins a host to a network.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.Router:
    description: Carries traffic between subnets and to the outside.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.LoadBalancer:
    description: Spreads requests over several servers.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.VirtualIP:
    description: An address, usually public, that can move from host to host.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.SecurityGroup:
    description: Firewall rules that hosts or ports share.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.SoftwareComponent:
    description: Any software installed on a host. Map its lifecycle operations to your scripts.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.DBMS:
    description: A database server, such as PostgreSQL or MongoDB.
    derived_from: cloudify.nodes.SoftwareComponent

  cloudify.nodes.Database:
    description: One database, usually contained in a database server.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.WebServer:
    description: Software that answers HTTP, such as nginx.
    derived_from: cloudify.nodes.SoftwareComponent
    properties:
      port:
        description: The TCP port it listens on.
        default: 80

  cloudify.nodes.ApplicationServer:
    description: A runtime that hosts applications, such as Tomcat or Node.js.
    derived_from: cloudify.nodes.SoftwareComponent

  cloudify.nodes.MessageBusServer:
    description: A message broker, such as RabbitMQ.
    derived_from: cloudify.nodes.SoftwareComponent

  cloudify.nodes.ApplicationModule:
    description: Your own application's code, usually contained in the server that runs it.
    derived_from: cloudify.nodes.Root

  cloudify.nodes.CloudifyManager:
    description: A Cloudify Manager, as the bootstrap blueprints of old releases installed it.
    derived_from: cloudify.nodes.SoftwareComponent
    properties:
      cloudify:
        description: The new manager's settings for agents, retries and policies.
        default:
          resources_prefix: ''
          cloudify_agent:
            min_workers: 2
            max_workers: 5
            remote_execution_port: 22
            user: ubuntu
          workflows:
            task_retries: -1
            task_retry_interval: 30
          policy_engine:
            start_timeout: 30
      cloudify_packages:
        description: Where to download the manager's software from.

  cloudify.nodes.Component:
    description: Another blueprint, deployed and removed together with this one.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: Which blueprint to deploy, under what name and with what inputs.
        type: cloudify.datatypes.Component
        default: {}
      client: &client
        description: The manager to use, if it is not the one running this deployment.
        type: cloudify.datatypes.RemoteCloudifyManagerClient
        default: {}
      plugins: &plugins_to_upload
        description: >-
          Plugins the other blueprint needs. Each name maps to a `wagon_path` and a `plugin_yaml_path`.
        type: dict
        default: {}
      secrets: &secrets_to_create
        description: Secrets the other blueprint needs, as names and values. They are created first.
        type: dict
        default: {}
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: cfy_extensions.cloudify_types.component.upload_blueprint
        configure:
          implementation: cfy_extensions.cloudify_types.component.create
        start:
          implementation: cfy_extensions.cloudify_types.component.execute_start
          inputs:
            workflow_id:
              description: The workflow that brings the component up.
              type: string
              default: install
            timeout:
              description: Seconds allowed for that workflow.
              type: integer
              default: 1800
            interval:
              description: Seconds between looks at its progress.
              type: integer
              default: 1
        stop:
          implementation: cfy_extensions.cloudify_types.component.execute_start
          inputs:
            workflow_id:
              description: The workflow that takes the component down.
              default: uninstall
            resource_config:
              description: The deployment to run it on, and how.
              default:
                blueprint: {get_property: [SELF, resource_config, blueprint]}
                deployment: {get_property: [SELF, resource_config, deployment]}
                executions_start_args:
                  allow_custom_parameters: true
        delete:
          implementation: cfy_extensions.cloudify_types.component.delete
        refresh:
          implementation: cfy_extensions.cloudify_types.component.refresh
        check_drift:
          implementation: cfy_extensions.cloudify_types.component.check_drift
        heal:
          implementation: cfy_extensions.cloudify_types.component.heal
        update:
          implementation: cfy_extensions.cloudify_types.component.update
      cloudify.interfaces.validation:
        check_status:
          implementation: cfy_extensions.cloudify_types.component.check_status

  cloudify.nodes.ServiceComponent:
    description: A component that stands for a whole service. It behaves like any other.
    derived_from: cloudify.nodes.Component

  cloudify.nodes.SharedResource:
    description: A running deployment that this one uses but does not own.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: Which deployment it is.
        type: cloudify.datatypes.SharedResource
        default: {}
      client: *client
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: cfy_extensions.cloudify_types.shared_resource.connect_deployment
        delete:
          implementation: cfy_extensions.cloudify_types.shared_resource.disconnect_deployment
        refresh:
          implementation: cfy_extensions.cloudify_types.shared_resource.refresh
        check_drift:
          implementation: cfy_extensions.cloudify_types.shared_resource.check_drift
      cloudify.interfaces.validation:
        check_status:
          implementation: cfy_extensions.cloudify_types.shared_resource.check_status

  cloudify.nodes.Blueprint:
    description: Uploads another blueprint to a manager without deploying it.
    derived_from: cloudify.nodes.Root
    properties:
      resource_config:
        description: Where the blueprint is and what to call it.
        type: cloudify.datatypes.Blueprint
        default: {}
      client: *client
      plugins: *plugins_to_upload
      secrets: *secrets_to_create
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: cfy_extensions.cloudify_types.blueprint.upload
        delete:
          implementation: cfy_extensions.cloudify_types.blueprint.delete

  cloudify.nodes.PasswordSecret:
    description: Makes up a random password and keeps it as a secret.
    derived_from: cloudify.nodes.Root
    properties:
      length:
        description: How many characters it has.
        type: integer
        default: 8
      uppercase:
        description: At least this many capital letters; -1 forbids them.
        type: integer
        default: 0
      lowercase:
        description: At least this many small letters; -1 forbids them.
        type: integer
        default: 0
      digits:
        description: At least this many digits; -1 forbids them.
        type: integer
        default: 0
      symbols:
        description: At least this many punctuation marks; -1 forbids them.
        type: integer
        default: 0
      secret_name:
        description: What to call the secret. Left out, it is named after the deployment and the instance.
        type: string
        required: false
      use_secret_if_exists:
        description: True keeps the password that `secret_name` already holds, if it holds one.
        type: boolean
        default: false
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: cfy_extensions.cloudify_types.password_secret.create
        delete:
          implementation: cfy_extensions.cloudify_types.password_secret.delete
      cloudify.interfaces.validation:
        create:
          implementation: cfy_extensions.cloudify_types.password_secret.creation_validation

relationships:

  cloudify.relationships.depends_on:
    description: The source is installed after the target, and removed before it.
    properties:
      connection_type:
        description: >-
          With `all_to_all` each source instance is linked to every target instance; with `all_to_one`
          they all share one.
        default: all_to_all
    source_interfaces: &relationship_lifecycle
      cloudify.interfaces.relationship_lifecycle:
        preconfigure: {}
        postconfigure: {}
        establish: {}
        unlink: {}
        update: {}
        check_drift: {}
    target_interfaces: *relationship_lifecycle

  cloudify.relationships.connected_to:
    description: The source talks to the target, as an application does to its database, and so waits for it.
    derived_from: cloudify.relationships.depends_on

  cloudify.relationships.contained_in:
    description: The source lives inside the target. Each instance of the target gets its own copies of it.
    derived_from: cloudify.relationships.depends_on

  cloudify.relationships.depends_on_lifecycle_operation:
    description: The source waits only for one step of the target's installation, not for all of it.
    derived_from: cloudify.relationships.depends_on
    properties:
      operation:
        description: "The step to wait for: precreate, create or configure."
        type: string

  cloudify.relationships.depends_on_shared_resource:
    description: Waits for a shared deployment, and runs one of its workflows on joining and on leaving.
    derived_from: cloudify.relationships.depends_on
    target_interfaces: &shared_resource_workflows
      cloudify.interfaces.relationship_lifecycle:
        establish: &run_shared_workflow
          implementation: cfy_extensions.cloudify_types.shared_resource.execute_workflow
          inputs:
            workflow_id:
              description: Which of the shared deployment's workflows to start.
              type: string
            parameters:
              description: Values for that workflow's parameters.
              type: dict
              default: {}
            timeout:
              description: Seconds allowed for that workflow.
              type: integer
              default: 10
        unlink: *run_shared_workflow

  cloudify.relationships.connected_to_shared_resource:
    description: Talks to a shared deployment, and runs one of its workflows on joining and on leaving.
    derived_from: cloudify.relationships.connected_to
    target_interfaces: *shared_resource_workflows

  cloudify.relationships.file_system_depends_on_volume:
    description: Partitions the target volume, ready for the file system.
    derived_from: cloudify.relationships.depends_on
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        preconfigure:
          implementation: script.script_runner.tasks.run
          inputs:
            script_path:
              description: The script that makes the partition.
              default: file:///opt/manager/resources/cloudify/fs/fdisk.sh
            device_name:
              description: The volume's device on the host, such as /dev/vdb.
              default: {get_attribute: [TARGET, device_name]}

  cloudify.relationships.file_system_contained_in_compute:
    description: Mounts the file system on the target host.
    derived_from: cloudify.relationships.contained_in
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish:
          implementation: script.script_runner.tasks.run
          inputs:
            script_path:
              description: The script that mounts it.
              default: file:///opt/manager/resources/cloudify/fs/mount.sh
        unlink:
          implementation: script.script_runner.tasks.run
          inputs:
            script_path:
              description: The script that unmounts it.
              default: file:///opt/manager/resources/cloudify/fs/unmount.sh

workflows:

  install:
    description: Creates, configures and starts every instance, each after those it depends on.
    mapping: default_workflows.cloudify.plugins.workflows.install
    is_cascading: false
    availability_rules: &not_all_running
      node_instances_active: [none, partial]
    parameters: &filters
      type_names:
        description: Only nodes of these types or their descendants. Empty means any.
        type: list
        item_type: node_type
        default: []
      node_ids: &node_ids
        description: Only these nodes. Empty means any.
        type: list
        item_type: node_id
        default: []
      node_instance_ids: &node_instance_ids
        description: Only these instances. Empty means any.
        type: list
        item_type: node_instance
        default: []

  uninstall:
    description: Stops and deletes every instance, in the reverse of the order of installation.
    mapping: default_workflows.cloudify.plugins.workflows.uninstall
    is_cascading: false
    availability_rules: &some_running
      node_instances_active: [all, partial]
    parameters:
      ignore_failure: &ignore_failure
        description: True carries on past an operation that fails while an instance is being removed.
        type: boolean
        default: false
      recursive:
        description: True first removes the deployments that have this one as their environment.
        type: boolean
        default: false
      <<: *filters

  reinstall:
    description: Uninstalls instances and installs them again.
    mapping: default_workflows.cloudify.plugins.workflows.reinstall
    is_cascading: false
    availability_rules: *some_running
    parameters:
      ignore_failure: *ignore_failure
      <<: *filters

  start:
    description: Runs the start operation of each instance.
    mapping: default_workflows.cloudify.plugins.workflows.start
    is_cascading: false
    availability_rules: *not_all_running
    parameters: &one_operation
      operation_parms:
        description: Extra inputs for the operation.
        default: {}
      run_by_dependency_order: &in_order
        description: True follows the relationships; false does all instances at once.
        default: true
      <<: *filters

  stop:
    description: Runs the stop operation of each instance.
    mapping: default_workflows.cloudify.plugins.workflows.stop
    is_cascading: false
    availability_rules: *some_running
    parameters: *one_operation

  restart:
    description: Stops instances, then starts them.
    mapping: default_workflows.cloudify.plugins.workflows.restart
    is_cascading: false
    availability_rules: *some_running
    parameters:
      stop_parms:
        description: Extra inputs for the stop operation.
        default: {}
      start_parms:
        description: Extra inputs for the start operation.
        default: {}
      run_by_dependency_order: *in_order
      <<: *filters

  execute_operation:
    description: Runs one operation of your choice on the instances that have it.
    mapping: default_workflows.cloudify.plugins.workflows.execute_operation
    is_cascading: false
    parameters:
      operation:
        description: Its full name, such as cloudify.interfaces.lifecycle.configure.
        type: operation_name
      operation_kwargs:
        description: Extra inputs for the operation.
        default: {}
      allow_kwargs_override:
        description: True lets those replace inputs that the blueprint gives.
        default: null
      run_by_dependency_order: &in_any_order
        <<: *in_order
        default: false
      <<: *filters

  check_status:
    description: Asks each instance whether it is healthy, and records the answer.
    mapping: default_workflows.cloudify.plugins.workflows.check_status
    is_cascading: false
    availability_rules: *some_running
    parameters:
      run_by_dependency_order: *in_any_order
      <<: *filters

  check_drift:
    description: Asks each instance whether it still matches the blueprint, and records the answer.
    mapping: default_workflows.cloudify.plugins.workflows.check_drift
    is_cascading: false
    availability_rules: *some_running
    parameters:
      run_by_dependency_order: *in_order
      <<: *filters

  pull:
    description: Has each instance refresh its runtime properties from the real resource.
    mapping: default_workflows.cloudify.plugins.workflows.pull
    is_cascading: false
    availability_rules: *some_running
    parameters: *one_operation

  heal:
    description: Repairs unhealthy instances, and reinstalls those that cannot be repaired.
    mapping: default_workflows.cloudify.plugins.workflows.auto_heal_reinstall_node_subgraph
    is_cascading: false
    availability_rules: *some_running
    parameters:
      node_instance_id:
        description: The broken instance. Left out, all are considered.
        type: node_instance
        required: false
      diagnose_value:
        description: A note for the log about what went wrong.
        default: Not provided
      ignore_failure:
        <<: *ignore_failure
        default: true
      check_status:
        description: True checks health first, and leaves healthy instances alone.
        type: boolean
        default: true
      allow_reinstall:
        description: False fails the workflow where it would otherwise fall back on reinstalling.
        type: boolean
        default: true
      force_reinstall:
        description: True goes straight to reinstalling, without trying any heal operation.
        type: boolean
        default: false

  scale:
    description: Adds or removes instances of a node or a scaling group.
    mapping: default_workflows.cloudify.plugins.workflows.scale_entity
    is_cascading: false
    availability_rules: *some_running
    parameters:
      scalable_entity_name:
        description: A node or group, by the name it has in the blueprint.
      delta:
        description: The change in the number of instances; negative to shrink.
        type: integer
        default: 1
      scale_compute:
        description: True scales the host that holds the node, with everything on it.
        default: false
      include_instances:
        description: When shrinking, the instance or instances to remove first.
        default: null
      exclude_instances:
        description: When shrinking, the instance or instances to spare.
        default: null
      ignore_failure: *ignore_failure
      rollback_if_failed:
        description: True removes the new instances again if installing them fails.
        default: true
      abort_started:
        description: True first abandons any earlier scaling that never finished.
        type: boolean
        default: false

  rollback:
    description: Undoes the half-finished step of each instance that a failed run left behind.
    mapping: default_workflows.cloudify.plugins.workflows.rollback
    availability_rules: *some_running
    parameters:
      <<: *filters
      full_rollback:
        description: True goes on to uninstall everything.
        type: boolean
        default: false

  install_new_agents:
    description: Replaces the agents on running hosts, as after moving to another manager.
    mapping: default_workflows.cloudify.plugins.workflows.install_new_agents
    is_cascading: false
    availability_rules: &hosts_running
      <<: *some_running
      node_types_required: [cloudify.nodes.Compute]
    parameters:
      install_agent_timeout: *install_agent_timeout
      node_ids: *node_ids
      node_instance_ids: *node_instance_ids
      install_methods: &install_methods
        description: Only agents that were installed in one of these ways.
        default: null
      validate:
        description: Whether to check first that the present agents answer.
        type: boolean
        default: true
      install:
        description: False only checks, and replaces nothing.
        type: boolean
        default: true
      install_script:
        description: An installer to run in place of the standard one.
        default: ''
      manager_ip: *manager_ip
      manager_certificate: *manager_certificate
      stop_old_agent:
        description: *stop_old_agent
        type: boolean
        default: false

  validate_agents:
    description: Checks that the agent on each host answers.
    mapping: default_workflows.cloudify.plugins.workflows.validate_agents
    is_cascading: false
    availability_rules: *hosts_running
    parameters:
      node_ids: *node_ids
      node_instance_ids: *node_instance_ids
      install_methods: *install_methods

policy_types:

  # Fires when a host's metrics stop arriving.
  cloudify.policies.types.host_failure:
    source: file:///opt/manager/resources/cloudify/policies/host_failure.clj
    properties: &policy_properties
      policy_operates_on_group:
        description: True judges the members together; false judges each instance alone.
        default: false
      is_node_started_before_workflow:
        description: True fires only for instances that have finished starting.
        default: true
      interval_between_workflows:
        description: Seconds of quiet after firing. A negative number lets workflows overlap.
        default: 300
      service:
        description: The metrics to watch, by name.
        default: [service]

  # Fires when a metric crosses a limit.
  cloudify.policies.types.threshold:
    source: file:///opt/manager/resources/cloudify/policies/threshold.clj
    properties: &threshold_properties
      <<: *policy_properties
      service:
        description: The metric to watch.
        default: service
      threshold:
        description: The limit.
      upper_bound:
        description: True fires above the limit; false fires below it.
        default: true
      stability_time:
        description: Seconds that the metric must stay past the limit.
        default: 0

  # The same, on a moving average.
  cloudify.policies.types.ewma_stabilized:
    source: file:///opt/manager/resources/cloudify/policies/ewma_stabilized.clj
    properties:
      <<: *threshold_properties
      ewma_timeless_r:
        description: The weight of the newest sample in the average, from 0 to 1.
        default: 0.5

policy_triggers:

  cloudify.policies.triggers.execute_workflow:
    source: file:///opt/manager/resources/cloudify/triggers/execute_workflow.clj
    parameters:
      workflow:
        description: What to start when the policy fires.
      workflow_parameters:
        description: Values for that workflow's parameters.
        default: {}
      force:
        description: True starts it even while it is already running.
        default: false
      allow_custom_parameters:
        description: True passes on parameters that the workflow does not declare.
        default: false
      socket_timeout:
        description: Milliseconds allowed for the manager to answer.
        default: 1000
      conn_timeout:
        description: Milliseconds allowed for reaching the manager.
        default: 1000
