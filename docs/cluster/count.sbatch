#!/usr/bin/env bash
#SBATCH --job-name=rudrata
#SBATCH --mem=4G
#SBATCH --requeue
#SBATCH --open-mode=append
#SBATCH --signal=B:USR1@60
# One shard of a count, as a task of a job array.
# Usage: sbatch --array=0-LAST count.sbatch FOLDER SHARDS COMMAND...
set -euo pipefail
folder=$1 shards=$2 shard=$SLURM_ARRAY_TASK_ID
shift 2

# A count is told what Slurm grants, less a margin for this shell. Listings take no --memory.
megabytes=${SLURM_MEM_PER_NODE:-$((${SLURM_MEM_PER_CPU:-0} * ${SLURM_CPUS_PER_TASK:-1}))}
if [[ " $* " =~ \ (--)?count\  && " $* " != *" --memory"* ]] && ((megabytes > 0)); then
    set -- "$@" --memory "$((megabytes * 9 / 10))M"
fi

mkdir -p "$folder"
"$@" --threads "${SLURM_CPUS_PER_TASK:-1}" --shard "$shard/$shards" \
    --checkpoint "$folder/$shard.checkpoint" --output "$folder/$shard.count" &
tool=$!

# Near the time limit, save and go back into the queue. When Slurm ends the task, save and go.
trap 'kill "$tool"; wait "$tool" || scontrol requeue "${SLURM_ARRAY_JOB_ID}_$shard"; exit' USR1
trap 'kill "$tool"; wait "$tool"; exit' TERM
wait "$tool"
