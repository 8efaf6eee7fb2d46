# For types of the official plugins, the properties that most blueprints set. The inspector shows these
# first, in this order, and folds the others away.

cloudify.datatypes.aws.ConnectionConfig: [region_name, aws_access_key_id, aws_secret_access_key]
cloudify.datatypes.aws.ec2.Instances.config: [ImageId, InstanceType, kwargs]
cloudify.datatypes.azure.Config: [subscription_id, tenant_id, client_id, client_secret]
cloudify.datatypes.vsphere.Config: [host, username, password, datacenter_name, resource_pool_name]
cloudify.nodes.ansible.Executor: &playbook [playbook_path, sources, run_data]
cloudify.nodes.ansible.Playbook: *playbook
cloudify.nodes.docker.ansible_playbook: *playbook
cloudify.azure.nodes.*: [name, location, resource_group_name]
cloudify.nodes.gcp.Instance: [name, image_id, instance_type, zone, external_ip]
cloudify.nodes.vsphere.Server: [server, networking]
