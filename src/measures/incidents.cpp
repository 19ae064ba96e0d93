#include "runhealth/measures/incidents.hpp"

#include "runhealth/base/text.hpp"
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

} // namespace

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

std::string where_and_when(const std::string& node, const Line& line) {
    return (node.empty() ? "" : " on " + node) + (line.time ? " at " + format_local(*line.time) : "");
}

std::string incident_phrase(const Incident& incident) {
    return incident.signature.summary + (incident.xid ? " (Xid " + std::to_string(*incident.xid) + ")" : "");
}

} // namespace runhealth
