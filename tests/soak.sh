#!/usr/bin/env bash
set -euo pipefail
if [ $# -lt 2 ]; then
    echo 'Usage: xvfb-run -a tests/soak.sh PROGRAM SECONDS [SEED]
Gives the real window random keys, clicks, resizes and changes of focus. It fails on a crash, a leak,
or a screen from which the launcher cannot be reached. Random play can export files, so it is best
run as a user who owns nothing.

Example: xvfb-run -a tests/soak.sh build-sanitized/triptych 3600'
    exit 2
fi
program=$1 end=$((SECONDS + $2)) RANDOM=${3:-1}
scratch=$(mktemp -d)
export HOME=$scratch TRIPTYCH_HOME=$scratch/home SDL_AUDIODRIVER=dummy
echo leak:libdbus >"$scratch/known" # SDL never shuts it down
export LSAN_OPTIONS=suppressions=$scratch/known:print_suppressions=0
keys=({a..z} {0..9} Return{,,,,,} space{,,} Up{,,} Down{,,} Left{,} Right{,} Tab{,} Escape BackSpace Delete
    bracketleft bracketright slash comma period minus equal Prior Next)
runs=0 events=0 escapes=0

is_running() { kill -0 "$pid" 2>/dev/null; }
send() { xdotool "$@" 2>/dev/null || true; }
title() { send getwindowname "$window"; }
press() { for key in "$@"; do send key "$key" sleep 0.25; done; }
fail() {
    echo "$1 (title: $(title); files in $scratch)" >&2
    tail -n 60 "$scratch/log" >&2
    kill "$pid" 2>/dev/null
    exit 1
}

start() {
    "$program" 2>>"$scratch/log" &
    pid=$! width=1280 height=720 runs=$((runs + 1))
    window=$(xdotool search --sync --onlyvisible --name Triptych)
    resize
}

resize() {
    width=$((400 + RANDOM % 500)) height=$((360 + RANDOM % 400))
    send windowmove "$window" 0 0 windowsize "$window" $width $height windowfocus "$window"
}

stir() {
    local key=${keys[RANDOM % ${#keys[@]}]} x=$((RANDOM % width)) y=$((RANDOM % height)) roll=$((RANDOM % 200))
    events=$((events + 1))
    if ((roll < 110)); then send key "$key"
    elif ((roll < 135)); then send keydown "$key" sleep "0.$((RANDOM % 9))" keyup "$key"
    elif ((roll < 170)); then send mousemove $x $y click $((RANDOM % 3 ? 1 : 1 + RANDOM % 5))
    elif ((roll < 180)); then send mousedown 1 mousemove $x $y sleep 0.1 mouseup 1
    elif ((roll < 196)); then send mousemove_relative -- $((x % 200 - 100)) $((y % 200 - 100))
    elif ((roll < 198)); then resize
    elif ((roll < 199)); then send key semicolon
    else send windowfocus "$(send search --maxdepth 0 '')" sleep 0.3 windowfocus "$window"
    fi
    sleep 0.04
}

# Esc must lead out of everything, by way of the pause menu's All games.
reach_the_launcher() {
    send mousemove 0 0
    for _ in {1..24}; do
        is_running || return 0
        local before
        before=$(title)
        press Escape
        if [[ $(title) == Paused* && $before != Paused* ]]; then press Down{,,,,,,} Left Return; fi
        [[ $before == Triptych && $(title) == Triptych ]] || continue
        press e
        if [[ $(title) == *step* ]]; then
            escapes=$((escapes + 1))
            press Escape Left Left
            for ((step = RANDOM % 3; step > 0; step--)); do press Right; done
            return 0
        fi
    done
    fail 'The launcher cannot be reached'
}

while ((SECONDS < end)); do
    start
    for ((round = 0; round < 6 && SECONDS < end; round++)); do
        for ((count = 0; count < 400; count++)); do
            is_running || break 2
            stir
        done
        reach_the_launcher
    done
    kill "$pid" 2>/dev/null || true
    wait "$pid" || fail "It ended with status $?"
done
echo "$events events in $runs runs; the launcher was reached $escapes times; $(find "$scratch" -name '*.replay' | wc -l) recordings"
sed "s#$scratch##" "$scratch/log" | sort | uniq -c | sort -rn | head
rm -rf "$scratch"
