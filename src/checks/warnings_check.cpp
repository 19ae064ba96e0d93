#include "runhealth/checks/checks.hpp"

namespace runhealth {

/// What a profile says is worth a warning, although the run goes on.
void check_warnings(const Run& run, Report& report) {
    Check check{"warnings", "Warnings"};
    for (const Marker& marker : run.last().markers) {
        if (marker.role == MarkerRole::warning) {
            note(check, Level::warn, marker.label);
            check.evidence.push_back(marker.line);
        }
    }
    if (!check.headline.empty()) {
        report.checks.push_back(std::move(check));
    }
}

} // namespace runhealth
