resource "azurerm_resource_group" "main" {
  name     = "cyanotype-example"
  location = var.location
}

resource "azurerm_virtual_network" "main" {
  name                = "main"
  location            = var.location
  resource_group_name = azurerm_resource_group.main.name
  address_space       = ["10.20.0.0/16"]
}

# The agents need a way out, and nothing needs a way in. In production, use a NAT gateway or a VPN.
resource "azurerm_subnet" "machines" {
  name                            = "machines"
  resource_group_name             = azurerm_resource_group.main.name
  virtual_network_name            = azurerm_virtual_network.main.name
  address_prefixes                = ["10.20.1.0/24"]
  default_outbound_access_enabled = true
}

resource "azurerm_network_interface" "machine" {
  for_each            = toset(["web", "desk"])
  name                = each.key
  location            = var.location
  resource_group_name = azurerm_resource_group.main.name

  ip_configuration {
    name                          = "private"
    subnet_id                     = azurerm_subnet.machines.id
    private_ip_address_allocation = "Dynamic"
  }
}
