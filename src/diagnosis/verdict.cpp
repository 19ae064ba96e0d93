#include "runhealth/diagnosis/verdict.hpp"

#include "runhealth/base/text.hpp"
#include "runhealth/diagnosis/straggler.hpp"
#include "runhealth/measures/pace.hpp"
#include "runhealth/measures/standstill.hpp"

#include <algorithm>

// Weighs the log's word against the scheduler's.
namespace runhealth {
namespace {

Finding finding_of(CauseKind kind, const Attempt& attempt, std::string detail) {
    Finding finding{.what = default_summary(kind), .detail = std::move(detail)};
    finding.cause = {.kind = kind,
                     .confidence = kind == CauseKind::unknown ? Confidence::low : Confidence::high};
    add_unusual_lines(finding.cause, attempt.streams.back().tail);
    if (const auto& tail = attempt.streams.front().tail; finding.cause.evidence.empty() && !tail.empty()) {
        finding.cause.evidence = {tail.back().line};
    }
    return finding;
}

Finding hang_of(const Standstill& standstill, const std::string& sequel) {
    return {.cause = {.kind = CauseKind::hang,
                      .confidence = Confidence::medium,
                      .evidence = {standstill.last_sign}},
            .what = default_summary(CauseKind::hang),
            .detail = "no progress for " + format_duration(standstill.seconds) + ", and " + sequel,
            .since = standstill.last_sign.time};
}

std::optional<CauseKind> kind_of_state(const std::string& state) {
    static const std::map<std::string, CauseKind> kinds{
        {"TIMEOUT", CauseKind::time_limit},     {"DEADLINE", CauseKind::time_limit},
        {"CANCELLED", CauseKind::cancelled},    {"PREEMPTED", CauseKind::preempted},
        {"NODE_FAIL", CauseKind::node_failure}, {"BOOT_FAIL", CauseKind::node_failure},
        {"FAILED", CauseKind::unknown},         {"OUT_OF_MEMORY", CauseKind::host_oom}};
    const auto found = kinds.find(state);
    return found == kinds.end() ? std::nullopt : std::optional{found->second};
}

/// COMPLETED speaks only of the script, and does not excuse its steps.
std::optional<Finding> failure_in_steps(const Attempt& attempt, const Accounting& record) {
    auto step =
        std::ranges::find(record.steps.rbegin(), record.steps.rend(), "OUT_OF_MEMORY", &AccountedStep::state);
    if (step == record.steps.rend()) {
        step =
            std::ranges::find_if(record.steps.rbegin(), record.steps.rend(), &AccountedStep::is_the_jobs_own);
    }
    const auto kind = step == record.steps.rend() ? std::nullopt : kind_of_state(step->state);
    if (!kind || (kind != CauseKind::host_oom && (step->exit_code == "0:0" || record.state != "COMPLETED"))) {
        return std::nullopt;
    }
    return finding_of(kind == CauseKind::host_oom ? *kind : CauseKind::unknown, attempt,
                      "Slurm records step " + step->id + " as " + step->state + " with exit code " +
                          step->exit_code);
}

std::optional<Finding> failure_in_record(const Run& run, const Accounting& record, bool program_ended_well) {
    const Attempt& attempt = run.last();
    auto of_steps = program_ended_well ? std::nullopt : failure_in_steps(attempt, record);
    const auto kind = kind_of_state(record.state);
    if (of_steps || !kind) {
        return of_steps;
    }
    const auto recorded = "Slurm records it as " + record.state;
    const auto standstill =
        record.ended ? standstill_before(run, attempt, *record.ended, true) : std::nullopt;
    if (standstill && standstill->is_stall &&
        (kind == CauseKind::time_limit || kind == CauseKind::cancelled)) {
        return hang_of(*standstill, recorded);
    }
    return finding_of(*kind, attempt,
                      recorded + (kind == CauseKind::unknown ? " with exit code " + record.exit_code : ""));
}

/// The record of a finished job settles a log that just stops, or that shows a failure but not its kind.
void settle(const Run& run, const Accounting& record, Verdict& verdict, std::optional<Finding>& finding) {
    const auto is_vague = [](const Finding& any) {
        return any.cause.kind == CauseKind::unknown || any.cause.kind == CauseKind::cancelled;
    };
    const NormalEnd* end = standing_end(run.last());
    const bool ended_well =
        verdict.status == Status::success && (end == nullptr || end->by == Witness::program);
    auto recorded = failure_in_record(run, record, ended_well);
    if (recorded && (!finding || (is_vague(*finding) && !is_vague(*recorded)))) {
        recorded->cause.evidence = finding ? finding->cause.evidence : recorded->cause.evidence;
        finding = std::move(recorded);
        verdict.status = Status::failed;
    } else if (!recorded && record.state == "COMPLETED" && verdict.status != Status::success &&
               (!finding || finding->is_doubtful)) {
        finding.reset();
        verdict = {.status = Status::success,
                   .reason = "Slurm records the job as COMPLETED, and the log shows no fault"};
    }
}

void judge_live_job(const Run& run, const std::string& state, Verdict& verdict,
                    std::optional<Finding>& finding) {
    const auto standstill = standstill_before(run, run.last(), run.read_at, true);
    const bool is_stalled = standstill && standstill->is_stall && state == "running";
    // The last line of a live log is only the latest.
    if (finding && finding->is_doubtful && !is_stalled) {
        finding.reset();
    }
    if (!finding && is_stalled) {
        finding = hang_of(*standstill, "the job still holds its nodes");
    }
    verdict.reason = "The job is " + state;
    verdict.status = !finding                                 ? Status::running
                     : finding->cause.kind == CauseKind::hang ? Status::stalled
                                                              : Status::failed;
}

} // namespace

Verdict judge(const Run& run, const Attempt& attempt) {
    const bool is_last = &attempt == &run.last();
    const Accounting* record = is_last && run.accounting ? &*run.accounting : nullptr;
    if (record != nullptr && record->is_queued()) {
        return {.status = Status::queued,
                .reason = "The job waits in the queue" +
                          (record->reason.empty() ? "" : " (" + record->reason + ")")};
    }
    auto finding = failure_in_log(run, attempt);
    Verdict verdict = finding ? Verdict{Status::failed} : ending_without_failure(run, attempt);
    const bool is_open_ended = verdict.status == Status::incomplete || verdict.status == Status::unknown;
    // An epilogue sees its job still COMPLETING, when the log is all there is to go by.
    if (record != nullptr && record->is_running() && record->state != "COMPLETING") {
        judge_live_job(run, lower(record->state), verdict, finding);
    } else if (record != nullptr) {
        settle(run, *record, verdict, finding);
    } else if (is_last && run.has_grown && is_open_ended) {
        judge_live_job(run, "running", verdict, finding);
    }
    if (!finding) {
        return verdict;
    }
    if (is_last) {
        if (const auto straggler =
                finding->cause.kind == CauseKind::hang ? find_straggler(run) : std::nullopt) {
            finding->suspects = straggler->suspects;
            if (straggler->is_blocked_in_filesystem) {
                finding->explain_by({.name = "blocked-in-filesystem", .kind = CauseKind::filesystem},
                                    *straggler->evidence, "A file system stopped answering");
            } else if (straggler->evidence) {
                finding->cause.evidence.push_back(*straggler->evidence);
            }
            finding->culprit = straggler->doing;
            if (straggler->is_certain) {
                finding->cause.confidence = Confidence::high;
            }
        }
        consider_incidents(*finding, run);
    }
    conclude(*finding, run, attempt);
    return {verdict.status, std::move(finding->cause), std::move(finding->suspects)};
}

} // namespace runhealth
