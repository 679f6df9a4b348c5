#!/usr/bin/env bash
set -eo pipefail
source "$(dirname "$0")/common.sh"

werror=()
case ${1:-} in
-h | --help)
    cat <<END
Usage: packaging/test.sh [--werror] [CTEST OPTIONS...]

Installs what is missing, builds everything and runs the tests. No display is needed.
  --werror    treat compiler warnings as errors
  -R PATTERN  run only the tests whose names match, such as -R model/
END
    exit
    ;;
--version) exec "$root/packaging/run.sh" --version ;;
--werror)
    werror=(-DDIORAMA_WERROR=ON)
    shift
    ;;
esac

# The tests compare pictures with Tiled's, merge with git, and run in a German locale.
install_missing tiled git locales
configure release -DDIORAMA_TESTS=ON "${werror[@]}"
build
cd "$root"
exec ctest --preset release --parallel "$(getconf _NPROCESSORS_ONLN)" "$@"
