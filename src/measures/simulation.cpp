#include "runhealth/measures/simulation.hpp"

#include "runhealth/measures/pace.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace runhealth {
namespace {

const Series* series_named(const Attempt& attempt, std::string_view name) {
    const auto found = std::ranges::find(attempt.series, name, &Series::name);
    return found == attempt.series.end() ? nullptr : &*found;
}

std::optional<double> stated_date(const Attempt& attempt, std::string_view name) {
    const Series* series = series_named(attempt, name);
    const double seconds = series == nullptr ? k_no_value : series->samples.front().model_seconds;
    return std::isfinite(seconds) ? std::optional{seconds} : std::nullopt;
}

std::optional<double> date_of_last_checkpoint(const Attempt& attempt, const Series& progress) {
    const Series* restart = series_named(attempt, "restart");
    if (restart == nullptr || restart->last.file != progress.last.file) {
        return std::nullopt;
    }
    const auto next = std::ranges::upper_bound(progress.samples, restart->last.line, {}, &Sample::line);
    if (next == progress.samples.begin() || !std::isfinite(std::prev(next)->model_seconds)) {
        return std::nullopt;
    }
    return std::prev(next)->model_seconds;
}

} // namespace

std::optional<Simulation> simulation_of(const Run& run) {
    const Attempt& attempt = run.last();
    const Series* progress = main_progress(attempt);
    if (progress == nullptr || progress->model_time.empty()) {
        return std::nullopt;
    }
    const double first = progress->samples.front().model_seconds;
    const double last = progress->samples.back().model_seconds;
    if (!(last >= first)) {
        return std::nullopt;
    }
    const double start = std::min(first, stated_date(attempt, "model_start").value_or(first));
    return Simulation{format_model_date(start),
                      format_model_date(last),
                      start,
                      last,
                      date_of_last_checkpoint(attempt, *progress),
                      stated_date(attempt, "experiment_end"),
                      (last - first) / static_cast<double>(std::max<std::uint64_t>(progress->count - 1, 1))};
}

std::string format_model_date(double seconds) {
    const std::tm date = fmt::gmtime(static_cast<std::time_t>(std::floor(seconds)));
    return fmt::format("{:04}-{:%m-%d %H:%M:%S}", date.tm_year + 1900, date);
}

std::string format_model_span(double seconds) {
    if (seconds < k_seconds_per_day) {
        return format_duration(seconds);
    }
    return seconds < 2 * k_seconds_per_year ? fmt::format("{:.4g} d", seconds / k_seconds_per_day)
                                            : fmt::format("{:.4g} years", seconds / k_seconds_per_year);
}

} // namespace runhealth
