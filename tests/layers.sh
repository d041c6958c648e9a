#!/usr/bin/env bash
# Includes point one way, no game includes another, and a game's rules include base alone.
set -euo pipefail
cd "$(dirname "$0")/../src"
grep -rHo --include='*.[ch]' '^#include "[a-z]*/[^"]*' . | sed 's#^\./##; s#:\#include "# #' | awk '
    function layer(path, parts) { split(path, parts, "/"); return rank[parts[1]] }
    function game(path, parts) { return split(path, parts, "/") > 2 && parts[1] == "games" ? parts[2] : "" }
    function fault(why) { print $1 " includes " $2 ": " why; faults++ }
    BEGIN { split("base gfx ui games run shell hosts", order); for (i in order) rank[order[i]] = i; rank["audio"] = 2; rank["triptych"] = 7 }
    !layer($1) || !layer($2) { fault("that is no known layer") }
    layer($2) > layer($1) { fault("it points upwards") }
    $1 ~ /^gfx/ && $2 ~ /^audio/ || $1 ~ /^audio/ && $2 ~ /^gfx/ { fault("those two are apart") }
    game($2) && game($2) != game($1) && $1 !~ /^hosts\/(cli|library)\// { fault("it is another game") }
    $1 ~ /\/rules\// && $2 !~ /^base\/|\/rules\// { fault("rules include base alone") }
    END { exit faults > 0 || NR < 500 }'

# Below the hosts, nothing reaches for the system.
if grep -rn --include='*.[ch]' --exclude-dir=hosts '^#include <' . |
    grep -Ev '<(assert|ctype|errno|float|inttypes|limits|math|std(arg|atomic|bool|def|int|io|lib)|string|immintrin|wasm_simd128|stb_truetype)\.h>'; then
    exit 1
fi
