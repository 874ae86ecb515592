#!/usr/bin/env bash
# Writes ringcube for the browser into DIR, as static files that any host can serve from any path. Needs Go.
# Usage: scripts/web.sh [--serve] [--port PORT] DIR
set -euo pipefail
arguments=("$@")
last=$(($# - 1))
if (($# > 0)) && [[ ${arguments[last]} != [-/]* ]]; then
  arguments[last]=$PWD/${arguments[last]}
fi
cd "$(dirname "$0")/.."
exec go run ./internal/window/web/site "${arguments[@]}"
