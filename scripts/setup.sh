# shellcheck shell=bash
# Sourced by ./play, ./test and .ci/run: the Debian packages that they need, and how they build.

# shellcheck disable=SC2034 # each script picks its own
play_packages=(binutils libc6-dev ninja-build pkg-config libsdl2-dev libstb-dev libinih-dev
    libcjson-dev libcgif-dev retroarch-dev fonts-b612)
# shellcheck disable=SC2034
web_packages=(clang-22 lld-22 llvm-22 wasi-libc libclang-rt-22-dev-wasm32 ninja-build libstb-dev fonts-b612 python3)
# shellcheck disable=SC2034
test_packages=(libcmocka-dev libxdo-dev libx11-dev xvfb xauth xdotool retroarch chromium dpkg-dev file
    desktop-file-utils appstream mandoc)

# shellcheck disable=SC2034
fuzz_packages=(clang-22 libclang-rt-22-dev llvm-22)

# need COMMAND NAME: a tool that is newer than Debian's, so the user brings it. CMake and npm check its version.
need() {
    command -v "$1" >/dev/null && return
    echo "Triptych needs $2 or later, and there is no $1 on the PATH." >&2
    return 1
}

install_missing() {
    # Elsewhere, CMake names whatever it cannot find.
    command -v dpkg-query >/dev/null || return 0
    local package missing=() as_root=()
    for package in $(printf '%s\n' "$@" | sort -u); do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    if ! command -v "${as_root[0]:-apt-get}" >/dev/null; then
        echo "Some packages are missing. As root, run: apt-get install ${missing[*]}" >&2
        return 1
    fi
    echo "Installing: ${missing[*]}" >&2
    if ! { "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}"; } >&2; then
        echo "They could not be installed. As root, run: apt-get install ${missing[*]}" >&2
        return 1
    fi
}

# build FOLDER [CMAKE OPTION]...: says nothing unless it takes a while or fails.
build() {
    local output
    [ -e "$1/build.ninja" ] || echo "Building in $1 ..." >&2
    if ! output=$(cmake -S "$root" -B "$1" -G Ninja "${@:2}" 2>&1 && nice cmake --build "$1" 2>&1); then
        grep -v '^\[[0-9]*/[0-9]*\]' <<<"$output" >&2
        return 1
    fi
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
