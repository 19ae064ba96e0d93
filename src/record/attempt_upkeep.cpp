#include "runhealth/record/attempt_upkeep.hpp"

#include <algorithm>
#include <utility>

namespace runhealth {

void compact(Attempt& attempt) {
    constexpr std::size_t k_faults_kept = 8;
    for (auto& series : attempt.series) {
        series.samples = {series.samples.front(), series.samples.back()};
        series.samples.shrink_to_fit();
    }
    std::erase_if(attempt.faults, [](const Fault& fault) {
        return fault.fatal == Fatality::never || fault.signature->role == Role::consequence;
    });
    attempt.faults.erase(attempt.faults.begin(),
                         attempt.faults.end() -
                             static_cast<std::ptrdiff_t>(std::min(attempt.faults.size(), k_faults_kept)));
    for (auto& fault : attempt.faults) {
        fault.before = std::vector<ContextLine>();
    }
    attempt.gaps.resize(std::min<std::size_t>(attempt.gaps.size(), 1));
    attempt.streams.front().tail = std::vector<ContextLine>();
    attempt.streams.front().before_epilogue = std::vector<ContextLine>();
    attempt = {.started = attempt.started,
               .ended = attempt.ended,
               .streams = attempt.streams,
               .gaps = attempt.gaps,
               .series = attempt.series,
               .markers = attempt.markers,
               .faults = attempt.faults,
               .ends = attempt.ends,
               .fields = attempt.fields};
}

void shift_times(Attempt& attempt, Millis by) {
    const auto shift = [by](std::optional<Time>& time) { time = time ? std::optional{*time + by} : time; };
    const auto shift_all = [&](auto& items, const auto& time_of) {
        for (auto& item : items) {
            shift(time_of(item));
        }
    };
    const auto line_time = [](auto& item) -> auto& {
        return item.line.time;
    };
    shift(attempt.started);
    shift(attempt.ended);
    shift_all(attempt.streams.front().tail, line_time);
    shift_all(attempt.streams.front().before_epilogue, line_time);
    shift_all(attempt.markers, line_time);
    shift_all(attempt.ends, line_time);
    shift_all(attempt.waits, line_time);
    shift_all(
        attempt.tables, [](Table & table) -> auto& { return table.title.time; });
    shift_all(
        attempt.errors, [](ErrorShape & error) -> auto& { return error.first.time; });
    for (auto& gap : attempt.gaps) {
        shift(gap.before.time);
        gap.until += by;
    }
    for (auto& series : attempt.series) {
        shift(series.first.time);
        shift(series.last.time);
        shift_all(
            series.samples, [](Sample & sample) -> auto& { return sample.time; });
        for (auto& value : series.values) {
            for (auto* onset : {&value.above_warn_limit, &value.blown_up}) {
                if (*onset) {
                    shift((*onset)->line.time);
                }
            }
        }
    }
    for (auto& fault : attempt.faults) {
        shift(fault.first.line.time);
        shift(fault.last.time);
        if (fault.sequel) {
            shift(fault.sequel->time);
        }
        shift_all(fault.before, line_time);
    }
    for (auto& group : attempt.groups) {
        shift(group.first.time);
        for (const auto& [minute, count] : std::exchange(group.by_minute, {})) {
            group.by_minute[minute + by] = count;
        }
    }
}

} // namespace runhealth
