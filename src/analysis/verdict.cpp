#include "runhealth/analysis/verdict.hpp"

#include "runhealth/analysis/finding.hpp"
#include "runhealth/analysis/pace.hpp"
#include "runhealth/analysis/standstill.hpp"
#include "runhealth/model/text.hpp"

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::size_t k_unusual_lines = 4;

void add_unusual_lines(Cause& cause, const std::vector<ContextLine>& lines) {
    std::vector<Line> unusual;
    for (auto line = lines.rbegin(); line != lines.rend() && unusual.size() < k_unusual_lines; ++line) {
        if (!line->routine) {
            unusual.push_back(line->line);
        }
    }
    cause.evidence.insert(cause.evidence.end(), unusual.rbegin(), unusual.rend());
}

Finding from_root(const Root& root) {
    const Fault& fault = *root.fault;
    const Signature& signature = *fault.signature;
    Finding finding{.what = signature.summary.empty() ? default_summary(signature.kind) : signature.summary,
                    .detail = fault.detail,
                    .action = signature.action,
                    .since = fault.first.line.time,
                    .is_hardware = signature.hardware};
    finding.cause = {.kind = signature.kind,
                     .confidence = root.confidence,
                     .evidence = {fault.first.line},
                     .advice = signature.advice,
                     .signature = signature.name};
    for (const auto& line : fault.before) {
        finding.cause.context.push_back(line.line);
    }
    const bool has_own_last_words = signature.kind == CauseKind::application &&
                                    signature.role == Role::symptom && fault.detail.empty() &&
                                    fault.first.line.rank;
    const auto last_words =
        std::ranges::find(fault.before.rbegin(), fault.before.rend(), false, &ContextLine::routine);
    auto message = root.message;
    if (!message && has_own_last_words && last_words != fault.before.rend() &&
        last_words - fault.before.rbegin() < 2 && last_words->line.rank == fault.first.line.rank &&
        last_words->line.line + 3 >= fault.first.line.line) {
        message = last_words->line;
    }
    if (message) {
        finding.cause.evidence.insert(finding.cause.evidence.begin(), *message);
        finding.cause.kind = CauseKind::application;
        finding.cause.advice.clear();
        finding.what = default_summary(CauseKind::application);
        finding.detail = message->text;
    } else if (signature.kind == CauseKind::unknown) {
        add_unusual_lines(finding.cause, fault.before);
    }
    return finding;
}

std::optional<Finding> from_log(const Run& run, const Attempt& attempt) {
    const auto open = open_faults(attempt);
    if (open.empty()) {
        const Fault* error = closing_error(attempt);
        if (error == nullptr) {
            return std::nullopt;
        }
        const bool is_one_message = error->last.line - error->first.line.line < 30;
        const Root root{error, Confidence::low, is_one_message ? error->first.line : error->last};
        Finding finding = from_root(root);
        finding.cause.evidence.resize(1);
        finding.suspects.ranks = error->ranks;
        return finding;
    }
    const Root root = find_root(attempt, open);
    Finding finding = from_root(root);
    finding.suspects = suspects_of(run, attempt, root, open);
    for (const auto& [fault, confirmed] : open) {
        const bool is_root = fault->signature == root.fault->signature && fault->shape == root.fault->shape;
        finding.cause.consequences += confirmed && !is_root ? fault->count : 0;
    }
    consider_stall(finding, run, attempt, root);
    consider_precursors(finding, attempt, root);
    if (root.stop != nullptr && root.stop != root.fault) {
        finding.cause.evidence.push_back(root.stop->first.line);
        finding.cause.chain.resize(std::max<std::size_t>(finding.cause.chain.size(), 1), finding.what);
        const auto stopped = root.stop->first.line.time;
        finding.cause.chain.push_back(
            (root.stop->signature->summary.empty() ? default_summary(root.stop->signature->kind)
                                                   : root.stop->signature->summary) +
            (stopped && finding.since && *stopped > *finding.since + std::chrono::seconds{1}
                 ? ", " + format_duration(seconds_between(*finding.since, *stopped)) + " later"
                 : ""));
    }
    return finding;
}

Finding from_kind(CauseKind kind, const Attempt& attempt, std::string detail) {
    Finding finding{.what = default_summary(kind), .detail = std::move(detail)};
    finding.cause = {.kind = kind,
                     .confidence = kind == CauseKind::unknown ? Confidence::low : Confidence::high};
    add_unusual_lines(finding.cause, attempt.streams.back().tail);
    if (const auto& tail = attempt.streams.front().tail; finding.cause.evidence.empty() && !tail.empty()) {
        finding.cause.evidence = {tail.back().line};
    }
    return finding;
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

/// The scheduler settles a log that just stops. COMPLETED speaks only of the script, not of its steps.
std::optional<Finding> from_scheduler(const Run& run, const Accounting& record, bool log_ends_well) {
    const Attempt& attempt = run.last();
    const auto out_of_memory = std::ranges::find(record.steps, "OUT_OF_MEMORY", &AccountedStep::state);
    const auto last_step =
        std::ranges::find_if(record.steps.rbegin(), record.steps.rend(), [](const AccountedStep& step) {
            return is_digit(step.id.back()) && step.name != "runhealth";
        });
    const bool last_step_died =
        last_step != record.steps.rend() && kind_of_state(last_step->state) && last_step->exit_code != "0:0";
    const auto of_job = kind_of_state(record.state);
    if (out_of_memory != record.steps.end() && !log_ends_well) {
        return from_kind(CauseKind::host_oom, attempt,
                         "Slurm records step " + out_of_memory->id + " as OUT_OF_MEMORY");
    }
    if (!of_job) {
        return last_step_died && !log_ends_well
                   ? std::optional{from_kind(CauseKind::unknown, attempt,
                                             "Slurm records step " + last_step->id + " as " +
                                                 last_step->state + " with exit code " +
                                                 last_step->exit_code)}
                   : std::nullopt;
    }
    auto finding = from_kind(*of_job, attempt,
                             "Slurm records it as " + record.state +
                                 (of_job == CauseKind::unknown ? " with exit code " + record.exit_code : ""));
    if (const auto standstill =
            record.ended ? standstill_before(run, attempt, *record.ended, true) : std::nullopt;
        standstill && standstill->is_stall && of_job <= CauseKind::cancelled) {
        finding = from_kind(CauseKind::hang, attempt,
                            finding.detail + ", after " + format_duration(standstill->seconds) +
                                " without progress");
        finding.cause.confidence = Confidence::medium;
        finding.since = standstill->last_sign.time;
    }
    return finding;
}

Verdict without_failure(const Run& run, const Attempt& attempt) {
    const Series* progress = main_progress(attempt);
    const auto total = progress == nullptr ? std::nullopt : total_of(attempt, *progress);
    const auto end = std::ranges::max_element(attempt.ends, {}, [](const NormalEnd& any) {
        return std::pair{any.by, any.line.line};
    });
    // A program that ends one stage and is in the middle of the next has not finished.
    const bool goes_on = end != attempt.ends.end() && !end->final && progress != nullptr &&
                         !reached_total(attempt, *progress) && std::ranges::all_of(attempt.ends, [&](const NormalEnd& any) {
                             return is_before(any.line, progress->last);
                         });
    if (end != attempt.ends.end() && end->by != Witness::closing && !goes_on) {
        return {Status::success,
                {},
                {},
                end->by == Witness::program ? "The program ended normally" : "The job script reports success",
                end->line};
    }
    const auto is_clean_after = [&](const Line& line, std::uint64_t lines_back) {
        return std::ranges::none_of(attempt.faults, [&](const Fault& fault) {
            const auto from =
                fault.last.file == line.file ? line.line : attempt.streams[fault.stream].last_line;
            return fault.signature->role != Role::precursor && fault.fatal > Fatality::never &&
                   fault.last.line + lines_back > from;
        });
    };
    constexpr std::uint64_t k_wind_down_lines = 200;
    constexpr std::uint64_t k_epilogue_lines = 60;
    const auto stream = std::ranges::find_if(attempt.streams, [&](const Stream& any) {
        return progress != nullptr && !any.tail.empty() && any.tail.back().line.file == progress->last.file;
    });
    const bool expects_end = run.settings.text("prints_normal_end") == "true";
    if (progress != nullptr && reached_total(attempt, *progress) && stream != attempt.streams.end() &&
        stream->last_line <= progress->last.line + k_wind_down_lines && is_clean_after(progress->last, 0) &&
        (!expects_end || end != attempt.ends.end())) {
        return {Status::success,
                {},
                {},
                "The run reached its last " + unit_of(*progress) + " and ended cleanly",
                progress->last};
    }
    // Logged every tenth step, or counted from 0, a finished run stops just short of its total.
    const auto& samples = progress == nullptr ? std::vector<Sample>{} : progress->samples;
    const bool is_short =
        total && samples.back().step + (samples.size() > 1 ? samples.back().longest_wait_steps : 0) < *total;
    if (end != attempt.ends.end() && !goes_on && !is_short && !expects_end && is_clean_after(end->line, 30) &&
        attempt.streams[end->stream].last_line <= end->line.line + k_epilogue_lines) {
        return {Status::success, {}, {}, "The job says that it finished, and shows no fault", end->line};
    }
    const auto& tail = attempt.streams.front().tail;
    const auto last_line = tail.empty() ? std::nullopt : std::optional{tail.back().line};
    if (is_short || expects_end || goes_on) {
        return {Status::incomplete,
                {},
                {},
                "The log stops" + (progress == nullptr ? "" : " after " + step_phrase(*progress)) +
                    (total ? " of " + format_number(*total) : "") + ", with no error and no normal end",
                last_line};
    }
    return {Status::unknown,
            {},
            {},
            "The log shows no failure, and no statement that the run ended well",
            last_line};
}

} // namespace

Verdict judge(const Run& run, const Attempt& attempt) {
    const bool is_last = &attempt == &run.last();
    const Accounting* record = is_last && run.accounting ? &*run.accounting : nullptr;
    auto finding = from_log(run, attempt);
    Verdict verdict = finding ? Verdict{Status::failed} : without_failure(run, attempt);

    if (record != nullptr && record->is_queued()) {
        return {Status::queued,
                {},
                {},
                "The job waits in the queue" + (record->reason.empty() ? "" : " (" + record->reason + ")")};
    }
    // An epilogue sees its job still COMPLETING, when the log is all there is to go by.
    const bool is_open_ended = verdict.status == Status::incomplete || verdict.status == Status::unknown;
    if (record != nullptr ? record->is_running() && record->state != "COMPLETING"
                          : is_last && run.has_grown && is_open_ended) {
        const auto state = record != nullptr ? lower(record->state) : "running";
        const auto standstill = standstill_before(run, attempt, run.read_at, true);
        const bool is_stalled = standstill && standstill->is_stall && state == "running";
        if (finding && finding->cause.confidence == Confidence::low && !is_stalled) {
            finding.reset();
        }
        if (!finding && !is_stalled) {
            return {Status::running, {}, {}, "The job is " + state, verdict.evidence};
        }
        if (!finding) {
            finding = from_kind(CauseKind::hang, attempt,
                                "no progress for " + format_duration(standstill->seconds) +
                                    ", and the job still holds its nodes");
            finding->cause.evidence = {standstill->last_sign};
            finding->cause.confidence = Confidence::medium;
            finding->since = standstill->last_sign.time;
        }
        verdict.status = finding->cause.kind == CauseKind::hang ? Status::stalled : Status::failed;
    } else if (record != nullptr && (!finding || finding->cause.kind == CauseKind::unknown ||
                                     finding->cause.kind == CauseKind::cancelled)) {
        auto recorded = from_scheduler(run, *record, verdict.status == Status::success);
        if (recorded && (!finding || (recorded->cause.kind != CauseKind::unknown &&
                                      recorded->cause.kind != CauseKind::cancelled))) {
            recorded->cause.evidence = finding ? finding->cause.evidence : recorded->cause.evidence;
            finding = std::move(recorded);
            verdict.status = Status::failed;
        } else if (!finding && record->state == "COMPLETED" && verdict.status != Status::success) {
            verdict = {
                Status::success, {}, {}, "Slurm records the job as COMPLETED, and the log shows no fault"};
        }
    }
    if (!finding) {
        return verdict;
    }
    if (is_last && finding->cause.kind == CauseKind::hang) {
        find_straggler(*finding, run);
    }
    if (is_last) {
        consider_incidents(*finding, run);
    }
    conclude(*finding, run, attempt);
    return {verdict.status, std::move(finding->cause), std::move(finding->suspects)};
}

} // namespace runhealth
