#include "runhealth/measures/incidents.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/diagnosis/finding.hpp"
#include "runhealth/measures/pace.hpp"

#include <algorithm>

namespace runhealth {
namespace {} // namespace

void consider_incidents(Finding& finding, const Run& run) {
    const Incident* best = nullptr;
    // The kernel names the fault; a monitor only sees its effect.
    const auto merit = [](const Incident& incident) {
        return std::tuple{!incident.signature.hardware, incident.source, incident.line.time};
    };
    for (const Incident& incident : run.side.incidents) {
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
    for (const Incident& incident : run.side.incidents) {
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
