#include "runhealth/base/text.hpp"
#include "runhealth/report/html/html.hpp"
#include "runhealth/report/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace runhealth {
namespace {

/// `order` is what the column is sorted by.
Html sorted_cell(const std::optional<double>& order, const Html& content,
                 const std::string& classes = "number") {
    return Html::tag("td", {{"class", classes}, {"data-order", order ? fmt::format("{:.12g}", *order) : ""}},
                     content);
}

Html runs_of(const std::vector<Report>& reports, const std::vector<std::string>& pages) {
    std::vector<Html> rows;
    for (std::size_t index = 0; index < reports.size(); ++index) {
        const Report& report = reports[index];
        rows.push_back(tag("td", Html::tag("a", {{"href", pages[index]}}, report.name)) +
                       sorted_cell(static_cast<double>(level_of(report.status)),
                                   badge(level_of(report.status), name_of(report.status)), "") +
                       tag("td", report.cause ? name_of(report.cause->kind) : "") +
                       tag("td", "number", report.started ? format_local(*report.started, "%F %R") : "") +
                       sorted_cell(report.stat("wall_seconds"), duration_of(report, "wall_seconds")) +
                       sorted_cell(report.stat("steps_per_second_steady"), rate_of(report)) +
                       sorted_cell(report.stat("longest_silence_seconds"),
                                   duration_of(report, "longest_silence_seconds")) +
                       tag("td", shorten(compress_hosts(report.suspects.nodes), 40)));
    }
    return table(
        {"Run", "Status", "Cause", "Started", "Wall time", "Rate", "Longest silence", "Suspect nodes"}, rows,
        "runs");
}

Html causes_of(const Overview& overview) {
    std::vector<Html> rows;
    for (const CauseTally& tally : overview.causes) {
        rows.push_back(tag("td", name_of(tally.kind)) +
                       tag("td", bar(static_cast<double>(tally.runs) /
                                     static_cast<double>(overview.causes.front().runs))) +
                       tag("td", "number", std::to_string(tally.runs)) +
                       tag("td", "number", tally.node_hours ? format_number(*tally.node_hours) : ""));
    }
    return table({"Cause", "", "Runs", "Node-hours lost"}, rows);
}

Html trends_of(const std::vector<Report>& reports) {
    constexpr std::size_t k_trend_limit = 20;
    std::map<std::pair<std::string, std::string>, std::multimap<Time, double>> by_name;
    for (const Report& report : reports) {
        if (const auto rate = report.stat("steps_per_second_steady");
            rate && report.job_name && report.started && report.progress) {
            const auto sypd = report.stat("sypd_steady");
            by_name[{*report.job_name, sypd ? "SYPD" : report.progress->unit + "s per second"}].emplace(
                *report.started, sypd.value_or(*rate));
        }
    }
    Html trends;
    std::size_t drawn = 0;
    for (const auto& [key, rates] : by_name) {
        if (rates.size() < 2 || ++drawn > k_trend_limit) {
            continue;
        }
        std::vector<std::pair<double, double>> points;
        for (const auto& [started, rate] : rates) {
            points.emplace_back(static_cast<double>(points.size()) / static_cast<double>(rates.size() - 1),
                                rate);
        }
        const auto label = fmt::format("{}: {} in {}", key.first, key.second, counted(rates.size(), "run"));
        trends +=
            tag("div", "lane plot",
                tag("div", "name", label) + tag("div", "track", line_chart(points, label))) +
            tag("div", "lane",
                tag("div", "name", "") + tag("div", "axis",
                                             tag("span", format_local(rates.begin()->first, "%F")) +
                                                 tag("span", format_local(rates.rbegin()->first, "%F"))));
    }
    return trends;
}

} // namespace

Html index_page(const std::vector<Report>& reports, const std::vector<std::string>& pages,
                const Overview& overview) {
    const auto failed =
        std::ranges::count_if(reports, [](const Report& report) { return report.cause.has_value(); });
    Html header = tag("h1", fmt::format("{}, {} failed", counted(reports.size(), "run"), failed));
    if (!overview.exclude.empty()) {
        header += tag("p", "next", tag("b", "Submit with: ") + tag("code", exclude_option(overview.exclude)));
    }
    return tag("header", header) + section("Runs", runs_of(reports, pages)) +
           section("Failures by cause", causes_of(overview)) +
           section("Rate from run to run", trends_of(reports));
}

} // namespace runhealth
