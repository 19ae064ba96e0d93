#include "runhealth/base/text.hpp"
#include "runhealth/checks/checks.hpp"
#include "runhealth/measures/pace.hpp"

#include <algorithm>
#include <utility>

namespace runhealth {
namespace {

/// A save counts once it has finished, and only if it is further on than all before it.
std::vector<Checkpoint> finished_in(const Attempt& attempt, std::optional<double>& furthest) {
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

} // namespace

std::vector<Checkpoint> checkpoints_of(const Run& run) {
    std::vector<Checkpoint> checkpoints;
    std::optional<double> furthest;
    for (const Attempt& attempt : run.attempts) {
        std::ranges::move(finished_in(attempt, furthest), std::back_inserter(checkpoints));
    }
    return checkpoints;
}

void check_checkpoints(const Run& run, Report& report) {
    if (auto checkpoints = checkpoints_of(run); !checkpoints.empty()) {
        report.checks.push_back(checkpoint_check(run, report, checkpoints));
        report.checkpoints = std::move(checkpoints);
    }
}

} // namespace runhealth
