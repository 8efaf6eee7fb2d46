#!/bin/bash
if [ -n "$CRASH" ]; then kill -KILL "$PPID"; fi
operation=$(ctx operation name)
echo "${operation##*.} ${dsn:?}" >> "$FLAGS/trace"
