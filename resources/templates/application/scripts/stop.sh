#!/bin/bash
# Undo here whatever start.sh did.
set -euo pipefail

ctx logger info "Stopping $(ctx instance id)"
