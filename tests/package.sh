#!/usr/bin/env bash
# Usage: package.sh BUILD-FOLDER. Makes the .deb, unpacks it, and uses it from there alone.
set -euo pipefail
build=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
cd "$scratch"

cpack --config "$build/CPackConfig.cmake" -B . >cpack.log
depends=$(dpkg-deb -f ./*.deb Depends)
for package in libsdl2-2.0-0 libstb0 libinih1 libcjson1 libcgif0; do grep -q "$package" <<<"$depends"; done
dpkg-deb -x ./*.deb .
export PATH=$scratch/usr/bin:$PATH LD_LIBRARY_PATH=$scratch/usr/lib PKG_CONFIG_PATH=$scratch/usr/lib/pkgconfig
export TRIPTYCH_HOME=$scratch/home

SDL_VIDEODRIVER=dummy triptych play elite --first-frame
ls usr/lib/*/libretro/triptych_libretro.so usr/share/libretro/info/triptych_libretro.info \
    usr/share/icons/hicolor/scalable/apps/triptych.svg >/dev/null
desktop-file-validate usr/share/applications/*.desktop
appstreamcli validate --no-net usr/share/metainfo/*.xml
mandoc -T lint -W warning usr/share/man/man6/triptych.6
grep -q 'landscape' usr/share/man/man6/triptych.6

completes() {
    # shellcheck disable=SC1091
    . usr/share/bash-completion/completions/triptych
    COMP_WORDS=(triptych "${@:2}") COMP_CWORD=$(($# - 1))
    _triptych
    [ "${COMPREPLY[*]}" = "$1" ]
}
completes 'elite exhibit' e
completes 'convert' elite commander c
completes 'cookie elite sentinel' play ''
completes '--landscape --level --look' play sentinel --l

# The library keeps to its own names, and to its SONAME, and needs no SDL.
{ nm -D --defined-only -j usr/lib/libtriptych.so && nm -g --defined-only -j usr/lib/libtriptych.a; } >names.txt
[ "$(grep -Evc '^(triptych_|triptych.o:|$)' names.txt)" = 0 ]
objdump -p usr/lib/libtriptych.so >library.txt
grep -q 'SONAME *libtriptych.so.1$' library.txt
[ "$(grep -c SDL library.txt)" = 0 ]

# The core has no way to read a clock.
[ "$(nm -D -u usr/lib/*/libretro/*.so | grep -Ec ' (clock|clock_gettime|gettimeofday|time)@')" = 0 ]

# The examples, by pkg-config and by CMake, shared and static.
examples=$scratch/usr/share/doc/triptych/examples
read -ra flags < <(pkg-config --cflags --libs triptych)
cc -std=c11 -pedantic-errors "$examples/bot.c" "${flags[@]}" -o bot # the headers ask no more than C11
./bot >bot.replay 2>score.txt
triptych replay verify bot.replay --json | grep -q "\"score\":$(cut -d ' ' -f 2 score.txt),"
[ "$(cat score.txt)" != 'score 0' ]
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 4.4)
project(user C)
find_package(triptych 1.0 REQUIRED)
foreach(form triptych static)
    add_executable(with_\${form} $examples/bot.c)
    target_link_libraries(with_\${form} triptych::\${form})
endforeach()
END
cmake -S . -B user -G Ninja -DCMAKE_PREFIX_PATH="$scratch/usr" >/dev/null
cmake --build user >/dev/null
user/with_triptych 2>/dev/null | cmp - bot.replay
LD_LIBRARY_PATH='' user/with_static 2>/dev/null | cmp - bot.replay
python3 "$examples/cookie_env.py" | tee python.txt
[ "$(grep -c 'score [1-9]' python.txt)" = 2 ]
