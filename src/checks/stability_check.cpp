#include "runhealth/base/text.hpp"
#include "runhealth/checks/checks.hpp"
#include "runhealth/measures/pace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace runhealth {
namespace {

constexpr std::size_t k_curve_points = 256;

/// Thinned by keeping the largest of each run of samples.
Curve curve_of(const Series& series, std::size_t index) {
    Curve curve{label_of(series, series.values[index])};
    const auto stride = (series.samples.size() + k_curve_points - 1) / k_curve_points;
    std::size_t filled = 0;
    for (const Sample& sample : series.samples) {
        const Point point{sample.time, sample.step, sample.values.at(index)};
        if (!std::isfinite(point.value)) {
            continue;
        }
        if (filled++ % stride == 0) {
            curve.points.push_back(point);
        } else if (point.value > curve.points.back().value) {
            curve.points.back() = point;
        }
    }
    return curve;
}

/// The first value far above the ones just before it.
void note_spike(Check& check, const Curve& curve, double factor) {
    constexpr std::size_t k_window = 10;
    for (std::size_t at = k_window; at < curve.points.size(); ++at) {
        std::vector<double> before;
        for (std::size_t earlier = at - k_window; earlier < at; ++earlier) {
            before.push_back(curve.points[earlier].value);
        }
        const double usual = median(before);
        // A loss that scatters widely from batch to batch has no spikes to speak of.
        if (const Point& point = curve.points[at]; usual > 0 && point.value > usual * factor &&
                                                   std::ranges::min(before) > usual * 0.7 &&
                                                   std::ranges::max(before) < usual * 1.3) {
            note(check, Level::warn,
                 fmt::format("The {} spiked from {} to {} at step {}", curve.name, format_number(usual),
                             format_number(point.value), format_number(point.step)));
            return;
        }
    }
}

} // namespace

void check_stability(const Run& run, Report& report) {
    const Attempt& attempt = run.last();
    Check check{"stability", "Stability"};
    std::vector<Curve> curves;
    std::vector<std::string> levels;
    for (const Series& series : attempt.series) {
        for (std::size_t index = 0; index < series.values.size(); ++index) {
            const ValueSummary& value = series.values[index];
            if (!is_watched(series, value) || (value.count == 0 && !value.blown_up) ||
                (series.role == SeriesRole::progress && &series != main_progress(attempt))) {
                continue;
            }
            const Curve& curve = curves.emplace_back(curve_of(series, index));
            const bool is_loss = series.role != SeriesRole::stability;
            levels.push_back(fmt::format("{} {} {}", curve.name, is_loss ? "ends at" : "peaks at",
                                         format_number(is_loss ? value.last : value.peak)));
            if (value.blown_up) {
                note(check, Level::fail, "The " + curve.name + " blew up" + onset_phrase(*value.blown_up));
                check.evidence.push_back(value.blown_up->line);
            } else if (value.above_warn_limit) {
                note(check, Level::warn,
                     fmt::format("The {} passed {}{}, and peaked at {}", curve.name,
                                 format_number(value.warn_limit.value_or(0)),
                                 onset_phrase(*value.above_warn_limit), format_number(value.peak)));
                check.evidence.push_back(value.above_warn_limit->line);
            } else if (is_loss && series.is_numbered) {
                note_spike(check, curve, run.settings.threshold("loss_spike_factor"));
            }
        }
    }
    for (const Fault& fault : attempt.faults) {
        if (fault.signature->role == Role::precursor && fault.signature->kind == CauseKind::numerical &&
            check.evidence.empty()) {
            note(check, Level::warn,
                 fault.signature->summary + onset_phrase(fault.first) + " (" + counted(fault.count, "line") +
                     ")");
            check.evidence.push_back(fault.first.line);
        }
    }
    if (check.headline.empty() && !levels.empty()) {
        check.headline = "The " + join(levels, "; ");
    }
    if (!curves.empty()) {
        report.curves = std::move(curves);
    }
    if (!check.headline.empty()) {
        report.checks.push_back(std::move(check));
    }
}

} // namespace runhealth
