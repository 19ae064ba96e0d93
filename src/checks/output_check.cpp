#include "runhealth/checks/checks.hpp"
#include "runhealth/measures/pace.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace runhealth {

/// Output is written at a steady cadence, so one long interval points at the file system.
void check_output(const Run& run, Report& report) {
    for (const Series& series : run.last().series) {
        const Pace pace(series);
        if (series.role != SeriesRole::io || series.count < 3 || !pace.is_known()) {
            continue;
        }
        const double usual = pace.usual_seconds_per_step();
        const double longest = std::ranges::max(pace.steady(), {}, &Stretch::longest_wait).longest_wait;
        const bool has_outlier =
            longest > std::max(usual * run.settings.threshold("io_gap_outlier_factor"), usual + 10);
        const bool is_cost = series.samples.back().own_clock > 0;
        report.checks.push_back({"output", "Output", has_outlier ? Level::warn : Level::ok,
                                 fmt::format("{}: {} times, {} {}{}", series.label, series.count,
                                             is_cost ? "taking" : "every", format_duration(usual),
                                             has_outlier ? ", but once " + format_duration(longest) : "")});
        return;
    }
}

} // namespace runhealth
