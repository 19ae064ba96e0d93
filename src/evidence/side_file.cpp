#include "runhealth/evidence/side_file.hpp"

namespace runhealth {

Incident device_incident(Incident::Source source, Line line, const SideContext& context,
                         std::string summary) {
    Incident incident{.source = source, .line = std::move(line), .node = context.node};
    incident.when = incident.line.time ? Incident::When::during_job : Incident::When::undated;
    incident.signature = {.name = "faulty-device",
                          .kind = CauseKind::gpu_hardware,
                          .summary = std::move(summary),
                          .explains = {"gpu_hardware", "hang", "crash", "network", "launch", "unknown"},
                          .level = Level::fail,
                          .hardware = true};
    return incident;
}

} // namespace runhealth
