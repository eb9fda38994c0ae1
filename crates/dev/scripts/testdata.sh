#!/usr/bin/env bash
# Replaces FOLDER/generated, or fails and leaves it alone.
# Usage: testdata.sh FOLDER, with the tools on $PATH.
#
# Only output that is promised between releases may be used: sorted listings, seeded walks and
# seeded spoil. A verdict follows from how its record is made. Nothing here asks validate, which is
# tested against the result.
set -euo pipefail
export LC_ALL=C

folder=$(cd "${1:?usage: testdata.sh FOLDER}" && pwd)
draft=$(mktemp -d "$folder/.draft.XXXXXX")
trap 'rm -rf "$draft"' EXIT
mkdir -p "$draft"/generated/{valid,partial,invalid,lists,puzzles}
cd "$draft/generated"

row() {
    local IFS=$'\t'
    echo "$*" >>expected.tsv
}

# piece_and_board LINE
piece_and_board() {
    local kind board piece
    read -r kind board piece _ <<<"$1"
    case $kind in
    queens) echo "queens ${board}x$board" ;;
    stars) echo "stars:$piece ${board}x$board" ;;
    *) echo "$piece $board" ;;
    esac
}

# flags FORMAT PIECE BOARD VERDICT: what a reader must be told, since the text cannot say it.
flags() {
    case $* in
    line\ * | json\ * | fen\ * | grid\ queens\ *) echo - ;;
    *\ stars:*) echo "--stars ${2#stars:} --board $3" ;;
    csv\ hop\ 10x10\ * | grid\ hex\ *) echo - ;;
    csv\ * | *\ hex\ * | *\ queens\ * | *[-+]* | *\ partial | *\ invalid) echo "--piece $2 --board $3" ;;
    *) echo - ;;
    esac
}

# fixture NAME VERDICT FAULT STEP FORMATS LINE: writes the record in each format, with its row.
fixture() {
    local name=$1 verdict=$2 fault=$3 step=$4 formats=$5 line=$6 shelf=valid piece board format
    read -r piece board <<<"$(piece_and_board "$line")"
    if [[ $verdict == partial || $verdict == invalid ]]; then shelf=$verdict; fi
    for format in $formats; do
        if [[ $format == line ]]; then
            echo "$line"
        else
            render --to "$format" <<<"$line"
        fi >"$shelf/$name.$format"
        row "$shelf/$name.$format" "$(flags "$format" "$piece" "$board" "$verdict")" \
            "$piece" "$board" 1 "$verdict" "$fault" "$step"
    done
}

# spoiled NAME FAULT STEP FORMATS LINE
spoiled() {
    local line
    line=$(gen-path spoil --fault "$2" --at "$3" --seed 1 <<<"$5")
    if [[ $2 == short ]]; then
        fixture "$1-$2" partial - - "$4" "$line"
    else
        fixture "$1-$2" invalid "$2" "$3" "$4" "$line"
    fi
}

# list NAME VERDICT COMMAND…: every solution of a problem, all of one verdict.
list() {
    local file=lists/$1.line piece board
    "${@:3}" -q | sort >"$file"
    read -r piece board <<<"$(piece_and_board "$(head -n 1 "$file")")"
    row "$file" - "$piece" "$board" "$(grep -c . "$file")" "$2" - -
}

# least FLAG…: the tour whose line sorts first.
least() {
    gen-path all -q "$@" | sort | sed -n 1p
}

# puzzle NAME LINE: writes a puzzle with all its solutions, sorted.
puzzle() {
    local file=puzzles/$1 solver=(gen-path all)
    if [[ $2 == *" queens"* || $2 == *" stars"* ]]; then solver=(queens-unique); fi
    echo "$2" >"$file.puzzle"
    { "${solver[@]}" -q --puzzle "$file.puzzle" 2>/dev/null || [[ $? == 1 ]]; } | sort >"$file.line"
}

row file flags piece board records verdict fault step
paths="line grid csv algebraic pairs json"
placements="line grid fen algebraic pairs json"

# A tour is open where its ends are fixed and not a move apart.
knight=$(gen-path walk -q --rule warnsdorff-random --seed 1 --end h5 --backtracks 1000)
hop=$(gen-path walk -q --rule warnsdorff-random --seed 1 --piece hop --start 0,0 --closed \
    --backtracks 99 --retreat 20)
oblong=$(least --board 6x5 --closed)
holes=$(least --board 4x4-0,0-3,0-0,3-3,3 --closed)
leaper=$(least --board 3x2 --piece 0,1+0,2+1,2 --start 1,0 --end 2,1)
hexagon=$(least --board hexagon:3 --closed)
rhombus=$(least --piece hex --board 4x3 --start 0,0 --end 3,2)
walk=$(gen-path walk -q --rule random --seed 1 --moves 30)
queens=$(queens-unique -q 8 | sort | sed -n 1p)

fixture knight-8x8 open - - "$paths" "$knight"
fixture hop-10x10 closed - - "$paths" "$hop"
fixture knight-6x5 closed - - "$paths" "$oblong"
fixture knight-holes closed - - "$paths" "$holes"
fixture leaper-3x2 open - - "$paths" "$leaper"
fixture hex-hexagon closed - - "$paths" "$hexagon"
fixture hex-4x3 open - - "$paths" "$rhombus"
fixture one-square open - - "line json" "path 1x1 knight 0,0 -"
fixture knight-8x8-walk partial - - "$paths" "$walk"

spoiled knight-8x8 short 64 "$paths" "$knight"
spoiled knight-8x8 jump 12 "$paths" "$knight"
spoiled knight-8x8-last jump 64 "$paths" "$knight"
spoiled knight-8x8 revisit 43 "$paths" "$knight"
spoiled knight-8x8-last revisit 64 "$paths" "$knight"
spoiled knight-8x8 off-board 20 "line csv pairs json" "$knight"
spoiled knight-8x8-first off-board 1 "line csv algebraic pairs json" "$knight"
spoiled hop-10x10 short 51 "$paths" "$hop"
spoiled hop-10x10 jump 2 "$paths" "$hop"
spoiled hop-10x10-last revisit 100 "$paths" "$hop"
spoiled hop-10x10-last off-board 100 "line csv pairs json" "$hop"
spoiled knight-6x5 jump 17 "$paths" "$oblong"
spoiled knight-holes hole 6 "line csv algebraic pairs json" "$holes"
spoiled hex-hexagon short 12 "$paths" "$hexagon"
spoiled hex-hexagon jump 9 "$paths" "$hexagon"
spoiled hex-hexagon revisit 14 "$paths" "$hexagon"
spoiled hex-hexagon hole 3 "$paths" "$hexagon"

# The least solution has its first queen in column 0.
fixture queens-8 valid - - "$placements" "$queens"
fixture queens-8-short partial - - "$placements" "${queens%,*},-"
fixture queens-8-column invalid attack 8 "$placements" "${queens%,*},0"
fixture queens-8-row invalid attack 2 "$placements" "${queens/ 0,/ 0+7,}"
fixture queens-8-diagonal invalid attack 2 "$placements" "queens 8 0,1,2,3,4,5,6,7"
fixture queens-8-off-board invalid off-board 8 "line algebraic pairs json" "${queens%,*},8"

# The least solution begins with 1+3,5+7 and ends with 4+6.
stars=$(queens-unique -q 8 --stars 2 | sort | sed -n 1p)
forms="line grid algebraic pairs json"
fixture stars-8 valid - - "$forms" "$stars"
fixture stars-8-short partial - - "$forms" "${stars%+*}"
fixture stars-8-touch invalid touch 3 "$forms" "${stars/,5+7/,4+7}"
fixture stars-8-row invalid too-many 3 "$forms" "${stars/1+3,5+7/1+3+7,5}"
fixture stars-8-column invalid too-many 16 "$forms" "${stars%+*}+7"

# A board with an odd number of squares has no closed knight's tour.
list knight-5x5 open gen-path all --board 5x5
list knight-5x5-unique open gen-path all --board 5x5 --unique
list knight-5x6-closed closed gen-path all --board 5x6 --closed
list hop-5x5-closed closed gen-path all --piece hop --board 5x5 --closed
list hex-4x4-closed closed gen-path all --piece hex --board 4 --closed
list queens-8 valid queens-unique 8 --all
list queens-8-unique valid queens-unique 8
list stars-6 valid queens-unique 6 --stars 1 --all

# Which clues gen-puzzle keeps is not promised, so these are stated here.
puzzle hidato "puzzle 3x3 king 1@0,0 3@2,0 5@1,1 7@0,2 9@2,2"
puzzle numbrix-wall "puzzle 4x4 wazir 1@0,0 16@0,3 via:3,0 via:1,2 wall:1,1-2,1"
puzzle beehive "puzzle 3x3-0,0-2,2 hex 1@1,0 3@2,1 7@1,1"
puzzle zip "puzzle 4x4 wazir 1@0,0 16@1,2 via:3,3 via:0,1 via:2,1"
puzzle knight-join "puzzle 4x3 knight 1@0,0 join:1,0-3,1"
puzzle knight-symmetric "puzzle 6x6 knight closed symmetric:quarter-turn"
puzzle knight-none "puzzle 5x5 knight 1@1,0"
puzzle queens-blocked "puzzle 6x6-1,0-2,0 queens queen:3,0"
puzzle stars-regions "puzzle 4x4 stars each:1 regions:aabb/cabb/ccdb/cddd"
puzzle stars-given "puzzle 9x9-2,0 stars each:2 star:0,0 star:4,4"
{ gen-puzzle grade -q puzzles/*.puzzle 2>/dev/null || exit $(($? == 1 ? 0 : $?)); } | cut -f1,3,4 >puzzles.tsv

cat >README.md <<'END'
# Fixtures for checkers and solvers

Tours and placements of queens or stars, right and wrong, with the verdict that each must get. Rudrata's `make testdata` writes
this folder; it needs nothing else to be used.

`valid/`, `partial/` and `invalid/` hold one record a file. `lists/` holds every solution of a few problems, sorted,
to compare a solver with: `-unique` has one of each class under rotation, reflection and reversal, and `-closed` has
each cycle once.

## expected.tsv

| column | meaning |
|---|---|
| `file` | the path from this folder |
| `flags` | what a checker must be told, as flags of `validate`; `-` if the text is enough |
| `piece` | `knight`, `hop` (three straight or two diagonally), `hex`, `queens`, `stars:K` (K in each row and column), or leaps such as `0,1+1,2` |
| `board` | `WIDTHxHEIGHT`, then `-x,y` for each hole |
| `records` | how many the file holds; all have the same verdict |
| `verdict` | `closed` or `open` (a tour), `valid` (queens or stars), `partial` (legal but unfinished) or `invalid` |
| `fault` | the first one: `jump` (no move of the piece), `revisit`, `off-board`, `hole`, `attack`, `touch` or `too-many` (stars in a row or column) |
| `step` | where it is: the step, from 1 for the first square, or the queen or star, from 1 in reading order |

A faulty tour keeps its length, and where it can it breaks only the one rule.

## Puzzles

`puzzles/NAME.puzzle` is a problem on one line, and `puzzles/NAME.line` holds all its solutions, sorted.
`puzzles.tsv` gives each one's number of clues, and whether it has `0`, `1` or `2+` solutions.

After `puzzle BOARD PIECE` come `closed`, `STEP@x,y`, `via:x,y` (passed in the order given), `join:x,y-x,y`
(a move that must be made), `wall:x,y-x,y` (one that must not), `symmetric:NAME` or `queen:x,y`. For queens, a hole
is a blocked square. So it is for stars, which have `each:K`, `star:x,y` and `regions:`, with a letter for each square.

## Forms

Columns `x` and rows `y` count from 0, from the top left. For `hex` the cells are hexagons: each row lies half a cell to
the right of the row above, and a `.grid` leaves out the holes at the ends of its rows.

| ending | form |
|---|---|
| `.grid` | step numbers from 1, `Q` or `*`; `.` is empty, `#` a hole, and `7/43` a square that is visited twice |
| `.algebraic` | squares as in chess: `a1` is the bottom left |
| `.pairs` | `(row,column)` |
| `.fen` | the board field of Forsyth-Edwards Notation |
| `.json` | one object, with `squares` as `[x,y]`; its `verdict` and `fault` give the answer away |
| `.csv` | `X,Y,Pattern`: the first square and the moves |
| `.line` | `path BOARD PIECE X,Y MOVES`, or `queens N COLUMNS` with `-` for an empty row and `0+7` for two queens, or `stars N K COLUMNS` |

Moves are a digit each, numbered from 0 clockwise from straight up, the shorter first on one bearing. `(x,y)` in place
of a digit is a step to that square which is no move. The moves of `hex` are `0,-1`, `1,-1`, `1,0`, `0,1`, `-1,1`
and `-1,0`.
END

if [[ -e $folder/generated ]]; then mv "$folder/generated" "$draft/old"; fi
mv "$draft/generated" "$folder/generated"
