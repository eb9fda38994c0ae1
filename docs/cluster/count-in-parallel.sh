#!/usr/bin/env bash
# Runs a count in shards under GNU parallel and prints the total. After any stop, run it again.
# Usage: count-in-parallel.sh FOLDER SHARDS COMMAND...
set -euo pipefail
folder=$1 shards=$2
shift 2

# One shard runs on each core, and together they take half of the free memory.
if [[ " $* " != *" --memory"* ]]; then
    percent=$(getconf _NPROCESSORS_ONLN | LC_ALL=C awk '{ print 50 / $1 }')
    set -- "$@" --memory "$percent%"
fi

mkdir -p "$folder"
seq 0 $((shards - 1)) | parallel --quote --termseq TERM,3000,KILL,25 "$@" --quiet --threads 1 \
    --shard "{}/$shards" --checkpoint "$folder/{}.checkpoint" --output "$folder/{}.count"
find "$folder/" -name '*.count' -exec cat {} + | stats --sum
