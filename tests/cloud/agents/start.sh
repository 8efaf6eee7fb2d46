#!/bin/sh
set -e
until [ -e /tmp/greeting ]; do sleep 0.2; done
ctx instance runtime-properties greeting "$(cat /tmp/greeting)"
ctx instance runtime-properties user "$(id -un)"
ctx instance runtime-properties folder "$(mktemp -d)"
sleep 86399 &
ctx instance runtime-properties pid $!
