#include "runhealth/measures/phases.hpp"
#include "runhealth/measures/job_shape.hpp"
#include "runhealth/measures/pace.hpp"

#include <algorithm>

namespace runhealth {

std::optional<std::vector<Phase>> phases_of(const Run& run) {
    constexpr std::size_t k_phase_limit = 200;
    const Attempt& attempt = run.last();
    const auto start = start_of(run);
    const auto end = end_of(run);
    if (!start || !end || *end <= *start) {
        return std::nullopt;
    }
    std::vector<Phase> phases{{"start-up", *start}};
    bool has_loop = false;
    for (const Marker& marker : attempt.markers) {
        if (marker.role <= MarkerRole::loop && marker.line.time && phases.size() < k_phase_limit) {
            phases.push_back({marker.label, *marker.line.time});
            has_loop = has_loop || marker.role == MarkerRole::loop;
        }
    }
    if (const Series* progress = main_progress(attempt);
        progress != nullptr && progress->first.time && progress->last.time) {
        if (!has_loop) {
            phases.push_back({"main loop", *progress->first.time});
        }
        phases.push_back({"after the last " + unit_of(*progress), *progress->last.time});
    }
    if (phases.size() == 1) {
        return std::nullopt;
    }
    std::ranges::stable_sort(phases, {}, &Phase::start);
    for (auto phase = phases.begin(); phase != phases.end(); ++phase) {
        phase->seconds = seconds_between(phase->start, phase + 1 == phases.end() ? *end : (phase + 1)->start);
    }
    std::erase_if(phases, [](const Phase& phase) { return phase.seconds <= 0; });
    return phases;
}

} // namespace runhealth
