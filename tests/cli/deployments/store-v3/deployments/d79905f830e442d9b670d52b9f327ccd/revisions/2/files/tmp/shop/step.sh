#!/bin/bash
operation=$(ctx operation name)
[ "${operation##*.}" != "$FAIL" ] && echo "${operation##*.} ${size:?}" >> "$FLAGS/trace"
