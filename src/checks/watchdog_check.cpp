#include "runhealth/base/text.hpp"
#include "runhealth/checks/checks.hpp"

namespace runhealth {

void check_watchdog(const Run& run, Report& report) {
    Watchdog watchdog{false, run.number("watchdog_timeout"), run.number("watchdog_init_timeout")};
    Check check{"watchdog", "Watchdog"};
    std::vector<std::string> deeds;
    for (const Marker& marker : run.last().markers) {
        if (marker.role == MarkerRole::watchdog && deeds.size() < 12) {
            watchdog.fired = true;
            watchdog.events.push_back({marker.label, marker.line});
            deeds.push_back(
                marker.label +
                (marker.seconds ? " after " + format_duration(*marker.seconds) + " of silence" : "") +
                (marker.line.time ? " at " + format_local(*marker.line.time) : ""));
        }
    }
    std::vector<std::string> limits;
    if (watchdog.timeout_seconds) {
        limits.push_back(format_duration(*watchdog.timeout_seconds) + " of silence");
    }
    if (watchdog.init_timeout_seconds) {
        limits.push_back(format_duration(*watchdog.init_timeout_seconds) + " at start-up");
    }
    if (watchdog.fired) {
        note(check, report.cause ? Level::fail : Level::warn, "It " + join(deeds, ", "));
    } else if (!limits.empty()) {
        note(check, Level::ok, "It did not fire; it allows " + join(limits, ", "));
    } else {
        return;
    }
    if (watchdog.fired && !limits.empty()) {
        check.details.push_back("It allows " + join(limits, ", "));
    }
    report.watchdog = std::move(watchdog);
    report.checks.push_back(std::move(check));
}

} // namespace runhealth
