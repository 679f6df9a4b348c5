#!/usr/bin/env bash
# Builds a .deb and a tarball in build/packages, and checks them from a scratch folder.
set -eo pipefail
source "$(dirname "$0")/common.sh"

install_missing dpkg-dev file desktop-file-utils appstream shared-mime-info
configure release
build diorama
rm -rf "$root/build/packages"
(cd "$root/build" && cpack >&2)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
dpkg-deb --extract "$root"/build/packages/*.deb deb
mkdir tarball
tar -xf "$root"/build/packages/*.tar.gz -C tarball --strip-components=1

for prefix in "$scratch/deb/usr" "$scratch/tarball"; do
    desktop-file-validate "$prefix"/share/applications/*.desktop
    appstreamcli validate --no-net "$prefix"/share/metainfo/*.xml
    XDG_DATA_DIRS=$prefix/share update-mime-database "$prefix/share/mime"
    grep -qF 'application/x-diorama+yaml:*.diorama.yaml' "$prefix/share/mime/globs2"
    for command in $("$prefix/bin/diorama" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
        grep -q "^.BI $command " "$prefix/share/man/man1/diorama.1" || { echo "The man page lacks $command" >&2 && exit 1; }
    done
    for example in "$prefix"/share/diorama/examples/*.diorama.yaml; do
        "$prefix/bin/diorama" check "$example"
        "$prefix/bin/diorama" run "$example" --ticks 60
    done >/dev/null
    "$prefix/bin/diorama" game "$prefix/share/diorama/examples/highlands.diorama.yaml" "$prefix/game"
    if ldd "$prefix/bin/diorama" "$prefix/game/play" | grep -F -e "$root" -e 'not found'; then
        exit 1
    fi
done
ls "$root"/build/packages/*.{deb,tar.gz}
