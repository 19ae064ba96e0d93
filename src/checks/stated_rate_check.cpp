#include "runhealth/checks/stated_rate_check.hpp"

#include "runhealth/base/text.hpp"
#include "runhealth/checks/checks.hpp"
#include "runhealth/measures/pace.hpp"
#include "runhealth/measures/simulation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace runhealth {
namespace {

std::optional<double> seconds_in_the_loop(const Run& run, const Report& report) {
    for (const TimerTable& table : report.timers.value_or(std::vector<TimerTable>{})) {
        for (const Timer& timer : table.timers) {
            if (run.settings.lists("loop_timer", timer.name)) {
                return timer.seconds;
            }
        }
    }
    return std::nullopt;
}

std::optional<double> stated_steps_per_second(const Run& run, const Report& report, const Series* progress) {
    const auto stated = [&](const char* name) {
        const auto found = run.last().fields.find(name);
        return found == run.last().fields.end() ? std::nullopt : found->second.number;
    };
    if (const auto rate = stated("stated_steps_per_second")) {
        return rate;
    }
    if (const auto seconds = stated("stated_seconds_per_step")) {
        return 1 / *seconds;
    }
    const auto seconds = seconds_in_the_loop(run, report);
    if (!seconds || progress == nullptr || progress->count < 2) {
        return std::nullopt;
    }
    // The first step is done by the time that it is reported.
    return (progress->samples.back().done + 1) / *seconds;
}

} // namespace

void check_stated_rate(const Run& run, Report& report) {
    const Series* progress = main_progress(run.last());
    const double rate = stated_steps_per_second(run, report, progress).value_or(0);
    if (report.stat("steps_per_second") || !(rate > 0) || !std::isfinite(rate)) {
        return;
    }
    report.stats["steps_per_second"] = rate;
    report.stats["seconds_per_step"] = 1 / rate;
    auto phrase = rate > 10 ? format_number(rate) + " steps a second" : format_number(1 / rate) + " s a step";
    if (report.progress) {
        report.progress->rate_per_second = rate;
    }
    if (report.simulation && progress != nullptr && progress->samples.back().done > 0) {
        const double span = progress->samples.back().model_seconds - progress->samples.front().model_seconds;
        const double sypd =
            span / progress->samples.back().done * rate * k_seconds_per_day / k_seconds_per_year;
        report.stats["sypd"] = sypd;
        phrase += fmt::format("; {:.3g} SYPD", sypd);
    }
    if (const auto check = std::ranges::find(report.checks, "progress", &Check::key);
        check != report.checks.end()) {
        check->headline += "; " + phrase;
    } else {
        report.checks.push_back({"progress", "Progress", Level::ok, phrase});
    }
}

} // namespace runhealth
