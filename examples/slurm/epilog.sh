#!/bin/bash
# Writes runhealth.<job>.txt into each batch job's working directory.
# In slurm.conf: Epilog=/etc/slurm/epilog.sh

# A failing Epilog drains the node, so nothing here may decide the exit status.
trap 'exit 0' EXIT
# An Epilog has no PATH. It must lead to runhealth and to Slurm's commands.
export PATH=/usr/local/bin:/usr/bin:/bin

# It runs on every node of the job; the first one reports.
first=$(scontrol show hostnames "${SLURM_JOB_NODELIST:-$SLURM_NODELIST}" | head -n 1)
[ "$first" = "$SLURMD_NODENAME" ] || exit

# Every path is the owner's to choose, so root opens none of them. SLURM_JOB_STDOUT has its % patterns
# unexpanded; --job-id asks Slurm for the real name.
# shellcheck disable=SC2016 # the inner shell expands its own arguments
timeout --kill-after=5 60 setpriv --reuid="$SLURM_JOB_UID" --regid="$SLURM_JOB_GID" --init-groups \
    env -i PATH="$PATH" ${SLURM_CONF:+"SLURM_CONF=$SLURM_CONF"} \
    sh -c 'cd "$1" && report=$(runhealth --job-id "$2") && printf "%s\n" "$report" >"runhealth.$2.txt"' \
    sh "$SLURM_JOB_WORK_DIR" "$SLURM_JOB_ID"
