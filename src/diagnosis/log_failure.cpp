#include "runhealth/base/text.hpp"
#include "runhealth/diagnosis/verdict.hpp"

#include <algorithm>

namespace runhealth {
namespace {

std::string summary_of(const Signature& signature) {
    return signature.summary.empty() ? default_summary(signature.kind) : signature.summary;
}

/// What the same rank printed just before it aborted is its reason, however it is worded.
std::optional<Line> last_words_of(const Fault& fault) {
    constexpr std::uint64_t k_nearest_lines = 3;
    const Signature& signature = *fault.signature;
    const auto words =
        std::ranges::find(fault.before.rbegin(), fault.before.rend(), false, &ContextLine::routine);
    const bool is_bare_abort =
        signature.kind == CauseKind::application && signature.role == Role::symptom && fault.detail.empty();
    if (!is_bare_abort || !fault.first.line.rank || words == fault.before.rend() ||
        words - fault.before.rbegin() > 1 || words->line.rank != fault.first.line.rank ||
        words->line.line + k_nearest_lines < fault.first.line.line) {
        return std::nullopt;
    }
    return words->line;
}

Finding from_root(const Root& root) {
    const Fault& fault = *root.fault;
    const Signature& signature = *fault.signature;
    Finding finding{.what = summary_of(signature),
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
    if (const auto message = root.message ? root.message : last_words_of(fault)) {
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

Finding from_closing_error(const Attempt& attempt, const Fault& error) {
    constexpr std::uint64_t k_lines_of_one_message = 30;
    const bool is_one_message = error.last.line - error.first.line.line < k_lines_of_one_message;
    Finding finding = from_root({&error, Confidence::low, is_one_message ? error.first.line : error.last});
    finding.cause.evidence.resize(1);
    finding.suspects.ranks = error.ranks;
    finding.is_doubtful = true;
    consider_precursors(finding, attempt, {&error});
    finding.cause.confidence = Confidence::low;
    return finding;
}

/// A fault may leave the job idling until a timeout or the scheduler ends it.
void add_stop(Finding& finding, const Fault& stop) {
    Cause& cause = finding.cause;
    const auto stopped = stop.first.line.time;
    const double idle = stopped && finding.since ? seconds_between(*finding.since, *stopped) : 0;
    cause.evidence.push_back(stop.first.line);
    cause.chain.resize(std::max<std::size_t>(cause.chain.size(), 1), finding.what);
    cause.chain.push_back(summary_of(*stop.signature) +
                          (idle > 1 ? ", " + format_duration(idle) + " later" : ""));
}

} // namespace

void add_unusual_lines(Cause& cause, const std::vector<ContextLine>& lines) {
    constexpr std::size_t k_unusual_lines = 4;
    std::vector<Line> unusual;
    for (auto line = lines.rbegin(); line != lines.rend() && unusual.size() < k_unusual_lines; ++line) {
        if (!line->routine) {
            unusual.push_back(line->line);
        }
    }
    cause.evidence.insert(cause.evidence.end(), unusual.rbegin(), unusual.rend());
}

std::optional<Finding> failure_in_log(const Run& run, const Attempt& attempt) {
    const auto open = open_faults(attempt);
    if (open.empty()) {
        const Fault* error = closing_error(attempt);
        return error == nullptr ? std::nullopt : std::optional{from_closing_error(attempt, *error)};
    }
    const Root root = find_root(attempt, open);
    Finding finding = from_root(root);
    finding.suspects = suspects_of(run, attempt, root, open);
    finding.is_doubtful = std::ranges::none_of(open, [](const OpenFault& any) {
        return any.is_confirmed() && any.fault->fatal >= Fatality::likely;
    });
    for (const auto& [fault, nearness] : open) {
        const bool is_root = fault->signature == root.fault->signature && fault->shape == root.fault->shape;
        finding.cause.consequences += nearness == Nearness::within && !is_root ? fault->count : 0;
    }
    consider_stall(finding, run, attempt, root);
    consider_precursors(finding, attempt, root);
    if (root.stop != nullptr && root.stop->signature->kind != root.fault->signature->kind) {
        add_stop(finding, *root.stop);
    }
    return finding;
}

} // namespace runhealth
