#include "runhealth/base/text.hpp"
#include "runhealth/diagnosis/finding.hpp"
#include "runhealth/measures/pace.hpp"

#include <algorithm>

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

std::string where_and_when(const std::string& node, const Line& line) {
    return (node.empty() ? "" : " on " + node) + (line.time ? " at " + format_local(*line.time) : "");
}

std::string incident_phrase(const Incident& incident) {
    return incident.signature.summary + (incident.xid ? " (Xid " + std::to_string(*incident.xid) + ")" : "");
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
    finding.cause.chain.front() = what + where_and_when(best->node, best->line);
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
