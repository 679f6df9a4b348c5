#!/usr/bin/env bash
# Installs what is missing, builds build/bin/diorama and starts it with the given arguments.
set -eo pipefail
source "$(dirname "$0")/common.sh"

configure release
build diorama
exec "$root/build/bin/diorama" "$@"
