#!/usr/bin/env bash
# Draws the pictures of the README into FOLDER, with the tools on the PATH.
# Usage: pictures.sh FOLDER
set -euo pipefail

tours() {
    gen-path walk -q --rule warnsdorff | gen-path close -q
    gen-path walk -q --seed 1 | gen-path spoil -q --fault jump --at 20 --seed 1
    queens-unique -q --one
}

puzzles() {
    gen-puzzle new hidato --board 7x7-0,0-6,0-0,6-6,6 --seed 1
    gen-puzzle new zip --walls 5 --seed 1
    gen-puzzle new beehive --board hexagon:4 --seed 1
    gen-puzzle new regions --seed 1
}

# Both are drawn before either file is touched, so that a failure loses nothing.
tour=$(tours | render --to svg)
sheet=$(puzzles | render --to svg)
printf '%s\n' "$tour" > "$1/tour.svg"
printf '%s\n' "$sheet" > "$1/sheet.svg"
