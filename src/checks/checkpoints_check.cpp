#include "runhealth/base/text.hpp"
#include "runhealth/checks/checks.hpp"
#include "runhealth/measures/pace.hpp"

#include <algorithm>
#include <utility>

namespace runhealth {
namespace {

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
    auto count = checkpoints.size();
    for (const Attempt& attempt : run.attempts) {
        count += attempt.saves.unlisted;
    }
    Check check{"checkpoints", "Checkpoints", Level::ok,
                format_number(static_cast<double>(count)) + " finished"};
    check.headline += intervals.empty() ? "" : ", every " + format_duration(median(intervals));
    check.headline += costs.empty() ? "" : ", taking " + format_duration(median(costs));
    check.headline += last.step   ? "; the last at step " + format_number(*last.step)
                      : last.time ? "; the last at " + format_local(*last.time)
                                  : "";
    const Series* progress = main_progress(run.last());
    if (report.cause && progress != nullptr && last.time && progress->last.time > last.time) {
        check.level = Level::info;
        check.headline +=
            ", " + format_duration(seconds_between(*last.time, progress->last.time.value_or(*last.time))) +
            " before the last " + unit_of(*progress);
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
        for (const Save& save : attempt.saves.listed) {
            // One that a later attempt writes again is no further on.
            if (!save.step || save.step > furthest) {
                furthest = std::max(furthest, save.step);
                checkpoints.push_back({save.time, save.step, save.seconds, save.path});
            }
        }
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
