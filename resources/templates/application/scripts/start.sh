#!/bin/bash
# Start the application here. The operation's inputs arrive as environment variables.
set -euo pipefail

ctx logger info "${greeting:?} from $(ctx instance id)"
ctx instance runtime-properties started_at "$(date)"
