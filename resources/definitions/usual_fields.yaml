# For types of the official plugins, the properties that most blueprints set. The inspector shows these
# first, in this order and opened, and folds the others away.

cloudify.datatypes.aws.ConnectionConfig: [region_name, aws_access_key_id, aws_secret_access_key]
cloudify.datatypes.aws.ec2.Instances.config: [ImageId, InstanceType, kwargs]
cloudify.datatypes.azure.Config: [subscription_id, tenant_id, client_id, client_secret]
cloudify.datatypes.vsphere.Config: [host, username, password, datacenter_name, resource_pool_name]
cloudify.nodes.aws.ec2.Instances: [use_public_ip, resource_config]
cloudify.nodes.kubernetes.*: [definition, file, files, options, configuration]
cloudify.kubernetes.types.ClientConfig: &cluster [configuration]
cloudify.kubernetes.types.ConfigurationVariant: &kubeconfig [file_content]
cloudify.kubernetes.types.FileResource: [resource_path, template_variables]
cloudify.kubernetes.types.Options: [namespace]
cloudify.nodes.helm.*: [installation_source, resource_config]
cloudify.types.helm.ClientConfig: *cluster
cloudify.types.helm.ConfigurationVariant: *kubeconfig
cloudify.nodes.ansible.Executor: &playbook [playbook_path, sources, run_data]
cloudify.nodes.ansible.Playbook: *playbook
cloudify.nodes.docker.ansible_playbook: *playbook
cloudify.azure.nodes.*: [name, location, resource_group_name]
cloudify.nodes.gcp.Instance: [name, image_id, instance_type, zone, external_ip]
cloudify.nodes.vsphere.Server: [server, networking]
