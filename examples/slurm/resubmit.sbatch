#!/bin/bash
# Submits a failed job again if that can help: with more time or memory, without its faulty nodes, and of an array
# only the failed tasks. It never does so after a hang, nor more than RETRIES times (2) for one kind of failure.
# Usage: sbatch --dependency=afterany:$job resubmit.sbatch $job SCRIPT ARGUMENTS...
#SBATCH --ntasks=1
#SBATCH --time=00:05:00

set -eu
job=$1
shift

decline() {
    echo "Not submitting job $job again: $1"
    exit
}

# The kinds of failure of the jobs that this one was submitted in place of, one to a line.
earlier=$(cat ".resubmitted.$job" 2>/dev/null) || true
# A line for each task; it is blank unless the task failed.
tasks=$(runhealth "$job" --get cause.kind,cause.action,cause.resubmit)
kinds=()
options=()
while read -r kind action offered; do
    [[ -n $kind ]] || continue
    [[ $kind != hang ]] || decline "it hung, and would again"
    [[ $action =~ ^(restart|isolate)$ || $offered =~ --(time|mem) ]] || decline "its failure ($kind) needs a person"
    (($(grep -cx "$kind" <<<"$earlier") < ${RETRIES:-2})) || decline "it keeps failing in one way ($kind)"
    kinds+=("$kind")
    read -ra words <<<"$offered"
    options+=("${words[@]}")
done < <(sort -u <<<"$tasks")
((${#kinds[@]} > 0)) || decline "it did not fail"

# Of an option that is given twice, sbatch takes the last. So the largest request goes last, and lists are joined.
mapfile -t options < <(printf '%s\n' "${options[@]}" | sort -uV | awk -F= '
    $1 == "--array" || $1 == "--exclude" { lists[$1] = lists[$1] (lists[$1] == "" ? "" : ",") $2; next }
    NF { print }
    END { for (name in lists) print name "=" lists[name] }')

new=$(sbatch --parsable "${options[@]}" "$@")
new=${new%%;*}
{ echo "$earlier" && printf '%s\n' "${kinds[@]}" | sort -u; } >".resubmitted.$new"
rm -f ".resubmitted.$job"
echo "Submitted batch job $new in place of job $job${options[*]:+, with ${options[*]}}"
