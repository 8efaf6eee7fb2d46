#!/bin/sh

if pid=$(ctx instance runtime-properties pid 2>/dev/null); then
    kill "$pid"
fi
rm -rf "$HOME/cyanotype-site"
