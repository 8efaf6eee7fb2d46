#!/bin/sh
set -eu

site=$HOME/cyanotype-site
mkdir -p "$site"
echo '<h1>Hello from CloudStack</h1>' >"$site/index.html"
nohup python3 -m http.server --directory "$site" --bind "${address:?}" "$(ctx node properties port)" \
    >/dev/null 2>&1 &
ctx instance runtime-properties pid "$!"
