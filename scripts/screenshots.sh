#!/usr/bin/env bash
# Retakes the pictures in docs/images from the real window, and one from the page.
# Needs xvfb, xdotool, imagemagick and chromium.
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ ${1:-} != inside ]]; then
  exec xvfb-run -a -s '-screen 0 1600x1100x24 -noreset' "$0" inside
fi

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -r "$work"' EXIT
export RINGCUBE_CONFIG=$work/config
go build -o "$work/ringcube" .
"$work/ringcube" solve --file solver/testdata/random1000.txt >/dev/null # so that no table is being built

open() {
  rm -rf "$RINGCUBE_CONFIG"
  "$work/ringcube" "$@" &
  xdotool mousemove 1439 899 search --sync --onlyvisible --class ringcube windowmove 0 0 windowfocus sleep 1
}
keys() { xdotool key --delay 150 "$@" sleep 1.5; }
snap() {
  import -window root -crop 1440x900+0+0 +repage -strip "docs/images/$1.png"
  kill %% && wait
}

open "U B' R' B' U2 L2 U B' R B R2 D' L2 D2 R2 F2 U F2 B2 D2"
keys Return
sleep 1
keys Home Right Right Right Right Right Right
keys shift+Right shift+Right shift+Right shift+Right
snap window

open
xdotool mousemove 210 30 sleep 0.2 click 1 sleep 0.2 mousemove 1439 899 type gbwygoyrbrrybrgrwgowgb
sleep 2
snap my-cube

open
xdotool mousemove 210 30 sleep 0.2 click 1 sleep 0.2 mousemove 1439 899 type "/U B' R' B' U2 L2 U B' R B R2 D' L2 D2 R2 F2"
keys Return Return Return
keys space space
snap follow-along

open
xdotool mousemove 210 30 sleep 0.2 click 1 sleep 0.2 mousemove 1439 899 type "/U B' R' B' U2 L2 U B' R B R2 D' L2 D2 R2 F2"
keys Return Return Tab Return
keys space Down Down Down Down Down Down Down Down space
keys space space space
snap teach-me

open
xdotool mousemove 345 30 sleep 0.2 click 1 sleep 1 mousemove 650 30 sleep 0.2 click 1 sleep 0.5 \
  mousemove 650 400 sleep 0.2 click 1 sleep 0.2 mousemove 1439 899
keys Return k
keys Return j
snap practice

# explore X opens the instrument whose tab is there.
explore() {
  open
  xdotool mousemove 428 30 sleep 0.3 click 1 sleep 0.3 mousemove "$1" 75 sleep 0.3 click 1 sleep 0.5 mousemove 1439 899
}

explore 45
keys p Right
sleep 2
snap loops

explore 115
sleep 1
snap compare

explore 180
keys Right Right Right Right Right
snap graph

explore 240
sleep 4
snap count

explore 300
keys ctrl+r Return
sleep 3
keys space
snap funnel

explore 352
keys Return Down
sleep 8
snap find

open learn 2
keys Next Next Next Next 5 Return
sleep 1
snap learn

open --lang zh "U B' R' B' U2 L2 U B' R B R2 D' L2 D2 R2 F2 U F2 B2 D2"
keys Return
sleep 1
keys Home Right Right Right
keys shift+Right shift+Right shift+Right shift+Right
snap chinese

go test -tags browser -count=1 -run RefusedCamera ./internal/window/web -shots "$work"
convert "$work/desktop-scanned.png" -strip docs/images/scan.png
