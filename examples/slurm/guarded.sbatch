#!/bin/bash
# A job with stamps, a watchdog and diagnostics.
# Usage: sbatch guarded.sbatch ./model ARGUMENTS...
#SBATCH --nodes=2
#SBATCH --ntasks-per-node=2
#SBATCH --time=00:30:00
#SBATCH --open-mode=append

runhealth guard --timeout "${HANG_SECONDS:-1800}" --kill -- srun -l "$@"
