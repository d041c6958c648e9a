#!/usr/bin/env bash
# Usage: retroarch.sh BUILD-FOLDER, on a display. Plays the core in RetroArch, with rewind and
# run-ahead on, and saves a state that a second run loads. The core logs its title.
set -euo pipefail
scratch=$(mktemp -d)
trap 'kill "${retroarch:-}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2; tail -n 30 log >&2' ERR
cd "$scratch"
export HOME=$scratch XDG_CONFIG_HOME=$scratch
mkdir saves states cores
cp "$1"/triptych_libretro.{so,info} cores
mkfifo commands
printf '%s\n' 'triptych_game = "sentinel"' 'triptych_size = "640x480"' >options.cfg
cat >retroarch.cfg <<END
video_driver = "sdl2"
audio_driver = "null"
input_driver = "sdl2"
video_scale = "1"
pause_nonactive = "false"
quit_press_twice = "false"
stdin_cmd_enable = "true"
libretro_log_level = "0"
savefile_directory = "$scratch/saves"
savestate_directory = "$scratch/states"
global_core_options = "true"
core_options_path = "$scratch/options.cfg"
libretro_directory = "$scratch/cores"
libretro_info_path = "$scratch/cores"
suspend_screensaver_enable = "false"
rewind_enable = "true"
run_ahead_enabled = "true"
input_player1_r = "w"
END

# Waits for a line of the log after those already awaited.
await() {
    local found
    for _ in $(seq 300); do
        found=$(tail -n "+$((seen + 1))" log | grep -n -m 1 -e "$1" | cut -d : -f 1) || true
        [ -z "$found" ] || { seen=$((seen + found)) && return; }
        sleep 0.1
    done
    return 1
}
start() {
    : >log
    seen=0
    retroarch -v -c retroarch.cfg -L cores/triptych_libretro.so <commands >log 2>&1 &
    retroarch=$!
    exec 3>commands
    await 'Landscape 0000'
    xdotool search --sync --onlyvisible --name RetroArch windowfocus --sync
}
press() { xdotool keydown "$1" sleep 0.4 keyup "$1" sleep 0.2; }
quit() {
    echo QUIT >&3
    wait "$retroarch"
}

start
press z # the RetroPad's B: Play
await 'energy 10'
press w # hyperspace costs 3
await 'energy 7'
echo SAVE_STATE >&3
await 'Saving state'
sleep 3
press w
await 'energy 4'
echo LOAD_STATE >&3
await 'energy 7'
quit
[ "$(grep -ci 'unavailable\|run-ahead has been disabled' log)" = 0 ]
ls saves/triptych/sentinel.progress saves/triptych/replays/*.replay >/dev/null

start
echo LOAD_STATE >&3
await 'Paused: Landscape 0000, energy 7'
quit
