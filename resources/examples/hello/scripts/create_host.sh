#!/bin/bash
# Makes a folder for everything that the servers write.
set -eu

folder=$(mktemp -d -t cyanotype-hello.XXXXXX)
ctx instance runtime-properties folder "$folder"
ctx logger info "The host keeps its files in $folder"
