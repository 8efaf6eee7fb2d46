terraform {
  required_providers {
    aws = { source = "hashicorp/aws" }
  }
}

variable "region" { type = string }
variable "image" { type = string }

provider "aws" {
  region = var.region
}

data "aws_ami" "ubuntu" {
  most_recent = true
  owners      = ["099720109477"]

  filter {
    name   = "name"
    values = [var.image]
  }
}

# The agent dials out, so the machine needs no key pair and no open port.
resource "aws_instance" "web" {
  count         = 1
  ami           = data.aws_ami.ubuntu.id
  instance_type = "t3.micro"
  tags          = { Name = "cyanotype-web-${count.index}" }

  user_data = <<-EOF
    #cloud-config
    runcmd:
    - <%=instance.cloudConfig.agentInstall%>
    - <%=instance.cloudConfig.finalizeServer%>
  EOF

  # A newer image is no reason to replace the machine.
  lifecycle {
    ignore_changes = [ami]
  }
}

output "address" {
  value = aws_instance.web[0].private_ip
}
