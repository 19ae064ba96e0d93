#include "runhealth/checks/checks.hpp"
#include "runhealth/measures/pace.hpp"

#include "runhealth/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace runhealth {
namespace {

constexpr double k_days_per_year = 365.25;
constexpr std::size_t k_slow_intervals_reported = 10;

struct Rates {
    double steps_per_second;
    /// Simulated seconds in each second.
    double speed;
};

Rates rates_of(std::span<const Stretch> stretches) {
    double seconds = 0;
    for (const auto& stretch : stretches) {
        seconds += stretch.seconds;
    }
    const Sample& first = *stretches.front().from;
    const Sample& last = *stretches.back().to;
    return {(last.done - first.done) / seconds, (last.model_seconds - first.model_seconds) / seconds};
}

void find_slow_intervals(const Run& run, const Pace& pace, Progress& progress) {
    constexpr double k_noticeable_seconds = 5;
    const double per_step = pace.usual_seconds_per_step();
    for (const Stretch& stretch : pace.steady()) {
        const double usual = per_step * stretch.longest_wait_steps;
        if (stretch.longest_wait >
            std::max(usual * run.settings.threshold("outlier_factor"), usual + k_noticeable_seconds)) {
            progress.slow_intervals.push_back(
                {stretch.to->time, stretch.to->step, stretch.longest_wait, usual});
        }
    }
    std::ranges::stable_sort(progress.slow_intervals, std::greater{}, &SlowInterval::seconds);
    progress.slow_intervals.resize(std::min(progress.slow_intervals.size(), k_slow_intervals_reported));
}

std::string measure_rates(const Run& run, const Series& series, Progress& progress, Report& report) {
    const Pace pace(series);
    if (!pace.is_known()) {
        return "";
    }
    const Rates overall = rates_of(pace.stretches());
    const Rates steady = rates_of(pace.steady());
    progress.rate_per_second = report.stats["steps_per_second"] = overall.steps_per_second;
    progress.steady_rate_per_second = report.stats["steps_per_second_steady"] = steady.steps_per_second;
    report.stats["seconds_per_step"] = 1 / steady.steps_per_second;
    if (progress.total && series.resets < 2) {
        progress.remaining_seconds = (*progress.total - progress.last) / steady.steps_per_second;
    }
    for (const Stretch& stretch : pace.stretches()) {
        progress.rates.push_back({stretch.to->time, stretch.to->step, 1 / stretch.seconds_per_step()});
    }
    find_slow_intervals(run, pace, progress);
    for (const SlowInterval& slow : progress.slow_intervals) {
        // A stretch's mean would hide the one slow step in it.
        auto& point = *std::ranges::find(progress.rates, slow.step, &Point::step);
        point.value =
            std::min(point.value, slow.usual_seconds / pace.usual_seconds_per_step() / slow.seconds);
    }

    auto phrase = steady.steps_per_second > 10 ? format_number(steady.steps_per_second) + " a second"
                                               : format_number(1 / steady.steps_per_second) + " s each";
    if (overall.speed > 0) {
        report.stats["sim_seconds"] =
            series.samples.back().model_seconds - series.samples.front().model_seconds;
        if (!series.model_time.empty()) {
            report.stats["sypd"] = overall.speed / k_days_per_year;
            report.stats["sypd_steady"] = steady.speed / k_days_per_year;
            phrase += fmt::format("; {:.3g} SYPD, {:.3g} after warm-up", report.stats["sypd"],
                                  report.stats["sypd_steady"]);
        }
    }
    return "; " + phrase;
}

/// Throughput in the program's own units, such as `tflops_per_gpu` or `ns_per_day`.
std::string own_rates(const Run& run, const Report& report) {
    std::string phrase;
    for (const auto& [key, labels] : run.settings.values) {
        const auto value =
            key.starts_with("rates.") && !labels.empty() ? report.stat(key.substr(6)) : std::nullopt;
        phrase += value ? "; " + format_number(*value) + " " + labels.front() : "";
    }
    return phrase;
}

} // namespace

void check_progress(const Run& run, Report& report) {
    const Attempt& attempt = run.last();
    for (const Series& any : attempt.series) {
        for (const ValueSummary& value : any.values) {
            if (value.count > 0 && any.role != SeriesRole::breakdown) {
                const bool is_level = is_watched(any, value);
                const auto name = value.name == "value" ? any.name : value.name;
                const bool is_rate =
                    any.role == SeriesRole::progress && !run.settings.text("rates." + name).empty();
                report.stats.try_emplace(is_level ? name + "_last" : name, is_level  ? value.last
                                                                           : is_rate ? value.harmonic_mean()
                                                                                     : value.mean());
                report.stats.try_emplace(name + "_peak", value.peak);
            }
        }
    }
    const Series* series = main_progress(attempt);
    if (series == nullptr) {
        if (const auto rates = own_rates(run, report); !rates.empty()) {
            report.checks.push_back({"progress", "Progress", Level::ok, rates.substr(2)});
        }
        return;
    }
    Progress progress{series->samples.back().step, total_of(attempt, *series), unit_of(*series),
                      series->model_time};
    report.stats["progress_last"] = progress.last;
    Check check{"progress", "Progress", Level::ok, step_phrase(*series)};
    check.headline.front() = upper(check.headline.front());
    check.headline += progress.total ? " of " + format_number(*progress.total) : "";
    check.headline += measure_rates(run, *series, progress, report);
    check.headline += own_rates(run, report);
    if (!progress.slow_intervals.empty()) {
        const SlowInterval& slowest = progress.slow_intervals.front();
        check.level = Level::info;
        check.details.push_back(fmt::format(
            "{}; the slowest took {} instead of {}, up to {} {}",
            counted(progress.slow_intervals.size(), "slow interval"), format_duration(slowest.seconds),
            format_duration(slowest.usual_seconds), progress.unit, format_number(slowest.step)));
    }
    check.evidence = {series->last};
    report.progress = std::move(progress);
    report.checks.push_back(std::move(check));
}

} // namespace runhealth
