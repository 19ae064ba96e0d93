#!/bin/bash
# Submits a failed job again if that can help, without its faulty nodes.
# Usage: sbatch --dependency=afterany:$job resubmit.sbatch $job SCRIPT ARGUMENTS...
#SBATCH --ntasks=1
#SBATCH --time=00:05:00

set -eu
job=$1
shift
report=$(runhealth --job-id "$job" --json)
# The first such keys are cause.action and suspects.exclude; quotes in a log's own text are escaped.
action=$(grep -o '"action":"[a-z]*"' <<<"$report" | head -n 1 | cut -d '"' -f 4)
exclude=$(grep -o '"exclude":\[[^]]*' <<<"$report" | head -n 1 | cut -d '[' -f 2 | tr -d '"')

case $action in
restart) sbatch "$@" ;;
isolate) sbatch ${exclude:+"--exclude=$exclude"} "$@" ;;
*) echo "Not submitting job $job again: ${action:-it did not fail}" ;;
esac
