#!/bin/sh
# Runs on the machine, through its agent.
set -e
ctx logger info "Hello from $(uname -n)"
ctx instance runtime-properties host_name "$(uname -n)"
