#include "runhealth/base/text.hpp"
#include "runhealth/checks/checks.hpp"
#include "runhealth/measures/pace.hpp"

#include <fmt/format.h>

namespace runhealth {

void check_drift(const Run& run, Report& report) {
    constexpr std::size_t k_fewest_stretches = 6;
    const Series* series = main_progress(run.last());
    if (series == nullptr || !report.progress) {
        return;
    }
    const Pace pace(*series);
    const auto steady = pace.steady();
    if (steady.size() < k_fewest_stretches) {
        return;
    }
    const auto quarter = (steady.size() + 3) / 4;
    const double first = Pace::median_seconds_per_step(steady.first(quarter));
    const double last = Pace::median_seconds_per_step(steady.last(quarter));
    const double drift = last / first - 1;
    report.progress->drift = report.stats["drift"] = drift;

    const double limit = run.settings.threshold("drift_warn");
    const auto times =
        fmt::format("{} s in the first quarter, {} s in the last", format_number(first), format_number(last));
    report.checks.push_back(
        {"drift", "Drift", drift > limit ? Level::warn : Level::ok,
         drift > limit ? fmt::format("Each {} takes {} longer: {}", unit_of(*series), percent(drift), times)
         : drift < -limit ? "Faster: " + times
                          : "Steady: " + times});
}

} // namespace runhealth
