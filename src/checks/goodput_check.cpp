#include "runhealth/base/text.hpp"
#include "runhealth/checks/checks.hpp"
#include "runhealth/measures/pace.hpp"

#include <algorithm>
#include <utility>

namespace runhealth {
namespace {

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
        goodput.checkpoint_seconds += attempt.saves.unlisted_seconds;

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

} // namespace

void check_goodput(const Run& run, Report& report) {
    const auto checkpoints = checkpoints_of(run);
    report.goodput = goodput_of(run, report, checkpoints);
    if (report.goodput) {
        report.stats["goodput"] = report.goodput->ratio;
    }
    // With no checkpoint and one attempt it says nothing that the phases do not.
    if (report.goodput && (!checkpoints.empty() || run.attempts.size() > 1)) {
        std::vector<std::string> terms;
        for (const auto& [name, seconds] :
             {std::pair{"start-up", report.goodput->resume_seconds},
              {"checkpoints", report.goodput->checkpoint_seconds},
              {run.attempts.size() > 1 ? "lost after checkpoints" : "lost after the last checkpoint",
               report.goodput->lost_work_seconds}}) {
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
}

} // namespace runhealth
