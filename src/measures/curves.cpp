#include "runhealth/measures/curves.hpp"

#include "runhealth/measures/pace.hpp"

#include <algorithm>
#include <cmath>

namespace runhealth {
namespace {

constexpr std::size_t k_points_per_curve = 256;

/// Where `progress` had got to when that line of its file was written.
Point progress_at(const Series& progress, std::uint64_t ordinal) {
    const auto next = std::ranges::upper_bound(progress.samples, ordinal, {}, &Sample::ordinal);
    const Sample& before = next == progress.samples.begin() ? *next : *std::prev(next);
    Point point = point_of(progress, before, 0);
    // A sample of a long series stands for many steps, which are taken to be evenly spread.
    const bool is_thinned = progress.count > progress.samples.size();
    if (is_thinned && next != progress.samples.end() && next->ordinal > before.ordinal) {
        const double share = static_cast<double>(ordinal - before.ordinal) /
                             static_cast<double>(next->ordinal - before.ordinal);
        const double steps = std::floor(share * (next->done - before.done));
        point.position += steps;
        point.step += next->step > before.step ? steps : 0;
        if (point.model_seconds && std::isfinite(next->model_seconds)) {
            point.model_seconds = std::lerp(*point.model_seconds, next->model_seconds, share);
        }
    }
    return point;
}

/// The main progress, if it can say at which step each sample of `series` was written.
const Series* ruler_for(const Attempt& attempt, const Series& series) {
    const Series* progress = main_progress(attempt);
    if (progress == nullptr || progress == &series || progress->first.file != series.first.file) {
        return nullptr;
    }
    // Hundreds of values within each of a few epochs would be drawn on top of each other.
    constexpr std::uint64_t k_values_per_step = 16;
    const bool is_fine_enough = progress->count * k_values_per_step >= series.count;
    const bool has_own_steps = series.is_numbered && series.resets == 0;
    return is_fine_enough && !has_own_steps ? progress : nullptr;
}

} // namespace

Point point_of(const Series& series, const Sample& sample, double value) {
    return {sample.time, sample.step, value, series.samples.front().step + sample.done,
            std::isfinite(sample.model_seconds) ? std::optional{sample.model_seconds} : std::nullopt};
}

std::vector<SeriesValue> watched_values(const Attempt& attempt) {
    const Series* progress = main_progress(attempt);
    const auto merit = [&](const SeriesValue& value) {
        // A rule that caught only a stray line, such as a final summary, loses to one that follows the run.
        return std::tuple{value.summary().count > 1, value.series == progress, value.series->priority,
                          value.summary().count};
    };
    std::vector<SeriesValue> watched;
    for (const Series& series : attempt.series) {
        for (std::size_t index = 0; index < series.values.size(); ++index) {
            const SeriesValue value{&series, index};
            const ValueSummary& summary = value.summary();
            if (!is_watched(series, summary) || (summary.count == 0 && !summary.blown_up)) {
                continue;
            }
            const auto rival = std::ranges::find_if(watched, [&](const SeriesValue& other) {
                return other.summary().name == summary.name && series.role != SeriesRole::stability &&
                       other.series->role != SeriesRole::stability;
            });
            if (rival == watched.end()) {
                watched.push_back(value);
            } else if (merit(value) > merit(*rival)) {
                *rival = value;
            }
        }
    }
    return watched;
}

Curve curve_of(const Attempt& attempt, const SeriesValue& value) {
    const Series& series = *value.series;
    const Series* ruler = ruler_for(attempt, series);
    const auto place = [&](const Sample& sample) {
        Point point = ruler == nullptr ? point_of(series, sample, 0) : progress_at(*ruler, sample.ordinal);
        point.time = sample.time;
        point.value = sample.values.at(value.index);
        return point;
    };
    const bool counts_steps = series.is_numbered || series.role == SeriesRole::progress;
    Curve curve{.name = label_of(series, value.summary()),
                .unit = ruler != nullptr ? unit_of(*ruler)
                        : counts_steps   ? unit_of(series)
                                         : "reading"};

    const auto stride = (series.samples.size() + k_points_per_curve - 1) / k_points_per_curve;
    std::size_t taken = 0;
    for (const Sample& sample : series.samples) {
        const Point point = place(sample);
        if (!std::isfinite(point.value)) {
            continue;
        }
        // The ends stay as they are, so that the curve covers the run.
        const bool opens_a_group =
            taken == 0 || (taken - 1) % stride == 0 || &sample == &series.samples.back();
        if (opens_a_group) {
            curve.points.push_back(point);
        } else if (point.value > curve.points.back().value) {
            curve.points.back() = point;
        }
        ++taken;
    }
    if (const auto& onset = value.summary().blown_up) {
        const auto sample = std::ranges::lower_bound(series.samples, onset->line.line, {}, &Sample::line);
        Point point = place(sample == series.samples.end() ? series.samples.back() : *sample);
        // The sample may stand for a stretch of steps, and the onset is exact.
        if ((counts_steps || ruler != nullptr) && onset->step && *onset->step <= point.step) {
            point.position -= point.step - *onset->step;
            point.step = *onset->step;
        }
        point.time = onset->line.time;
        point.value = 0;
        curve.blown_up = point;
    }
    return curve;
}

} // namespace runhealth
