#!/bin/sh
kill "$(ctx instance runtime-properties pid)"
