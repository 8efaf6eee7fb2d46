#!/bin/bash
set -eu

case ${database_port:-} in
  '' | *[!0-9]*)
    echo "Cannot connect: '${database_port:-}' is not a port" >&2
    exit 1
    ;;
esac
ctx instance runtime-properties connection "${database_host:?}:$database_port"
ctx logger info "Connected to $database_host:$database_port"
