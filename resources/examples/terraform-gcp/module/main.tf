terraform {
  required_providers {
    google = { source = "hashicorp/google" }
  }
}

variable "project" { type = string }
variable "zone" { type = string }

provider "google" {
  project = var.project
  zone    = var.zone
}

resource "google_compute_instance" "web" {
  name         = "cyanotype-web"
  machine_type = "e2-micro"

  boot_disk {
    initialize_params {
      image = "debian-cloud/debian-12"
    }
  }

  # The address is only the agent's way out. With Cloud NAT or a VPN, access_config can go.
  network_interface {
    network = "default"
    access_config {}
  }

  metadata_startup_script = <<-EOF
    #!/bin/bash
    sudo bash -c '<%=instance?.cloudConfig?.agentInstall%>'
    sudo bash -c '<%=instance?.cloudConfig?.finalizeServer%>'
  EOF
}

output "address" {
  value = google_compute_instance.web.network_interface[0].network_ip
}
