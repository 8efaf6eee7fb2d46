# Dell's edge plugin, for design and rehearsal: only Dell's platform can run its operations. Names, defaults and
# operations are those of its public documents for release 3.3.22.0.

plugins:
  edge:
    executor: central_deployment_agent
    package_name: edge-plugin
    package_version: 3.3.22.0

data_types:

  dell.types.nativeedge.VMDeployConstraints:
    description: A machine's size.
    properties:
      cpu:
        description: How many processors it gets.
        type: integer
        default: 2
      memory:
        description: How much memory it gets, with a unit such as MB or GB.
        type: string
        default: 2GB
      storage:
        description: How large its boot disk is, with a unit.
        type: string
        default: 4GB
      disk:
        description: The endpoint's datastore that holds the disk, as a path.
        type: string
        required: false
      controller:
        description: VIRTIO, SCSI or SATA.
        type: string
        required: false

  dell.types.nativeedge.VMMainDisk:
    description: A machine's boot disk.
    properties:
      name:
        description: What the disk is called, as in the boot order.
        type: string
        default: main_disk
      disconnect_flag:
        description: Whether to detach it, as for booting from the network.
        type: boolean
        default: false

  dell.types.nativeedge.VMDeployHardwareOptions:
    description: Firmware and its security. Windows 11 needs UEFI and both switches.
    properties:
      vTPM:
        description: Whether the machine has a TPM.
        type: boolean
        default: false
      secure_boot:
        description: Whether it boots only signed code.
        type: boolean
        default: false
      firmware_type:
        description: BIOS or UEFI.
        type: string
        default: BIOS

  dell.types.nativeedge.VMDeployPortforwardRules:
    description: A port of the endpoint that leads to the machine.
    properties:
      service_type:
        description: A label for what listens there, such as SSH.
        type: string
      protocol:
        description: TCP or UDP.
        type: string
      host_ip:
        description: The endpoint's address to listen at.
        type: string
      host_port:
        description: The endpoint's port to listen at.
        type: integer
      vm_ip:
        description: The machine's address, if it is fixed.
        type: string
        required: false
      vm_port:
        description: The machine's port.
        type: integer
        required: false

  dell.types.nativeedge.VMDeployNetworkSettings:
    description: One network card.
    properties:
      name:
        description: From VNIC1 to VNIC10.
        type: string
      segment_name:
        description: The network that it joins, if not the endpoint's default one.
        type: string
        required: false
      vm_mac:
        description: Its MAC address, if the platform is not to choose one.
        type: string
        required: false
      model_type:
        description: Which card is emulated.
        type: string
        required: false
      port_fwd_rules:
        description: The endpoint's ports that lead to it.
        type: list
        item_type: dell.types.nativeedge.VMDeployPortforwardRules
        required: false

  dell.types.nativeedge.VMDeploySerialPort:
    description: A serial port of the endpoint that the machine gets.
    properties:
      port:
        description: From COM-1 to COM-10.
        type: string
      mode:
        description: RS-232, RS-422 or RS-485.
        type: string
        required: false
      serial_console:
        description: Whether the machine's console is sent to it.
        type: boolean
        default: true

  dell.types.nativeedge.VMDeployPorts:
    description: The endpoint's devices that are handed to the machine.
    properties:
      usb:
        description: USB ports, by names such as USB-1.
        type: list
        item_type: string
        default: []
      serial_port:
        description: Serial ports.
        type: list
        item_type: dell.types.nativeedge.VMDeploySerialPort
        default: []
      gpu:
        description: Graphics cards, by name.
        type: list
        item_type: string
        default: []
      video:
        description: The endpoint's own display, as onboarded-controller.
        type: list
        item_type: string
        default: []
      pcie:
        description: PCIe cards, by name.
        type: list
        item_type: string
        default: []

  dell.types.nativeedge.VMDeployFilesRef:
    description: An image file that becomes a drive.
    properties:
      filename:
        description: The image's file.
        type: string
        required: false
      name:
        description: What the drive is called.
        type: string
        required: false
      controller:
        description: VIRTIO, SCSI or SATA.
        type: string
        required: false

  dell.types.nativeedge.VMDeployAdditionalDisksRef:
    description: One more disk, made from an image.
    properties:
      image:
        description: What the disk starts from.
        type: dell.types.nativeedge.VMDeployFilesRef
      storage:
        description: How large it is, in bytes or with a unit.
        type: string
        required: false
      disk:
        description: The endpoint's datastore that holds it, as a path.
        type: string
        required: false

  dell.types.nativeedge.VMImageLocation:
    description: An image that is not in the platform's catalogue.
    properties:
      resource_path:
        description: Where the image is.
        type: string
        default: ''
      protocol:
        description: How to fetch it, such as https or s3.
        type: string
        default: ''
      method:
        description: How to log in there.
        type: string
        default: none
      secret_name:
        description: The secret with the login.
        type: string
        default: ''
      metadata:
        description: Anything else to say about the place.
        type: dict
        required: false

  dell.types.nativeedge.VMDeployDefinition:
    description: A machine that is made from a disk image.
    properties:
      location:
        description: The service tag of the endpoint that runs it.
        type: string
      name:
        description: What the endpoint calls it.
        type: string
      os_type:
        description: Which system the image holds.
        type: string
      image:
        description: The id of an image in the catalogue, which a BinaryImage publishes.
        type: string
        required: false
      image_location:
        description: An image from elsewhere.
        type: dell.types.nativeedge.VMImageLocation
        required: false
      resource_constraints:
        description: Its size.
        type: dell.types.nativeedge.VMDeployConstraints
      main_disk:
        description: Its boot disk.
        type: dell.types.nativeedge.VMMainDisk
        required: false
      enable_management:
        description: Whether it gets a card on the management network.
        type: boolean
        default: false
      hardware_options:
        description: Its firmware.
        type: dell.types.nativeedge.VMDeployHardwareOptions
        required: false
      network_settings:
        description: Its network cards, ten at most.
        type: list
        item_type: dell.types.nativeedge.VMDeployNetworkSettings
        required: false
      ports:
        description: The endpoint's devices that it gets.
        type: dell.types.nativeedge.VMDeployPorts
        required: false
      cloudinit:
        description: Its cloud-init file. With one, ssh_keys and custom_parameters have no effect.
        type: string
        required: false
      ssh_keys:
        description: Public keys that may log in as root.
        type: string
        required: false
      custom_parameters:
        description: Settings that are handed to the guest.
        type: dict
        required: false
      advanced_hypervisor_parameters:
        description: Settings that are handed to the hypervisor.
        type: dict
        required: false
      retries:
        description: How often the platform tries again to make it.
        type: integer
        default: 3
      download_timeout:
        description: How many seconds a download may take. With 0, the platform decides.
        type: integer
        default: 0
      iso_files:
        description: ISO images from the catalogue to attach.
        type: list
        item_type: string
        required: false
      iso_files_ref:
        description: ISO images, each given as a file with a name and a controller.
        type: list
        required: false
      boot_order:
        description: The devices to boot from, the first one first.
        type: list
        required: false
      additional_disks:
        description: More disks.
        type: list
        required: false
      additional_disks_ref:
        description: More disks, each given as an image with a size and a datastore.
        type: list
        required: false
      deployment_type:
        description: What the platform is asked to do.
        type: string
        default: create

  dell.types.nativeedge.AppVMDeploy:
    description: A machine that is made from a template.
    properties:
      template:
        description: The template's id.
        type: string
      location:
        description: The service tag of the endpoint that runs it.
        type: string
      name:
        description: What the endpoint calls it.
        type: string
      description:
        description: What it is for.
        type: string
      resource_constraints:
        description: Its size.
        type: dell.types.nativeedge.VMDeployConstraints
      hardware_options:
        description: Its firmware.
        type: dell.types.nativeedge.VMDeployHardwareOptions
        required: false
      network_settings:
        description: Its network cards, ten at most.
        type: list
        item_type: dell.types.nativeedge.VMDeployNetworkSettings
        required: false
      ports:
        description: The endpoint's devices that it gets.
        type: dell.types.nativeedge.VMDeployPorts
        required: false
      cloudinit:
        description: Its cloud-init file. With one, ssh_keys and custom_parameters have no effect.
        type: string
        default: ''
      ssh_keys:
        description: Public keys that may log in as root.
        type: string
        default: ''
      custom_parameters:
        description: Settings that are handed to the guest.
        type: dict
        required: false
      advanced_hypervisor_parameters:
        description: Settings that are handed to the hypervisor.
        type: dict
        required: false
      retries:
        description: How often the platform tries again to make it.
        type: integer
        default: 3
      download_timeout:
        description: How many seconds a download may take. With 0, the platform decides.
        type: integer
        default: 0

  dell.types.nativeedge.ArtifactConfig:
    description: Where an image is downloaded from.
    properties:
      path:
        description: Its URL.
        type: string
      username:
        description: Who logs in there, if anyone must.
        type: string
        default: ''
      access_token:
        description: That user's token or password. Best taken from a secret.
        type: string
        default: ''
      description:
        description: A note about the source.
        type: string
        default: ''
      artifact_type:
        description: EXTERNAL or LOCAL.
        type: string
        default: EXTERNAL

  dell.types.nativeedge.BinaryImageConfig:
    description: An entry of the platform's catalogue.
    properties:
      artifact:
        description: Where the file comes from.
        type: dell.types.nativeedge.ArtifactConfig
      version:
        description: The version that the catalogue lists.
        type: string
      name:
        description: What the catalogue calls it. By default that is the file's name.
        type: string
        default: ''
      artifact_type:
        description: What kind of file it is.
        type: string
        default: VM_IMAGE
      description:
        description: A note for the catalogue.
        type: string
        default: ''
      developer:
        description: Who made it.
        type: string
        default: NativeEdge
      tags:
        description: Words to find it by.
        type: list
        item_type: string
        default: []

  dell.types.nativeedge.NativeEdgeComposeDefinition:
    description: A Docker Compose application.
    properties:
      compose:
        description: The text of its Compose file.
        type: string
      name:
        description: What the endpoint calls it.
        type: string
        required: false
      environment_variables:
        description: Values for the variables in that text.
        type: dict
        required: false

  dell.types.nativeedge.NativeEdgeComposeConfig:
    description: Which containers run where.
    properties:
      service_tag:
        description: The service tag of the endpoint that runs it.
        type: string
      definition:
        description: The application.
        type: dell.types.nativeedge.NativeEdgeComposeDefinition

  dell.types.nativeedge.RegistryConfig:
    description: Logins to registries of container images.
    properties:
      credentials:
        description: For each registry, its registry_url, username, password and perhaps tls_verify.
        type: list
        default: []

  dell.datatypes.OrchestratorCertificate:
    description: The platform's TLS certificate.
    properties:
      id:
        description: The platform's id for it.
        type: string
        required: false
      name:
        description: What it is called.
        type: string
        required: false
      certText:
        description: The certificate itself, as PEM.
        type: string
        required: false
      format:
        description: Its file format.
        type: string
        required: false
      type:
        description: Which of the platform's certificates it is.
        type: string
        required: false
      purpose:
        description: What it is for.
        type: string
        required: false
      issuedBy:
        description: Who signed it.
        type: string
        required: false
      issuedOn:
        description: When it was signed.
        type: string
        required: false
      valid:
        description: When it starts to hold.
        type: string
        required: false
      expiration:
        description: When it ends.
        type: string
        required: false

  dell.types.nativeedge.UpdateOutcomeClusterEndpoints:
    description: A member of a cluster.
    properties:
      service_tag:
        description: Which endpoint it is.
        type: string
      connection:
        description: Whether it is connected or disconnected.
        type: string
      management_ip:
        description: Where it is managed.
        type: string

  dell.datatypes.SoftwarePackageConfig:
    description: One file or container image to download.
    properties:
      package_name:
        description: What it is called.
        type: string
      unique_key:
        description: The key under which the result is published, usually NAME_VERSION.
        type: string
      type:
        description: What it is, such as tarball, image or manifest.
        type: string
      url:
        description: Where it comes from.
        type: string
      version:
        description: Its release or tag.
        type: string
        default: ''
      secret_key:
        description: The secret with the login for that place.
        type: string
        default: ''

  dell.datatypes.SoftwarePackages:
    description: Packages to download.
    properties:
      software_packages:
        description: One item for each package.
        type: list
        item_type: dell.datatypes.SoftwarePackageConfig
        default: []

  dell.datatypes.OxyServerSoftwarePackages:
    description: Packages to download for a proxy.
    derived_from: dell.datatypes.SoftwarePackages
    properties:
      oxy_server_id:
        description: Which proxy they are for.
        type: string
        default: ''
      oxy_server_url:
        description: Where that proxy is.
        type: string
        default: ''

  dell.types.nativeedge.Location:
    description: Where a switch stands.
    properties:
      datacenter:
        description: The site.
        type: string
        required: false
      rack:
        description: The rack there.
        type: string
        required: false
      position:
        description: The place in the rack.
        type: string
        required: false

  dell.types.nativeedge.Fan:
    description: One of a switch's fans.
    properties:
      id:
        description: Which fan it is.
        type: string
        required: false
      status:
        description: Whether it works.
        type: string
        required: false
      speed_rpm:
        description: How fast it turns.
        type: integer
        required: false

  dell.types.nativeedge.PowerSupply:
    description: One of a switch's power supplies.
    properties:
      id:
        description: Which supply it is.
        type: string
        required: false
      status:
        description: Whether it works.
        type: string
        required: false
      capacity_watts:
        description: The most that it delivers.
        type: integer
        required: false

  dell.types.nativeedge.Temperature:
    description: How warm a switch is.
    properties:
      status:
        description: Whether that is too warm.
        type: string
        required: false
      current_celsius:
        description: The last reading.
        type: float
        required: false
      threshold_celsius:
        description: The reading at which it warns.
        type: float
        required: false

  dell.types.nativeedge.Hardware:
    description: A switch's parts.
    properties:
      cpu_model:
        description: Which processor it has.
        type: string
        required: false
      cpu_count:
        description: How many of them.
        type: integer
        required: false
      total_memory_mb:
        description: How much memory it has.
        type: integer
        required: false
      fans:
        description: Its fans.
        type: list
        item_type: dell.types.nativeedge.Fan
        required: false
      power_supplies:
        description: Its power supplies.
        type: list
        item_type: dell.types.nativeedge.PowerSupply
        required: false
      temperature:
        description: How warm it is.
        type: dell.types.nativeedge.Temperature
        required: false

  dell.types.nativeedge.VLANAssignment:
    description: A VLAN that a port carries.
    properties:
      vlan_id:
        description: Its number.
        type: integer
        required: false
      name:
        description: What it is called.
        type: string
        required: false
      mode:
        description: How the port carries it, such as access or trunk.
        type: string
        required: false

  dell.types.nativeedge.Interface:
    description: A port of a switch.
    properties:
      name:
        description: What the switch calls it.
        type: string
        required: false
      description:
        description: What it is for.
        type: string
        required: false
      mac_address:
        description: Its hardware address.
        type: string
        required: false
      admin_status:
        description: Whether it is set to be up or down.
        type: string
        required: false
      oper_status:
        description: Whether it really is up or down.
        type: string
        required: false
      speed_mbps:
        description: How fast its link is.
        type: integer
        required: false
      duplex:
        description: Whether the link is full or half duplex.
        type: string
        required: false
      vlans:
        description: The VLANs that it carries.
        type: list
        item_type: dell.types.nativeedge.VLANAssignment
        required: false

  dell.types.nativeedge.IPInterface:
    description: A switch's own address in a VLAN.
    properties:
      ip_address:
        description: The address.
        type: string
        required: false
      subnet_mask:
        description: Its mask.
        type: string
        required: false

  dell.types.nativeedge.VLAN:
    description: A VLAN of a switch.
    properties:
      vlan_id:
        description: Its number.
        type: integer
        required: false
      name:
        description: What it is called.
        type: string
        required: false
      status:
        description: Whether it is in use.
        type: string
        required: false
      interfaces:
        description: The ports that carry it, by name.
        type: list
        item_type: string
        required: false
      ip_interface:
        description: The switch's own address in it.
        type: dell.types.nativeedge.IPInterface
        required: false

  dell.types.nativeedge.SwitchExtraSummary:
    description: A switch's place, parts and networks.
    properties:
      location:
        description: Where it stands.
        type: dell.types.nativeedge.Location
        required: false
      hardware:
        description: Its parts.
        type: dell.types.nativeedge.Hardware
        required: false
      interfaces:
        description: Its ports.
        type: list
        item_type: dell.types.nativeedge.Interface
        required: false
      vlans:
        description: Its VLANs.
        type: list
        item_type: dell.types.nativeedge.VLAN
        required: false

  dell.types.nativeedge.SwitchExtra:
    description: The details of a switch.
    properties:
      provisioned_state:
        description: Whether it has been set up.
        type: string
        required: false
      summary:
        description: Its place, parts and networks.
        type: dell.types.nativeedge.SwitchExtraSummary
        required: false

  dell.types.nativeedge.NetworkSwitch:
    description: What the inventory records of a switch.
    properties:
      service_tag:
        description: Its service tag, if it is Dell's.
        type: string
        required: false
      fqdn:
        description: Its name in DNS.
        type: string
        required: false
      ip_address:
        description: Where it is managed.
        type: string
        required: false
      vendor:
        description: Who made it.
        type: string
        required: false
      model:
        description: Which product it is.
        type: string
        required: false
      serial_number:
        description: The maker's number for it.
        type: string
        required: false
      mac_address:
        description: Its main hardware address.
        type: string
        required: false
      uptime_seconds:
        description: How long it has been running.
        type: integer
        required: false
      status:
        description: Whether it works.
        type: string
        required: false
      environment:
        description: What it serves, such as production.
        type: string
        required: false
      extra:
        description: Its details.
        type: dell.types.nativeedge.SwitchExtra
        required: false
      metadata:
        description: Anything else to record.
        type: dict
        required: false

node_types:

  dell.nodes.nativeedge.template.NativeEdgeVM:
    description: Boots a disk image as a guest of one endpoint.
    derived_from: dell.nodes.Root
    properties:
      vm_config:
        description: The machine.
        type: dell.types.nativeedge.VMDeployDefinition
      config:
        description: Settings of the plugin itself, which its public documents do not describe.
        required: false
    interfaces:
      dell.interfaces.lifecycle:
        precreate: edge.nativeedge_plugin.tasks.precreate
        create:
          implementation: edge.nativeedge_plugin.tasks.create
          max_retries: 1000
        start: edge.nativeedge_plugin.tasks.start
        poststart: edge.nativeedge_plugin.tasks.poststart
        stop: edge.nativeedge_plugin.tasks.stop
        restart: edge.nativeedge_plugin.tasks.restart
        suspend: edge.nativeedge_plugin.tasks.suspend
        resume: edge.nativeedge_plugin.tasks.resume
        check_drift: edge.nativeedge_plugin.tasks.check_drift
        update_config: edge.nativeedge_plugin.tasks.update_config
        update_apply:
          implementation: edge.nativeedge_plugin.tasks.update_apply
          max_retries: 360
        delete: edge.nativeedge_plugin.tasks.delete

  dell.nodes.nativeedge.template.ApplicationVM:
    description: Starts a guest of one endpoint from a ready-made template.
    derived_from: dell.nodes.nativeedge.template.NativeEdgeVM
    properties:
      vm_config:
        description: Has no effect here.
        default: null
      app_vm_config:
        description: The machine.
        type: dell.types.nativeedge.AppVMDeploy
    interfaces:
      dell.interfaces.lifecycle:
        precreate: edge.nativeedge_plugin.tasks.precreate_app_vm
        create:
          implementation: edge.nativeedge_plugin.tasks.create_app_vm
          max_retries: 1000

  dell.nodes.nativeedge.template.BinaryImage:
    description: Puts a disk image into the platform's catalogue, for machines to boot from.
    derived_from: dell.nodes.Root
    properties:
      binary_image_config:
        description: The image.
        type: dell.types.nativeedge.BinaryImageConfig
    interfaces:
      dell.interfaces.lifecycle:
        precreate: edge.nativeedge_plugin.tasks.validate_binary_image_config
        create:
          implementation: edge.nativeedge_plugin.tasks.upload_binary
          max_retries: 1000
        check_drift: edge.nativeedge_plugin.tasks.binary_check_drift
        update: edge.nativeedge_plugin.tasks.update_binary

  dell.nodes.nativeedge.template.NativeEdgeCompose:
    description: Containers on an endpoint, from a Docker Compose file.
    derived_from: dell.nodes.Root
    properties:
      compose_config:
        description: Which containers run where.
        type: dell.types.nativeedge.NativeEdgeComposeConfig
    interfaces:
      dell.interfaces.lifecycle:
        precreate: edge.nativeedge_plugin.tasks.precreate_compose
        create: edge.nativeedge_plugin.tasks.create_compose
        start: edge.nativeedge_plugin.tasks.start_compose
        poststart: edge.nativeedge_plugin.tasks.poststart_compose
        stop: edge.nativeedge_plugin.tasks.stop_compose
        restart: edge.nativeedge_plugin.tasks.restart_compose
        update: edge.nativeedge_plugin.tasks.update_compose
        delete: edge.nativeedge_plugin.tasks.delete_compose
        check_drift: edge.nativeedge_plugin.tasks.compose_check_drift

  dell.nodes.nativeedge.template.RegistryLogin:
    description: Logs an endpoint in to private registries, so that it can pull their images.
    derived_from: dell.nodes.Root
    properties:
      registry_config:
        description: The logins.
        type: dell.types.nativeedge.RegistryConfig
      service_tag:
        description: Which endpoint logs in.
        type: string
    interfaces:
      dell.interfaces.lifecycle:
        precreate: edge.nativeedge_plugin.tasks.validate_registry_config
        create: edge.nativeedge_plugin.tasks.registry_login

  dell.nodes.nativeedge.template.ClientCredentials:
    description: Gets an application a login to the platform's API, and the certificate to trust.
    derived_from: dell.nodes.Root
    properties:
      client_name:
        description: A client that exists already. Without one, the platform makes one.
        type: string
        required: false
      client_secret:
        description: That client's secret.
        type: string
        required: false
      certificate:
        description: Filled in by the platform.
        type: dell.datatypes.OrchestratorCertificate
        required: false
    interfaces:
      dell.interfaces.lifecycle:
        precreate: edge.nativeedge_plugin.tasks.generate_client_secret
        create: edge.nativeedge_plugin.tasks.get_certificate

  dell.nodes.nativeedge.template.OutcomeClusterEndpoint:
    description: Records a cluster of endpoints in the platform's inventory.
    derived_from: dell.nodes.Root
    properties:
      name:
        description: What the cluster is called.
        type: string
        required: false
      description:
        description: What it is for.
        type: string
        required: false
      type:
        description: What kind of endpoint the inventory shows it as.
        type: string
        required: false
      cluster_kind:
        description: What runs it, such as kubernetes.
        type: string
        required: false
      hostname:
        description: The name at which it is reached.
        type: string
        required: false
      ip:
        description: The address at which it is reached.
        type: string
        required: false
      port:
        description: The port of its API.
        type: string
        required: false
      service_tag:
        description: Its leading endpoint.
        type: string
        required: false
      oxy_id:
        description: The proxy through which it is reached.
        type: string
        required: false
      secret_key:
        description: The secret with its login.
        type: string
        required: false
      cluster_manager:
        description: For the operation patch, the URL at which it is managed.
        type: string
        required: false
      cluster_version:
        description: For patch, which release it runs.
        type: string
        required: false
      endpoints:
        description: For patch, the members to add.
        type: list
        item_type: dell.types.nativeedge.UpdateOutcomeClusterEndpoints
        default: []
      status:
        description: For patch, whether it works.
        type: string
        required: false
    interfaces:
      dell.interfaces.lifecycle:
        create: edge.nativeedge_plugin.tasks.add_outcome_cluster_endpoint
        patch: edge.nativeedge_plugin.tasks.patch_outcome_cluster_endpoint

  dell.nodes.nativeedge.template.License:
    description: Gives the platform a licence.
    derived_from: dell.nodes.Root
    properties:
      is_dynamic:
        description: Whether the platform fetches the licence itself.
        type: boolean
        default: false
      license_file:
        description: The licence's text, unless it is fetched.
        type: string
        default: ''
      entitlements:
        description: Filled in by the platform.
        type: dict
        default: {}
    interfaces:
      dell.interfaces.validation:
        create: edge.nativeedge_plugin.tasks.apply_license

  dell.nodes.nativeedge.template.RegisterPrivateCloudLicense:
    description: Registers a private cloud against entitlements, and later grows or shrinks it.
    derived_from: dell.nodes.Root
    properties:
      cswid:
        description: The id that registering gave the cluster, or empty text the first time.
        type: string
      component_name:
        description: The component that is licensed.
        type: string
        required: false
      outcome:
        description: The outcome that the cluster belongs to.
        type: string
        required: false
      entitlement_ids:
        description: The entitlements to use up.
        type: list
        item_type: string
        required: false
      service_tags:
        description: The cluster's endpoints.
        type: list
        item_type: string
        required: false
      license_file:
        description: A licence's text, in the place of entitlements.
        type: string
        required: false
    interfaces:
      dell.interfaces.lifecycle:
        create: edge.nativeedge_plugin.tasks.register_private_cloud
        expand: edge.nativeedge_plugin.tasks.expand_private_cloud_node
        reduce: edge.nativeedge_plugin.tasks.reduce_private_cloud_node
        delete: edge.nativeedge_plugin.tasks.deregister_private_cloud
        validate_register: edge.nativeedge_plugin.tasks.validate_register_private_cloud
        validate_expand: edge.nativeedge_plugin.tasks.validate_expand_private_cloud
        validate_reduce: edge.nativeedge_plugin.tasks.validate_reduce_private_cloud

  dell.nodes.nativeedge.template.NetworkSwitch:
    description: Records a switch in the platform's inventory, or brings its record up to date.
    derived_from: dell.nodes.Root
    properties:
      network_switch:
        description: The record.
        type: dell.types.nativeedge.NetworkSwitch
    interfaces:
      dell.interfaces.lifecycle:
        create: edge.nativeedge_plugin.tasks.upsert_network_switch

  dell.nodes.nativeedge.template.SoftwarePackages:
    description: Downloads files and container images into the platform's repository.
    derived_from: dell.nodes.Root
    properties:
      software_packages:
        description: What to download.
        type: dell.datatypes.SoftwarePackages
    interfaces:
      dell.interfaces.lifecycle:
        create: edge.nativeedge_plugin.tasks.download_software

  dell.nodes.nativeedge.template.OxyServerSoftwarePackages:
    description: Downloads files and container images for one of the platform's proxies.
    derived_from: dell.nodes.Root
    properties:
      oxy_server_packages:
        description: What to download, and for which proxy.
        type: dell.datatypes.OxyServerSoftwarePackages
    interfaces:
      dell.interfaces.lifecycle:
        create: edge.nativeedge_plugin.tasks.download_software
