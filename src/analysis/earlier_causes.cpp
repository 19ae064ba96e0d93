#include "runhealth/analysis/finding.hpp"
#include "runhealth/analysis/pace.hpp"
#include "runhealth/analysis/standstill.hpp"
#include "runhealth/model/text.hpp"

#include <fmt/format.h>

#include <algorithm>

// What may lie behind the fault that the log ends on.
namespace runhealth {
namespace {

/// `3b` of `0000:3b:00`, `00000000:3B:00.0` and NCCL's `3b000`.
std::string bus_number(std::string_view address) {
    const auto parts = split(address, ':');
    const auto bus = parts.size() > 1
                         ? parts[parts.size() - 2]
                         : address.substr(0, address.size() - std::min<std::size_t>(3, address.size()));
    const auto digits = lower(bus.substr(bus.size() - std::min<std::size_t>(2, bus.size())));
    return digits.size() == 1 ? "0" + digits : digits;
}

RankSet ranks_hit_by(const Incident& incident, const Attempt& attempt) {
    RankSet ranks = incident.ranks;
    for (const auto& [rank, placement] : attempt.placements) {
        const bool is_hit = incident.bus_id.empty()
                                ? incident.pid && placement.pid == incident.pid
                                : bus_number(placement.bus_id) == bus_number(incident.bus_id);
        if (placement.node == incident.node && is_hit) {
            ranks.insert(rank);
        }
    }
    return ranks;
}

bool is_timely(const Incident& incident, const Run& run) {
    if (incident.source == Incident::Source::device_report || !incident.line.time) {
        return incident.source != Incident::Source::kernel || incident.when == Incident::When::during_job;
    }
    // If the run made real progress afterwards, it survived the incident.
    const Time latest = incident.last_time.value_or(*incident.line.time) + std::chrono::seconds{30};
    const Series* progress = main_progress(run.last());
    const auto later_steps =
        progress == nullptr ? 0 : std::ranges::count_if(progress->samples, [&](const Sample& sample) {
            return sample.time > latest;
        });
    return incident.when == Incident::When::during_job &&
           static_cast<std::uint64_t>(later_steps) < k_steps_to_survive;
}

} // namespace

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

void consider_incidents(Finding& finding, const Run& run) {
    const Incident* best = nullptr;
    // The kernel names the fault; a monitor only sees its effect.
    const auto merit = [](const Incident& incident) {
        return std::tuple{!incident.signature.hardware, incident.source, incident.line.time};
    };
    for (const Incident& incident : run.incidents) {
        if (explains(incident.signature, finding) && is_timely(incident, run) &&
            (best == nullptr || merit(incident) < merit(*best))) {
            best = &incident;
        }
    }
    if (best == nullptr) {
        return;
    }
    const auto what = incident_phrase(*best);
    if (best->signature.kind == finding.cause.kind && !best->signature.hardware && !finding.names_nobody()) {
        finding.cause.evidence.push_back(best->line);
        finding.cause.confidence = Confidence::high;
        return;
    }
    const bool agrees = best->node.empty() || finding.suspects.nodes == Hosts{best->node};
    const auto ranks = ranks_hit_by(*best, run.last());
    finding.explain_by(best->signature, best->line, what);
    finding.cause.chain.front() = what + (best->node.empty() ? "" : " on " + best->node) +
                                  (best->line.time ? " at " + format_local(*best->line.time) : "");
    finding.cause.confidence =
        best->when == Incident::When::during_job || agrees ? Confidence::high : Confidence::medium;
    finding.since = finding.since ? finding.since : best->line.time;
    finding.suspects = {ranks.empty() && agrees ? finding.suspects.ranks : ranks};
    for (const Incident& incident : run.incidents) {
        if (incident.signature.name == best->signature.name && incident.source == best->source &&
            explains(incident.signature, finding) && is_timely(incident, run)) {
            finding.suspects.ranks.insert(incident.ranks);
            finding.suspects.nodes.insert(incident.node);
        }
    }
    finding.suspects.nodes.insert(best->node);
    finding.suspects.nodes.erase("");
    finding.is_hardware = best->signature.hardware;
}

} // namespace runhealth
