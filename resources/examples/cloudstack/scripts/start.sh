#!/bin/sh
set -eu

site=$HOME/cyanotype-site
mkdir -p "$site"
echo '<h1>Hello from CloudStack</h1>' >"$site/index.html"
# Ask first: ctx stops answering when this script ends, and a background job may start later than that.
port=$(ctx node properties port)
nohup python3 -m http.server --directory "$site" --bind "${address:?}" "$port" >/dev/null 2>&1 &
ctx instance runtime-properties pid "$!"
