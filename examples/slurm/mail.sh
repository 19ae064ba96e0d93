#!/bin/bash
# Puts the report into the mail that Slurm sends at the end of a job or of an array.
# In slurm.conf: MailProg=/etc/slurm/mail.sh
# Slurm calls it as SlurmUser, with the arguments of mail: -s SUBJECT ADDRESS. The logs must be readable there.

# It must lead to runhealth, to Slurm's commands and to mail. If slurm.conf is not in its usual place, set SLURM_CONF too.
export PATH=/usr/local/bin:/usr/bin:/bin

report() {
    # An array's summary has Job_id=4100_*, which leaves the array's id.
    [[ $SLURM_JOB_MAIL_TYPE =~ ^(Ended|Failed)$ && $1 =~ ^Slurm[A-Za-z\ ]*\ Job_id=([0-9]+(_[0-9]+)?) ]] || return
    local job=${BASH_REMATCH[1]} as_owner=()
    ((EUID != 0)) || as_owner=(setpriv --reuid="$SLURM_JOB_UID" --regid="$SLURM_JOB_GID" --init-groups)
    # Accounting hears of the job's last steps a moment after the controller.
    sleep 3
    cd "$SLURM_JOB_WORK_DIR" 2>/dev/null || cd / || return
    COLUMNS=100 timeout --kill-after=5 60 "${as_owner[@]}" runhealth "$job" 2>&1
}

# Some mail programs run a line that starts with a tilde as a command.
report "$2" | sed 's/^~/ ~/' | mail "$@"
