terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm" }
  }
}

variable "subscription_id" { type = string }
variable "location" { type = string }

variable "admin_password" {
  type      = string
  sensitive = true
}

provider "azurerm" {
  subscription_id = var.subscription_id
  features {}
}

resource "azurerm_linux_virtual_machine" "web" {
  name                            = "web"
  location                        = var.location
  resource_group_name             = azurerm_resource_group.main.name
  size                            = "Standard_B1s"
  admin_username                  = "cyanotype"
  admin_password                  = var.admin_password
  disable_password_authentication = false
  network_interface_ids           = [azurerm_network_interface.machine["web"].id]

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }

  source_image_reference {
    publisher = "Canonical"
    offer     = "ubuntu-24_04-lts"
    sku       = "server"
    version   = "latest"
  }

  custom_data = base64encode(<<-EOF
    #cloud-config
    runcmd:
    - <%=instance.cloudConfig.agentInstall%>
    - <%=instance.cloudConfig.finalizeServer%>
  EOF
  )
}

resource "azurerm_windows_virtual_machine" "desk" {
  name                  = "desk"
  location              = var.location
  resource_group_name   = azurerm_resource_group.main.name
  size                  = "Standard_B2s"
  admin_username        = "cyanotype"
  admin_password        = var.admin_password
  network_interface_ids = [azurerm_network_interface.machine["desk"].id]

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }

  source_image_reference {
    publisher = "MicrosoftWindowsServer"
    offer     = "WindowsServer"
    sku       = "2022-datacenter-g2"
    version   = "latest"
  }
}

# Windows does not run custom data. Azure's own guest agent runs this, and needs no route to the machine.
resource "azurerm_virtual_machine_run_command" "desk_agent" {
  name               = "cyanotype-agent"
  location           = var.location
  virtual_machine_id = azurerm_windows_virtual_machine.desk.id

  source {
    script = <<-EOF
      <%=instance.cloudConfig.agentInstall%>
      <%=instance.cloudConfig.finalizeServer%>
    EOF
  }
}

output "address" {
  value = azurerm_linux_virtual_machine.web.private_ip_address
}
