#!/bin/bash
# Writes runhealth.<job>.txt into each batch job's working directory.
# Slurm is asked only if the Epilog's variables do not lead to the log, as for a task of an array, and then sacct first.
# In slurm.conf: Epilog=/etc/slurm/epilog.sh

# A failing Epilog drains the node, so nothing here may decide the exit status.
trap 'exit 0' EXIT
# An Epilog has no PATH. It must lead to runhealth and to Slurm's commands.
export PATH=/usr/local/bin:/usr/bin:/bin

# It runs on every node of every component of the job. The first node of the first component reports.
first=$(sed -E 's/\[([0-9]+)[^]]*\]/\1/g; s/,.*//' <<<"${SLURM_JOB_NODELIST:-$SLURM_NODELIST}")
[[ $first == "$SLURMD_NODENAME" && ${SLURM_HET_JOB_ID:-$SLURM_JOB_ID} == "$SLURM_JOB_ID" ]] || exit

variables=("PATH=$PATH")
for name in "${!SLURM_@}"; do
    variables+=("$name=${!name}")
done

# Every path is the owner's to choose, so root opens none of them.
# shellcheck disable=SC2016 # the inner shell expands the variables
timeout --kill-after=5 60 setpriv --reuid="$SLURM_JOB_UID" --regid="$SLURM_JOB_GID" --init-groups env -i "${variables[@]}" \
    sh -c 'cd "$SLURM_JOB_WORK_DIR" && report=$(runhealth --epilog) && printf "%s\n" "$report" >"runhealth.$SLURM_JOB_ID.txt"'
