# Version 0.20 of Cloudify's Terraform plugin. Names, defaults and operations are the plugin's.

plugins:
  tf:
    executor: central_deployment_agent
    package_name: cloudify-terraform-plugin
    package_version: 0.20.10

data_types:

  cloudify.types.terraform.DirectoryConfig:
    description: Where Terraform and its providers are.
    properties:
      executable_path:
        description: The `tofu` or `terraform` program. Left out, it is looked for on the PATH.
        type: string
        required: false
      storage_path:
        description: A Cloudify Manager's working folder. This machine uses the deployment's own.
        type: string
        required: false
      plugins_dir:
        description: A folder of providers, to be used in place of any registry.
        type: string
        required: false

  cloudify.types.terraform.InstallConfig:
    description: How a Cloudify Manager gets Terraform. This machine uses the one that it has.
    properties:
      use_existing_resource:
        description: Whether the program is there already.
        type: boolean
        default: false
      installation_source:
        description: The archive that a manager downloads it from.
        type: string
        default: https://releases.hashicorp.com/terraform/1.4.2/terraform_1.4.2_linux_amd64.zip
      plugins:
        description: The providers that a manager downloads, each with its address.
        default: {}

  cloudify.types.terraform.Backend:
    description: >-
      Where the state is kept. Left out, it is in the deployment's folder, unless the module says otherwise.
    properties:
      name:
        description: The kind of backend, such as s3 or azurerm.
        type: string
        required: false
      options:
        description: The arguments of its block.
        required: false
      credentials:
        description: A `token` for each host name that needs one.
        required: false

  cloudify.types.terraform.Provider:
    description: Provider blocks to add to the module.
    properties:
      filename:
        description: The module's file that they replace, if it has one.
        type: string
        required: false
        default: provider.tf
      providers:
        description: Each with a `name`, and its arguments as `options`.
        type: list
        required: false

  cloudify.types.terraform.RequiredProviders:
    description: The sources and versions of providers.
    properties:
      filename:
        description: The file that a Cloudify Manager writes them to.
        type: string
        required: false
        default: versions.tf.json
      required_providers:
        description: A `source` and a `version` for each name.
        type: dict
        required: false

  cloudify.types.terraform.SourceSpecification:
    description: Where a module comes from.
    properties:
      location:
        description: >-
          A folder, archive or lone .tf or .tf.json file beside the blueprint, the URL of an archive or such a
          file, or a git repository such as `git::URL?ref=TAG`.
        type: string
        required: true
      username:
        description: Who to log in as, for a URL.
        type: string
        required: false
      password:
        description: That user's password or token.
        type: string
        required: false

  cloudify.types.terraform.RootModule:
    description: A module, and what it is run with.
    properties:
      source:
        description: Where its files come from.
        type: cloudify.types.terraform.SourceSpecification
        required: true
      source_path:
        description: Its folder within the source.
        type: string
        default: ''
      backend:
        description: Where its state is kept.
        type: cloudify.types.terraform.Backend
        default: {}
      provider:
        description: Provider blocks to add to it.
        type: cloudify.types.terraform.Provider
        default: {}
      required_providers:
        description: The versions of providers to use.
        type: cloudify.types.terraform.RequiredProviders
        default: {}
      variables:
        description: The values of its input variables.
        required: false
        default: {}
      environment_variables:
        description: Added to Terraform's environment, as for a cloud's credentials.
        required: false
        default: {}
      flags_override:
        description: 'Further flags, such as `{parallelism: 2}`. Each goes to the commands that take it.'
        type: list
        default: []
      log_stdout:
        description: Whether the plan and Terraform's progress are logged in full.
        type: boolean
        default: true
      tfvars:
        description: A file of values in the module's folder. `variables` win over it.
        type: string
        required: false
      store_output_secrets:
        description: For each output to be kept as a secret, the name of that secret.
        type: dict
        required: false
      obfuscate_sensitive:
        description: Whether stars replace sensitive outputs, so that not even other nodes can read them.
        type: boolean
        default: false

  cloudify.types.terraform.tfsec:
    description: The security scanner tfsec.
    properties:
      installation_source:
        description: Where a Cloudify Manager downloads the tool.
        type: string
        required: false
        default: https://github.com/aquasecurity/tfsec/releases/download/v1.1.3/tfsec-linux-amd64
      executable_path:
        description: The tool, if the manager has it already.
        type: string
        required: false
      config:
        description: The tool's own settings.
        required: false
      flags_override:
        description: Further flags for the tool.
        type: list
        default: [soft_fail]
        required: false
      enable:
        description: >-
          Whether a Cloudify Manager runs it. This machine cannot, and refuses a module that enables it.
        type: boolean
        default: false

  cloudify.types.terraform.opa:
    description: The policy engine OPA.
    properties:
      installation_source:
        description: Where a Cloudify Manager downloads the tool.
        type: string
        required: false
        default: https://github.com/open-policy-agent/opa/releases/download/v0.47.4/opa_linux_amd64_static
      executable_path:
        description: The tool, if the manager has it already.
        type: string
        required: false
      config:
        description: The tool's own settings.
        required: false
      policy_bundles:
        description: The archives of policies to evaluate.
        required: false
      flags_override:
        description: Further flags for the tool.
        type: list
        required: false
      enable:
        description: >-
          Whether a Cloudify Manager runs it. This machine cannot, and refuses a module that enables it.
        type: boolean
        default: false

  cloudify.types.terraform.tflint:
    description: The linter tflint.
    properties:
      installation_source:
        description: Where a Cloudify Manager downloads the tool.
        type: string
        default: https://github.com/terraform-linters/tflint/releases/download/v0.34.1/tflint_linux_amd64.zip
        required: false
      executable_path:
        description: The tool, if the manager has it already.
        type: string
        required: false
      config:
        description: The tool's own settings.
        required: false
      flags_override:
        description: Further flags for the tool.
        type: list
        default: [{loglevel: debug}]
        required: false
      env:
        description: Environment variables for the tool.
        type: dict
        required: false
      enable:
        description: >-
          Whether a Cloudify Manager runs it. This machine cannot, and refuses a module that enables it.
        type: boolean
        default: false

  cloudify.types.terraform.terratag:
    description: The tagging tool Terratag.
    properties:
      installation_source:
        description: Where a Cloudify Manager downloads the tool.
        type: string
        default: https://github.com/env0/terratag/releases/download/v0.1.35/terratag_0.1.35_linux_amd64.tar.gz
        required: false
      executable_path:
        description: The tool, if the manager has it already.
        type: string
        required: false
      tags:
        description: The tags to put on every resource.
        type: dict
        required: false
        default: {}
      flags_override:
        description: Further flags for the tool.
        type: list
        required: false
      enable:
        description: >-
          Whether a Cloudify Manager runs it. This machine cannot, and refuses a module that enables it.
        type: boolean
        default: false

  cloudify.types.terraform.infracost:
    description: The cost estimator Infracost.
    properties:
      installation_source:
        description: Where a Cloudify Manager downloads the tool.
        type: string
        default: https://github.com/infracost/infracost/releases/download/v0.10.30/infracost-linux-amd64.tar.gz
        required: false
      executable_path:
        description: The tool, if the manager has it already.
        type: string
        required: false
      api_key:
        description: The key for the pricing service.
        type: string
        default: ''
      enable:
        description: >-
          Whether a Cloudify Manager runs it. This machine cannot, and refuses a module that enables it.
        type: boolean
        default: false

node_types:

  cloudify.nodes.terraform:
    derived_from: cloudify.nodes.SoftwareComponent
    description: The Terraform or OpenTofu program, for the modules that are related to it.
    properties:
      terraform_config:
        description: Where the program is.
        type: cloudify.types.terraform.DirectoryConfig
        required: false
      resource_config:
        description: How a Cloudify Manager gets it.
        type: cloudify.types.terraform.InstallConfig
        required: true
    interfaces:
      cloudify.interfaces.lifecycle:
        create: tf.cloudify_tf.tasks.install
        delete: tf.cloudify_tf.tasks.uninstall

  cloudify.nodes.terraform.Module:
    derived_from: cloudify.nodes.ApplicationModule
    description: A Terraform or OpenTofu module, applied at install and destroyed at uninstall.
    properties:
      resource_config:
        description: The module and its variables.
        type: cloudify.types.terraform.RootModule
        required: true
      max_runtime_property_size:
        description: The most bytes that the runtime property `resources` may take.
        type: integer
        default: 1000000
      max_stored_filesize:
        description: The largest file that a Cloudify Manager stores with the instance.
        type: integer
        default: 1000000
      store_plugins_dir:
        description: Whether a Cloudify Manager stores the providers with the instance.
        type: boolean
        default: false
      provider_upgrade:
        description: Whether each run takes the newest providers that the module allows.
        type: boolean
        default: false
      general_executor_process:
        description: >-
          `agent_timeout` is how many seconds its machines have to report. The rest is for a Cloudify Manager.
        type: dict
        default: {max_sleep_time: 300}
      tflint_config:
        description: Settings for tflint, which only a Cloudify Manager runs.
        type: cloudify.types.terraform.tflint
      tfsec_config:
        description: Settings for tfsec, which only a Cloudify Manager runs.
        type: cloudify.types.terraform.tfsec
      terratag_config:
        description: Settings for terratag, which only a Cloudify Manager runs.
        type: cloudify.types.terraform.terratag
      infracost_config:
        description: Settings for infracost, which only a Cloudify Manager runs.
        type: cloudify.types.terraform.infracost
      opa_config:
        description: Settings for opa, which only a Cloudify Manager runs.
        type: cloudify.types.terraform.opa
    interfaces:
      cloudify.interfaces.validation:
        check_status: tf.cloudify_tf.tasks.check_status
      cloudify.interfaces.lifecycle:
        create: tf.cloudify_tf.tasks.setup_linters
        configure: tf.cloudify_tf.tasks.apply
        start: tf.cloudify_tf.tasks.state_pull
        delete: tf.cloudify_tf.tasks.destroy
        pull: tf.cloudify_tf.tasks.state_pull
        heal: tf.cloudify_tf.tasks.reload_template
        update:
          implementation: tf.cloudify_tf.tasks.reload_template
          inputs:
            source:
              type: string
              default: {get_attribute: [SELF, last_source_location]}
            source_path:
              type: string
              default: {get_property: [SELF, resource_config, source_path]}
            variables:
              type: dict
              default: {get_property: [SELF, resource_config, variables]}
            environment_variables:
              type: dict
              default: {get_property: [SELF, resource_config, environment_variables]}
            destroy_previous:
              type: boolean
              default: false
        check_drift: tf.cloudify_tf.tasks.check_drift
      terraform:
        pull: tf.cloudify_tf.tasks.state_pull
        plan:
          implementation: tf.cloudify_tf.tasks.plan
          inputs:
            source:
              default: {get_property: [SELF, resource_config, source]}
            source_path:
              default: {get_property: [SELF, resource_config, source_path]}
            force:
              default: false
        tfsec:
          implementation: tf.cloudify_tf.tasks.tfsec
          inputs:
            tfsec_config:
              default: {get_property: [SELF, tfsec_config]}
        tflint:
          implementation: tf.cloudify_tf.tasks.tflint
          inputs:
            tflint_config:
              default: {get_property: [SELF, tflint_config]}
        terratag:
          implementation: tf.cloudify_tf.tasks.terratag
          inputs:
            terratag_config:
              default: {get_property: [SELF, terratag_config]}
        reload:
          implementation: tf.cloudify_tf.tasks.reload_template
          inputs:
            source:
              type: string
              default: {get_attribute: [SELF, last_source_location]}
            source_path:
              type: string
              default: {get_property: [SELF, resource_config, source_path]}
            variables:
              type: dict
              default: {get_property: [SELF, resource_config, variables]}
            environment_variables:
              type: dict
              default: {get_property: [SELF, resource_config, environment_variables]}
            destroy_previous:
              type: boolean
              default: false
        refresh: tf.cloudify_tf.tasks.state_pull
        import_resource:
          implementation: tf.cloudify_tf.tasks.import_resource
          inputs:
            source:
              type: string
              default: {get_attribute: [SELF, last_source_location]}
            source_path:
              type: string
              default: {get_property: [SELF, resource_config, source_path]}
            variables:
              type: dict
              default: {}
            environment_variables:
              type: dict
              default: {}
            resource_address:
              type: string
              default: ''
            resource_id:
              type: string
              default: ''
        infracost:
          implementation: tf.cloudify_tf.tasks.infracost
          inputs:
            infracost_config:
              default: {get_property: [SELF, infracost_config]}
        opa:
          implementation: tf.cloudify_tf.tasks.evaluate_opa_policy
          inputs:
            decision:
              default: terraform/deny
            opa_config:
              default: {get_property: [SELF, opa_config]}
        migrate_state:
          implementation: tf.cloudify_tf.tasks.migrate_state
          inputs:
            backend:
              default: {get_property: [SELF, resource_config, backend]}
            backend_config:
              type: dict
              default: {}

relationships:

  cloudify.relationships.terraform.run_on_host:
    derived_from: cloudify.relationships.connected_to
    description: The module is run by that installation of Terraform.
    source_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        preconfigure: tf.cloudify_tf.tasks.set_directory_config

  cloudify.terraform.relationships.run_on_host:
    derived_from: cloudify.relationships.terraform.run_on_host
    description: The older name of cloudify.relationships.terraform.run_on_host.

workflows:

  refresh_terraform_resources:
    description: Reads what has become of each resource into the state and the runtime properties.
    mapping: tf.cloudify_tf.workflows.refresh_resources
    availability_rules:
      node_instances_active: [all, partial]
      node_types_required: [cloudify.nodes.terraform.Module]
    parameters:
      node_instance_ids:
        description: Only these instances; empty for all.
        type: list
        default: []
      node_ids:
        description: Only these nodes; empty for all.
        type: list
        default: []

  terraform_plan:
    description: Shows what reloading would change, and changes nothing.
    mapping: tf.cloudify_tf.workflows.terraform_plan
    availability_rules:
      node_instances_active: [all, partial]
      node_types_required: [cloudify.nodes.terraform.Module]
    parameters:
      node_instance_ids:
        description: Only these instances; empty for all.
        type: list
        default: []
      node_ids:
        description: Only these nodes; empty for all.
        type: list
        default: []
      source:
        description: Another source. Left empty, the last one is fetched again.
        default: ''
      source_path:
        description: Another folder within the source.
        type: string
        default: ''
      variables:
        description: Values to set or change.
        type: dict
        default: {}
      environment_variables:
        description: Environment variables to set or change.
        type: dict
        default: {}

  reload_terraform_template:
    description: Fetches each module's source again, and applies it.
    mapping: tf.cloudify_tf.workflows.reload_resources
    availability_rules:
      node_instances_active: [all, partial]
      node_types_required: [cloudify.nodes.terraform.Module]
    parameters:
      node_instance_ids:
        description: Only these instances; empty for all.
        type: list
        default: []
      node_ids:
        description: Only these nodes; empty for all.
        type: list
        default: []
      source:
        description: Another source. Left empty, the last one is fetched again.
        default: ''
      source_path:
        description: Another folder within the source.
        type: string
        default: ''
      variables:
        description: Values to set or change.
        type: dict
        default: {}
      environment_variables:
        description: Environment variables to set or change.
        type: dict
        default: {}
      destroy_previous:
        description: Whether everything is destroyed first.
        type: boolean
        default: false
      force:
        description: Apply even if the plan is not the one that terraform_plan showed.
        type: boolean
        default: false

  update_terraform_binary:
    description: Has a Cloudify Manager download another version of Terraform.
    mapping: tf.cloudify_tf.workflows.update_terraform_binary
    availability_rules:
      node_instances_active: [all, partial]
      node_types_required: [cloudify.nodes.terraform]
    parameters:
      node_instance_ids:
        description: Only these instances; empty for all.
        type: list
        default: []
      node_ids:
        description: Only these nodes; empty for all.
        type: list
        default: []
      installation_source:
        description: The archive to download the program from.
        type: string

  import_terraform_resource:
    description: Takes an existing resource into a module's state.
    mapping: tf.cloudify_tf.workflows.import_resource
    availability_rules:
      node_instances_active: [all, partial]
      node_types_required: [cloudify.nodes.terraform.Module]
    parameters:
      node_instance_ids:
        description: Only these instances; empty for all.
        type: list
        default: []
      node_ids:
        description: Only these nodes; empty for all.
        type: list
        default: []
      source:
        description: Another source. Left empty, the last one is fetched again.
        default: ''
      source_path:
        description: Another folder within the source.
        type: string
        default: ''
      variables:
        description: Values to set or change.
        type: dict
        default: {}
      environment_variables:
        description: Environment variables to set or change.
        type: dict
        default: {}
      resource_address:
        description: The resource's address in the module, such as aws_instance.web.
        type: string
      resource_id:
        description: The cloud's id for it.
        type: string

  run_infracost:
    description: Has a Cloudify Manager estimate what the modules cost.
    mapping: tf.cloudify_tf.workflows.run_infracost
    availability_rules:
      node_instances_active: [all, partial]
      node_types_required: [cloudify.nodes.terraform.Module]
    parameters:
      node_instance_ids:
        description: Only these instances; empty for all.
        type: list
        default: []
      node_ids:
        description: Only these nodes; empty for all.
        type: list
        default: []
      source:
        description: Another source. Left empty, the last one is fetched again.
        default: ''
      source_path:
        description: Another folder within the source.
        type: string
        default: ''
      variables:
        description: Values to set or change.
        type: dict
        default: {}
      environment_variables:
        description: Environment variables to set or change.
        type: dict
        default: {}
      infracost_config:
        description: The estimator's settings.
        type: cloudify.types.terraform.infracost
        default: {}

  migrate_state:
    description: Moves each module's state to another backend.
    mapping: tf.cloudify_tf.workflows.migrate_state
    parameters:
      node_instance_ids:
        description: Only these instances; empty for all.
        type: list
        default: []
      node_ids:
        description: Only these nodes; empty for all.
        type: list
        default: []
      backend:
        description: The backend to move to.
        type: cloudify.types.terraform.Backend
      backend_config:
        description: Further arguments of that backend.
        type: dict
        default: {}
