#include "runhealth/base/text.hpp"
#include "runhealth/checks/checks.hpp"
#include "runhealth/measures/table_columns.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::size_t k_timers_named = 3;

TimerTable read_timers(const Settings& settings, const Table& table) {
    TimerTable timers{table.title};
    double root = 0;
    double top_level = 0;
    for (const TableRow& row : table.rows) {
        const auto cell = [&](const char* meaning) {
            return cell_of(settings, "timer_columns", meaning, table, row);
        };
        if (const auto seconds = cell("total") ? cell("total") : cell("max")) {
            timers.timers.push_back(
                {row.label, row.depth, *seconds, std::nullopt, cell("min"), cell("max"), cell("max_rank")});
            root = settings.lists("timer_root", row.label) ? std::max(root, *seconds) : root;
            top_level += row.depth == 0 ? *seconds : 0;
        }
    }
    const double whole = root > 0 ? root : top_level;
    for (Timer& timer : timers.timers) {
        timer.share = whole > 0 ? std::optional{timer.seconds / whole} : std::nullopt;
    }
    return timers;
}

/// A table of helper ranks may divide by the number of all ranks, which leaves its means below its minima.
bool has_true_means(const TimerTable& table) {
    return std::ranges::none_of(
        table.timers, [](const Timer& timer) { return timer.min_seconds > timer.seconds * 1.5 + 1; });
}

/// The largest timers that have no larger part of their own worth naming instead.
std::string largest_of(const Settings& settings, const TimerTable& table) {
    std::vector<const Timer*> leaves;
    for (auto timer = table.timers.begin(); timer != table.timers.end(); ++timer) {
        const auto after = std::find_if(timer + 1, table.timers.end(),
                                        [&](const Timer& next) { return next.depth <= timer->depth; });
        const bool is_wrapper = std::any_of(
            timer + 1, after, [&](const Timer& child) { return child.seconds > timer->seconds * 0.4; });
        if (!is_wrapper && !settings.lists("timer_root", timer->name) && timer->share) {
            leaves.push_back(&*timer);
        }
    }
    std::ranges::stable_sort(leaves, std::greater{}, &Timer::seconds);
    std::vector<std::string> parts;
    for (std::size_t index = 0; index < std::min(leaves.size(), k_timers_named); ++index) {
        parts.push_back(leaves[index]->name + " " + percent(leaves[index]->share.value_or(0)));
    }
    return join(parts, ", ");
}

void note_imbalance(Check& check, const Settings& settings, const TimerTable& table, Report& report) {
    const Timer* worst = nullptr;
    const auto excess = [](const Timer& timer) { return timer.max_seconds.value_or(0) - timer.seconds; };
    for (const Timer& timer : table.timers) {
        // Work that some ranks have no part in, such as reading the input, is not meant to be balanced.
        const bool is_shared = timer.min_seconds.value_or(timer.seconds) > timer.seconds / 100;
        if (timer.share >= settings.threshold("timer_share_floor") && is_shared &&
            (worst == nullptr || excess(timer) > excess(*worst))) {
            worst = &timer;
        }
    }
    if (worst == nullptr || !worst->max_seconds) {
        return;
    }
    const double ratio = *worst->max_seconds / worst->seconds;
    report.stats["imbalance"] = std::max(ratio, report.stat("imbalance").value_or(0));
    if (ratio > settings.threshold("imbalance_warn")) {
        note(check, ratio > settings.threshold("imbalance_fail") ? Level::fail : Level::warn,
             fmt::format("Load imbalance in {}: the slowest rank{} takes {:.2f} times the mean", worst->name,
                         worst->slowest_rank ? " (" + format_number(*worst->slowest_rank) + ")" : "", ratio));
    }
}

/// The fastest rank's share is spent waiting for the partner alone, and not for its own component's
/// stragglers.
void note_waits(Check& check, const Settings& settings, const TimerTable& table, Report& report) {
    double coupling = 0;
    double output = 0;
    for (const Timer& timer : table.timers) {
        const double share = timer.share.value_or(0);
        if (settings.lists("coupling_wait_timers", timer.name) && timer.seconds > 0) {
            coupling += share * timer.min_seconds.value_or(timer.seconds) / timer.seconds;
        }
        output = settings.lists("io_timers", timer.name) ? std::max(output, share) : output;
    }
    if (coupling > 0) {
        report.stats["coupling_wait_share"] =
            std::max(coupling, report.stat("coupling_wait_share").value_or(0));
        note(check, coupling > settings.threshold("coupling_share_warn") ? Level::warn : Level::ok,
             fmt::format("{} of the time under '{}' is spent waiting for the coupled partner",
                         percent(coupling), table.title.text));
    }
    if (output > 0) {
        report.stats["output_share"] = std::max(output, report.stat("output_share").value_or(0));
        note(check, output > settings.threshold("output_share_warn") ? Level::warn : Level::ok,
             "Output takes " + percent(output) + " of the time");
    }
}

/// Where a step's time goes, from lines that give seconds for each part.
void note_breakdown(Check& check, const Run& run, Report& report) {
    std::vector<std::string> parts;
    for (const Series& series : run.last().series) {
        for (const ValueSummary& value : series.values) {
            if (series.role == SeriesRole::breakdown && value.count > 0) {
                report.stats[value.name + "_seconds_per_step"] = value.mean();
                parts.push_back(value.name + " " + format_duration(value.mean()));
                std::ranges::replace(parts.back(), '_', ' ');
            }
        }
    }
    if (!parts.empty()) {
        note(check, Level::ok, "In each step: " + join(parts, ", "));
    }
}

} // namespace

void check_timers(const Run& run, Report& report) {
    Check check{"timers", "Time spent"};
    std::vector<TimerTable> tables;
    for (const Table& table : run.last().tables) {
        if (table.name != "timers" && !run.settings.lists("timer_table", table.name)) {
            continue;
        }
        auto timers = read_timers(run.settings, table);
        if (const auto largest = largest_of(run.settings, timers);
            !largest.empty() && has_true_means(timers)) {
            note(check, Level::ok, largest);
            note_imbalance(check, run.settings, timers, report);
            note_waits(check, run.settings, timers, report);
            tables.push_back(std::move(timers));
        }
    }
    note_breakdown(check, run, report);
    if (!tables.empty()) {
        report.timers = std::move(tables);
    }
    if (!check.headline.empty()) {
        report.checks.push_back(std::move(check));
    }
}

} // namespace runhealth
