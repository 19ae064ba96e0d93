#include "runhealth/analysis/checks.hpp"
#include "runhealth/analysis/pace.hpp"
#include "runhealth/model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace runhealth {
namespace {

/// A save counts once it has finished, and only if it is further on than all before it.
std::vector<Checkpoint> checkpoints_of(const Attempt& attempt, std::optional<double>& furthest) {
    std::vector<Checkpoint> checkpoints;
    const Marker* begun = nullptr;
    for (const Marker& marker : attempt.markers) {
        const bool is_whole = marker.role == MarkerRole::save && marker.seconds;
        if (marker.role == MarkerRole::save && !is_whole) {
            begun = &marker;
        } else if (marker.role == MarkerRole::saved || is_whole) {
            Checkpoint checkpoint{marker.line.time, marker.step, marker.seconds, marker.path};
            if (const Marker* start = std::exchange(begun, nullptr); start != nullptr && !is_whole) {
                checkpoint.step = checkpoint.step ? checkpoint.step : start->step;
                checkpoint.path = checkpoint.path.empty() ? start->path : checkpoint.path;
                if (!checkpoint.seconds && start->line.time && checkpoint.time) {
                    checkpoint.seconds = seconds_between(*start->line.time, *checkpoint.time);
                }
            }
            if (!checkpoint.step || checkpoint.step > furthest) {
                furthest = std::max(furthest, checkpoint.step);
                checkpoints.push_back(std::move(checkpoint));
            }
        }
    }
    return checkpoints;
}

Time application_start(const Attempt& attempt, Time otherwise) {
    const auto start = std::ranges::find(attempt.markers, MarkerRole::start, &Marker::role);
    return start == attempt.markers.end() ? otherwise : start->line.time.value_or(otherwise);
}

/// As NVIDIA's LogProfile defines it. Every attempt must be stamped, and one must have made progress.
std::optional<Goodput> goodput_of(const Run& run, const Report& report,
                                  const std::vector<Checkpoint>& checkpoints) {
    Goodput goodput;
    std::optional<Time> first_start;
    std::optional<Time> interrupted;
    bool has_progress = false;
    for (const Attempt& attempt : run.attempts) {
        const Series* progress = main_progress(attempt);
        if (!attempt.started || !attempt.ended || (progress != nullptr && !progress->first.time)) {
            return std::nullopt;
        }
        has_progress = has_progress || progress != nullptr;
        const Time first_step =
            progress == nullptr ? *attempt.ended : progress->first.time.value_or(*attempt.ended);
        const Time start = application_start(attempt, *attempt.started);
        first_start = first_start.value_or(start);
        goodput.resume_seconds += std::max(0.0, seconds_between(start, first_step));
        goodput.reschedule_seconds += interrupted ? std::max(0.0, seconds_between(*interrupted, start)) : 0;
        interrupted = attempt.ended;

        const auto saved =
            std::ranges::find_if(checkpoints.rbegin(), checkpoints.rend(), [&](const Checkpoint& checkpoint) {
                return checkpoint.time && checkpoint.time <= attempt.ended;
            });
        const auto status = report.attempts[static_cast<std::size_t>(&attempt - run.attempts.data())].status;
        const bool was_cut_off =
            &attempt == &run.last() ? status == Status::failed : status != Status::success;
        if (was_cut_off && saved != checkpoints.rend()) {
            goodput.lost_work_seconds += std::max(
                0.0, seconds_between(std::max(saved->time.value_or(first_step), first_step), *attempt.ended));
        }
    }
    for (const Checkpoint& checkpoint : checkpoints) {
        goodput.checkpoint_seconds += checkpoint.seconds.value_or(0);
    }
    goodput.wall_seconds = first_start && interrupted ? seconds_between(*first_start, *interrupted) : 0;
    const double running = goodput.wall_seconds - goodput.reschedule_seconds;
    const double useful =
        running - goodput.lost_work_seconds - goodput.resume_seconds - goodput.checkpoint_seconds;
    goodput.ratio = running > 0 && useful > 0 ? useful / running : 0;
    return has_progress && running > 0 ? std::optional{goodput} : std::nullopt;
}

Check checkpoint_check(const Run& run, const Report& report, const std::vector<Checkpoint>& checkpoints) {
    const Checkpoint& last = checkpoints.back();
    std::vector<double> costs;
    std::vector<double> intervals;
    for (auto checkpoint = checkpoints.begin(); checkpoint != checkpoints.end(); ++checkpoint) {
        if (checkpoint->seconds) {
            costs.push_back(*checkpoint->seconds);
        }
        if (checkpoint != checkpoints.begin() && checkpoint->time && (checkpoint - 1)->time) {
            intervals.push_back(seconds_between(*(checkpoint - 1)->time, *checkpoint->time));
        }
    }
    Check check{"checkpoints", "Checkpoints", Level::ok,
                format_number(static_cast<double>(checkpoints.size())) + " finished"};
    check.headline += intervals.empty() ? "" : ", every " + format_duration(median(intervals));
    check.headline += costs.empty() ? "" : ", taking " + format_duration(median(costs));
    check.headline += last.step   ? "; the last at step " + format_number(*last.step)
                      : last.time ? "; the last at " + format_local(*last.time)
                                  : "";
    const Series* progress = main_progress(run.last());
    if (report.cause && progress != nullptr && last.time && progress->last.time > last.time) {
        check.level = Level::info;
        check.headline +=
            ", so " + format_duration(seconds_between(*last.time, progress->last.time.value_or(*last.time))) +
            " of work is lost";
    }
    check.details =
        last.path.empty() ? std::vector<std::string>{} : std::vector{"The last is in " + last.path};
    return check;
}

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

} // namespace

void check_goodput(const Run& run, Report& report) {
    std::vector<Checkpoint> checkpoints;
    std::optional<double> furthest;
    for (const Attempt& attempt : run.attempts) {
        std::ranges::move(checkpoints_of(attempt, furthest), std::back_inserter(checkpoints));
    }
    report.goodput = goodput_of(run, report, checkpoints);
    if (report.goodput) {
        report.stats["goodput"] = report.goodput->ratio;
    }
    // With no checkpoint and one attempt it says nothing that the phases do not.
    if (report.goodput && (!checkpoints.empty() || run.attempts.size() > 1)) {
        std::vector<std::string> terms;
        for (const auto& [name, seconds] : {std::pair{"start-up", report.goodput->resume_seconds},
                                            {"checkpoints", report.goodput->checkpoint_seconds},
                                            {"lost work", report.goodput->lost_work_seconds}}) {
            if (seconds > 0) {
                terms.push_back(std::string(name) + " " + format_duration(seconds));
            }
        }
        report.checks.push_back(
            {"goodput", "Goodput",
             report.goodput->ratio < run.settings.threshold("goodput_info") ? Level::info : Level::ok,
             percent(report.goodput->ratio) +
                 (run.attempts.size() > 1 ? " over " + counted(run.attempts.size(), "attempt") : "") +
                 (terms.empty() ? "" : "; " + join(terms, ", "))});
    }
    if (!checkpoints.empty()) {
        report.checks.push_back(checkpoint_check(run, report, checkpoints));
        report.checkpoints = std::move(checkpoints);
    }
    check_output(run, report);
}

} // namespace runhealth
