#!/bin/bash
ctx instance runtime-properties dsn "${user:?}:${password:?}@db"
