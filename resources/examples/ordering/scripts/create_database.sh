#!/bin/bash
set -eu

ctx logger info "Making the tables"
sleep 1
