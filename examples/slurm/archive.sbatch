#!/bin/bash
# Reads a large archive of logs as a job array. Each task writes one shard of reports.
# Usage: find /archive -name 'slurm-*.out' -print0 >logs.list
#        job=$(sbatch --parsable --array=0-15 archive.sbatch logs.list shards)
#        sbatch --dependency=afterok:$job --wrap 'runhealth history add shards/*.jsonl'
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=2
#SBATCH --time=01:00:00

set -eu
mkdir -p "$2"
shard=$((SLURM_ARRAY_TASK_ID - SLURM_ARRAY_TASK_MIN + 1))
# xargs gives 123 if some log could not be read. That log is named above, and the others are in the shard.
split --separator='\0' --number="r/$shard/$SLURM_ARRAY_TASK_COUNT" "$1" |
    xargs --null --no-run-if-empty runhealth --json --no-slurm -- >"$2/$shard.part" || [ $? = 123 ]
mv "$2/$shard.part" "$2/$shard.jsonl"
