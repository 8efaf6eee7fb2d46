#!/bin/bash
set -eu

# There is no folder if the install never got that far.
folder=$(ctx instance runtime-properties get folder)
if [ -n "$folder" ]; then
  rm -rf -- "$folder"
  ctx logger info "Removed $folder"
fi
