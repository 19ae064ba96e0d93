#!/bin/bash
# Lets a chain go on only after a job, or every task of an array, that did not fail, whatever its exit status was.
# Usage: first=$(sbatch --parsable first.sbatch)
#        gate=$(sbatch --parsable --dependency=afterany:$first gate.sbatch $first)
#        sbatch --dependency=afterok:$gate --kill-on-invalid-dep=yes second.sbatch
#SBATCH --ntasks=1
#SBATCH --time=00:05:00

runhealth --job-id "$1" --fail-on fail
