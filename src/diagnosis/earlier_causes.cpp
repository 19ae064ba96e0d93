#include "runhealth/base/text.hpp"
#include "runhealth/diagnosis/finding.hpp"
#include "runhealth/measures/pace.hpp"
#include "runhealth/measures/standstill.hpp"

#include <fmt/format.h>

#include <algorithm>

// What may lie behind the fault that the log ends on.
namespace runhealth {

bool explains(const Signature& signature, const Finding& finding) {
    return std::ranges::any_of(signature.explains, [&](const std::string& name) {
        return name == name_of(finding.cause.kind) || name == finding.cause.signature;
    });
}

void Finding::explain_by(const Signature& signature, const Line& line, std::string earlier) {
    const auto& later = cause.evidence.empty() ? Line{} : cause.evidence.front();
    const bool is_timed = line.time && later.time && *later.time >= *line.time + std::chrono::seconds{1};
    if (cause.chain.empty()) {
        cause.chain.push_back(what + (detail.empty() ? "" : ": " + shorten(detail, 100)));
    }
    if (is_timed) {
        cause.chain.front() += ", " + format_duration(seconds_between(*line.time, *later.time)) + " later";
    }
    cause.chain.insert(cause.chain.begin(), earlier + (line.time ? " at " + format_local(*line.time) : ""));
    std::erase_if(cause.evidence,
                  [&](const Line& quoted) { return quoted.file == line.file && quoted.line == line.line; });
    cause.evidence.insert(cause.evidence.begin(), line);
    cause.kind = signature.kind;
    cause.signature = signature.name;
    cause.advice = signature.advice;
    action = signature.action;
    what = std::move(earlier);
    detail.clear();
    culprit.clear();
}

void consider_stall(Finding& finding, const Run& run, const Attempt& attempt, const Root& root) {
    const auto kind = finding.cause.kind;
    const auto until = root.fault->first.line.time;
    const auto standstill = until ? standstill_before(run, attempt, *until) : std::nullopt;
    // A timeout says how long it waited, even where the log has no stamps of its own.
    if (const auto wait =
            std::ranges::find_if(attempt.waits, [](const Wait& any) { return any.seconds.has_value(); });
        wait != attempt.waits.end() && until && kind == CauseKind::hang) {
        finding.since = plus_seconds(*until, -*wait->seconds);
    }
    if (!standstill || standstill->seconds < 1 ||
        (kind != CauseKind::hang && kind != CauseKind::time_limit && kind != CauseKind::cancelled)) {
        return;
    }
    if (kind != CauseKind::hang && !standstill->is_stall) {
        return;
    }
    finding.since = standstill->last_sign.time;
    finding.cause.evidence.push_back(standstill->last_sign);
    if (kind != CauseKind::hang) {
        finding.what = fmt::format("The run hung for {} until {}", format_duration(standstill->seconds),
                                   kind == CauseKind::time_limit ? "its time limit" : "it was cancelled");
        finding.cause.kind = CauseKind::hang;
        finding.cause.confidence = Confidence::medium;
        finding.cause.advice.clear();
        finding.action.reset();
    }
}

void consider_precursors(Finding& finding, const Attempt& attempt, const Root& root) {
    const Signature blow_up{.name = "blow-up",
                            .kind = CauseKind::numerical,
                            .explains = {"crash", "application", "numerical", "unknown"}};
    const Line& failure = root.fault->first.line;
    const bool is_vague = root.fault->signature->catch_all || root.fault->signature->role == Role::error;
    std::optional<std::tuple<const Signature*, Onset, std::string>> first;
    const auto offer = [&](const Signature& signature, const Onset& onset, const std::string& what) {
        if (explains(signature, finding) && !is_before(failure, onset.line) &&
            (is_vague || onset.line.line != failure.line) &&
            (!first || is_before(onset.line, std::get<Onset>(*first).line))) {
            first = {&signature, onset, what};
        }
    };
    for (const Fault& fault : attempt.faults) {
        const bool persists = fault.steps_until + k_steps_to_survive >= attempt.streams[fault.stream].steps;
        const bool is_near =
            fault.stream != root.fault->stream || fault.last.line + k_episode_lines >= failure.line;
        if (fault.signature->role == Role::precursor && persists && is_near) {
            offer(*fault.signature, fault.first, fault.signature->summary);
        }
    }
    for (const auto& series : attempt.series) {
        for (const auto& value : series.values) {
            if (value.blown_up && is_watched(series, value)) {
                offer(blow_up, *value.blown_up, "The " + label_of(series, value) + " blew up");
            }
        }
    }
    if (!first) {
        return;
    }
    const auto& [signature, onset, what] = *first;
    const bool only_dates_it =
        finding.cause.kind == CauseKind::numerical && root.fault->signature->role == Role::cause;
    const auto described = what + (signature->kind == CauseKind::numerical ? onset_phrase(onset) : "");
    if (only_dates_it) {
        finding.cause.chain = {described, finding.what};
        finding.cause.evidence.push_back(onset.line);
        return;
    }
    finding.explain_by(*signature, onset.line, described);
    finding.cause.confidence = Confidence::medium;
    // Whichever rank then crashed was only the first to trip over it.
    finding.suspects = {};
}

} // namespace runhealth
