#include "runhealth/base/text.hpp"
#include "runhealth/report/html/figure.hpp"
#include "runhealth/report/html/pages.hpp"
#include "runhealth/report/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <numeric>

namespace runhealth {
namespace {

/// `order` is what the column is sorted by, among the cells of one `unit`.
Html sorted_cell(const std::string& column, const std::optional<double>& order, const Html& content,
                 const std::string& unit = "") {
    return Html::tag(
        "td",
        {{"class", column}, {"data-order", order ? fmt::format("{:.12g}", *order) : ""}, {"data-unit", unit}},
        content);
}

/// The names of a sweep's runs often differ only at their end.
std::string without_middle(const std::string& name) {
    constexpr std::size_t k_half = 28;
    if (name.size() <= 2 * k_half + 3) {
        return name;
    }
    return shorten(name, k_half) + name.substr(shorten(name, name.size() - k_half).size() - 3);
}

/// For each run, the part of its folder that tells it from the other runs whose names read the same.
std::vector<std::string> telling_folders(const std::vector<Report>& reports) {
    std::vector<std::string> folders;
    std::map<std::string, std::vector<std::size_t>> by_name;
    for (const Report& report : reports) {
        by_name[without_middle(report.name)].push_back(folders.size());
        const auto path = std::filesystem::path(report.fingerprint.directory) / report.log;
        folders.push_back(path.lexically_normal().parent_path() / "");
    }
    for (const auto& [name, namesakes] : by_name) {
        std::string shared = folders[namesakes.front()];
        for (const auto index : namesakes) {
            shared.erase(std::ranges::mismatch(shared, folders[index]).in1, shared.end());
        }
        for (const auto index : namesakes) {
            folders[index].erase(0, shared.rfind('/') + 1);
        }
    }
    return folders;
}

/// The cause, else the warning behind the grade, else the outcome.
Html reason_of(const Report& report) {
    constexpr std::size_t k_reason_bytes = 170;
    if (report.cause) {
        return tag("b", name_of(report.cause->kind)) + " " + shorten(report.cause->summary, k_reason_bytes);
    }
    const Check* worst = worst_check_of(report);
    if (worst == nullptr || worst->key == "outcome") {
        return tag("span", "quiet", shorten(headline_of(report), k_reason_bytes));
    }
    return tag("b", worst->title) + " " + prose(shorten(worst->headline, k_reason_bytes));
}

Html nodes_of(const Suspects& suspects) {
    if (!suspects.exclude.empty()) {
        return tag("b", "exclude " + shorten(compress_hosts(suspects.exclude), 40));
    }
    return shorten(compress_hosts(suspects.nodes), 40);
}

/// Finds the runs of that kind, and none that merely has the word in its text.
std::string cause_term(CauseKind kind) {
    return fmt::format("cause:{}", name_of(kind));
}

Html row_of(const Report& report, const std::string& page, const std::string& folder) {
    const auto job = report.job_id && !contains(report.name, *report.job_id) ? "job " + *report.job_id : "";
    const auto rate = rate_of(report);
    const auto unit_at = std::min(rate.find(' '), rate.size());
    const auto searched = join({report.cause ? cause_term(report.cause->kind) : "", report.log,
                                report.job_name.value_or(""), compress_hosts(report.suspects.nodes),
                                compress_hosts(report.suspects.exclude), report.node_list.value_or("")},
                               " ");
    const auto duration_cell = [&](const std::string& column, const std::string& stat) {
        return sorted_cell(column, report.stat(stat), duration_of(report, stat));
    };
    return Html::tag(
        "tr", {{"data-search", shorten(searched, 4000)}},
        tag("td", "run",
            Html::tag("a", {{"href", page}, {"title", shorten(report.log, 400)}},
                      without_middle(report.name)) +
                (folder.empty() && job.empty() ? Html()
                                               : " " + tag("small", without_middle(folder) + " " + job))) +
            sorted_cell("status", static_cast<double>(level_of(report.status)),
                        status_badge(report, name_of(report.status))) +
            sorted_cell("grade", static_cast<double>(report.grade),
                        tag("span", std::string(name_of(report.grade)), name_of(report.grade))) +
            tag("td", "reason", reason_of(report)) +
            sorted_cell("started",
                        report.started ? std::optional{epoch_seconds(*report.started)} : std::nullopt,
                        report.started ? format_local(*report.started, "%F %R") : "") +
            duration_cell("wall", "wall_seconds") +
            sorted_cell("rate", parse_number(rate.substr(0, unit_at)), rate, rate.substr(unit_at)) +
            duration_cell("silence", "longest_silence_seconds") +
            tag("td", "nodes", nodes_of(report.suspects)));
}

/// The worst first, and of those the latest, in as many parts as keep each page small.
std::vector<Html> rows_by_page(const std::vector<Report>& reports, const std::vector<std::string>& pages) {
    std::vector<std::size_t> order(reports.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) {
        return std::pair{std::max(reports[index].grade, Level::info), reports[index].started};
    });
    const auto folders = telling_folders(reports);
    std::vector<Html> parts(1);
    for (const auto index : order) {
        if (parts.back().markup().size() > k_page_body_bytes * 3 / 4) {
            parts.emplace_back();
        }
        parts.back() += row_of(reports[index], pages[index], folders[index]);
    }
    return parts;
}

Html filter_link(std::string_view term, std::string_view text) {
    return Html::tag("a", {{"href", fmt::format("#filter={}", term)}}, text);
}

Html causes_of(const Overview& overview) {
    std::vector<Html> rows;
    for (const CauseTally& tally : overview.causes) {
        rows.push_back(
            tag("td", filter_link(cause_term(tally.kind), name_of(tally.kind))) +
            bar_cell(static_cast<double>(tally.runs) / static_cast<double>(overview.causes.front().runs)) +
            number_cell(std::to_string(tally.runs)) +
            number_cell(tally.node_hours ? format_number(*tally.node_hours) : ""));
    }
    return table({"Cause", "", "Runs", "Node-hours lost"}, rows);
}

Html recurring_nodes_of(const Overview& overview) {
    std::vector<Html> rows;
    for (const NodeTally& tally : at_most(overview.nodes, 10)) {
        if (tally.faults > 1 || tally.hardware_faults > 0) {
            rows.push_back(tag("td", filter_link(shorten(tally.node, 60), shorten(tally.node, 60))) +
                           number_cell(std::to_string(tally.faults)) +
                           number_cell(std::to_string(tally.hardware_faults)) +
                           number_cell(std::to_string(tally.jobs)));
        }
    }
    return table({"Node", "Faults", "In hardware", "Jobs"}, rows);
}

Html trends_of(const std::vector<Report>& reports) {
    constexpr std::size_t k_trend_limit = 12;
    constexpr std::size_t k_runs_per_trend = 200;
    std::map<std::string, Trace> by_name;
    for (const Report& report : reports) {
        const auto rate = rate_of(report);
        const auto unit_at = rate.find(' ');
        const auto value = parse_number(rate.substr(0, unit_at));
        if (value && report.job_name && report.started) {
            const auto name = shorten(*report.job_name, 40) + "," + rate.substr(unit_at);
            by_name.try_emplace(name, Trace{.name = name, .scale_from_zero = true})
                .first->second.readings.push_back(
                    {epoch_seconds(*report.started), *value,
                     fmt::format("{:.3g} in {}", *value, shorten(report.name, 40))});
        }
    }
    std::vector<Trace> traces;
    Axis axis{Axis::Kind::clock, "time", std::numeric_limits<double>::max(), 0};
    for (auto& [name, trace] : by_name) {
        auto& readings = trace.readings;
        if (readings.size() > 1 && traces.size() < k_trend_limit) {
            std::ranges::stable_sort(readings, {}, &Trace::Reading::at);
            readings.erase(readings.begin(),
                           readings.end() - std::min<std::ptrdiff_t>(std::ssize(readings), k_runs_per_trend));
            axis.from = std::min(axis.from, readings.front().at);
            axis.to = std::max(axis.to, readings.back().at);
            traces.push_back(std::move(trace));
        }
    }
    Figure figure(axis);
    for (const Trace& trace : traces) {
        figure.add_trace(trace);
    }
    return figure.draw();
}

Html header_of(const std::vector<Report>& reports, const Overview& overview) {
    const auto failed =
        std::ranges::count_if(reports, [](const Report& run) { return run.cause.has_value(); });
    const auto warned = std::ranges::count_if(
        reports, [](const Report& run) { return !run.cause && run.grade >= Level::warn; });
    Html header = overview.title.empty() ? Html() : tag("h1", overview.title);
    header += tag(header.empty() ? "h1" : "p",
                  fmt::format("{}, {} failed{}", counted(reports.size(), "run"), failed,
                              warned > 0 ? fmt::format(", {} with warnings", warned) : ""));
    Html causes;
    for (const CauseTally& tally : overview.causes) {
        causes += tag("span", filter_link(cause_term(tally.kind), name_of(tally.kind)) + " " +
                                  std::to_string(tally.runs)) +
                  " ";
    }
    header += causes.empty() ? causes : tag("p", "tallies", causes);
    if (!overview.exclude.empty()) {
        header += to_copy("Submit with", exclude_option(overview.exclude));
    }
    return tag("header", header);
}

} // namespace

std::string index_name(std::size_t number) {
    return number == 0 ? "index.html" : fmt::format("index-{}.html", number + 1);
}

std::vector<Html> index_pages(const std::vector<Report>& reports, const std::vector<std::string>& pages,
                              const Overview& overview) {
    const Html header = header_of(reports, overview);
    auto parts = rows_by_page(reports, pages);
    for (std::size_t number = 0; number < parts.size(); ++number) {
        Html paging;
        if (parts.size() > 1) {
            const auto link = [&](std::size_t to, const char* text) {
                return to < parts.size() ? " " + Html::tag("a", {{"href", index_name(to)}}, text) : Html();
            };
            paging =
                tag("nav", fmt::format("Page {} of {}, the worst runs first.", number + 1, parts.size()) +
                               link(number - 1, "Previous") + link(number + 1, "Next"));
        }
        const Html runs = table_of_rows({"Run", "Status", "Grade", "Reason", "Started", "Wall time", "Rate",
                                         "Longest silence", "Suspect nodes"},
                                        parts[number], "runs");
        parts[number] = header + paging + section("Runs", runs);
    }
    for (const Exhibit& exhibit : exhibits_of(overview.lineage)) {
        const Html content = section(exhibit.title, exhibit_of(exhibit));
        if (parts.front().markup().size() + content.markup().size() < k_page_body_bytes * 7 / 8) {
            parts.front() += content;
        }
    }
    parts.front() += section("Failures by cause", causes_of(overview)) +
                     section("Nodes where trouble began", recurring_nodes_of(overview)) +
                     section("Rate from run to run", trends_of(reports));
    return parts;
}

} // namespace runhealth
