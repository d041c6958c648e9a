#!/usr/bin/env bash
# The programs as their users call them. The argument is the folder that holds them.
set -uo pipefail
triptych=$1/triptych
conformance=$1/conformance
vectors=$(dirname "$0")/vectors
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export TRIPTYCH_HOME=$scratch/home
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
passed=0 failed=0

judge() {
    if "${@:2}"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAILED: $1"
        head -n 5 "$scratch/out" "$scratch/err"
    fi
}

ended_with() { # STATUS FILE PATTERN COMMAND...
    "${@:4}" >"$scratch/out" 2>"$scratch/err"
    [ $? -eq "$1" ] && grep -Eq -- "$3" "$scratch/$2"
}

said_one_line() {
    ended_with "$@" && [ ! -s "$scratch/out" ] && [ "$(wc -l <"$scratch/err")" -eq 1 ]
}

prints() { judge "${*:2}" ended_with 0 out "$1" "$triptych" "${@:2}"; }
refuses() { judge "${*:3}" said_one_line "$1" err "$2" "$triptych" "${@:3}"; }

prints '^triptych [0-9]+\.[0-9]+\.[0-9]+$' --version
for command in '' play demo paths bench sentinel 'sentinel landscape' 'sentinel codes' elite \
    'elite system' 'elite market' 'elite map' 'elite route' 'elite trade' 'elite commander' \
    'elite commander show' 'elite commander convert' replay 'replay watch' 'replay verify' \
    'replay info' 'replay export' 'sentinel solve' exhibit; do
    # shellcheck disable=SC2086 # its words are separate arguments
    prints '^Example: triptych ' $command --help
done
prints "^data.$TRIPTYCH_HOME\$" paths
judge 'XDG folders' ended_with 0 out '^settings./c/triptych$' env -u TRIPTYCH_HOME XDG_CONFIG_HOME=/c "$triptych" paths
judge 'home folders' ended_with 0 out '^data./h/.local/share/triptych$' env -u TRIPTYCH_HOME XDG_DATA_HOME= HOME=/h "$triptych" paths

refuses 2 "'dance' is not a command" dance
refuses 2 'landscape, codes or solve' sentinel
refuses 2 'needs GAME' play
refuses 2 "game must be sentinel.* not 'chess'" play chess
refuses 2 "'--loud' is not an option" play sentinel --loud
refuses 2 'needs a value' play sentinel --landscape
refuses 2 "must be modern or classic, not 'a.b'" play sentinel --look $'a\nb'
refuses 2 'must be free or original' play sentinel --pace brisk
refuses 2 'up to DFFF' play sentinel --landscape E000
refuses 2 'from 0 to 4294967295' play sentinel --seed -1
refuses 1 'no display' play sentinel
refuses 1 'no display'

prints 'BBC Micro, C64 +76750745' sentinel landscape 9999
prints '^\{"landscape":"000A","codes":\{"bbc":"50865688"' sentinel landscape a --json
prints '^0001.37043225$' sentinel codes --port Spectrum
judge '10,000 codes' [ "$(grep -Ec '^[0-9]{4}.[0-9]{8}$' "$scratch/out")" -eq 10000 ]
prints 'Landscape 0042' sentinel landscape 42 --png "$scratch/preview.png"
judge 'a picture' grep -q PNG "$scratch/preview.png"
refuses 1 'cannot write .*No such file' sentinel landscape 42 --png "$scratch/nowhere/preview.png"
refuses 2 'from 0000 to 9999' sentinel landscape 10000
refuses 2 "'2' was not expected" sentinel landscape 1 2
refuses 2 'bbc, cpc, spectrum, st or amiga' sentinel codes --port c128
refuses 2 'from 1 to 99' play cookie --level 100
refuses 2 'must be 1 or 2' demo cookie --players 3
refuses 2 'not an option of cookie' demo cookie --landscape 1
refuses 2 'from 1 to 1000000' demo cookie --seconds 0
prints '^\{"game":"cookie","ticks":1000,"hash":"[0-9a-f]{16}","level":7,"score":[1-9]' demo cookie --level 7 --seconds 20 --json
prints '^won +yes$' demo sentinel
prints '^government +Dictatorship$' elite system ' LAVE '
prints '"name":"Food".*"usual_tenths":38' elite market lave --json
prints '^ +255 ' elite map --galaxy 8
prints '"galaxy":' elite system atius --json
judge 'a name that exists twice' [ "$(wc -l <"$scratch/out")" -ge 2 ]
refuses 1 "called 'Leesty'.*Leesti" elite system Leesty
refuses 2 'from 1 to 8' elite map --galaxy 9
prints '"jumps":4,"fuel_tenths":176' elite route lave tibedied --json
refuses 1 'Oresrati is unreachable' elite route 7 oresrati
prints '^Leesti .* Food' elite trade lave
refuses 2 'from 0 to 35' elite trade lave --hold 36

commanders=$vectors/elite/commanders
prints '^\{"entry":"2.E.ORTEED","result":"ok","name":"ORTEED","system":"Isvetima","cash_tenths":184,"kills":2045' \
    elite commander show "$commanders/saves.dsd" --json
prints 'tampered' elite commander show "$commanders/E.RILAAN"
refuses 1 'checksum is wrong' elite commander show "$commanders/E.RIAVE"
truncate -s 17M "$scratch/huge.ssd"
refuses 1 'over 16 MB' elite commander show "$scratch/huge.ssd"
refuses 2 'choose one with --entry: 2 \(VERIAR\)' elite commander convert "$commanders/nes-pal.sav" "$scratch/v.ssd"
refuses 0 'does not keep the Trumbles' elite commander convert "$commanders/nes-pal.sav" "$scratch/v.ssd" --entry 2
refuses 1 'already exists' elite commander convert "$commanders/E.QUBE" "$scratch/v.ssd"
refuses 2 'OUT must be' elite commander convert "$commanders/E.QUBE" "$scratch/v.sav"
prints '^0.E.VERIAR +ok' elite commander show "$scratch/v.ssd"
prints '"cash_tenths":[0-9]{7},' demo elite --commander "$scratch/v.ssd" --seconds 1 --json
refuses 1 'cannot read .*No such file' play elite --commander "$scratch/none"
judge 'nothing is stored' [ ! -e "$TRIPTYCH_HOME" ]

replay=$scratch/run.replay
for game in sentinel cookie elite; do
    prints '"hash"' demo $game --seed 3 --seconds 60 --record "$replay" --json
    played=$(cat "$scratch/out")
    prints '"hash"' replay verify "$replay" --json
    judge "$game's replay has its hash" [ "$(cat "$scratch/out")" = "$played" ]
done
prints '^length +1:00$' replay info "$replay"
for ending in png GIF y4m wav; do
    judge "export to $ending" "$triptych" replay export "$replay" "$scratch/part.$ending" --tick 400 --ticks 16 --size 64x36
done
judge 'a PNG' grep -q PNG "$scratch/part.png"
judge 'a GIF' grep -q ^GIF89a "$scratch/part.GIF"
judge 'a second of film' [ "$(grep -ao FRAME "$scratch/part.y4m" | wc -l)" -eq 50 ]
judge 'a second of sound' [ "$(wc -c <"$scratch/part.wav")" -eq $((44 + 4 * 48000)) ]
refuses 2 'named .png, .gif, .y4m or .wav' replay export "$replay" "$scratch/part.mp4"
refuses 2 'from 0 to 960' replay export "$replay" "$scratch/part.png" --tick 961
refuses 2 'like 1280x720' replay export "$replay" "$scratch/part.png" --size 99999x99999
refuses 1 'cannot write' demo cookie --record "$scratch/nowhere/run.replay"
head -c -1 "$replay" >"$scratch/cut.replay"
refuses 1 'cut short after 1:00' replay verify "$scratch/cut.replay"
refuses 1 'not a Triptych replay' replay verify "$scratch/part.png"
truncate -s 1T "$scratch/huge.replay"
refuses 1 'over 64 MB' replay verify "$scratch/huge.replay"
printf 'TRIPTYCH\6replay\1\377\377\377\377\377\377\377\377\177' >"$scratch/absurd.replay"
# The sanitisers reserve terabytes of addresses, so only the plain build can be capped.
cap='ulimit -t 1 -v 100000'
[[ $1 != *sanitized ]] || cap='ulimit -t 2'
for file in huge absurd; do
    judge "$file, under a cap" ended_with 1 err "$file.replay: it " \
        bash -c "$cap"'; exec "$@"' - "$triptych" replay verify "$scratch/$file.replay"
done

prints '^\{"landscape":"012A","won":true,"actions":[0-9]+,"seconds":' sentinel solve 12a --json
prints '^0010.won' sentinel solve 8-11 --jobs 3 --record "$scratch/wins"
judge 'results in order' [ "$(cut -f1 "$scratch/out" | xargs)" = '0008 0009 0010 0011' ]
prints '"won":true' replay verify "$scratch/wins/0011.replay" --json
judge 'out of time' ended_with 1 out '"won":false' "$triptych" sentinel solve 3291 --seconds 1e-6 --json
refuses 2 'rising range such as' sentinel solve 9-3
refuses 2 'from 0000 to 9999' sentinel solve 0-10000
refuses 2 'above 0' sentinel solve 1 --seconds nan
for pace in free original; do
    { printf 'landscape\top\targs\n' && "$triptych" sentinel solve 0 7000-7019 --pace $pace --script; } >"$scratch/solutions.tsv"
    judge "scripts win at the $pace pace" ended_with 0 out ' [0-9]{4,} 0$' "$conformance" "$scratch/solutions.tsv"
done
sed -i 3,200d "$scratch/solutions.tsv"
judge 'a broken script' ended_with 1 err '0000 is not won' "$conformance" "$scratch/solutions.tsv"
for name in dissolve scanner explosion station flour; do
    judge "exhibit $name" "$triptych" exhibit $name --out "$scratch/$name.gif"
    judge "a GIF of $name" grep -q ^GIF89a "$scratch/$name.gif"
done
refuses 2 'dissolve, scanner, explosion, station' exhibit dither

# The checker itself must be able to fail.
shapes=$scratch/world-shapes.tsv
sed 's/$/\r/' "$vectors/sentinel/world-shapes.tsv" >"$shapes"
judge 'CRLF vectors' ended_with 0 out ' 256 0$' "$conformance" "$shapes"
printf 'a\tb\tc\td\texpect_shape\n1\t1\t1\t1\t0\n1\t1\t1\t2\t7\n' >"$shapes"
judge 'a wrong row' ended_with 1 err ':3: shape should be 7, not 6' "$conformance" "$shapes"
printf 'a\tb\tc\td\texpect_shape\texpect_more\n1\t1\t1\t1\t0\t0\n' >"$shapes"
judge 'an unchecked column' ended_with 1 err 'expect_more is not checked' "$conformance" "$shapes"
mv "$shapes" "$scratch/mystery.tsv"
judge 'an unknown file' ended_with 1 err 'mystery.tsv: not the name' "$conformance" "$scratch"

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
