#!/bin/bash
set -eu

ctx instance runtime-properties port @5432
ctx logger info "The database is ready on port 5432"
