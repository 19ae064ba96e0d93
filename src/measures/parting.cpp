#include "runhealth/measures/changes.hpp"

#include "runhealth/base/text.hpp"
#include "runhealth/measures/pace.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::string_view k_main_loop = "the main loop";

struct Milestone {
    std::string phase;
    Line line;
};

/// Where each phase begins. Unlike the report's phases, these need no stamps.
std::vector<Milestone> milestones_of(const Attempt& attempt) {
    std::vector<Milestone> milestones{{"start-up"}};
    for (const Marker& marker : attempt.markers) {
        if (marker.role == MarkerRole::phase) {
            milestones.push_back({marker.label, marker.line});
        }
    }
    if (const Series* progress = main_progress(attempt)) {
        const auto later = std::ranges::find_if(
            milestones, [&](const Milestone& any) { return is_before(progress->first, any.line); });
        milestones.insert(later, {std::string(k_main_loop), progress->first});
    }
    return milestones;
}

std::string where_it_stopped(const Attempt& good, const Attempt& other) {
    const std::string phase = milestones_of(other).back().phase;
    const Series* ours = main_progress(other);
    const Series* theirs = main_progress(good);
    if (phase == k_main_loop && ours != nullptr && theirs != nullptr &&
        ours->samples.back().done < theirs->samples.back().done) {
        if (ours->samples.front().step == theirs->samples.front().step && ours->is_numbered) {
            return fmt::format("The two part in {}, after {}; the good run went on to {}.", phase,
                               step_phrase(*ours), step_phrase(*theirs));
        }
        return fmt::format("The two part in {}, after {}, which is {} of the way that the good run went.",
                           phase, step_phrase(*ours),
                           percent(ours->samples.back().done / theirs->samples.back().done));
    }
    const auto path = milestones_of(good);
    const auto there = std::ranges::find(path.rbegin(), path.rend(), phase, &Milestone::phase);
    if (there == path.rend()) {
        return fmt::format("The two part in {}, which the good run never entered.", phase);
    }
    if (path.size() == 1) {
        return "";
    }
    return fmt::format("The two part in {}; the good run went on to {}.", phase,
                       there == path.rbegin() ? "its end" : std::prev(there)->phase);
}

std::string where_news_begins(const Attempt& attempt, const Survey& survey) {
    const auto milestones = milestones_of(attempt);
    if (survey.novelties.empty() || milestones.size() == 1) {
        return "";
    }
    const Line& first = survey.novelties.front().first;
    if (first.file != milestones.back().line.file) {
        return "";
    }
    const auto next =
        std::ranges::find_if(milestones, [&](const Milestone& any) { return any.line.line > first.line; });
    return fmt::format("The first new line comes in {}.", std::prev(next)->phase);
}

} // namespace

std::string parting_of(const Analysed& good, const Analysed& other) {
    const bool fell_short = other.report.cause || other.report.status == Status::incomplete;
    return fell_short ? where_it_stopped(good.run.last(), other.run.last())
                      : where_news_begins(other.run.last(), other.run.survey);
}

} // namespace runhealth
