# The part of Cloudify's utilities plugin that makes keys and cloud-init files. Names, defaults and operations are the plugin's.

plugins:
  cloudinit: &package
    executor: central_deployment_agent
    package_name: cloudify-utilities-plugin
    package_version: 2.0.7
  keys: *package
  # Their operations may be named, but only a Cloudify Manager can run them.
  cfy_util: *package
  cfy_files: *package
  cfy_ftp: *package
  cloudify_custom_workflow: *package
  cloudify_hooks_workflow: *package
  configuration: *package
  suspend: *package
  terminal: *package
  rest: *package
  scalelist: *package
  secrets: *package
  lifecycle_operations: *package
  resources: *package
  iso: *package

data_types:

  cloudify.datatypes.key:
    description: What kind of key to make, and where to keep it.
    properties:
      key_name:
        description: The secrets are called NAME_private and NAME_public. By default NAME is DEPLOYMENT-INSTANCE.
        type: string
        required: false
      private_key_path:
        description: A file on this machine for the private half. One that holds something else is never replaced.
        type: string
        required: false
      public_key_path:
        description: The same for the public half. The default stands for no file, since that one is your own.
        type: string
        default: ~/.ssh/id_rsa.pub
      openssh_format:
        description: The public half is always a line for authorized_keys, so this cannot be false.
        type: boolean
        required: false
      algorithm:
        description: RSA. On this machine, ED25519 also works.
        type: string
        default: RSA
      bits:
        description: How long an RSA key is.
        type: integer
        default: 2048
      comment:
        description: Goes at the end of the public half's line.
        type: string
        required: false
      passphrase:
        description: Encrypts the private half of an RSA key.
        type: string
        required: false
      unvalidated:
        description: Has no effect.
        required: false

node_types:

  cloudify.nodes.CloudInit.CloudConfig:
    description: Turns settings into a cloud-init file, for a server's user data. Read it as the attribute cloud_config.
    derived_from: cloudify.nodes.Root
    properties:
      header:
        description: The file's first line.
        default: '#cloud-config'
      encode_base64:
        description: Whether cloud_config holds base64 instead of text.
        default: false
      resource_config:
        description: "What cloud-init is to do: users, packages, write_files, runcmd and so on."
        default: {}
    interfaces:
      cloudify.interfaces.lifecycle:
        create: cloudinit.cloudify_cloudinit.tasks.update
        configure: cloudinit.cloudify_cloudinit.tasks.update
        start: cloudinit.cloudify_cloudinit.tasks.update
        stop: cloudinit.cloudify_cloudinit.tasks.update
        delete: cloudinit.cloudify_cloudinit.tasks.delete

  cloudify.nodes.keys.RSAKey:
    description: Makes a key pair for SSH. Read its public half as the attribute public_key_export.
    derived_from: cloudify.nodes.Root
    properties:
      use_secret_store:
        description: Whether both halves become secrets.
        type: boolean
        default: true
      use_secrets_if_exist:
        description: Whether a pair that is already among the secrets is taken, and left there afterwards.
        type: boolean
        default: false
      key_name:
        description: For when resource_config has none.
        type: string
        required: false
      resource_config:
        description: What kind of key to make, and where to keep it.
        type: cloudify.datatypes.key
        required: true
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: keys.cloudify_ssh_key.operations.create
          inputs:
            store_public_key_material:
              description: Whether to set the attribute public_key_export.
              type: boolean
              default: true
            store_private_key_material:
              description: Whether to set the attribute private_key_export.
              type: boolean
              default: false
        delete: keys.cloudify_ssh_key.operations.delete

  cloudify.keys.nodes.RSAKey:
    description: The older name of cloudify.nodes.keys.RSAKey.
    derived_from: cloudify.nodes.keys.RSAKey
