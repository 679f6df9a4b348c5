# Sourced by the scripts that build: finds the sources, installs what is missing and runs CMake.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build ccache qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-image-formats-plugins libgl-dev
    libbox2d-dev libgif-dev libpng-dev libyaml-cpp-dev librapidcheck-dev libsdl2-dev libstb-dev libzstd-dev zlib1g-dev
    nlohmann-json3-dev fonts-inter fonts-dejavu-core)

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Does nothing on a system without apt.
install_missing() {
    has_apt || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "As root, run: apt-get install ${missing[*]}" >&2
            exit 2
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

npm_folder=$root/build/npm

install_from_npm() {
    if ! command -v npm >/dev/null; then
        echo "This needs Node.js and npm." >&2
        exit 2
    fi
    npm install --prefix "$npm_folder" --no-audit --no-fund --silent "$@" >&2
}

# configure PRESET [CMAKE OPTIONS...]
configure() {
    install_missing "${build_packages[@]}"
    local log
    log=$(cmake -S "$root" --preset "$@" 2>&1) && return
    cat >&2 <<END
$log

Diorama needs a C++20 compiler, CMake 3.22, Ninja, Qt 6.4 (Widgets, Svg, Image Formats and Test), Box2D 2.4, yaml-cpp 0.7,
giflib 5, libpng 1.6, SDL 2.0.18, stb, zlib, zstd, nlohmann-json 3.9 and RapidCheck; all but Box2D and SDL may be newer.
It looks best with the fonts Inter and DejaVu.
Install them with your system's package manager, then run this again.
END
    exit 2
}

# build [TARGET]. Progress goes to standard error, so that the program's own output can be piped.
build() {
    cmake --build "$root/build" --target "${1:-all}" >&2
}
